import { groupsOf } from '../groups';
import { type Breakdown, NAME, type Part } from '../measure/breakdown';
import { isOutcome, isResultName } from '../measure/field-names';
import { type Fields, isAbsent } from '../measure/fields';
import type { Warning } from '../warnings';
import { listed } from '../words';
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
const WORD = /^"[a-z][a-z_-]*\d*"$/i;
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
    const items = namedItemsIn(documents, by);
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

/** Items with one name are samples of one thing, unless a word tells them apart, or a number sets them far apart. */
export function pooledItems(
  documents: readonly unknown[],
  { wanted, by }: Pick<RawOutput, 'wanted' | 'by'>,
): Warning[] {
  const figures = wanted.map((field) => field.slice(field.lastIndexOf('.') + 1));
  for (const dimension of new Set([...by, NAME])) {
    for (const same of groupsOf(
      namedItemsIn(documents, dimension),
      (item) => `${item.path}${nameOf(item, dimension)}`,
    )) {
      const name = nameOf(same[0], dimension);
      const isRead = by.includes(dimension) || wanted.some((field) => field.includes(`${name}.`));
      const key = isRead && parameterOf(same, figures);
      const message = `has ${same.length} results named "${name}" that differ in "${key}". They were pooled, so a change in one can hide. Put "${key}" in the name.`;
      if (key) return [{ code: 'ambiguous-field', message }];
    }
  }
  return [];
}

/** A result that lacks every figure on both sides would get no row. A log line may have a name too. */
export function unreadItems(
  documents: readonly unknown[],
  { wanted, by }: Pick<RawOutput, 'wanted' | 'by'>,
): Warning[] {
  const keys = wanted.flatMap((field) => field.split('.'));
  const isRead = ({ value }: Item): boolean =>
    Object.keys(value).some((key) => keys.includes(key) || wanted.includes(key));
  const names = by.flatMap((dimension) => {
    const read = namedItemsIn(documents, dimension).filter(isRead);
    const [paths, known] = [read.map(({ path }) => path), read.map((item) => nameOf(item, dimension))].map(
      (each) => new Set(each),
    );
    return namedItemsIn(documents, dimension)
      .filter(({ path, value }) => paths?.has(path) && !('level' in value || 'msg' in value))
      .flatMap((item) => (known?.has(nameOf(item, dimension)) ? [] : `"${nameOf(item, dimension)}"`));
  });
  const message = `has no ${listed(
    wanted.map((field) => `"${field}"`),
    'or',
  )} for ${listed([...new Set(names)], 'and', 3)}, so no bar covers that. Print the same fields for each result.`;
  return names.length > 0 ? [{ code: 'unread-lines', message }] : [];
}

function parameterOf(items: readonly Item[], figures: readonly string[]): string | undefined {
  const setsApart = (key: string): boolean => {
    const groups = groupsOf(items, ({ value }) => JSON.stringify(value[key]) ?? '');
    const isWord = ({ value }: Item): boolean =>
      WORD.test(JSON.stringify(value[key])) && !isOutcome(key, String(value[key]));
    if (groups.length > 1 && groups.length <= PARAMETER.mostValues && items.every(isWord)) return true;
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

/** A single result is a list of one. */
function namedItemsIn(documents: readonly unknown[], by: string): Item[] {
  const isNamed = (item: Item): boolean => nameOf(item, by) !== undefined;
  const inLists = itemsIn(documents).filter(isNamed);
  return inLists.length > 0 ? inLists : itemsIn([documents]).filter(isNamed);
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
