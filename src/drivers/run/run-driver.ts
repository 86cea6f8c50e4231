import { resolve } from 'node:path';
import { explainedByCheckout } from '../../deployment/missing-in-checkout';
import { extended, shortCommand, transcript } from '../../deployment/processes';
import { withScripts } from '../../deployment/scripts';
import { ExperimentError } from '../../errors';
import { FORMATS } from '../../formats/formats';
import { errorsOf } from '../../formats/printed-failures';
import { compilePattern, groupNames } from '../../formats/regex';
import { TIME } from '../../measure/meaning';
import { ownFieldMeaning } from '../../measure/requests';
import { countOf, milliseconds } from '../../settings/quantities';
import { filledText } from '../../settings/values';
import { describeExit } from '../../system/child';
import { type Host, withDeadline } from '../../system/host';
import { waitFor } from '../../system/run-tool';
import type { DriverKind } from '../description';
import type { Deployed, Driver, Window } from '../driver';
import { asIteration, beforeEachOf, type Prepared, stepListsAround } from '../iteration';
import { requestsOf, sampleAnswers } from './answer-sample';
import { pipesCurl, timesCurlAlone, uncheckedCurl } from './curl';
import { timedIn, uncheckedPipe } from './hyperfine-commands';
import { hidesAnswers, loadToolNamedIn, loadToolsIn } from './load-tools';
import { type ReaderPlan, readerFor } from './output-reader';
import { workBesideReport, workOfUnparsed } from './printed-work';
import { type Repeat, repeatsOutput } from './repeats';
import { onlyReads, type SentRequest } from './sent-requests';
import { besideRun, type RunSettings } from './settings';
import { traced } from './shell-trace';
import { skippedWork } from './skipped-work';
import { filteredReport, repeatedFailure } from './uncounted-failures';
import { redirectedOutputOf, writtenBytesOf } from './written-files';

const PRINTS_ANSWERS = /\b(curl|grpcurl) /;

export const runDriver: DriverKind<string, RunSettings> = {
  key: 'run',
  schema: filledText.describe('A command to time, and to `parse`.'),
  beside: besideRun,
  describe(command, settings) {
    const { parse, repeat } = settings;
    const groups = parse?.regex ? groupNames(compilePattern(parse.regex)) : [];
    return {
      fieldNames: parse?.format ? [] : ['duration', ...groups],
      meaningOf(name) {
        if (name === 'duration') return TIME;
        if (parse?.format) return FORMATS[parse.format].meaning(name);
        return groups.includes(name) ? ownFieldMeaning(name) : undefined;
      },
      fieldHint: parse ? undefined : 'Add "parse: json" or a regex to it.',
      objectionToBy: () => (parse?.format ? undefined : 'Only parsed output has names. Add "parse" with a format.'),
      convertsUnits: parse?.format === 'github-action-benchmark',
      templates: { run: ':', repeat, parse: parse && { format: 'json', from: parse.from } },
      stepLists: stepListsAround(settings, []),
      command,
      mayCleanUp: () => /[;&\n]/.test(command.trim()) || !(loadToolNamedIn(command) || PRINTS_ANSWERS.test(command)),
      isRepeated: repeat !== undefined && String(repeat) !== '1',
      // Any other file that a command names is more likely the thing under test.
      sources: (folder) =>
        (command.match(/[\w./-]*(bench|perf|load)[\w./-]*/gi) ?? []).map((word) => resolve(folder, word)),
      create: (plan) => commandLoad(command, settings, { ...plan, beganAt: Date.now() }),
    };
  },
};

