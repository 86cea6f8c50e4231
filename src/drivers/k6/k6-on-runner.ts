import { once } from 'node:events';
import { createReadStream, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ExperimentError } from '../../errors';
import { crossedIn } from '../../formats/tools/k6';
import { SYNC_TAG } from '../../formats/tools/k6-samples';
import { percentile, seriesOf } from '../../measure/series';
import type { Child } from '../../system/child';
import { requireRoom } from '../../system/files';
import { type Host, sleep, together, withStop } from '../../system/host';
import { cpuSecondsWantedBy } from '../../system/process-usage';
import { lastLines } from '../../words';
import { barrier } from '../timing';
import { withRealPaths, writeEntryFile } from './entry-file';
import { K6_EXIT, type K6Call, K6Run, type Launch, LOG_FLAGS, runFlags } from './k6-run';
import type { SyncPoints } from './wrappers';

const CPU_SAMPLE_MS = 500;
const SAMPLES = 'samples.json';
const SUMMARY = 'summary.json';
const UNHEARD = 'k6 could not reach perf-gate on 127.0.0.1. Leave that address out of blacklistIPs.';

/** One k6 process for each side. They report their start and end to a server on loopback, and wait for its answer. */
export function launchOnRunner(outer: Host, launch: Launch): Promise<K6Run[][]> {
  const { calls, stopAfterMs, isWarmUp, staggerMs = 0, onStart, onEnd } = launch;
  return withStop(outer, async (host, stop) => {
    let running: K6OnRunner[] = [];
    let timer: NodeJS.Timeout | undefined;
    const start = barrier(calls.length, async () => {
      await onStart();
      if (stopAfterMs !== undefined)
        timer = setTimeout(() => running.map(({ child }) => child.signal('SIGINT')), stopAfterMs);
    });
    const waitAt = async (moment: string, side: number): Promise<void> => {
      if (moment === 'end') return onEnd?.(side);
      await start();
      if (side * staggerMs > 0) await sleep(host, side * staggerMs);
    };
    const server = createServer(({ url = '' }, response) => {
      const [, moment, side] = /^\/perf-gate-(start|end)-(\d+)$/.exec(url) ?? [];
      if (moment === undefined) response.writeHead(404).end();
      else waitAt(moment, Number(side)).then(() => response.end(), stop);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const syncPoint = (moment: string): string => {
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/perf-gate-${moment}`;
      const request = `http.get('${url}', { timeout: '1h', tags: { ${SYNC_TAG}: 'true' } })`;
      return `if (${request}.status !== 200) throw new Error('${UNHEARD}');`;
    };
    try {
      running = calls.map(
        (call, side) =>
          new K6OnRunner(
            host,
            call,
            { start: syncPoint(`start-${side}`), end: onEnd ? syncPoint(`end-${side}`) : '' },
            !isWarmUp,
          ),
      );
      const alsoFine = stopAfterMs === undefined ? undefined : K6_EXIT.interrupted;
      await together(
        host,
        running.map((k6) => (shared) => k6.finish(shared, alsoFine)),
      );
      return running.map((k6) => [k6]);
    } finally {
      clearTimeout(timer);
      server.close();
      server.closeAllConnections();
    }
  });
}

export class K6OnRunner extends K6Run {
  readonly child: Child;
  private readonly folder: string;
  private readonly cpuSamples: number[] = [];

  constructor(
    host: Host,
    { script, args, env, deployment, module, prelude }: K6Call,
    syncPoints: SyncPoints,
    keepsSamples: boolean,
  ) {
    super();
    this.folder = mkdtempSync(join(host.scratch, 'k6-'));
    const main = module
      ? writeEntryFile(this.folder, script, (specifier) => module(specifier, syncPoints), prelude)
      : script;
    const flags = runFlags(keepsSamples ? join(this.folder, SAMPLES) : undefined);
    const summary = keepsSamples &&
      !host.programs.inherits('K6_SUMMARY_EXPORT') && { K6_SUMMARY_EXPORT: join(this.folder, SUMMARY) };
    this.child = host.programs.start('k6', ['run', ...flags, ...args, ...LOG_FLAGS, main], {
      cwd: deployment.configFolder,
      env: { K6_NO_USAGE_REPORT: 'true', ...summary, ...deployment.toolEnvironment, ...env },
    });
  }

  get shareOfMachine(): number {
    const steps = this.cpuSamples.slice(1).map((seconds, index) => seconds - (this.cpuSamples[index] ?? 0));
    return steps.length === 0 ? 0 : (percentile(seriesOf(steps), 50) * 1000) / CPU_SAMPLE_MS / availableParallelism();
  }

  get printed(): string {
    return this.child.tail('stdout');
  }

  /** The user's own flags may have turned the summary off, or sent it elsewhere. */
  override crossedThresholds(): string[] {
    const file = join(this.folder, SUMMARY);
    const metrics = super.crossedThresholds();
    return (metrics.length > 0 && existsSync(file) && crossedIn(JSON.parse(readFileSync(file, 'utf8')))) || metrics;
  }

  override readableLog(): string {
    return withRealPaths(super.readableLog(), this.folder);
  }

  override async finish(host: Host, alsoFine?: number): Promise<void> {
    const sampler = setInterval(() => {
      const seconds = cpuSecondsWantedBy(this.child.process.pid ?? 'none');
      if (seconds !== undefined) this.cpuSamples.push(seconds);
    }, CPU_SAMPLE_MS);
    await super.finish(host, alsoFine).finally(() => clearInterval(sampler));
  }

  /** The samples of a long test run to gigabytes. */
  override discard(): void {
    super.discard();
    rmSync(this.folder, { recursive: true, force: true });
  }

  protected sampleText(): AsyncIterable<string> {
    requireRoom(this.folder);
    const file = join(this.folder, SAMPLES);
    if (!existsSync(file))
      throw new ExperimentError('k6 ended without writing any samples.', lastLines(this.readableLog()));
    return createReadStream(file, { encoding: 'utf8', highWaterMark: 2 ** 20 });
  }
}
