import { groupsOf } from '../../groups';
import { NAME as BY_NAME, onlyBy, type Part, type Parts } from '../../measure/breakdown';
import { isMissing, isSeries } from '../../measure/fields';
import type { Meaning } from '../../measure/meaning';
import { mean, seriesOf } from '../../measure/series';
import { betterFor, NS_PER_MS } from '../../measure/units';
import type { Warning } from '../../warnings';
import { listed } from '../../words';
import type { Format } from '../format';
import { figureMeaning, figuresOf } from '../named-results';
import { failuresAmong } from '../other-fields';
import { addTo, FormatError, type Parsed, readNumber } from '../parsed';
import { fieldIn } from '../tool-output';

const NAME = /^(Benchmark\S*)[ \t]/;
/** What a benchmark prints in its first run comes before its name. Its b.Log lines are indented. */
const LATE_NAME = /^\S[^\t]*?(Benchmark[^\sa-z]\S*) *\t/;
/** What the benchmark logs comes between its name and these, which may then be on a later line. */
const FIGURES = /\d[ \t]+([\d.]+ ns\/op\b.*)$/;
const WHOLE = /^Benchmark\S*[ \t]+\d+[ \t]+(\S+[ \t]+\S.*)$/;
const FIGURE = /(\S+)[ \t]+(\S+)/g;
const LONGEST_LINE = 2000;

interface Result {
  readonly pkg: string;
  readonly name: string;
  /** Undefined if they never came. */
  figures?: string;
}

const withoutCpus = (name: string): string => name.replace(/-\d+$/, '');

/** A benchmark's name alone is its time; its other figures stand under their units. */
function meaning(name: string): Meaning {
  if (!name.startsWith('Benchmark')) return name.includes('/') ? meaning(`Benchmark.${name}`) : figureMeaning(name);
  const unit = /\.([^./]+\/(op|s))$/.exec(name)?.[1];
  if (unit) return { unit: unit === 'B/op' ? 'bytes' : unit, better: betterFor(unit) ?? 'lower' };
  return /\.\D/.test(name) ? {} : { unit: 'ms', better: 'lower' };
}

