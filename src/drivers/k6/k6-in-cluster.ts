import { createReadStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { ExperimentError } from '../../errors';
import { connectionCut, type LoadJob } from '../../rigs/kubernetes/load-job';
import type { Child } from '../../system/child';
import { type Host, poll, sleep, together } from '../../system/host';
import { answerLines, runTool } from '../../system/run-tool';
import { loadJobFor, type Placement } from '../placement';
import { barrier } from '../timing';
import { withRealPaths, writeEntryFile } from './entry-file';
import { K6_EXIT, type K6Call, K6Run, type Launch, LOG_FLAGS, runFlags } from './k6-run';
import { k6Image } from './settings';
import { PACKED_FILE, PACKING_SUMMARY, unpackSummaryFiles } from './summary-files';

const SYNC = 'perf-gate sync: ';
const FILES = 'perf-gate files: ';
const EXIT = 'perf-gate exit: ';
const END_OF_LOG = 'perf-gate: end of the log';
const CPU_USE = /^perf-gate cpu: (\d+) (\d+)$/;
/** The script sleeps this long at a sync point, which is ample time to freeze it. */
const SYNC_SLEEP_MS = 500;
const MOST_PRINTED = 1e6;
const LOG_DELAY_MS = 60_000;

/**
 * Runs k6, and freezes it at each sync point in its log until a line comes on stdin: a pod has no other way to hear from the runner.
 * The line may hold the seconds after which to interrupt it. Every second it also prints k6's CPU ticks and the node's cores.
 * It marks the end of both streams and waits for an answer, since `kubectl exec` can lose what is under way when a command ends.
 */
const POD_SCRIPT = `
rm -f log samples.json ${PACKED_FILE}; mkfifo log; exec 3<&0
k6 run "$@" archive.tar </dev/null 2>log &
k6=$! cores=$(nproc) timer=
while sleep 1 && read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/$k6/stat; do
  echo "perf-gate cpu: $((user + system)) $cores"
done 2>/dev/null &
meter=$!
while IFS= read -r line; do
  case $line in
    *'"${SYNC}'*)
      kill -STOP $k6; printf '%s\\n' "$line"
      read -r seconds <&3 || kill -KILL $k6
      kill -CONT $k6
      if [ -n "$seconds" ]; then (sleep "$seconds"; kill -INT $k6) >/dev/null 2>&1 3<&- & timer=$!; fi ;;
    *) printf '%s\\n' "$line" >&2 ;;
  esac
done <log
kill $meter $timer 2>/dev/null
wait $k6; code=$?
if [ -f ${PACKED_FILE} ]; then printf '\\n${FILES}'; cat ${PACKED_FILE}; fi
echo '${END_OF_LOG}' >&2
printf '\\n${EXIT}%s\\n' $code
read -r _ <&3
exit $code`;

/** Each side's script goes to its Job as a k6 archive, and each pod runs one segment of it. */
export async function launchInCluster(host: Host, launch: Launch, placement: Placement): Promise<K6Run[][]> {
  const { calls, stopAfterMs, isWarmUp, onStart, onEnd } = launch;
  const jobs = await together(
    host,
    calls.map((call) => async (shared) => {
      const archive = await archiveOf(shared, call, onEnd !== undefined);
      const job = await loadJobFor(shared, await k6Image(shared, placement), placement, call.deployment);
      await job.upload(shared, 'archive.tar', archive);
      return { job, folder: call.deployment.configFolder };
    }),
  );
  // Once every sleep is over, thawing starts them all at once.
  const start = barrier(jobs.flatMap(({ job }) => job.pods).length, () => sleep(host, SYNC_SLEEP_MS).then(onStart));
  const running = jobs.map(({ job, folder }, side) => {
    const end = barrier(job.pods.length, () => onEnd?.(side));
    const answer = async (line: string): Promise<string> => {
      const isStart = line.includes(`${SYNC}start`);
      await (isStart ? start() : end());
      return isStart && stopAfterMs !== undefined ? String(stopAfterMs / 1000) : '';
    };
    return job.pods.map((pod) => new K6InPod(host, { job, pod, folder, answer }, !isWarmUp));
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
  { script, args, env, deployment, module, prelude }: K6Call,
  hasEnd: boolean,
): Promise<Buffer> {
  const folder = mkdtempSync(join(host.scratch, 'k6-'));
  const archive = join(folder, 'archive.tar');
  const syncPoint = (moment: string): string => `console.error('${SYNC}${moment}'); sleep(${SYNC_SLEEP_MS / 1000});`;
  const syncPoints = { start: syncPoint('start'), end: hasEnd ? syncPoint('end') : '', summary: PACKING_SUMMARY };
  // Only the gate's own variables go to the cluster, not the runner's whole environment.
  const variables = Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]);
  const options = { cwd: deployment.configFolder, env: { K6_NO_USAGE_REPORT: 'true', ...env } };
  try {
    const main = module
      ? writeEntryFile(folder, script, (specifier) => module(specifier, syncPoints), prelude)
      : script;
    await runTool(host, 'k6', ['archive', '--archive-out', archive, ...variables, ...args, main], options);
    return readFileSync(archive);
  } catch (error) {
    throw error instanceof ExperimentError
      ? new ExperimentError(error.message, withRealPaths(error.output, folder))
      : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

interface PodSettings {
  readonly job: LoadJob;
  readonly pod: string;
  /** Where plain k6 would write the files of handleSummary(). */
  readonly folder: string;
  /** Replies to a sync point. */
  readonly answer: (line: string) => Promise<string>;
}

class K6InPod extends K6Run {
  readonly child: Child;
  printed = '';
  /** Of the node's CPU, second by second. */
  private readonly shares: number[] = [];
  private ticks = 0;
  private packedFiles = '[]';
  /** Known only once all that k6 printed has arrived. */
  private exitCode: number | undefined;

  constructor(
    host: Host,
    private readonly settings: PodSettings,
    keepsSamples: boolean,
  ) {
    super();
    const { job, pod } = settings;
    const [index, count] = [job.pods.indexOf(pod), job.pods.length];
    const bounds = Array.from({ length: count + 1 }, (_, at) => `${at}/${count}`);
    const segment = [
      `--execution-segment=${bounds[index]}:${bounds[index + 1]}`,
      `--execution-segment-sequence=${bounds.join(',')}`,
    ];
    const flags = [...runFlags(keepsSamples ? 'samples.json' : undefined), ...LOG_FLAGS, ...segment];
    this.child = job.exec(host, pod, ['sh', '-c', POD_SCRIPT, 'perf-gate', ...flags]);
  }

  get shareOfMachine(): number {
    return this.shares.toSorted((left, right) => left - right)[Math.floor(this.shares.length / 2)] ?? 0;
  }

  override async finish(host: Host, alsoFine?: number): Promise<void> {
    await together(host, [
      (shared) => answerLines(shared, this.child, (line) => this.hear(shared, line)),
      (shared) => super.finish(shared, alsoFine),
    ]);
    const { job, pod, folder } = this.settings;
    if (this.exitCode !== this.child.exit?.code) throw connectionCut(pod, "k6's output", this.readableLog());
    for (const line of unpackSummaryFiles(this.packedFiles, folder, job.pods.length)) this.printed += `${line}\n`;
  }

  override readableLog(): string {
    return super.readableLog().replace(`${END_OF_LOG}\n`, '');
  }

  protected async *sampleText(host: Host): AsyncIterable<string> {
    const { job, pod } = this.settings;
    const copy = join(host.scratch, `${pod}.json.gz`);
    try {
      await job.downloadCompressed(host, pod, 'samples.json', copy);
      // An error in either stream ends the reading of the last.
      yield* pipeline(createReadStream(copy), createGunzip({ chunkSize: 2 ** 20 }), () => {}).setEncoding('utf8');
    } finally {
      rmSync(copy, { force: true });
    }
  }

  private async hear(host: Host, line: string): Promise<string | undefined> {
    if (line.includes(`"${SYNC}`)) return this.settings.answer(line);
    if (line.startsWith(EXIT)) {
      const isLogWhole = (): boolean => this.child.tail('stderr').includes(END_OF_LOG);
      await poll(host, { ms: LOG_DELAY_MS, everyMs: 10 }, () => isLogWhole() || this.child.exit);
      if (isLogWhole()) this.exitCode = Number(line.slice(EXIT.length));
      return '';
    }
    if (line.startsWith(FILES)) this.packedFiles = line.slice(FILES.length);
    else this.record(line);
    return undefined;
  }

  private record(line: string): void {
    const [, ticks, cores] = CPU_USE.exec(line) ?? [];
    if (ticks === undefined) this.printed = `${this.printed}${line}\n`.slice(-MOST_PRINTED);
    else {
      // A second in which it was frozen says nothing.
      if (Number(ticks) > this.ticks) this.shares.push((Number(ticks) - this.ticks) / 100 / Number(cores));
      this.ticks = Number(ticks);
    }
  }
}
