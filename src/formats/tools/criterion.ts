import { plural } from '../../words';
import type { Format } from '../format';
import { readTime } from '../load-report';
import { figureMeaning, namedOutput } from '../named-results';

/** A long name has a line of its own. The middle of the three times is the estimate. */
const ESTIMATE = /^(\S.{0,300}?)(?: +|\n +)time: +\[[\d.]+ \S+ ([\d.]+ \S+) [\d.]+ \S+\]/gm;
/** With `--output-format bencher`, and from Rust's own harness. What the benchmark prints comes before its figure. */
const BENCHER = /^test (.{1,300}?) +\.\.\. (?:.|\n(?!test )){0,20000}?bench: +([\d,.]+ ns)\/iter/gm;
const ANY_FIGURE = /time: +\[[\d.]+ \S+ [\d.]+ \S+ [\d.]+ \S+\]|bench: +[\d,.]+ ns\/iter/g;

export const criterion: Format = {
  expects: 'what "cargo bench" prints',
  meaning: figureMeaning,
  read({ text }) {
    if (!/time: +\[|bench: /.test(text)) return undefined;
    const results = [...text.matchAll(ESTIMATE), ...text.matchAll(BENCHER)].map(([, name = '', time = '']) => {
      const ms = time.endsWith(' ps') ? Number.parseFloat(time) / 1e9 : readTime(time.replaceAll(',', ''));
      return { name: name.trim(), figures: { mean: ms ?? Number.NaN } };
    });
    if (results.length === 0) return undefined;
    const unread = (text.match(ANY_FIGURE)?.length ?? 0) - results.length;
    const message = `has ${plural(unread, 'figure')} that no benchmark's name comes before. Send what the benchmarks print to stderr.`;
    return { ...namedOutput(results, 'rename one'), warnings: unread > 0 ? [{ code: 'unread-lines', message }] : [] };
  },
};
