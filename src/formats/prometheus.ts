import { messageOf, UsageError } from '../errors';
import { FormatError } from './parsed';
import { type Count, type SortedCounts, sortedCounts } from './prometheus-counts';

export type Labels = Readonly<Record<string, string>>;

export interface Sample {
  readonly labels: Labels;
  readonly value: number;
}

/** One scrape, in the Prometheus text format or OpenMetrics. */
export interface Exposition extends SortedCounts {
  /** By the name on the sample's line, for the metrics that were asked for. */
  readonly samples: ReadonlyMap<string, readonly Sample[]>;
  /** By the name on the TYPE line. */
  readonly types: ReadonlyMap<string, string>;
  readonly names: readonly string[];
}

export interface Selector {
  readonly text: string;
  readonly metric: string;
  readonly matches: (labels: Labels) => boolean;
  /** The names of the labels that it tests. */
  readonly tested: readonly string[];
}

const SAMPLE_LINE = /^([A-Za-z_:][\w:.]*|(?=\{"))[ \t]*(?:\{((?:[^"}]|"(?:[^"\\]|\\.)*")*)\})?[ \t]+(\S+)/;
/** A name that is not made of letters, digits, _ and : stands in quotes, first inside the braces. */
const QUOTED_NAME = /^\s*"((?:[^"\\]|\\.)+)"\s*(?:,|$)/;
const VALUE = /^[-+]?(\d+\.?\d*(e[-+]?\d+)?|\.\d+(e[-+]?\d+)?|inf(inity)?|nan)$/i;
const LABEL = /([\w:.]+|"[^"]*")\s*=\s*"((?:[^"\\]|\\.)*)"/g;
const MATCHER = /\s*([A-Za-z_][\w.]*|"[^"]*")\s*(=~|!~|!=|=)\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)')\s*(?:,|$)/gy;
/** Any other series may count failures: a histogram has a count for each outcome, and a queue a gauge of failed jobs. */
const NO_COUNT = /_(bucket|sum|created|max|seconds|bytes|ms|milliseconds)$/;
const SUFFIXES = ['', '_total', '_bucket', '_sum', '_count'];

function unescaped(text: string): string {
  return text.replace(/\\([\\"n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
}

function unquoted(name: string): string {
  return name.replace(/^"(.*)"$/s, '$1');
}

function nameAndRest(bare: string, braced: string): [name: string, rest: string] {
  const quoted = bare === '' ? QUOTED_NAME.exec(braced) : null;
  return quoted ? [unescaped(quoted[1] ?? ''), braced.slice(quoted[0].length)] : [bare, braced];
}

/** How an exporter spells a name such as http.requests for a client that has not asked for UTF-8. */
export function withUnderscores(name: string): string {
  return name.replace(/[^\w:]/gu, '_');
}

export function parseSelector(text: string): Selector {
  const [, bare = '', braced = ''] = /^([A-Za-z_:][\w:.]*)?\s*(?:\{(.*)\})?$/s.exec(text.trim()) ?? [];
  const [metric, inner] = nameAndRest(bare, braced);
  const matchers = [...inner.matchAll(MATCHER)];
  if (
    !metric ||
    matchers
      .map(([whole]) => whole)
      .join('')
      .trim() !== inner.trim()
  ) {
    throw new UsageError(
      `"${text}" is not a selector. Write a metric's name, or name{label="value"} with =, !=, =~ or !~. Arithmetic belongs in the formula.`,
    );
  }
  const tests = matchers.map(([, label = '', operator = '', quoted, single = '']) => {
    const wanted = quoted === undefined ? single : unescaped(quoted);
    const pattern = operator.endsWith('~') ? anchored(wanted) : undefined;
    const name = unquoted(label);
    return (labels: Labels): boolean => {
      const value = labels[name] ?? labels[withUnderscores(name)] ?? '';
      return (pattern?.test(value) ?? value === wanted) !== operator.startsWith('!');
    };
  });
  const tested = matchers.map(([, label = '']) => withUnderscores(unquoted(label)));
  return { text, metric, tested, matches: (labels) => tests.every((test) => test(labels)) };
}

function anchored(pattern: string): RegExp {
  try {
    return new RegExp(`^(?:${pattern})$`, 's');
  } catch (error) {
    throw new UsageError(`${messageOf(error)}. Fix the pattern in the selector.`);
  }
}

/** Every line is checked, but only those of the `metrics` are kept. */
export function parseExposition(text: string, metrics: readonly string[]): Exposition {
  const spellings = metrics.flatMap((metric) => [metric, withUnderscores(metric)]);
  const wanted = new Set(spellings.flatMap((metric) => SUFFIXES.map((suffix) => metric + suffix)));
  const samples = new Map<string, Sample[]>([...wanted].map((name) => [name, []]));
  const types = new Map<string, string>();
  const names = new Set<string>();
  const counts: Count[] = [];
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    if (line === '') continue;
    if (line.startsWith('#')) {
      const [, name, type] = /^#\s*TYPE\s+("[^"]*"|\S+)\s+(\w+)/.exec(line) ?? [];
      if (name && type) types.set(unquoted(name), type.toLowerCase());
      continue;
    }
    const [, bare = '', braced = '', value = ''] = SAMPLE_LINE.exec(line) ?? [];
    const [name, labels] = nameAndRest(bare, braced);
    if (name === '' || !VALUE.test(value))
      throw new FormatError(`is not Prometheus text: line ${index + 1} reads ${JSON.stringify(line.slice(0, 60))}`);
    names.add(name);
    samples.get(name)?.push({ labels: labelsIn(labels), value: boundOf(value) });
    const isCounter = /_(total|count)$/.test(name) ? types.get(name) !== 'gauge' : types.get(name) === 'counter';
    if (isCounter || !NO_COUNT.test(name))
      counts.push({ name, written: labels, isCounter, labels: labelsIn(labels), value: boundOf(value) });
  }
  return { samples, types, names: [...names], ...sortedCounts(counts) };
}

/** Whether it is a `_count` whose `_sum` is among the `metrics` too. */
export function isCountOfMean({ metric }: Selector, metrics: readonly string[]): boolean {
  return metric.endsWith('_count') && metrics.includes(metric.replace(/count$/, 'sum'));
}

export function boundOf(text: string | undefined): number {
  return Number(text?.replace(/inf(inity)?$/i, 'Infinity'));
}

function labelsIn(text: string): Labels {
  return Object.fromEntries(
    [...text.matchAll(LABEL)].map(([, name = '', value = '']) => [unquoted(name), unescaped(value)]),
  );
}
