import { isDeepStrictEqual } from 'node:util';
import { listed } from '../words';
import { readSource } from './source';

/** Besides metrics and benchmarks, these decide how hard the gate is to pass. */
const RULES = ['vars', 'gates', 'variants', 'sweep', 'exclude', 'rounds', 'budget', 'on-inconclusive'];

type Section = Readonly<Record<string, unknown>>;

/** What differs between two versions of a config in what is measured and how it is judged, as words for a sentence. */
export function differencesBetween(earlierText: string, laterText: string): string[] {
  const [earlier = {}, later = {}] = [earlierText, laterText].map(contentOf);
  const differing = (before: Section, after: Section, keys: readonly string[]): string[] =>
    keys.filter((key) => !isDeepStrictEqual(before[key], after[key]));
  const entries = (['metric', 'benchmark'] as const).flatMap((noun) => {
    const [before = {}, after = {}] = [earlier, later].map((config) => (config[`${noun}s`] ?? {}) as Section);
    // A new one takes nothing from the gate.
    const names = differing(before, after, Object.keys(before));
    return names.length > 0 ? [`the ${noun}${names.length > 1 ? 's' : ''} ${listed(names)}`] : [];
  });
  return [...entries, ...differing(earlier, later, RULES).map((key) => `"${key}"`)];
}

function contentOf(text: string): Section {
  try {
    return (readSource('', text).value ?? {}) as Section;
  } catch {
    return {};
  }
}
