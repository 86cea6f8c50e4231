import { COST_FIELDS } from '../measure/cost';
import type { Meaning } from '../measure/meaning';
import type { Benchmark } from './config';

/** Every field that a benchmark can give, as far as that is known before it runs. */
export function knownFields({ driver, collect = {} }: Benchmark): string[] {
  const collected = Object.entries(collect).flatMap(([collector, { fields }]) =>
    Object.keys(fields).map((name) => `${collector}.${name}`),
  );
  return [...driver.fieldNames, ...collected, ...(driver.stages ? [] : COST_FIELDS.keys())];
}

/** Takes a field's name apart: `churn.router.heap` is the stage churn, the collector router and its field heap. */
export function splitField(
  { driver, collect = {} }: Benchmark,
  fullName: string,
): { stage?: string; collector?: string; field: string } {
  const stage = driver.stages?.find((each) => fullName.startsWith(`${each}.`));
  const name = fullName.slice((stage?.length ?? -1) + 1);
  const [head = '', ...rest] = name.split('.');
  return Object.hasOwn(collect, head) ? { stage, collector: head, field: rest.join('.') } : { stage, field: name };
}

/** Undefined when the benchmark cannot give such a field. */
export function fieldMeaning(benchmark: Benchmark, fullName: string): Meaning | undefined {
  const { driver, collect } = benchmark;
  const { collector, field } = splitField(benchmark, fullName);
  if (collector === undefined) {
    const [own, cost] = [driver.meaningOf(field), driver.stages ? undefined : COST_FIELDS.get(field)];
    return cost ? { ...cost, isAssumed: own !== undefined } : own;
  }
  const meaning = new Map(Object.entries(collect?.[collector]?.fields ?? {})).get(field);
  return meaning && driver.stages ? { ...meaning, isSeries: false } : meaning;
}
