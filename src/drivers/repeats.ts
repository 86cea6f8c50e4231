import type { Parsed } from '../formats/parsed';
import type { Field } from '../metrics/measurements';
import { seriesOf } from '../metrics/series';
import { listed } from '../words';
import type { Output } from './driver';

/** One execution of a command. */
export interface Repeat {
  readonly durationMs: number;
  /** What was parsed, or why nothing could be. */
  readonly found: Parsed | string;
  readonly log: string;
}

const UNCOUNTED_ERRORS = {
  code: 'errors-uncounted',
  message: 'printed "errors" but no "requests", so max-errors cannot apply. Print both, or give the errors a bar.',
};

export function repeatsOutput(repeats: readonly Repeat[]): Output {
  const outputs = repeats.flatMap(({ found }) => (typeof found === 'string' ? [] : [found]));
  // A tool may print its errors only when it has some, so here a repeat without them adds nothing.
  const [requests = [], errors = []] = ['requests', 'errors'].map((name) =>
    outputs.flatMap((found) => found.get(name) ?? []),
  );
  const unreadable = [...requests, ...errors].find((value) => typeof value !== 'number');
  const totalOf = (values: typeof requests): number =>
    values.reduce<number>((total, value) => total + Number(value), 0);
  const hasRequests = requests.length > 0;
  return {
    fields: (name) => fieldOf(repeats, outputs, name),
    attempts:
      hasRequests && !unreadable ? [{ total: totalOf(requests), failed: totalOf(errors), noun: 'request' }] : [],
    flaw:
      hasRequests && unreadable
        ? `failures cannot be counted, since "requests" or "errors" is ${unreadable.unreadable}`
        : undefined,
    warnings: !hasRequests && errors.some((count) => count !== 0) ? [UNCOUNTED_ERRORS] : [],
    log: repeats.map(({ log }) => log).join(''),
  };
}

function fieldOf(repeats: readonly Repeat[], outputs: readonly Parsed[], name: string): Field {
  const isParsed = outputs.some((found) => found.has(name));
  if (name === 'duration') {
    if (!isParsed) return seriesOrNumber(repeats.map(({ durationMs }) => durationMs));
    return {
      missing: 'the output has a "duration" of its own, which clashes with the time that the command took; rename it',
    };
  }
  for (const { found } of repeats) if (typeof found === 'string') return { missing: found };
  const numbers: number[] = [];
  for (const found of outputs) {
    const values = found.get(name);
    if (!values)
      return {
        missing: `the output has no "${name}"; it has ${listed([...found.keys()]) || 'no fields'}`,
        absent: !isParsed,
      };
    for (const value of values) {
      if (typeof value !== 'number') return { missing: `"${name}" is ${value.unreadable}` };
      numbers.push(value);
    }
  }
  return seriesOrNumber(numbers);
}

function seriesOrNumber(values: readonly number[]): Field {
  const [only] = values;
  return only !== undefined && values.length === 1 ? { value: only } : seriesOf(values);
}
