import type { Deployment } from '../../deployment/deployment';
import { ExperimentError } from '../../errors';
import type { K6Samples } from '../../formats/tools/k6-samples';
import type { Values } from '../../settings/variables';
import { type Child, describeExit } from '../../system/child';
import type { Host } from '../../system/host';
import { waitFor } from '../../system/run-tool';
import { lastLines } from '../../words';
import type { LoadHooks } from '../timing';
import type { Prelude } from './entry-file';
import type { SyncPoints } from './wrappers';

export interface K6Call {
  readonly deployment: Deployment;
  readonly script: string;
  readonly args: readonly string[];
  readonly env: Values;
  /** Run in the script's place. */
  readonly module?: (specifier: string, syncPoints: SyncPoints) => string;
  readonly prelude?: Prelude;
}

export interface Launch extends LoadHooks {
  /** One for each side. */
  readonly calls: readonly K6Call[];
  readonly stopAfterMs?: number;
  /** It keeps no samples. */
  readonly isWarmUp?: boolean;
  /** Each side starts this long after the one before it. */
  readonly staggerMs?: number;
}

export interface LogEntry {
  readonly msg: string;
  readonly level?: string;
  /** Of the scenario that it is about. */
  readonly executor?: string;
  readonly error?: string;
  /** "console" for what the script logs itself. */
  readonly source?: string;
}

export const K6_EXIT = { thresholdsCrossed: 99, interrupted: 105, aborted: 108 };

/** Raw samples, unlike the summary, give any percentile and do not depend on the script's own summary settings. */
export function runFlags(samplesFile: string | undefined): string[] {
  return ['--no-color', '--no-usage-report', '--address=', ...(samplesFile ? ['--out', `json=${samplesFile}`] : [])];
}

/** No sample tells of an iteration that threw, so the log is needed. These go after the user's flags. */
export const LOG_FLAGS = ['--log-output=stderr', '--log-format=json'];

/** One k6 process, wherever it runs. Its log is the child's stderr. */
export abstract class K6Run {
  abstract readonly child: Child;
  /** The share of its machine's cores that it typically used or waited for; 0 where that cannot be seen. */
  abstract readonly shareOfMachine: number;
  /** The end of what it printed. */
  abstract readonly printed: string;

  protected abstract sampleText(host: Host): AsyncIterable<string>;

  /** A crossed threshold is data, not a failure. */
  async finish(host: Host, alsoFine?: number): Promise<void> {
    const exit = await waitFor(host, this.child);
    if (exit.code === 0 || exit.code === K6_EXIT.thresholdsCrossed || exit.code === alsoFine) return;
    throw new ExperimentError(`k6 ${describeExit(exit)}.`, lastLines(this.readableLog()));
  }

  /** The log names only their metrics. */
  crossedThresholds(): string[] {
    return this.logEntries().flatMap(
      ({ msg }) => /^thresholds on metrics '(.*)' have been crossed/.exec(msg)?.[1]?.split(', ') ?? [],
    );
  }

  logEntries(): LogEntry[] {
    return this.child.read('stderr').split('\n').filter(Boolean).map(entryOf);
  }

  readableLog(): string {
    const entries = this.child.tail('stderr').split('\n').filter(Boolean).slice(-200).map(entryOf);
    return entries.map(({ msg, error }) => `${msg}${error ? `: ${error}` : ''}\n`).join('');
  }

  async addSamplesTo(host: Host, samples: K6Samples): Promise<void> {
    let partial = '';
    for await (const chunk of this.sampleText(host)) {
      host.signal.throwIfAborted();
      const lines = (partial + chunk).split('\n');
      partial = lines.pop() ?? '';
      for (const line of lines) samples.add(line);
    }
    if (partial !== '') throw new ExperimentError("k6's samples are cut off. Is the disk full?");
    samples.end();
  }

  discard(): void {
    this.child.discardOutput();
  }
}

function entryOf(line: string): LogEntry {
  try {
    return { msg: '', ...JSON.parse(line) };
  } catch {
    return { msg: line };
  }
}
