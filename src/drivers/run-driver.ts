import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ParseSettings } from '../config/benchmark-schema';
import type { Benchmark } from '../config/config';
import { countOf, milliseconds } from '../config/quantities';
import { ExperimentError } from '../errors';
import type { Findings } from '../formats/findings';
import { parseOutput } from '../formats/formats';
import { FormatError } from '../formats/parsed';
import { explainedByCheckout } from '../rig/checkout-gaps';
import type { Deployment } from '../rig/deployment';
import { extended, shortCommand, transcript } from '../rig/processes';
import { type Child, describeExit, readWhole } from '../system/child';
import { type Host, withDeadline } from '../system/host';
import { waitFor } from '../system/run-tool';
import type { Driver, Window } from './driver';
import { asIteration } from './iteration';
import { type Repeat, repeatsOutput } from './repeats';

/** `wanted` lists the fields that formulas will ask for. */
export function runDriver(command: string, benchmark: Benchmark, wanted: readonly string[]): Driver {
  const repeatOnce = (
    host: Host,
    deployment: Deployment,
    iteration: number,
    window?: Window,
  ): Promise<Repeat & { log: string }> =>
    asIteration(host, deployment, benchmark, iteration, async () => {
      await window?.open();
      return timeCommand(host, command, benchmark, deployment, wanted);
    });
  return {
    whyWhole: 'a command cannot be paused',
    async warmUp(host, sides, ms) {
      for (const { deployment } of sides) {
        const end = performance.now() + ms;
        do await repeatOnce(host, deployment, 0);
        while (performance.now() < end);
      }
    },
    open({ deployment, window }) {
      const repeats: Repeat[] = [];
      let transcripts = '';
      return {
        turns: countOf(deployment.variables.expand(benchmark.repeat ?? '1')),
        async takeTurn(host, turn) {
          const { log, ...repeat } = await repeatOnce(host, deployment, turn, window);
          repeats.push(repeat);
          transcripts = extended(transcripts, log);
        },
        output: () => repeatsOutput(repeats, transcripts),
      };
    },
  };
}

async function timeCommand(
  host: Host,
  command: string,
  { parse, timeout = '1h' }: Benchmark,
  deployment: Deployment,
  wanted: readonly string[],
): Promise<Repeat & { log: string }> {
  const name = shortCommand(command);
  const read = parse && readerFor(parse, deployment, wanted);
  const start = performance.now();
  const child = deployment.startShell(host, command);
  try {
    const late = (): Error =>
      new ExperimentError(
        `"${name}" was not done after ${timeout}. If it needs longer, raise the benchmark's timeout.`,
        child.lastWords(),
      );
    const exit = await withDeadline(host, milliseconds(timeout), late, (limited) => waitFor(limited, child));
    const durationMs = performance.now() - start;
    if (exit.code !== 0)
      throw explainedByCheckout(new ExperimentError(`"${name}" ${describeExit(exit)}.`, child.lastWords()), deployment);
    return { durationMs, found: read?.(child), log: transcript(name, child) };
  } finally {
    await child.stop();
    child.discardOutput();
  }
}

/** Made before the command runs, to tell a file that it wrote from one that the other side left behind. */
function readerFor(
  parse: ParseSettings,
  { folder, variables }: Deployment,
  wanted: readonly string[],
): (child: Child) => Findings | string {
  const from = variables.expand(parse.from ?? 'stdout');
  const stream = from === 'stdout' || from === 'stderr' ? from : undefined;
  const file = resolve(folder, from);
  const stamp = (): bigint | undefined => (existsSync(file) ? statSync(file, { bigint: true }).ctimeNs : undefined);
  const before = stamp();
  return (child) => {
    if (!stream && (stamp() ?? before) === before) return `the command did not write ${from}`;
    try {
      return parseOutput(stream ? child.read(stream) : readWhole(file, from), parse, wanted);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      const mend =
        stream === 'stdout' && child.tail('stderr').trim()
          ? '; it did print to stderr, which "parse: {from: stderr}" reads'
          : '';
      return `the command's ${stream ?? `file ${from}`} ${error.message}${mend}`;
    }
  };
}
