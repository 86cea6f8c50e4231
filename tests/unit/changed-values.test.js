import { expect, test } from 'vitest';
import { sampledDifferences } from '../../src/analysis/sampled-differences';
import { differencesIn, lossesIn } from '../../src/analysis/work-differences';
import { contentsOf } from '../../src/formats/answer-contents';

/** 200 answers to 12 requests. `answer` gets the request, the number of the answer and the round. */
function sampled(answer, round) {
  const answers = Array.from({ length: 200 }, (_, n) => {
    const value = answer(n % 12, n, round);
    return { request: `/page/${n % 12}`, body: typeof value === 'string' ? value : JSON.stringify(value) };
  });
  return { requests: 200, contents: contentsOf(answers) };
}

const said = (usual, own, rounds = [1, 2, 3]) =>
  sampledDifferences(rounds.map((round) => [sampled(usual, round), sampled(own, round + 10)]));
const page = (asked) => ({ first: 10 + asked });

test.each([
  ['a third of the requests get the first page', page, (asked) => page(asked % 3 ? asked : 0), '"first"', '25%'],
  ['every price is another', page, (asked) => page(asked + 1), '"first"', '100%'],
  [
    'a third word joins two',
    (_, n) => ({ says: n % 5 ? 'yes' : 'no' }),
    (_, n) => ({ says: ['yes', 'no', 'yes', 'no', 'later'][n % 5] }),
    '"says"',
    '20%',
  ],
  ['a list is not sorted', () => ({ prices: [1, 2, 3] }), () => ({ prices: [3, 1, 2] }), '"prices"', '100%'],
  [
    'a word that never varies does at times',
    (_, n) => ({ id: n + 1, ergebnis: 'gut' }),
    (_, n) => ({ id: n + 1, ergebnis: n % 4 ? 'gut' : 'mau' }),
    '"ergebnis"',
    '25%',
  ],
  [
    'some binary answers differ',
    () => '\0\x01\x02',
    (_, n) => (n % 5 ? '\0\x01\x02' : '\0\x01\x03'),
    'the body',
    '20%',
  ],
])('a changed value is named if %s', (_, usual, own, name, share) => {
  expect(said(usual, own)).toEqual([
    `${name} differing from what the baseline always answers in ${share} of the answers`,
  ]);
});

const ofDeployment = (asked, _, round) => ({ first: 100 * round + asked });
const counting = (asked, n) => ({ views: 10 + asked + n });
const linking = (asked, _, round) => ({ next: `http://127.0.0.1:${round > 10 ? 4001 : 4002}/page/${asked}` });

test.each([
  ['names the gate', (asked) => ({ ...page(asked), mode: 'old' }), (asked) => ({ ...page(asked), mode: 'new' })],
  ['is a new field', () => [{ id: 1 }], () => [{ id: 1, rank: 2 }]],
  ['is a reworded page', (asked) => `Page ${asked} of ours`, (asked) => `Page ${asked} of mine`],
  ['says what a cache did', () => ({ how: 'store' }), (_, n) => ({ how: n % 2 ? 'store' : 'cache' })],
  ['each deployment makes up', ofDeployment, ofDeployment],
  [
    'each deployment picks',
    (_, __, round) => ({ zone: 'abc'[round % 3] }),
    (_, __, round) => ({ zone: 'abd'[round % 3] }),
  ],
  ['one deployment picks', () => ({ zone: 'a' }), (_, __, round) => ({ zone: round === 12 ? 'b' : 'a' })],
  ['counts on', counting, (asked, n) => counting(asked, n + 7)],
  ["has the side's address", linking, linking],
])('a value that %s is not', (_, usual, own) => {
  expect(said(usual, own)).toEqual([]);
});

test('one deployment does not show what is right', () => {
  expect(said(ofDeployment, ofDeployment, [1])).toEqual([]);
});

test('a third of the requests that get one answer are named, if the baseline never repeats one', () => {
  const work = (bodyOf) => ({
    requests: 100,
    contents: contentsOf(Array.from({ length: 100 }, (_, n) => ({ request: String(n), body: bodyOf(n) }))),
  });
  const pair = [work((n) => `order ${n}`), work((n) => `order ${n % 3 && n}`)];
  expect(sampledDifferences([pair])).toEqual([expect.stringContaining('33% of the requests getting the same answer')]);
});

test('small samples of the same random answers do not differ', () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const order = () => ({ items: Array.from({ length: below(8) }, () => ({ sku: `S${below(6)}`, count: below(3) })) });
  const work = () => ({
    requests: 30,
    contents: contentsOf(Array.from({ length: 30 }, () => ({ body: JSON.stringify(order()) }))),
  });
  const gates = Array.from({ length: 100 }, () => differencesIn([1, 2, 3].map(() => [work(), work()])));
  expect(gates.flat()).toEqual([]);
});

test("a shared deployment's data may change after its first run", () => {
  const [first, later] = [
    [1, 2],
    [3, 4],
  ].map((list) => sampled(() => ({ list }), 1));
  expect(lossesIn(Array(3).fill([first, later]))).toEqual([]);
});

test('an answer for the wrong id is named among hundreds of ids', () => {
  const work = (round, shift) => {
    const ids = Array.from({ length: 100 }, (_, n) => 1 + 40 * round + n);
    return {
      requests: 100,
      contents: contentsOf(ids.map((id) => ({ request: `/${id}`, body: `{"id":${id + shift}}` }))),
    };
  };
  const pairs = [0, 1, 2].map((round) => [work(round, 0), work(round, 1)]);
  expect(sampledDifferences(pairs)).toEqual([expect.stringContaining('"id" differing')]);
});
