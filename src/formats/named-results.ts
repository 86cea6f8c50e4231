import { groupsOf } from '../groups';
import { NAME, onlyBy, type Part } from '../measure/breakdown';
import { type Field, type Fields, isAbsent } from '../measure/fields';
import { seriesFunction, summarise } from '../measure/functions';
import { type Meaning, TIME } from '../measure/meaning';
import { seriesOf, seriesOrNumber } from '../measure/series';
import { lacking, type ToolOutput } from './tool-output';

/** One benchmark of a tool that runs many. */
export interface NamedResult {
  readonly name: string;
  /** Times are in ms for one operation. `times` has each of the tool's samples. */
  readonly figures: Readonly<Record<string, number | readonly number[] | null | undefined>>;
  /** Why it has no numbers. */
  readonly failure?: string;
}

const MEANINGS = new Map<string, Meaning>([
  ['times', TIME],
  ['cpu', TIME],
  ['ops', { unit: 'ops/s', better: 'higher' }],
  ['bytes', { unit: 'bytes', better: 'lower' }],
]);

/** Of a figure, alone or after a benchmark's name. */
export function figureMeaning(name: string): Meaning {
  const figure = name.slice(name.lastIndexOf('.') + 1);
  if (/^benchmarks\./i.test(name)) return {};
  return MEANINGS.get(figure) ?? (/^(mean|median|min|max|stddev|p\d[\d_]*)$/.test(figure) ? TIME : {});
}

/** Each figure stands under its benchmark's name, and alone too when there is one benchmark. `others` gives any other field. */
export function namedOutput(results: readonly NamedResult[], fix: string, others?: Fields): ToolOutput {
  const parts = new Map(
    groupsOf(results, ({ name }) => name).map(([first, twin]): [string, Part] => [
      first.name,
      { fields: twin ? () => ({ missing: `"${first.name}" is the name of two results; ${fix}` }) : figuresOf(first) },
    ]),
  );
  const field = (name: string): Field => {
    const dot = name.lastIndexOf('.');
    const part = dot < 0 && results.length === 1 ? [...parts.values()][0] : parts.get(name.slice(0, Math.max(0, dot)));
    const found = part?.fields(name.slice(dot + 1)) ?? lackingName(name, [...parts.keys()]);
    const other = isAbsent(found) ? others?.(name) : undefined;
    return other && !isAbsent(other) ? other : found;
  };
  const figures = [...new Set(['mean', 'ops', ...results.flatMap((each) => Object.keys(each.figures))])];
  const names = [...figures, ...[...parts.keys()].flatMap((name) => figures.map((figure) => `${name}.${figure}`))];
  return { field, names, meaning: figureMeaning, breakdown: onlyBy(NAME, () => parts), warnings: [] };
}

function lackingName(name: string, names: readonly string[]): Field {
  const absence = lacking(
    name,
    names.map((each) => `${each}.mean`),
  );
  return name.includes('.') ? absence : { ...absence, missing: `${absence.missing}; for a row each, add "by: name"` };
}

export function figuresOf({ name, figures, failure }: NamedResult): Fields {
  const known = new Map(
    Object.entries(figures).flatMap(([figure, value]) => {
      const values = [value ?? []].flat();
      return values.length > 0 ? [[figure, values]] : [];
    }),
  );
  const fields: Fields = (figure) => {
    const [values, times, summary] = [known.get(figure), known.get('times'), seriesFunction(figure)];
    if (failure) return { missing: `${name} ${failure}` };
    if (values)
      return values.every(Number.isFinite)
        ? seriesOrNumber(values)
        : { missing: `${name} has no number for ${figure}` };
    if (summary && times) return summarise(figure, summary, seriesOf(times));
    const mean = figure === 'ops' ? fields('mean') : undefined;
    return mean && 'value' in mean && mean.value > 0
      ? { value: 1000 / mean.value }
      : lacking(figure, [...new Set(['mean', ...known.keys()])]);
  };
  return fields;
}
