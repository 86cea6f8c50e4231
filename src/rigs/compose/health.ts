import { type ContainerState, stateAfterExit } from '../../deployment/installation';
import { ExperimentError } from '../../errors';
import { type Host, poll } from '../../system/host';
import { logWhileWaiting } from '../../system/waiting';
import { listed, plural } from '../../words';
import type { Container, Containers } from './containers';

const READY = { ms: 5 * 60_000, everyMs: 200 };
/** A service often fails once or twice while its database starts. */
const MOST_RESTARTS = 5;
const LINES_SHOWN = 20;

/** Watches a project's containers: until they are up, and then for any that end. */
export class Health {
  /** Those that ran when the system last settled. */
  running: readonly Container[] = [];
  /** Those that had ended, or restarted, when the system was last taken to be in order. */
  private accepted: readonly Container[] = [];

  constructor(private readonly containers: Containers) {}

  /** Throws if one can no longer come up. */
  async inspect(): Promise<Container[]> {
    const all = await this.containers.list();
    for (const container of all) {
      const fault = faultOf(
        container,
        this.accepted.find(({ id }) => id === container.id),
      );
      if (fault) throw await this.errorAbout(container, `${fault}.`);
    }
    return all;
  }

  /** A container that has ended with 0 is a job that is done. */
  async settle(host: Host): Promise<void> {
    let pending: Container[] = [];
    const isUp = async (): Promise<boolean> => {
      const alive = (await this.inspect()).filter(({ hasEnded }) => !hasEnded);
      pending = alive.filter(({ isReady }) => !isReady);
      this.running = alive;
      return pending.length === 0;
    };
    const what = (): string => `the health check of ${listed(pending.map(({ name }) => name))}`;
    await logWhileWaiting(host, what, () => poll(host, READY, isUp));
    if (pending[0]) throw await this.errorAbout(pending[0], `was not healthy after ${READY.ms / 60_000} minutes.`);
  }

  async incident(excusesDeletion: boolean): Promise<ExperimentError | undefined> {
    if (this.running.length === 0) return undefined;
    const all = await this.containers.list();
    for (const earlier of this.running) {
      const now = all.find(({ id }) => id === earlier.id);
      if (!now && !excusesDeletion) return new ExperimentError(`The container ${earlier.name} was removed`);
      if (now?.hasEnded) return this.errorAbout(now, endOf(now));
      if (now && (now.state !== 'running' || hasRestarted(earlier, now, excusesDeletion)))
        return this.errorAbout(now, 'restarted');
    }
    return undefined;
  }

  async acceptChanges(): Promise<void> {
    this.accepted = await this.containers.list();
    this.running = this.accepted.filter(({ state }) => state === 'running');
  }

  private async errorAbout(container: Container, what: string): Promise<ExperimentError> {
    const { Status, Log } = container.inspected.State.Health ?? {};
    const check = Status === 'healthy' ? undefined : Log?.at(-1)?.Output.trim();
    const log = await this.containers.lastLines(container, LINES_SHOWN);
    return new ExperimentError(
      `The container ${container.name} ${what}`,
      `${log}${check ? `Its health check said: ${check}` : ''}`.trimEnd(),
    );
  }
}

export function stateOf({ state, hasEnded, inspected: { State } }: Container): ContainerState['state'] {
  if (state !== 'running') return hasEnded ? stateAfterExit(State.ExitCode, State.OOMKilled) : 'idle';
  // A short load ends before the retries run out.
  const { Status, FailingStreak = 0 } = State.Health ?? {};
  return Status === 'unhealthy' || (Status === 'healthy' && FailingStreak > 1) ? 'unhealthy' : 'running';
}

/** A step that may remove a container may restart it too. That sets Docker's own count, which is of crashes, to 0. */
function hasRestarted(earlier: Container, now: Container, excusesSteps: boolean): boolean {
  const { RestartCount, State } = now.inspected;
  return excusesSteps
    ? RestartCount > 0 && State.StartedAt !== earlier.inspected.State.StartedAt
    : now.restarts > earlier.restarts;
}

function faultOf(container: Container, accepted: Container | undefined): string | undefined {
  const { hasEnded, restarts, inspected } = container;
  if (hasEnded) return inspected.State.ExitCode === 0 || accepted?.hasEnded ? undefined : endOf(container);
  if (restarts - (accepted?.restarts ?? 0) >= MOST_RESTARTS) return `has restarted ${plural(restarts, 'time')}`;
  return container.state === 'running' && inspected.State.Health?.Status === 'unhealthy' ? 'is unhealthy' : undefined;
}

function endOf({ inspected: { State } }: Container): string {
  return State.OOMKilled ? 'ran out of memory' : `exited with code ${State.ExitCode}`;
}
