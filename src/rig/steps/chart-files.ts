import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readText } from '../../system/files';

// What a chart's folder tells without Helm. A file that cannot be read tells nothing: Helm will say why.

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
