import { FORMATS } from '../formats/formats';
import { compilePattern, groupNames } from '../formats/regex';
import { k6Meaning } from '../formats/tools/k6';
import type { Meaning } from '../metrics/meaning';
import { ownFieldMeaning, REQUEST_FIELD_NAMES, requestFieldMeaning } from '../metrics/requests';
import type { CollectorSettings } from './collector-schema';
import type { Benchmark } from './config';

const TIME: Meaning = { unit: 'ms', better: 'lower' };
const USAGE: Record<string, Meaning> = {
  cpu: { unit: 'cores', better: 'lower' },
  cpu_seconds: { better: 'lower' },
  memory: { unit: 'bytes', better: 'lower' },
};
const POD_FIELDS: Record<string, Meaning> = {
  ...USAGE,
  cpu_of_limit: { unit: '%', better: 'lower' },
  count: { unit: '' },
  restarts: { unit: '', better: 'lower' },
};

/** Every field that a benchmark can give, as far as that is known before it runs. */
export function knownFields(benchmark: Benchmark): string[] {
  return [...(driverFields(benchmark) ?? []), ...collectedFields(benchmark).keys()];
}

/** Undefined when the benchmark cannot give such a field. */
export function fieldMeaning(benchmark: Benchmark, fullName: string): Meaning | undefined {
  const { http, probe, k6, parse, collect = {} } = benchmark;
  const name = fullName.slice((stageIn(benchmark, fullName)?.length ?? -1) + 1);
  if (Object.hasOwn(collect, name.split('.')[0] ?? '')) return collectedFields(benchmark).get(name);
  if (http || probe) return requestFieldMeaning(name);
  if (k6) return k6Meaning(name);
  if (name === 'duration') return TIME;
  if (driverFields(benchmark)?.includes(name) === false) return undefined;
  return parse?.format ? FORMATS[parse.format].meaning(name) : ownFieldMeaning(name);
}

/** The stage that a field such as `churn.router.heap` names, if any. */
export function stageIn({ stageOrder }: Benchmark, name: string): string | undefined {
  return stageOrder.find((stage) => name.startsWith(`${stage}.`));
}

function driverFields({ http, probe, k6, parse }: Benchmark): readonly string[] | undefined {
  if (http || probe) return REQUEST_FIELD_NAMES;
  if (k6 || parse?.format) return undefined;
  return ['duration', ...(parse?.regex ? groupNames(compilePattern(parse.regex)) : [])];
}

function collectedFields({ collect = {}, stages }: Benchmark): Map<string, Meaning> {
  return new Map(
    Object.entries(collect).flatMap(([collector, settings]) =>
      Object.entries(fieldsOf(settings)).map(([name, meaning]) => {
        const isSeries = !stages && !settings.values && (name === 'memory' || name === 'count');
        return [`${collector}.${name}`, { ...meaning, isSeries }] as const;
      }),
    ),
  );
}

function fieldsOf({ pods, scrape, values }: CollectorSettings): Record<string, Meaning> {
  if (!values) return pods ? POD_FIELDS : USAGE;
  const meaningOf = (selector: string): Meaning =>
    scrape && /^\w+_bytes(_total)?\b/.test(selector) ? { unit: 'bytes' } : {};
  return Object.fromEntries(Object.entries(values).map(([name, selector]) => [name, meaningOf(selector)]));
}
