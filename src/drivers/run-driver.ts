import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ParseSettings } from '../config/benchmark-schema';
import type { Benchmark } from '../config/config';
import { countOf, milliseconds } from '../config/values';
import { ExperimentError } from '../errors';
import { parseOutput } from '../formats/formats';
import { FormatError, type Parsed } from '../formats/parsed';
import type { Deployment } from '../rig/deployment';
import { shortCommand, transcript } from '../rig/processes';
import { type Child, describeExit, readWhole } from '../system/child';
import { forCleanup, type Host, withDeadline } from '../system/host';
import { waitFor } from '../system/run-tool';
import type { Driver } from './driver';
import { type Repeat, repeatsOutput } from './repeats';

export function runDriver(command: string, benchmark: Benchmark): Driver {
  return {
    async warmUp(host, sides, ms) {
      for (const { deployment } of sides) {
        const end = performance.now() + ms;
        do await repeatOnce(host, command, benchmark, deployment, 0);
        while (performance.now() < end);
      }
    },
    open({ deployment }) {
      const repeats: Repeat[] = [];
      return {
        turns: countOf(deployment.variables.expand(benchmark.repeat ?? '1')),
        takeTurn: async (host, turn) => void repeats.push(await repeatOnce(host, command, benchmark, deployment, turn)),
        output: () => repeatsOutput(repeats),
      };
    },
  };
}

async function repeatOnce(
  host: Host,
  command: string,
  benchmark: Benchmark,
  deployment: Deployment,
  iteration: number,
): Promise<Repeat> {
  deployment.variables = deployment.variables.with({ ITERATION: String(iteration) });
  await deployment.perform(host, benchmark['before-each']);
  let repeat: Repeat;
  try {
    repeat = await timeCommand(host, command, benchmark, deployment);
  } catch (error) {
    if (!host.signal.aborted) await deployment.perform(forCleanup(host), benchmark['after-each']).catch(() => {});
    throw error;
  }
  await deployment.perform(host, benchmark['after-each']);
  return repeat;
}

async function timeCommand(
  host: Host,
  command: string,
  { parse, timeout = '1h' }: Benchmark,
  deployment: Deployment,
): Promise<Repeat> {
  const name = shortCommand(command);
  const read = parse && readerFor(parse, deployment);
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
    if (exit.code !== 0) throw new ExperimentError(`"${name}" ${describeExit(exit)}.`, child.lastWords());
    return { durationMs, found: read ? read(child) : new Map(), log: transcript(name, child) };
  } finally {
    await child.stop();
    child.discardOutput();
  }
}

/** Made before the command runs, to tell a file that it wrote from one that the other side left behind. */
function readerFor(parse: ParseSettings, { folder, variables }: Deployment): (child: Child) => Parsed | string {
  const from = variables.expand(parse.from ?? 'stdout');
  const stream = from === 'stdout' || from === 'stderr' ? from : undefined;
  const file = resolve(folder, from);
  const stamp = (): bigint | undefined => (existsSync(file) ? statSync(file, { bigint: true }).ctimeNs : undefined);
  const before = stamp();
  return (child) => {
    if (!stream && (stamp() ?? before) === before) return `the command did not write ${from}`;
    try {
      return parseOutput(stream ? child.read(stream) : readWhole(file, from), parse);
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
