import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGunzip } from 'node:zlib';
import { ExperimentError } from '../../errors';
import type { LoadJob } from '../../rig/cluster/load-job';
import type { Child } from '../../system/child';
import { type Host, sleep, together } from '../../system/host';
import { converse, runTool, waitFor, whileAlive } from '../../system/run-tool';
import { loadJobFor, type Placement } from '../placement';
import { gathering } from '../timing';
import { K6_EXIT, type K6Call, K6Run, type Launch, runFlags } from './k6-run';

const CUE = 'perf-gate cue: ';
const CPU_USE = /^perf-gate cpu: (\d+) (\d+)$/;
/** The script naps this long at a cue, which is ample time to freeze it. */
const NAP_MS = 500;
const MOST_PRINTED = 1e6;

/**
 * Runs k6, and freezes it at each cue in its log until a line comes on stdin: a pod has no other way to hear from the runner.
 * The line may hold the seconds after which to interrupt it. Every second it also prints k6's CPU ticks and the node's cores.
 */
const CONDUCTOR = `
rm -f log samples.json; mkfifo log; exec 3<&0
k6 run "$@" archive.tar </dev/null 2>log &
k6=$! cores=$(nproc) timer=
while sleep 1 && read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/$k6/stat; do
  echo "perf-gate cpu: $((user + system)) $cores"
done 2>/dev/null &
meter=$!
while IFS= read -r line; do
  case $line in
    *'"${CUE}'*)
      kill -STOP $k6; printf '%s\\n' "$line"
      read -r seconds <&3 || kill -KILL $k6
      kill -CONT $k6
      if [ -n "$seconds" ]; then (sleep "$seconds"; kill -INT $k6) >/dev/null 2>&1 3<&- & timer=$!; fi ;;
    *) printf '%s\\n' "$line" >&2 ;;
  esac
done <log
kill $meter $timer 2>/dev/null
wait $k6`;

/** Each side's script goes to its Job as a k6 archive, and each pod runs one segment of it. */
export async function launchInCluster(host: Host, launch: Launch, placement: Placement): Promise<K6Run[][]> {
  const { calls, stopAfterMs, onStart, onEnd } = launch;
  const jobs = await together(
    host,
    calls.map((call) => async (shared) => {
      const archive = await archiveOf(shared, call, onEnd !== undefined);
      const job = await loadJobFor(shared, 'k6', placement, call.deployment);
      await job.upload(shared, 'archive.tar', archive);
      return job;
    }),
  );
  // Once every nap is over, thawing starts them all at once.
  const start = gathering(jobs.flatMap(({ pods }) => pods).length, () => sleep(host, NAP_MS).then(onStart));
  const running = jobs.map((job, side) => {
    const end = gathering(job.pods.length, () => onEnd?.(side));
    const answer = async (line: string): Promise<string> => {
      const isStart = line.includes(`${CUE}start`);
      await (isStart ? start() : end());
      return isStart && stopAfterMs !== undefined ? String(stopAfterMs / 1000) : '';
    };
    return job.pods.map((pod) => new K6InPod(host, job, pod, stopAfterMs === undefined, answer));
  });
  const alsoFine = stopAfterMs === undefined ? undefined : K6_EXIT.interrupted;
  await together(
    host,
    running.flat().map((k6) => (shared) => k6.finish(shared, alsoFine)),
  );
  return running;
}

async function archiveOf(
  host: Host,
  { script, args, env, deployment, module }: K6Call,
  hasEnd: boolean,
): Promise<Buffer> {
  const folder = mkdtempSync(join(host.scratch, 'k6-'));
  const [wrapper, archive] = [join(folder, 'perf-gate.js'), join(folder, 'archive.tar')];
  const cue = (moment: string): string => `console.error('${CUE}${moment}'); sleep(${NAP_MS / 1000});`;
  if (module) writeFileSync(wrapper, module({ start: cue('start'), end: hasEnd ? cue('end') : '' }));
  // Only the gate's own variables go to the cluster, not the runner's whole environment.
  const variables = Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  const options = { cwd: deployment.configFolder, env: { K6_NO_USAGE_REPORT: 'true', ...env } };
  try {
    await runTool(
      host,
      'k6',
      ['archive', '--archive-out', archive, ...variables, ...args, module ? wrapper : script],
      options,
    );
    return readFileSync(archive);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

class K6InPod extends K6Run {
  readonly child: Child;
  printed = '';
  private readonly job: LoadJob;
  private readonly pod: string;
  private readonly answer: (line: string) => Promise<string>;
  /** Of the node's CPU, second by second. */
  private readonly shares: number[] = [];
  private ticks = 0;

  constructor(host: Host, job: LoadJob, pod: string, keepsSamples: boolean, answer: (line: string) => Promise<string>) {
    super();
    this.job = job;
    this.pod = pod;
    this.answer = answer;
    const [index, count] = [job.pods.indexOf(pod), job.pods.length];
    const bounds = Array.from({ length: count + 1 }, (_, at) => `${at}/${count}`);
    const segment = [
      `--execution-segment=${bounds[index]}:${bounds[index + 1]}`,
      `--execution-segment-sequence=${bounds.join(',')}`,
    ];
    const flags = [...runFlags(keepsSamples ? 'samples.json' : undefined), ...segment];
    this.child = job.exec(host, pod, ['sh', '-c', CONDUCTOR, 'conductor', ...flags]);
  }

  get shareOfMachine(): number {
    return this.shares.toSorted((left, right) => left - right)[Math.floor(this.shares.length / 2)] ?? 0;
  }

  override async finish(host: Host, alsoFine?: number): Promise<void> {
    await together(host, [
      (shared) => converse(shared, this.child, (line) => this.hear(line)),
      (shared) => super.finish(shared, alsoFine),
    ]);
  }

  protected async *sampleText(host: Host): AsyncIterable<string> {
    const copy = this.job.exec(host, this.pod, ['gzip', '-1c', 'samples.json']);
    const failure = (): Error =>
      new ExperimentError(`k6's samples could not be fetched from ${this.pod}.`, copy.lastWords());
    try {
      const text = copy.process.stdout?.pipe(createGunzip()).setEncoding('utf8');
      if (text) yield* whileAlive<string>(host, text, 'A load pod');
    } catch {
      host.signal.throwIfAborted();
      throw failure();
    }
    if ((await waitFor(host, copy)).code !== 0) throw failure();
  }

  private async hear(line: string): Promise<string | undefined> {
    if (line.includes(`"${CUE}`)) return this.answer(line);
    const [, ticks, cores] = CPU_USE.exec(line) ?? [];
    if (ticks === undefined) this.printed = `${this.printed}${line}\n`.slice(-MOST_PRINTED);
    else {
      // A second in which it was frozen says nothing.
      if (Number(ticks) > this.ticks) this.shares.push((Number(ticks) - this.ticks) / 100 / Number(cores));
      this.ticks = Number(ticks);
    }
    return undefined;
  }
}
