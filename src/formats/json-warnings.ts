import { groupsOf } from '../groups';
import { NAME } from '../measure/breakdown';
import { isOutcome, isResultName } from '../measure/field-names';
import type { Warning } from '../warnings';
import { listed, plural } from '../words';
import type { RawOutput } from './format';
import { linesNotRead } from './json';
import { type Item, namedItemsIn, nameOf } from './json-items';

type Asked = Pick<RawOutput, 'wanted' | 'by'>;

const PARAMETER = { mostValues: 20, factor: 2 };
const WORD = /^"[a-z][a-z_-]*\d*"$/i;
const OF_A_SAMPLE =
  /^(i|run|iter\w*|index|seq\w*|rep\w*|round|sample|trial|attempt|ts|date|start|end)$|(^|_)(p?id|at)$/i;

/** The results in plain JSON that the metrics would miss, or take for one. */
export function jsonWarnings(raw: RawOutput): Warning[] {
  return [...unreadJson(raw), ...pooledItems(raw.documents(), raw), ...unreadItems(raw.documents(), raw)];
}

/** It may as well be a log line, so it is neither read nor refused. */
function unreadJson({ text, wanted }: RawOutput): Warning[] {
  const lines = linesNotRead(text, wanted);
  const message = `printed what looks like a result in ${plural(lines.length, 'line')} that could not be read, first in line ${lines[0]}. Only JSON that starts a line is read, so give each result a line of its own, and send logs to stderr.`;
  return lines.length > 0 ? [{ code: 'unread-lines', message }] : [];
}

/** Items with one name are samples of one thing, unless a word tells them apart, or a number sets them far apart. */
function pooledItems(documents: readonly unknown[], { wanted, by }: Asked): Warning[] {
  const figures = wanted.map((field) => field.slice(field.lastIndexOf('.') + 1));
  for (const dimension of new Set([...by, NAME])) {
    const named = namedItemsIn(documents, dimension);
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

/** A result that lacks every figure on both sides would get no row. A log line may have a name too. */
function unreadItems(documents: readonly unknown[], { wanted, by }: Asked): Warning[] {
  const figures = new Set([...wanted, ...wanted.flatMap((field) => field.split('.'))]);
  const names = by.flatMap((dimension) => {
    const all = namedItemsIn(documents, dimension).filter(({ value }) => !('level' in value || 'msg' in value));
    const read = all.filter(({ value }) => Object.keys(value).some((key) => figures.has(key)));
    const lists = new Set(read.map(({ path }) => path));
    const known = new Set(read.map((item) => nameOf(item, dimension)));
    const unread = all.filter((item) => lists.has(item.path) && !known.has(nameOf(item, dimension)));
    return unread.map((item) => `"${nameOf(item, dimension)}"`);
  });
  const fields = wanted.map((field) => `"${field}"`);
  const message = `has no ${listed(fields, 'or')} for ${listed([...new Set(names)], 'and', 3)}, so no bar covers that. Print the same fields for each result.`;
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
