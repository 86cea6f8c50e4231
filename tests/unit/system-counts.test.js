import { expect, test } from 'vitest';
import { countDifferences } from '../../src/analysis/count-differences';
import { Collection } from '../../src/collectors/collection';
import { workCountedIn } from '../../src/formats/logged-work';
import { parseExposition, parseSelector } from '../../src/formats/prometheus';
import { unreadCounts, unreadLabels } from '../../src/formats/prometheus-unread';

const scrape = (text, life = '') => [{ source: 'a', life, exposition: parseExposition(text, []) }];
const rises = (before, after, selectors = []) =>
  Object.fromEntries(unreadCounts(selectors.map(parseSelector), { before: scrape(before), after: scrape(after) }));

test.each([
  ['widgets_total 5', 'widgets_total 30', { widgets_total: 25 }],
  ['', 'mails_total{pod="a"} 3\nmails_total{pod="b"} 4', { mails_total: 7 }],
  ['', 'jobs{state="delayed",queue="a"} 9\njobs{state="active"} 2', { 'jobs{state="delayed"}': 9 }],
  ['consumer_lag 2', 'consumer_lag 90', { consumer_lag: 88 }],
  ['', 'db_rows_read_total 9\nwal_fsyncs_total 9\nrequests_completed_total 4', { requests_completed_total: 4 }],
  ['', 'evicted_keys_total 9\ncache_evictions_total 9', { evicted_keys_total: 9 }],
  ['', 'db_queries_total 9\ngo_memstats_frees_total 9\nsent_bytes_total 9\ntemperature 9', {}],
  ['', 'jobs_total{result="ok"} 9\njobs_total{result="failed"} 3', { jobs_total: 9 }],
  ['store_items 0', 'store_items 400\ncache_items 9\nqueued_items 9', { store_items: 400 }],
  ['', 'replies_total{reply="OK"} 11\nreplies_total{reply="OOM"} 396', { replies_total: 11 }],
])('from %j to %j the counts rise by %j', (before, after, expected) => {
  expect(rises(before, after)).toEqual(expected);
});

test("a count that a selector reads is its metric's to judge", () => {
  expect(rises('', 'a_total 1\nb_total 2', ['a_total'])).toEqual({ b_total: 2 });
});

test('a restart leaves the counts unknown', () => {
  expect(unreadCounts([], { before: scrape('a_total 9', 'one'), after: scrape('a_total 1', 'two') })).toBeUndefined();
});

test.each([
  ['{"msg":"batch","size":7,"delivered":7,"elapsed":3}', { delivered: 14 }],
  ['level=info stored=4 scanned=90', { stored: 8 }],
  ['GET /orders 200 12', {}],
  ['GET /items 200', {}],
  ['events_stored_total{shard="a"} 7', { events_stored_total: 14 }],
  ['events_dropped_total 7', {}],
  ['rows_scanned_total 7', {}],
  ['POST /v1/import 201 stored=4', { stored: 8 }],
])('two lines of %s count %j', (line, expected) => {
  expect(Object.fromEntries(workCountedIn([line, line]))).toEqual(expected);
});

/** Each run is its requests and its count. */
const differences = (name, usual, own) =>
  countDifferences(
    usual.map((first, at) =>
      [first, own[at]].map(([requests, count]) => ({
        requests,
        systemCounts: count === undefined ? undefined : new Map(count ? [[name, count]] : []),
      })),
    ),
  );
const thrice = (run) => [run, run, run];
const each = (...counts) => counts.map((count) => [140, count]);

test.each([
  ['follows the requests, and loses some', thrice([200, 200]), thrice([200, 170]), '15% less of "n", in every round'],
  ['follows the requests of a faster side', thrice([200, 200]), thrice([400, 240]), '40% less of "n", in every round'],
  ['is gone', thrice([200, 70]), thrice([200, 0]), '100% less of "n", in every round'],
  [
    'is lost once',
    thrice([200, 200]),
    [
      [200, 200],
      [200, 100],
      [200, 200],
    ],
    '50% less of "n", in round 2',
  ],
  ['catches up in one round', each(136, 140, 140), each(65, 122, 63), '54% less of "n", in rounds 1 and 3'],
  ['varies as much on the baseline', each(136, 80, 140), each(65, 122, 63), undefined],
  ['goes by the clock', thrice([200, 70]), thrice([400, 70]), undefined],
  ['falls with the requests of a slower side', thrice([200, 70]), thrice([100, 35]), undefined],
  ['is low by chance', thrice([200, 30]), thrice([200, 22]), undefined],
  ['is new', thrice([200, 0]), thrice([200, 200]), undefined],
  ['is unknown', thrice([200, 200]), thrice([200]), undefined],
])('a count of work that %s', (_, usual, own, said) => {
  expect(differences('n', usual, own)[0]).toBe(said);
});

test.each([
  ['grows', thrice([200, 2]), thrice([200, 60]), '"backlog" rising by 60 against 2'],
  [
    'grows once',
    thrice([200, 0]),
    [
      [200, 0],
      [200, 60],
      [200, 0],
    ],
    '"backlog" rising by 60 against 0',
  ],
  ['grows on both sides', thrice([200, 50]), thrice([200, 90]), undefined],
  ['is small beside the load', thrice([2000, 0]), thrice([2000, 60]), undefined],
  ['is gone', thrice([200, 200]), thrice([200, 0]), undefined],
])('a backlog that %s', (_, usual, own, said) => {
  expect(differences('backlog', usual, own)[0]).toBe(said);
});

test.each([
  ['n_total{reason="timeout"}', 'n_total{reason="deadline",pod="a"} 9', { 'n_total{reason="deadline"}': 9 }],
  ['n_total{result="miss"}', 'n_total{result="MISS"} 9\nn_total{result="hit"} 9', { 'n_total{result="MISS"}': 9 }],
  ['n_total{code=~"5.."}', 'n_total{code="200"} 9\nn_total{code="500"} 9', {}],
  ['n_total{result="miss"}', 'n_total{result="shared"} 9', {}],
  ['n_total', 'n_total{reason="deadline"} 9', {}],
  ['depth{queue="a"}', 'depth{queue="b"} 9', {}],
])('beside %s, the scrape %j has the other labels %j', (text, scraped, expected) => {
  const selector = parseSelector(text);
  const after = [{ source: 'a', life: '', exposition: parseExposition(scraped, [selector.metric]) }];
  expect(Object.fromEntries(unreadLabels([selector], { before: [], after }))).toEqual(expected);
});

test('slices and whole turns are also compared by the failures and backlogs that no metric reads', () => {
  const unread = () => ({
    failureFields: new Map([['dropped_total', 3]]),
    systemCounts: new Map(Object.entries({ outbox_size: 90, stored_total: 9 })),
  });
  const collect = { app: { fields: { n: {} }, create: () => ({ unread }) } };
  const figures = new Collection({}, collect, { wanted: ['app.n'] }).figures();
  expect(Object.fromEntries(figures)).toEqual({ dropped_total: 3, outbox_size: 90 });
});

test('a large count that goes by the clock is not lost on a side that gets more requests', () => {
  const runs = (requests) => [0, 1, 2].map((more) => [requests + more, 10_000]);
  expect(differences('ticks', runs(300), runs(600))).toEqual([]);
});
