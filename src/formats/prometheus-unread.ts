import { firstOfEach, sumsOf } from '../groups';
import { isGoodNews } from '../measure/field-names';
import { type Labels, type Selector, withUnderscores } from './prometheus';
import { namesFailures } from './prometheus-counts';
import { hasSamples, increases, restartedIn, type Scrape, type Scrapes, typeOf } from './prometheus-window';

// What rose between two scrapes, and is in no metric.

/** How far the counters of failures rose that no selector reads. */
export function unreadFailures(selectors: readonly Selector[], { before, after }: Scrapes): Map<string, number> {
  const risen = new Map<string, number>();
  // A sum of all outcomes does not show the failures in it.
  const ofFailures = selectors.filter(({ text }) => namesFailures(text));
  for (const { source, exposition } of after) {
    const earlier = before.find((each) => each.source === source)?.exposition.failures;
    for (const [series, { name, labels, value }] of exposition.failures) {
      const isRead = ofFailures.some(
        ({ metric, matches }) => name.startsWith(withUnderscores(metric)) && matches(labels),
      );
      const rise = value - (earlier?.get(series)?.value ?? 0);
      if (!isRead && rise > 0) risen.set(series, (risen.get(series) ?? 0) + rise);
    }
  }
  return risen;
}

/** How far the other values of a selector's label rose, such as a new `reason`. What the metric is to count may have moved there. */
export function unreadLabels(selectors: readonly Selector[], scrapes: Scrapes): Map<string, number> {
  const byMetric = firstOfEach(
    selectors.filter(({ tested }) => tested.length > 0),
    ({ metric }) => metric,
  );
  return sumsOf(
    byMetric.flatMap((selector) => {
      const metric = withUnderscores(selector.metric);
      const name = hasSamples(metric, scrapes.after) ? metric : `${metric}_total`;
      const isUnread = (labels: Labels): boolean =>
        !selectors.some((each) => each.metric === selector.metric && each.matches(labels)) &&
        !selector.tested.some((label) => isGoodNews(labels[label] ?? ''));
      const rises =
        typeOf(metric, scrapes.after) === 'counter' ? increases(name, { ...selector, matches: isUnread }, scrapes) : [];
      return (Array.isArray(rises) ? rises.flat() : []).map(({ labels, value }): [string, number] => [
        `${name}{${selector.tested.map((label) => `${label}="${labels[label] ?? ''}"`).join(',')}}`,
        value,
      ]);
    }),
  );
}

/** What a selector reads is its metric's to judge. */
export function unreadCounts(selectors: readonly Selector[], scrapes: Scrapes): Map<string, number> | undefined {
  return risesOf('counts', scrapes, (name) =>
    selectors.some(({ text }) => withUnderscores(text) === withUnderscores(name)),
  );
}

/** Those of a counter whose labels a selector tests are among the unread labels. */
export function unreadOutcomes(selectors: readonly Selector[], scrapes: Scrapes): Map<string, number> | undefined {
  return risesOf('outcomes', scrapes, (name) =>
    selectors.some(({ metric, tested }) => tested.length > 0 && name.startsWith(withUnderscores(metric))),
  );
}

/** Undefined if a source restarted, and took its counts with it. */
function risesOf(
  key: 'counts' | 'outcomes',
  scrapes: Scrapes,
  isRead: (name: string) => boolean,
): Map<string, number> | undefined {
  if (restartedIn(scrapes)) return undefined;
  const signed = (all: readonly Scrape[], sign: number): [string, number][] =>
    all.flatMap(({ exposition }) =>
      [...exposition[key]].map(([name, value]): [string, number] => [name, sign * value]),
    );
  const rises = sumsOf([...signed(scrapes.after, 1), ...signed(scrapes.before, -1)]);
  return new Map([...rises].filter(([name, rise]) => rise > 0 && !isRead(name)));
}
