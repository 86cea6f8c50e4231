import { messageOf, UsageError } from '../errors';
import { FormatError } from './parsed';

export type Labels = Readonly<Record<string, string>>;

export interface Sample {
  readonly labels: Labels;
  readonly value: number;
}

/** One scrape, in the Prometheus text format or OpenMetrics. */
export interface Exposition {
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
}

const SAMPLE_LINE = /^([A-Za-z_:][\w:]*|(?=\{"))[ \t]*(?:\{((?:[^"}]|"(?:[^"\\]|\\.)*")*)\})?[ \t]+(\S+)/;
const VALUE = /^[-+]?(\d+\.?\d*(e[-+]?\d+)?|\.\d+(e[-+]?\d+)?|inf(inity)?|nan)$/i;
const LABEL = /([\w:]+|"[^"]*")\s*=\s*"((?:[^"\\]|\\.)*)"/g;
const MATCHER = /\s*([A-Za-z_]\w*)\s*(=~|!~|!=|=)\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)')\s*(?:,|$)/gy;
const SUFFIXES = ['', '_total', '_bucket', '_sum', '_count'];

function unescaped(text: string): string {
  return text.replace(/\\([\\"n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
}

export function parseSelector(text: string): Selector {
  const [, metric, inner = ''] = /^\s*([A-Za-z_:][\w:]*)\s*(?:\{(.*)\})?\s*$/s.exec(text) ?? [];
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
    return (labels: Labels): boolean =>
      (pattern?.test(labels[label] ?? '') ?? (labels[label] ?? '') === wanted) !== operator.startsWith('!');
  });
  return { text, metric, matches: (labels) => tests.every((test) => test(labels)) };
}

function anchored(pattern: string): RegExp {
  try {
    return new RegExp(`^(?:${pattern})$`, 's');
  } catch (error) {
    throw new UsageError(`${messageOf(error)}. Mend the pattern in the selector.`);
  }
}

/** Every line is checked, but only those of the `metrics` are kept. */
export function parseExposition(text: string, metrics: readonly string[]): Exposition {
  const wanted = new Set(metrics.flatMap((metric) => SUFFIXES.map((suffix) => metric + suffix)));
  const samples = new Map<string, Sample[]>([...wanted].map((name) => [name, []]));
  const types = new Map<string, string>();
  const names = new Set<string>();
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    if (line === '') continue;
    if (line.startsWith('#')) {
      const [, name, type] = /^#\s*TYPE\s+(\S+)\s+(\w+)/.exec(line) ?? [];
      if (name && type) types.set(name, type.toLowerCase());
      continue;
    }
    const [, name = '', labels = '', value = ''] = SAMPLE_LINE.exec(line) ?? [];
    if (!VALUE.test(value))
      throw new FormatError(`is not Prometheus text: line ${index + 1} reads ${JSON.stringify(line.slice(0, 60))}`);
    names.add(name);
    samples.get(name)?.push({ labels: labelsIn(labels), value: boundOf(value) });
  }
  return { samples, types, names: [...names] };
}

export function boundOf(text: string | undefined): number {
  return Number(text?.replace(/inf(inity)?$/i, 'Infinity'));
}

function labelsIn(text: string): Labels {
  return Object.fromEntries([...text.matchAll(LABEL)].map(([, name, value = '']) => [name, unescaped(value)]));
}
