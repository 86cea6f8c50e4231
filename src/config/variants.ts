import { UsageError } from '../errors';
import { parseShare } from '../measure/units';
import type { Problem } from '../settings/problems';
import { suggestion } from '../words';
import type { Benchmark, Variant } from './config';
import type { Settings } from './schema';
import type { Source } from './source';

export function resolveVariants({ gates, variants = {} }: Settings, source: Source, problems: Problem[]): Variant[] {
  if (!gates)
    return source
      .inOrder(['variants'], variants)
      .map(([label, each]) => ({ label, vars: each?.vars ?? {}, ref: each?.ref }));
  const entries = Object.entries(gates);
  for (const [name, [off]] of entries.filter(([, [off, on]]) => off === on)) {
    const message = `The gate ${name} is "${off}" both off and on. Give it two values; to compare a system with itself, use calibrate.`;
    problems.push({ path: ['gates', name], message });
  }
  return [
    { label: 'Gates off', vars: Object.fromEntries(entries.map(([name, [off]]) => [name, off])) },
    { label: 'Gates on', vars: Object.fromEntries(entries.map(([name, [, on]]) => [name, on])) },
  ];
}

export function gatesAlone({ gates }: Settings, file: string): Variant[] {
  if (!gates) throw new UsageError(`each-gate needs "gates", and ${file} has "variants".`);
  const entries = Object.entries(gates);
  // One gate alone is all of them.
  return (entries.length > 1 ? entries : []).map(([own]) => ({
    label: `${own} alone`,
    vars: Object.fromEntries(entries.map(([name, [off, on]]) => [name, name === own ? on : off])),
  }));
}

/** A gate alone may have the errors of either side. */
export function withLimitsFor(alone: readonly Variant[], benchmark: Benchmark): Benchmark {
  const limits = benchmark['max-errors'];
  if (typeof limits !== 'object') return benchmark;
  const [loosest = '0'] = Object.values(limits).sort(
    (left, right) => (parseShare(right) ?? 0) - (parseShare(left) ?? 0),
  );
  return {
    ...benchmark,
    'max-errors': { ...Object.fromEntries(alone.map(({ label }) => [label, loosest])), ...limits },
  };
}

export function recordedVariants(
  { variants = {}, metrics }: Settings,
  problems: Problem[],
): Map<string, Record<string, string>> {
  const found = new Map(
    Object.entries(variants).flatMap(([label, each]) => (each?.recorded ? [[label, each.recorded]] : [])),
  );
  for (const [variant, values] of found) {
    for (const label of Object.keys(values).filter((each) => !Object.hasOwn(metrics, each))) {
      const message = `There is no metric "${label}". ${suggestion(label, Object.keys(metrics))}`;
      problems.push({ path: ['variants', variant, 'recorded', label], atKey: true, message, unknownName: label });
    }
  }
  return found;
}
