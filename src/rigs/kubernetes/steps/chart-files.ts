import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isScalar, parse, parseDocument } from 'yaml';
import { readText } from '../../../system/files';

// What a chart's folder tells without Helm. A file that cannot be read tells nothing: Helm will say why.

const LONGEST_COMMENT = 2000;

function yamlIn(file: string): unknown {
  try {
    return parse(readText(file), { uniqueKeys: false, merge: true, logLevel: 'error' });
  } catch {
    return undefined;
  }
}

export function descriptionOf(chart: string): { readonly name?: unknown; readonly type?: unknown } {
  return yamlIn(join(chart, 'Chart.yaml')) ?? {};
}

/** The defaults, by the keys that --set takes. An empty map and a list are one value each. */
export function valuesOf(chart: string): Map<string, unknown> {
  const leavesOf = (value: unknown, path: readonly string[]): [string, unknown][] => {
    const entries = typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : [];
    if (entries.length === 0) return path.length > 0 ? [[path.join('.'), value]] : [];
    return entries.flatMap(([key, inner]) => leavesOf(inner, [...path, key.replaceAll('.', '\\.')]));
  };
  return new Map(leavesOf(yamlIn(join(chart, 'values.yaml')), []));
}

/** The comment lines right above each key of the defaults, maps too. */
export function commentsOf(chart: string): Map<string, string> {
  const file = join(chart, 'values.yaml');
  const text = yamlIn(file) ? readText(file) : '';
  // The parser gives a comment to whichever node is nearest, which is often not the key below it.
  const above = (offset: number): string => {
    const lines = text
      .slice(Math.max(0, offset - LONGEST_COMMENT), offset)
      .split('\n')
      .slice(0, -1);
    return lines.slice(lines.findLastIndex((line) => !line.trimStart().startsWith('#')) + 1).join('\n');
  };
  const within = (node: unknown, prefix: string): [string, string][] =>
    (isMap(node) ? node.items : []).flatMap(({ key, value }) => {
      const path = `${prefix}${String(key).replaceAll('.', '\\.')}`;
      return isScalar(key) ? [[path, above(key.range?.[0] ?? 0)], ...within(value, `${path}.`)] : [];
    });
  return new Map(within(parseDocument(text, { uniqueKeys: false }).contents, ''));
}

/** All of its templates, as one text to search. */
export function templateText(chart: string): string {
  try {
    return readdirSync(join(chart, 'templates'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readText(join(entry.parentPath, entry.name)))
      .join('\n');
  } catch {
    return '';
  }
}
