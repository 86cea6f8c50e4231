import { groupsOf } from '../groups';
import { type Breakdown, NAME, type Part } from '../measure/breakdown';
import { type Fields, isAbsent } from '../measure/fields';
import { flattenJson } from './json';
import { fieldIn } from './tool-output';

export interface Item {
  /** Of its list, with a dot at the end unless it is empty. */
  readonly path: string;
  readonly value: Readonly<Record<string, unknown>>;
}

const NAME_KEYS = ['name', 'Name', 'label', 'id'];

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

export function nameOf({ value }: Item, by: string): string | undefined {
  const name = (by === NAME ? NAME_KEYS : [by])
    .map((key) => value[key])
    .find((each) => /string|number/.test(typeof each));
  return name === undefined ? undefined : String(name);
}

/** A single result is a list of one. */
export function namedItemsIn(documents: readonly unknown[], by: string): Item[] {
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
