import { resolve } from 'node:path';
import { messageOf } from '../errors';
import { type Placeholder, splitTemplate } from '../formats/template';
import { MOST_BYTES } from '../limits';
import type { Path, Problem } from '../settings/problems';
import { readText } from '../system/files';
import { suggestion } from '../words';
import type { Config } from './config';
import { checkMatch, FIXED_DIMENSIONS } from './sweep';

// The author's own tables and prose.

export function readTemplate(folder: string, file: string | undefined, problems: Problem[]): string | undefined {
  try {
    return file && readText(resolve(folder, file), MOST_BYTES.template).replace(/\r\n?/g, '\n');
  } catch (error) {
    problems.push({
      path: ['template'],
      message: `${file} cannot be read: ${messageOf(error)}. Paths start from the config's folder.`,
    });
    return undefined;
  }
}

export function checkPresentation(config: Config): Problem[] {
  const { tables, template = '', cells, columns, metrics } = config;
  const problems: Problem[] = [];
  const labels = [...new Set(metrics.map(({ label }) => label))];
  const dimensions = [
    ...FIXED_DIMENSIONS,
    ...Object.keys(cells[0]?.labels ?? {}),
    ...metrics.flatMap(({ by }) => by ?? []),
  ];
  const fixed = new Map([
    ['metric', labels],
    ['variant', [...columns]],
    ['stage', metrics.flatMap((metric) => metric.labels.stage ?? [])],
  ]);
  const expect = (noun: string, name: string, known: readonly string[], path: Path, place = ''): void => {
    if (known.includes(name)) return;
    const fix = known.length > 0 ? suggestion(name, known) : 'Add it.';
    problems.push({ path, message: `There is no ${noun} "${name}"${place}. ${fix}`, unknownName: name });
  };
  for (const [index, table] of tables.entries()) {
    const path = ['tables', index];
    for (const [at, name] of (table.metrics ?? []).entries()) expect('metric', name, labels, [...path, 'metrics', at]);
    for (const key of ['rows', 'columns'] as const)
      for (const [at, name] of (table[key] ?? []).entries()) expect('dimension', name, dimensions, [...path, key, at]);
    // A run may be told to sweep other values, so an axis's are not checked.
    const { where = {} } = table;
    checkMatch(where, [...path, 'where'], dimensions, (name) => fixed.get(name) ?? [where[name] ?? ''], problems);
  }
  const checkPlaceholder = ({ kind, names: [first, second], text, line }: Placeholder): void => {
    const place = ` (template, line ${line})`;
    if (kind === 'unknown') {
      const fix = 'Use {{verdict}}, {{table}}, {{table "Title"}}, {{value "Metric" "Variant"}} or {{delta "Metric"}}.';
      problems.push({ path: ['template'], message: `${text} cannot be placed${place}. ${fix}` });
    } else if (kind === 'table' && first !== undefined) {
      expect(
        'table',
        first,
        tables.map(({ title }) => title),
        ['template'],
        place,
      );
    } else if (first !== undefined && !labels.some((label) => first.startsWith(`${label} (`))) {
      expect('metric', first, labels, ['template'], place);
    }
    if (kind === 'value' && second !== undefined) expect('variant', second, columns, ['template'], place);
  };
  for (const part of splitTemplate(template)) if (typeof part !== 'string') checkPlaceholder(part);
  return problems;
}
