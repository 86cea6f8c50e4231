import type { ToolOutput } from '../../formats/tool-output';
import type { Breakdown, Part, Parts } from '../../measure/breakdown';
import { type Field, isAbsent, isMissing, isSeries } from '../../measure/fields';
import { joinSeries, seriesOf, seriesOrNumber } from '../../measure/series';
import { joinWork, type Work } from '../../measure/work';
import type { Warning } from '../../warnings';
import type { Output } from '../driver';
import type { SentRequest } from './sent-requests';

/** One execution of a command. */
export interface Repeat {
  readonly durationMs: number;
  /** What was parsed, or why nothing could be; undefined without `parse`. */
  readonly found: ToolOutput | string | undefined;
  /** What can be told without `parse`. */
  readonly work?: Work;
  readonly warnings?: readonly Warning[];
  /** What its load tools are known to have sent. */
  readonly sent?: readonly SentRequest[];
}

export function repeatsOutput(repeats: readonly Repeat[], log: string): Output {
  const outputs = repeats.flatMap(({ found }) => (typeof found === 'object' ? [found] : []));
  const all = outputs.flatMap(({ attempts }) => attempts ?? []);
  const totalOf = (key: 'total' | 'failed'): number => all.reduce((total, each) => total + each[key], 0);
  const telling = all.find(({ example }) => example) ?? all[0];
  const work = joinWork([...outputs, ...repeats].flatMap((each) => each.work ?? []));
  const fastestRepeatMs =
    repeats.length > 1
      ? repeats.reduce((least, each) => Math.min(least, each.durationMs), Number.POSITIVE_INFINITY)
      : undefined;
  return {
    fields: (name) => fieldOf(repeats, outputs, name),
    names: ['duration', ...(outputs[0]?.names ?? [])],
    attempts: telling ? [{ ...telling, total: totalOf('total'), failed: totalOf('failed') }] : [],
    breakdown: breakdownOf(repeats, outputs),
    work: work && { ...work, fastestRepeatMs },
    flaw: outputs.find(({ flaw }) => flaw)?.flaw,
    warnings: [...outputs, ...repeats].flatMap(({ warnings = [] }) => warnings),
    log,
  };
}

/** Each repeat adds its number, or its series. */
function fieldOf(repeats: readonly Repeat[], outputs: readonly ToolOutput[], name: string): Field {
  const fields = outputs.map(({ field }) => field(name));
  if (name === 'duration') {
    if (fields.every(isAbsent)) return seriesOrNumber(repeats.map(({ durationMs }) => durationMs));
    return {
      missing: 'the output has a "duration" of its own, which clashes with the time that the command took; rename it',
    };
  }
  for (const { found } of repeats) if (typeof found === 'string') return { missing: found };
  return joined(fields);
}

function breakdownOf(repeats: readonly Repeat[], outputs: readonly ToolOutput[]): Breakdown {
  return (by) => {
    for (const { found } of repeats) if (typeof found === 'string') return { missing: found };
    const all: Parts[] = [];
    for (const { breakdown } of outputs) {
      const parts = breakdown?.(by) ?? { missing: `the output cannot be broken down by ${by}` };
      if ('missing' in parts) return parts;
      all.push(parts);
    }
    const partOf = (name: string): Part => ({
      ...all.find((parts) => parts.has(name))?.get(name),
      fields: (field) =>
        joined(all.map((parts) => parts.get(name)?.fields(field) ?? { missing: `one repeat had no ${name}` })),
    });
    return new Map([...new Set(all.flatMap((parts) => [...parts.keys()]))].map((name) => [name, partOf(name)]));
  };
}

function joined(fields: readonly Field[]): Field {
  const missing = fields.find(isMissing);
  if (missing) return { ...missing, absent: fields.every(isAbsent) };
  const [only] = fields;
  if (only && fields.length === 1) return only;
  return joinSeries(
    fields.flatMap((field) => (isMissing(field) ? [] : isSeries(field) ? field : seriesOf([field.value]))),
  );
}
