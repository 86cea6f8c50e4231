import { availableParallelism, cpus, totalmem } from 'node:os';
import { relative } from 'node:path';
import { checkBarsApply, variantsInEveryCell } from '../config/cell-config';
import type { Config, Overrides } from '../config/config';
import type { ExperimentRecord } from '../runner/events';
import type { Values } from '../settings/variables';
import type { Warning, WarningCode } from '../warnings';
import { listed, nearestName, plural, shellWords } from '../words';

/** Secrets belong under `secrets`, but one may be passed as a variable, and GitHub does not mask comments. */
const SECRET_NAME = /token|secret|pass|key|credential|auth/i;

/** The lines of the report that say what was measured, and on what. */
export function describeRig(config: Config, record: ExperimentRecord): [string, string][] {
  const { facts, commit, cells } = record;
  const counts = cells.map((cell) => cell.rounds);
  const rounds = [...new Set([Math.min(...counts), Math.max(...counts)])].join(' to ');
  const isOutOfTime = cells.some((cell) => cell.isOutOfTime);
  const { discard } = config.rounds;
  const machine = `${process.platform} ${process.arch}, ${plural(availableParallelism(), 'core')} (${cpus()[0]?.model.trim() ?? 'unknown'})`;
  const variants = config.variants.flatMap(({ label, vars, ref }): [string, string][] => {
    const values = [...(ref ? [`ref ${ref}`] : []), ...Object.entries(vars).map(([name, value]) => `${name}=${value}`)];
    return values.length > 0 ? [[label, values.join(', ')]] : [];
  });
  return [
    ...variants,
    ['Pairing', pairingOf(record)],
    [
      'Rounds',
      `${rounds}${discard > 0 && rounds !== '0' ? `, after ${discard} discarded` : ''}${isOutOfTime ? '; the budget allowed no more' : ''}`,
    ],
    ...facts,
    ['Runner', `${machine}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`],
    ...(commit ? [['Commit', commit] satisfies [string, string]] : []),
  ];
}

/** A cell falls back to flip on its own. */
export function pairingOf({ cells }: ExperimentRecord): string {
  return listed([...new Set(cells.map(({ pairing }) => pairing))]);
}

/** Where the flags or inputs make the run other than it may seem. */
export function overrideWarnings(config: Config): Warning[] {
  const { skippedBenchmarks, givenVars, vars, shard } = config;
  const variants = variantsInEveryCell(config);
  const partial = `This run is partial: ${listed(skippedBenchmarks)} did not run, so it is not the whole gate.`;
  const doubts = Object.keys(givenVars).flatMap((name) => {
    if (variants.every((variant) => name in variant.vars))
      return `The value given for ${name} has no effect: every variant or cell sets its own.`;
    const meant = name in vars ? undefined : nearestName(name, Object.keys(vars));
    return meant ? `${name} was given, but is not under vars. Did you mean ${meant}?` : [];
  });
  const unjudged = checkBarsApply(config).map(
    ({ path }) => `This run is partial: none of its cells can judge ${String(path[1])}.`,
  );
  const ofShard =
    shard && shard.count > 1
      ? [`This is shard ${shard.index} of ${shard.count}, not the whole gate. Merge it with the others.`]
      : [];
  const warnings = (code: WarningCode, messages: readonly string[]): Warning[] =>
    messages.map((message) => ({ code, message }));
  return [
    ...warnings('partial', [...(skippedBenchmarks.length > 0 ? [partial] : []), ...unjudged]),
    ...warnings('shard', ofShard),
    ...warnings('doubtful-var', doubts),
  ];
}

export function withoutSecrets(vars: Values): Values {
  return Object.fromEntries(
    Object.entries(vars).map(([name, value]) => [name, SECRET_NAME.test(name) ? '***' : value]),
  );
}

export function commandToRepeat(
  command: string,
  { file, base, variants }: Config,
  { vars = {}, sweep = {}, eachGate, shard, rounds, pairing, benchmarks = [] }: Overrides,
): string {
  const words = [
    'perf-gate',
    command,
    relative('.', file),
    ...Object.entries(withoutSecrets(vars)).flatMap(([name, value]) => ['--var', `${name}=${value}`]),
    ...Object.entries(sweep).flatMap(([name, values]) => ['--sweep', `${name}=${values.join(',')}`]),
    ...(base && variants.some(({ ref }) => ref === 'base') ? ['--base', base.ref] : []),
    ...(eachGate ? ['--each-gate'] : []),
    ...(shard ? ['--shard', `${shard.index}/${shard.count}`] : []),
    ...(rounds ? ['--rounds', String(rounds)] : []),
    ...(pairing ? ['--pairing', pairing] : []),
    ...benchmarks.flatMap((name) => ['--benchmark', name]),
  ];
  return shellWords(words);
}
