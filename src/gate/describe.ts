import { availableParallelism, cpus, totalmem } from 'node:os';
import { relative } from 'node:path';
import type { Config, Overrides } from '../config/config';
import type { ExperimentState } from '../experiment/experiment';
import type { Warning } from '../metrics/measurements';
import { listed, nearestName, plural } from '../words';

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

/** Where the flags or inputs make the run other than it may seem. */
export function overrideWarnings({ skippedBenchmarks, givenVars, vars, variants }: Config): Warning[] {
  const partial = `This run is partial: ${listed(skippedBenchmarks)} did not run, so it is not the whole gate.`;
  const doubts = Object.keys(givenVars).flatMap((name) => {
    if (variants.every((variant) => name in variant.vars))
      return `The value given for ${name} has no effect: every variant sets its own.`;
    const meant = name in vars ? undefined : nearestName(name, Object.keys(vars));
    return meant ? `${name} was given, but is not under vars. Did you mean ${meant}?` : [];
  });
  return [
    ...(skippedBenchmarks.length > 0 ? [{ code: 'partial', message: partial }] : []),
    ...doubts.map((message) => ({ code: 'doubtful-var', message })),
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