function commandLoad(command: string, settings: RunSettings, plan: ReaderPlan): Driver {
  const repeatOnce = (
    host: Host,
    side: Deployed,
    iteration: number,
    window?: Window,
  ): Promise<Repeat & Prepared & { log: string }> =>
    asIteration(host, side.deployment, settings, iteration, async () => {
      await window?.open();
      return timeCommand(host, command, settings, side, plan);
    });
  return {
    whyWhole: 'a command cannot be paused',
    async warmUp(host, sides, ms) {
      for (const side of sides) {
        const end = performance.now() + ms;
        do await repeatOnce(host, side, 0);
        while (performance.now() < end);
      }
    },
    open(side) {
      const { deployment, window } = side;
      const repeats: (Repeat & Prepared)[] = [];
      let transcripts = '';
      return {
        turns: countOf(deployment.variables.expand(settings.repeat ?? '1')),
        async takeTurn(host, turn) {
          const { log, ...repeat } = await repeatOnce(host, side, turn, window);
          repeats.push(repeat);
          transcripts = extended(transcripts, log);
        },
        lastTurnMs: () => repeats.at(-1)?.durationMs,
        output() {
          const read = repeatsOutput(repeats, transcripts);
          const timedMs = repeats.reduce((total, { durationMs }) => total + durationMs, 0);
          const output = { ...read, work: read.work && { ...read.work, beforeEach: beforeEachOf(repeats, timedMs) } };
          const [{ work }, all = []] = [output, repeats.at(-1)?.sent];
          if (!work || (all.length === 0 && !hidesAnswers(withScripts(command, deployment.folder)))) return output;
          const sent = (mayWrite: boolean): SentRequest[] => all.filter((each) => mayWrite || onlyReads(each));
          return { ...output, sampleAnswers: (host, mayWrite) => sampleAnswers(host, sent(mayWrite), work) };
        },
      };
    },
  };
}

async function timeCommand(
  host: Host,
  command: string,
  { parse, timeout = '1h' }: RunSettings,
  side: Deployed,
  plan: ReaderPlan,
): Promise<Repeat & { log: string }> {
  const { deployment } = side;
  const name = shortCommand(command);
  const read = parse && readerFor(command, parse, side, plan);
  const whole = withScripts(command, deployment.folder);
  // The files of a load tool grow with its requests.
  const writtenBytes = !read || timedIn(whole).length > 0 ? writtenBytesOf(whole, deployment) : undefined;
  const redirected = redirectedOutputOf(whole, deployment, parse?.from);
  const sendsRequests = loadToolNamedIn(whole) || timesCurlAlone(whole) || (!read && pipesCurl(whole));
  const tracing = sendsRequests ? traced(host, command, whole) : undefined;
  const start = performance.now();
  const child = deployment.startShell(host, tracing?.command ?? command);
  try {
    const late = (): Error =>
      new ExperimentError(
        `"${name}" was not done after ${timeout}. If it needs longer, raise the benchmark's timeout.`,
        child.outputTail(),
      );
    const exit = await withDeadline(host, milliseconds(timeout), late, (limited) => waitFor(limited, child));
    const durationMs = performance.now() - start;
    if (exit.code !== 0)
      throw explainedByCheckout(
        new ExperimentError(`"${name}" ${describeExit(exit)}.`, child.outputTail()),
        deployment,
      );
    const leftRunning = Number(host.programs.hasLeftRunning(child));
    const printed = workBesideReport(child, redirected(), parse, plan.wanted);
    const found = read?.(child);
    const isLoad = typeof found === 'object' && found.attempts !== undefined;
    const beside = (['stdout', 'stderr'] as const).filter((stream) => isLoad && stream !== (parse?.from ?? 'stdout'));
    const { calls = [], readBytes } = tracing?.take() ?? {};
    const printedAnswers = !read && PRINTS_ANSWERS.test(command) ? child.sizeOf('stdout') : undefined;
    const work = {
      ...printed,
      ...(isLoad && { printedLines: errorsOf(beside.flatMap((stream) => child.tail(stream).split('\n'))) }),
      ...(!read && workOfUnparsed(child, printed)),
      writtenBytes: writtenBytes?.(),
      receivedBytes: loadToolsIn(calls).some(([tool]) => tool === 'ghz') ? readBytes : printedAnswers,
      executions: 1,
      leftRunning,
      commandMs: durationMs,
    };
    const stdout = child.tail('stdout');
    const warnings = [
      ...(read ? [] : [...skippedWork(stdout), ...repeatedFailure([stdout, child.tail('stderr')])]),
      ...(isLoad ? [] : [...filteredReport(calls, stdout), ...uncheckedCurl(whole), ...uncheckedPipe(whole)]),
    ];
    return {
      durationMs,
      found,
      work,
      warnings,
      sent: requestsOf(whole, calls, deployment, durationMs),
      log: transcript(name, child),
    };
  } finally {
    await child.stop();
    child.discardOutput();
  }
}