export const goBenchmarks: Format = {
  expects: 'what "go test -bench" prints',
  meaning,
  read(raw) {
    const text = /^\{.*"Action":"output"/m.test(raw.text) ? printedIn(raw.documents()) : raw.text;
    const results = resultsIn(text);
    if (results.every(({ figures }) => figures === undefined)) return undefined;
    // Go adds the number of processors unless it is 1, so "-100" may also be part of a name.
    const parsed = new Map([...byName(results, withoutCpus), ...byName(results, (name) => name)]);
    const flaw = /^(--- )?FAIL\b/m.test(text) ? 'go test reported a FAIL' : undefined;
    return {
      field: (name) => fieldIn(parsed, name),
      names: [...parsed.keys()],
      meaning,
      flaw,
      work: failuresAmong(
        [...results.flatMap(amountsByUnit), ['aborted runs, with no PASS', Number(!/^PASS$/m.test(text))]],
        raw.wanted,
      ),
      breakdown: onlyBy(BY_NAME, () => partsOf(results)),
      warnings: unreadNamesakes(results, raw.wanted),
    };
  },
};

/** A benchmark may report figures of its own, such as errors/op. Its name may hold "Error" for other reasons. */
function amountsByUnit({ figures = '' }: Result): [string, number][] {
  const amounts = new Map(Array.from(figures.matchAll(FIGURE), ([, amount, unit = '']) => [unit, Number(amount)]));
  // The throughput gives away the size of the job, unless it is too small for its two decimals.
  const [rate = 0, ns = 0] = [amounts.get('MB/s'), amounts.get('ns/op')];
  if (rate >= 1 && ns > 0) amounts.set('bytes processed/op', Math.round((rate * ns) / 1000));
  return [...amounts];
}

/** With `-cpu 1,2`, the bare name is that of the first result alone. So it is where Go adds `#01` to a name that is taken. */
function unreadNamesakes(results: readonly Result[], wanted: readonly string[]): Warning[] {
  const names = new Set(results.map(({ name }) => name));
  const isWanted = (name: string): boolean => wanted.some((each) => each === name || each.startsWith(`${name}.`));
  const isRead = (name: string): boolean =>
    isWanted(name) || (!names.has(withoutCpus(name)) && isWanted(withoutCpus(name)));
  const others = [...names].filter((name) => {
    const namesakes = [withoutCpus(name), name.replace(/#\d+/, '')].filter((each) => names.has(each));
    return !isRead(name) && namesakes.some(isRead);
  });
  const message = `also has ${listed(others)}, which no metric reads. Name each in a metric, or use "by: name".`;
  return others.length > 0 ? [{ code: 'unread-lines', message }] : [];
}

/** A name has its package only where two packages share it, and the count of processors only where that varies. */
function partsOf(results: readonly Result[]): Parts {
  const short = ({ name }: Result): string => withoutCpus(name);
  const hasOneSuffix = new Set(results.map((each) => each.name.slice(short(each).length))).size === 1;
  const packages = new Map(
    groupsOf(results, short).map((same) => [short(same[0]), new Set(same.map(({ pkg }) => pkg))]),
  );
  const nameOf = (each: Result): string =>
    `${packages.get(short(each))?.size === 1 ? '' : `${each.pkg}.`}${hasOneSuffix ? short(each) : each.name}`;
  return new Map(groupsOf(results, nameOf).map((same) => [nameOf(same[0]), partOf(nameOf(same[0]), same)]));
}

function partOf(name: string, counts: readonly Result[]): Part {
  const parsed = byName(counts, () => name);
  const numbersOf = (key: string): number[] => {
    const field = fieldIn(parsed, key);
    return isMissing(field) ? [] : isSeries(field) ? [...field.values] : [field.value];
  };
  const meanOf = (key: string): number | undefined => (parsed.has(key) ? mean(seriesOf(numbersOf(key))) : undefined);
  const units = [...parsed.keys()].flatMap((key) => (key === name ? [] : [[key.slice(name.length + 1), meanOf(key)]]));
  const figures = { times: numbersOf(name), bytes: meanOf(`${name}.B/op`), ...Object.fromEntries(units) };
  const failure = counts.some((each) => each.figures === undefined)
    ? 'has no figures, so the output may be cut off'
    : undefined;
  return { fields: figuresOf({ name, figures, failure }) };
}

/** The text within the events of `go test -json`. */
function printedIn(events: readonly unknown[]): string {
  return events.map((event) => (event as { Output?: unknown } | null)?.Output ?? '').join('');
}

function resultsIn(text: string): Result[] {
  const results: Result[] = [];
  let pkg = '';
  let open: Result | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    if (line.startsWith('pkg: ')) pkg = line.slice(5).trim();
    const name = (NAME.exec(line) ?? LATE_NAME.exec(line.slice(0, LONGEST_LINE)))?.[1];
    const figures =
      WHOLE.exec(line)?.[1] ?? (line.includes('/op') ? FIGURES.exec(line.slice(-LONGEST_LINE))?.[1] : undefined);
    if (name && (figures || line.includes('\t'))) {
      open = { pkg, name };
      results.push(open);
    }
    if (figures === undefined) continue;
    if (!open && results.length > 0 && /(^|\s)\d+\t/.test(line))
      throw new FormatError(`has figures on line ${index + 1} that follow no benchmark's name`);
    if (open) open.figures = figures;
    open = undefined;
  }
  return results;
}

function byName(results: readonly Result[], keyOf: (name: string) => string): Parsed {
  const parsed: Parsed = new Map();
  const owners = new Map<string, string>();
  for (const { pkg, name, figures } of results) {
    const [key, owner] = [keyOf(name), `${pkg} ${name}`.trim()];
    const first = owners.get(key) ?? owner;
    owners.set(key, first);
    const clash = first !== owner && {
      unreadable: `both ${first} and ${owner}; use the whole name, or run one of them`,
    };
    if (figures === undefined)
      addTo(parsed, key, { unreadable: 'there without its figures, so the output may be cut off' });
    for (const [, amount = '', unit] of (figures ?? '').matchAll(FIGURE)) {
      const value = clash || readNumber(amount);
      if (unit === 'ns/op') addTo(parsed, key, typeof value === 'number' ? value / NS_PER_MS : value);
      addTo(parsed, `${key}.${unit}`, value);
    }
  }
  return parsed;
}
