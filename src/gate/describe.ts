import { availableParallelism, cpus, totalmem } from 'node:os';
import { relative } from 'node:path';
import type { Config, Overrides } from '../config/config';
import type { ExperimentState } from '../experiment/experiment';
import { listed, plural } from '../words';

/** Secrets belong under `secrets`, but one may be passed as a variable, and GitHub does not mask comments. */
const SECRET_NAME = /token|secret|pass|key|credential|auth/i;

/** The lines of the report that say what was measured, and on what. */
export function describeRig(
  config: Config,
  { pairing, journal, commit, measurements, isOutOfTime }: ExperimentState,
): [string, string][] {
  const { discard } = config.rounds;
  const machine = `${process.platform} ${process.arch}, ${plural(availableParallelism(), 'core')} (${cpus()[0]?.model.trim() ?? 'unknown'})`;
  const variants = config.variants.flatMap(({ label, vars }): [string, string][] => {
    const values = Object.entries(vars).map(([name, value]) => `${name}=${value}`);
    return values.length > 0 ? [[label, values.join(', ')]] : [];
  });
  return [
    ...variants,
    ['Pairing', pairing],
    [
      'Rounds',
      `${measurements.rounds}${discard > 0 ? `, after ${discard} discarded` : ''}${isOutOfTime ? '; the budget allowed no more' : ''}`,
    ],
    ...journal.facts,
    ['Runner', `${machine}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`],
    ...(commit ? [['Commit', commit] satisfies [string, string]] : []),
  ];
}

export function partialRunWarning({ skippedBenchmarks }: Config): { code: string; message: string }[] {
  if (skippedBenchmarks.length === 0) return [];
  return [
    {
      code: 'partial',
      message: `This run is partial: ${listed(skippedBenchmarks)} did not run, so it is not the whole gate.`,
    },
  ];
}

export function commandToRepeat(
  command: string,
  { file }: Config,
  { vars = {}, rounds, pairing, benchmarks = [] }: Overrides,
): string {
  const words = [
    'perf-gate',
    command,
    relative('.', file),
    ...Object.entries(vars).flatMap(([name, value]) => ['--var', `${name}=${SECRET_NAME.test(name) ? '***' : value}`]),
    ...(rounds ? ['--rounds', String(rounds)] : []),
    ...(pairing ? ['--pairing', pairing] : []),
    ...benchmarks.flatMap((name) => ['--benchmark', name]),
  ];
  return words.map((word) => (/^[\w./=:,@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}
