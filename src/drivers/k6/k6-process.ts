import { createReadStream, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ExperimentError } from '../../errors';
import { K6Samples } from '../../formats/k6-samples';
import { percentile, seriesOf } from '../../metrics/series';
import type { Values } from '../../plan/variables';
import { type Child, describeExit } from '../../system/child';
import { cpuSecondsOf } from '../../system/cpu';
import type { Host } from '../../system/host';
import { waitFor } from '../../system/run-tool';
import { lastLines } from '../../words';

export interface K6Call {
  readonly script: string;
  readonly args: readonly string[];
  readonly env: Values;
  readonly cwd: string;
  /** Run in the script's place. */
  readonly module?: string;
}

export interface LogEntry {
  readonly msg: string;
  readonly source?: string;
  readonly error?: string;
}

export const K6_EXIT = { thresholdsCrossed: 99, interrupted: 105, aborted: 108 };
const CPU_SAMPLE_MS = 500;

export class K6Process {
  readonly child: Child;
  private readonly folder: string;
  private readonly cpuSamples: number[] = [];

  constructor(host: Host, { script, args, env, cwd, module }: K6Call, keepsSamples: boolean) {
    this.folder = mkdtempSync(join(host.scratch, 'k6-'));
    const main = module === undefined ? script : join(this.folder, 'perf-gate.js');
    if (module !== undefined) writeFileSync(main, module);
    // Raw samples, unlike the summary, give any percentile and do not depend on the script's own summary settings.
    const output = keepsSamples ? ['--out', `json=${join(this.folder, 'samples.json')}`] : [];
    const flags = ['--no-color', '--no-usage-report', '--address=', '--log-format=json', ...output];
    this.child = host.programs.start('k6', ['run', ...flags, ...args, main], {
      cwd,
      env: { K6_NO_USAGE_REPORT: 'true', ...env },
    });
  }

  /** The cores that it typically kept busy; 0 where that cannot be seen. */
  get cores(): number {
    const steps = this.cpuSamples.slice(1).map((seconds, index) => seconds - (this.cpuSamples[index] ?? 0));
    return steps.length === 0 ? 0 : (percentile(seriesOf(steps), 50) * 1000) / CPU_SAMPLE_MS;
  }

  /** Only its progress lines tell how many iterations it cut off, which is why it does not run with --quiet. */
  get interruptedIterations(): number {
    return Number(
      [...this.child.tail('stdout').matchAll(/complete and (\d+) interrupted iterations/g)].at(-1)?.[1] ?? 0,
    );
  }

  /** A crossed threshold is data, not a failure. */
  async finish(host: Host, alsoFine?: number): Promise<void> {
    const sampler = setInterval(() => {
      const seconds = cpuSecondsOf(this.child.process.pid ?? 'none');
      if (seconds !== undefined) this.cpuSamples.push(seconds);
    }, CPU_SAMPLE_MS);
    try {
      const exit = await waitFor(host, this.child);
      if (exit.code === 0 || exit.code === K6_EXIT.thresholdsCrossed || exit.code === alsoFine) return;
      throw new ExperimentError(`k6 ${describeExit(exit)}.`, lastLines(this.readableLog()));
    } finally {
      clearInterval(sampler);
    }
  }

  logEntries(): LogEntry[] {
    return this.child
      .read('stderr')
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        try {
          return { msg: '', ...JSON.parse(line) };
        } catch {
          return { msg: line };
        }
      });
  }

  readableLog(): string {
    return this.logEntries()
      .slice(-200)
      .map(({ msg, error }) => `${msg}${error ? `: ${error}` : ''}\n`)
      .join('');
  }

  async samples(host: Host, wanted: readonly string[]): Promise<K6Samples> {
    const samples = new K6Samples(wanted);
    const file = join(this.folder, 'samples.json');
    if (!existsSync(file))
      throw new ExperimentError('k6 ended without writing any samples.', lastLines(this.readableLog()));
    let partial = '';
    for await (const chunk of createReadStream(file, { encoding: 'utf8', highWaterMark: 2 ** 20 })) {
      host.signal.throwIfAborted();
      const lines = (partial + chunk).split('\n');
      partial = lines.pop() ?? '';
      for (const line of lines) samples.add(line);
    }
    if (partial !== '') throw new ExperimentError("k6's samples are cut off. Is the disk full?");
    return samples;
  }

  /** The samples of a long test run to gigabytes. */
  discard(): void {
    this.child.discardOutput();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
