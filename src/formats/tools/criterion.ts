import type { Format } from '../format';
import { readTime } from '../load-report';
import { figureMeaning, namedOutput } from '../named-results';

/** A long name has a line of its own. The middle of the three times is the estimate. */
const ESTIMATE = /^(\S.{0,300}?)(?: +|\n +)time: +\[[\d.]+ \S+ ([\d.]+ \S+) [\d.]+ \S+\]/gm;
/** With `--output-format bencher`, and from Rust's own harness. */
const BENCHER = /^test (.{1,300}?) +\.\.\. bench: +([\d,.]+ ns)\/iter/gm;

export const criterion: Format = {
  expects: 'what "cargo bench" prints',
  meaning: figureMeaning,
  read({ text }) {
    if (!/time: +\[|bench: /.test(text)) return undefined;
    const results = [...text.matchAll(ESTIMATE), ...text.matchAll(BENCHER)].map(([, name = '', time = '']) => {
      const ms = time.endsWith(' ps') ? Number.parseFloat(time) / 1e9 : readTime(time.replaceAll(',', ''));
      return { name: name.trim(), figures: { mean: ms ?? Number.NaN } };
    });
    return results.length > 0 ? namedOutput(results, 'rename one') : undefined;
  },
};
