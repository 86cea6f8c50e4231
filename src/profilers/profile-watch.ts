import type { Deployment } from '../deployment/deployment';
import { messageOf } from '../errors';
import { FormatError } from '../formats/parsed';
import type { Missing } from '../measure/fields';
import type { Frame, LoadProfile } from '../measure/profile';
import { type Host, type Stoppable, stoppable } from '../system/host';
import type { ProfilerDescription, Recording, TakenProfile } from './profiler';

const LONGEST_SECONDS = 30;
const GRACE_MS = 30_000;
const MOST_FOLDERS_SHOWN = 3;

export interface ProfilePlan {
  readonly profiler: ProfilerDescription;
  /** How long the window was open in the last round. */
  readonly expectedMs: number;
  /** For its raw files. */
  readonly name: string;
}

/** One side's profile over one window. Whatever goes wrong is only the reason that there is none. */
export class ProfileWatch {
  private readonly scope: Stoppable;
  private readonly seconds: number;
  private recording: Recording | undefined;
  private startedAt = 0;
  private skippedMs = 0;
  private failure = 'the start of the load was not seen';
  private taken: Promise<TakenProfile[] | undefined> | undefined;

  constructor(
    private readonly host: Host,
    private readonly deployment: Deployment,
    private readonly plan: ProfilePlan,
  ) {
    this.scope = stoppable(host);
    this.seconds = Math.min(LONGEST_SECONDS, Math.max(1, Math.ceil(plan.expectedMs / 1000 - 0.2)));
  }

  /** Before the warm-up. */
  async prepare(): Promise<void> {
    if (!this.plan.profiler.isTimed) await this.start();
  }

  async open(): Promise<void> {
    if (this.plan.profiler.isTimed) await this.start();
    this.skippedMs = performance.now() - this.startedAt;
  }

  /** It does not wait for a timed profiler, which would hold up the load's own end. */
  close(): void {
    const { recording } = this;
    this.taken ??= recording && this.attempt(() => recording.stop(this.skippedMs));
  }

  /** For a load of so many requests, which lasted `ms`. */
  async profile(requests: number, ms: number): Promise<LoadProfile | Missing> {
    const all = await this.taken;
    if (!all) return { missing: this.failure };
    const { name, profiler } = this.plan;
    for (const [index, { raw }] of all.entries())
      this.host.keep(
        `${this.deployment.name}/${name}${all.length > 1 ? `-${index + 1}` : ''}.${profiler.extension}`,
        raw,
      );
    const stacks = all.flatMap((each) => each.stacks);
    return {
      sampleMs: all[0]?.sampleMs,
      stacks: stacks.map(({ frames, samples }) => ({ frames: frames.map((frame) => this.placed(frame)), samples })),
      requests: (requests || 1) * (profiler.isTimed ? Math.min(1, (this.seconds * 1000) / ms) : 1),
    };
  }

  abandon(): void {
    this.scope.stop(new Error('the load broke off'));
    this.scope.release();
  }

  private async start(): Promise<void> {
    this.recording = await this.attempt(() => this.plan.profiler.start(this.scope.host, this.deployment, this.seconds));
    this.startedAt = performance.now();
  }

  /** With a path that means something away from the machine that built it. */
  private placed(frame: Frame): Frame {
    const file = frame.file?.replace(`${this.deployment.folder}/`, '');
    return { ...frame, file: file?.split('/').filter(Boolean).slice(-MOST_FOLDERS_SHOWN).join('/') };
  }

  private async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    const timer = setTimeout(
      this.scope.stop,
      this.seconds * 1000 + GRACE_MS,
      new Error('the profiler did not answer in time'),
    );
    try {
      return await work();
    } catch (error) {
      this.failure = `${error instanceof FormatError ? "the profiler's output " : ''}${messageOf(error).replace(/\.$/, '')}`;
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
