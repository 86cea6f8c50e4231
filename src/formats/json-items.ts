import { groupsOf } from '../groups';
import { type Breakdown, NAME, type Part } from '../measure/breakdown';
import { isResultName } from '../measure/field-names';
import { type Fields, isAbsent } from '../measure/fields';
import type { Warning } from '../warnings';
import type { RawOutput } from './format';
import { flattenJson } from './json';
import { fieldIn } from './tool-output';

interface Item {
  /** Of its list, with a dot at the end unless it is empty. */
  readonly path: string;
  readonly value: Readonly<Record<string, unknown>>;
}

const NAME_KEYS = ['name', 'Name', 'label', 'id'];
const PARAMETER = { mostValues: 20, factor: 2 };
const OF_A_SAMPLE =
  /^(i|run|iter\w*|index|seq\w*|rep\w*|round|sample|trial|attempt|ts|date|start|end)$|(^|_)(p?id|at)$/i;

/** The fields of plain JSON, with each item of a list also under its name: `results.parse.ms`. */
export function jsonFields(documents: readonly unknown[], plain: Fields): Fields {
  return (name) => {
    const field = plain(name);
    if (!isAbsent(field)) return field;
    const chosen = itemsIn(documents).filter((item) => name.startsWith(`${item.path}${nameOf(item, NAME)}.`));
    const [first] = chosen;
    if (!first) return field;
    const prefix = `${first.path}${nameOf(first, NAME)}.`;
    const same = chosen.filter((item) => `${item.path}${nameOf(item, NAME)}.` === prefix);
    return fieldIn(flattenJson(same.map(({ value }) => value)), name.slice(prefix.length));
  };
}

/** A part's fields are those of its items, with or without the name of their list. */
export function jsonBreakdown(documents: readonly unknown[]): Breakdown {
  return (by) => {
    const items = itemsIn(documents).filter((item) => nameOf(item, by) !== undefined);
    if (items.length === 0) return { missing: `no item of the JSON has a "${by}"` };
    const partOf = (same: readonly Item[]): Part => ({
      fields(name) {
        const listed = same.filter(({ path }) => path !== '' && name.startsWith(path));
        const parsed = flattenJson((listed.length > 0 ? listed : same).map(({ value }) => value));
        return fieldIn(parsed, name.slice(listed[0]?.path.length));
      },
    });
    const groups = groupsOf(items, (item) => nameOf(item, by) ?? '');
    return new Map(groups.map((same) => [nameOf(same[0], by) ?? '', partOf(same)]));
  };
}

/** Items with one name are samples of one thing, unless a parameter sets them far apart. */
export function pooledItems(
  documents: readonly unknown[],
  { wanted, by }: Pick<RawOutput, 'wanted' | 'by'>,
): Warning[] {
  const figures = wanted.map((field) => field.slice(field.lastIndexOf('.') + 1));
  for (const dimension of new Set([...by, NAME])) {
    const named = itemsIn(documents).filter((item) => nameOf(item, dimension) !== undefined);
    for (const same of groupsOf(named, (item) => `${item.path}${nameOf(item, dimension)}`)) {
      const name = nameOf(same[0], dimension);
      const isRead = by.includes(dimension) || wanted.some((field) => field.includes(`${name}.`));
      const key = isRead && parameterOf(same, figures);
      const message = `has ${same.length} results named "${name}" that differ in "${key}". They were pooled, so a change in one can hide. Put "${key}" in the name.`;
      if (key) return [{ code: 'ambiguous-field', message }];
    }
  }
  return [];
}

function parameterOf(items: readonly Item[], figures: readonly string[]): string | undefined {
  const setsApart = (key: string): boolean => {
    const groups = groupsOf(items, ({ value }) => JSON.stringify(value[key]) ?? '');
    return figures.some((figure) => {
      const least = groups.map((same) =>
        same.reduce((low, { value }) => Math.min(low, Number(value[figure])), Infinity),
      );
      return least.length <= PARAMETER.mostValues && Math.max(...least) > PARAMETER.factor * Math.min(...least);
    });
  };
  return Object.keys(items[0]?.value ?? {})
    .filter((key) => !figures.includes(key) && isResultName(key) && !OF_A_SAMPLE.test(key))
    .find(setsApart);
}

function nameOf({ value }: Item, by: string): string | undefined {
  const name = (by === NAME ? NAME_KEYS : [by])
    .map((key) => value[key])
    .find((each) => /string|number/.test(typeof each));
  return name === undefined ? undefined : String(name);
}

/** The objects in lists. Documents that follow one another are a list too. */
function itemsIn(documents: readonly unknown[]): Item[] {
  const within = (value: unknown, path: string, isListed: boolean): Item[] => {
    if (Array.isArray(value)) return value.flatMap((each) => within(each, path, true));
    if (typeof value !== 'object' || value === null) return [];
    const inner = Object.entries(value).flatMap(([key, each]) => within(each, `${path}${key}.`, false));
    return isListed ? [{ path, value: value as Item['value'] }, ...inner] : inner;
  };
  return documents.flatMap((document) => within(document, '', documents.length > 1));
}
