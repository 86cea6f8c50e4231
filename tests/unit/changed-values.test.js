import { describe, expect, test } from 'vitest';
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
  ['a total is another', () => ({ rowCount: 90 }), () => ({ rowCount: 54 }), '"rowCount"', '100%'],
  ...['n', 'vat', 'summary.points', 'anzahl'].map((name) => {
    const having = (value) => () => name.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);
    return [`the number ${name} is another`, having(10), having(5), `"${name}"`, '100%'];
  }),
  [
    'one deployment has another price',
    () => ({ price: 1999 }),
    (_, __, round) => ({ price: round === 12 ? 1499 : 1999 }),
    '"price"',
    '33%',
  ],
  ['a list is not sorted', () => ({ prices: [1, 2, 3] }), () => ({ prices: [3, 1, 2] }), '"prices"', '100%'],
  [
    'a word that never varies does at times',
    (_, n) => ({ id: n + 1, ergebnis: 'gut' }),
    (_, n) => ({ id: n + 1, ergebnis: n % 4 ? 'gut' : 'mau' }),
    '"ergebnis"',
    '25%',
  ],
  ['a status byte is another', (_, n) => `\0\x01 ${n}`, (_, n) => `${n % 5 ? '\0' : '\x07'}\x01 ${n}`, 'byte 1', '20%'],
  [
    'a byte of a short message is another',
    (_, n) => `\0\x01${1000 + n}\x01${n % 10}`,
    (_, n) => `\0\x01${1000 + n}${n % 5 ? '\x01' : '\x07'}${n % 10}`,
    'byte 7',
    '20%',
  ],
  [
    'the last byte of a long one is another',
    (_, n) => `\0\x01${String(1000 + n).repeat(9)}\x01`,
    (_, n) => `\0\x01${String(1000 + n).repeat(9)}${n % 5 ? '\x01' : '\x07'}`,
    'the last byte',
    '20%',
  ],
  [
    'a line starts with another word',
    (_, n) => `JA ${n}`,
    (_, n) => `${n % 5 ? 'JA' : 'NE'} ${n}`,
    'the first word',
    '20%',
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
  ...[
    'v',
    'apiVersion',
    'pool_size',
    'workers',
    'batch',
    'dbQueries',
    'rows_scanned',
    'comparisons',
    'inFlight',
    'pending',
  ].map((name) => [`is the number ${name}`, () => ({ [name]: 8 }), () => ({ [name]: 2 })]),
  ...['lag', 'queue_depth', 'queueLength', 'totalDocsExamined'].map((name) => [
    `is a ${name} that falls to 0`,
    (_, n) => ({ id: 1, load: { [name]: 1 + (n % 7) } }),
    () => ({ id: 1, load: { [name]: 0 } }),
  ]),
  ['is for debugging', (id, n) => ({ id, debug: { rows: 9000 + n } }), (id) => ({ id, debug: { rows: 10 } })],
  ['is a release', () => ({ app: '1.2.3' }), () => ({ app: '1.2.4' })],
  ['is escaped another way', (n) => `{"name":"caf\xc3\xa9 ${n}"}`, (n) => `{"name":"caf\\u00e9 ${n}"}`],
  ['is added up in another order', () => ({ score: 0.3 }), () => ({ score: 0.1 + 0.2 })],
  ['is a time limit', () => ({ id: 1 }), () => ({ id: 1, timeout: 30 })],
  [
    'is hidden in a page',
    () => '<p>Lamp</p>',
    () => '<p>Lamp</p><template>Error</template><script>on("error")</script>',
  ],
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

test.each(['/items?page', 'items?page=2', 'Are you sure? Yes', 'a ? b'])('%j has lost no letter', (text) => {
  expect([...contentsOf([{ body: JSON.stringify({ text }) }]).failureMarks]).toEqual([]);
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

describe('where no request is repeated', () => {
  const scattered = (n) => (n * 7919) % 10_007;
  const list = (id, length = 5) => Array.from({ length }, (_, at) => scattered(id * 31 + at * at + 1));
  const rising = (id) => list(id).sort((a, b) => a - b);
  const dated = (days) => days.map((day) => ({ at: new Date(day * 864e5).toISOString() }));
  const work = (answer, round) => {
    const answers = Array.from({ length: 100 }, (_, n) => {
      const id = 1000 * round + n;
      const value = answer(id, n);
      return {
        request: `/v1/a/${id}?max_price=20000&currency=EUR`,
        user: `u${n % 40}`,
        body: typeof value === 'string' ? value : JSON.stringify(value),
      };
    });
    return { requests: 100, contents: contentsOf(answers) };
  };
  const found = (usual, own) =>
    sampledDifferences([1, 2, 3].map((round) => [work(usual, round), work(own, round + 3)]));

  test.each([
    [
      'a sort is skipped',
      (id) => ({ prices: rising(id) }),
      (id) => ({ prices: list(id) }),
      '"prices" no longer in rising order',
    ],
    [
      'a fifth of the lists are turned round',
      (id) => dated(rising(id).reverse()),
      (id, n) => dated(n % 5 ? rising(id).reverse() : rising(id)),
      '"at" no longer in falling order in 20%',
    ],
    [
      'a total leaves out a line',
      (id) => ({ lines: list(id, 2).map((price) => ({ price })), total: list(id, 2)[0] + list(id, 2)[1] }),
      (id) => ({ lines: list(id, 2).map((price) => ({ price })), total: list(id, 2)[0] }),
      '"total" no longer being the sum of "lines.price" in 100%',
    ],
    [
      'a parameter that never changes is ignored',
      (id) => ({ id, currency: 'EUR' }),
      (id) => ({ id, currency: 'USD' }),
      `"currency" differing from the request's currency in 100%`,
    ],
    [
      'a stream of events ends in another way',
      (id) => `data: {"id":${id}}\n\nevent: done\ndata: {}\n\n`,
      (id, n) => `data: {"id":${id}}\n\nevent: ${n % 4 ? 'done' : 'stop'}\ndata: {}\n\n`,
      'the last event differing from what the baseline always answers in 25%',
    ],
    [
      'every stream does',
      (id) => `data: {"id":${id}}\n\nevent: done\ndata: {}\n\n`,
      (id) => `data: {"id":${id}}\n\nevent: stop\ndata: {}\n\n`,
      'the last event differing from what the baseline always answers in 100%',
    ],
    [
      'a count that was 0 or 1 runs away',
      (id, n) => ({ id, open: n % 2 }),
      (id, n) => ({ id, open: 1 + n }),
      '"open" taking ever new values',
    ],
    [
      'a count no longer goes down',
      (id, n) => ({ id, open: Math.max(0, (n % 10) - 6) }),
      (id, n) => ({ id, open: 1 + n }),
      '"open" taking ever new values',
    ],
    ...[
      ['replaced', 'Zo\ufffd'],
      ['encoded twice', 'ZoÃ«'],
      ['turned into question marks', 'Zo?lle', 'a question mark in place of a letter'],
    ].map(([how, name, mark = 'letters in the wrong encoding']) => [
      `letters are ${how}`,
      (id) => Buffer.from(`{"name":"Zoë ${id}"}`).toString('latin1'),
      (id) => Buffer.from(`{"name":"${name} ${id}"}`).toString('latin1'),
      `${mark} in 100%`,
    ]),
    [
      'a third state joins two',
      (id, n) => ({ id, state: n % 2 ? 'IN_STOCK' : 'SOLD_OUT' }),
      (id, n) => ({ id, state: ['IN_STOCK', 'SOLD_OUT', 'IN_STOCK', 'SOLD_OUT', 'NOT_SET_'][n % 5] }),
      '"state" differing',
    ],
    [
      'the id is off by one',
      (id) => ({ id }),
      (id) => ({ id: id + 1 }),
      '"id" no longer naming what was asked for in 100%',
    ],
    ['a page is that of another id', (id) => `Item ${id}`, (id) => `Item ${id + 1}`, 'the body no longer naming'],
    [
      "a third get another user's cart",
      (id, n) => ({ id, owner: `user${n % 40}` }),
      (id, n) => ({ id, owner: `user${(n % 3 ? n : n + 1) % 40}` }),
      '"owner" no longer naming what was asked for in 34%',
    ],
    [
      'items come twice',
      (id) => ({ ids: list(id) }),
      (id) => ({ ids: [...list(id, 4), ...list(id, 1)] }),
      'coming twice in a list',
    ],
    [
      'a limit is ignored',
      (id) => ({ prices: list(id) }),
      (id) => ({ prices: list(id).map((price) => price * 9) }),
      "beyond the request's max_price",
    ],
    [
      'a filter lets other items through',
      (id) => [{ shop: id }, { shop: id }],
      (id) => [{ shop: id }, { shop: id + 1 }],
      '"shop" no longer naming',
    ],
    [
      'a default stands in for a fifth of the prices',
      (id) => ({ id, price: scattered(id) + 0.5 }),
      (id, n) => ({ id, price: n % 5 ? scattered(id) + 0.5 : 9.99 }),
      '"price" having one and the same value in 20%',
    ],
  ])('it is named if %s', (_, usual, own, text) => {
    expect(found(usual, own)).toEqual([expect.stringContaining(text)]);
  });

  test.each([
    ['a list becomes sorted', (id) => ({ prices: list(id) }), (id) => ({ prices: rising(id) })],
    ['a price comes twice', (id) => ({ prices: list(id) }), (id) => ({ prices: [...list(id, 4), ...list(id, 1)] })],
    ['an id is written another way', (id) => ({ id }), (id) => ({ id: `item-${id}` })],
    ['a version is raised', (id) => ({ id, api: 'v1' }), (id) => ({ id, api: 'v2' })],
    [
      'one list is sorted by chance',
      (id) => ({ id, zones: [1, id > 3e3 ? 3 : 2] }),
      (id) => ({ id, zones: [id % 7, 2] }),
    ],
    [
      'a cache repeats a value for a while',
      (id) => ({ id, tip: scattered(id) + 0.5 }),
      (id) => ({ id, tip: scattered(Math.floor(id / 9)) + 0.5 }),
    ],
  ])('it is not if %s', (_, usual, own) => {
    expect(found(usual, own).join()).not.toMatch(/no longer|one and the same|twice/);
  });
});

describe('beside an error that the baseline tells of too', () => {
  const found = (usual, own) => {
    const work = (answer) => ({ requests: 200, contents: contentsOf(Array(200).fill(answer)) });
    return sampledDifferences(Array(3).fill([work(usual), work(own)]));
  };
  const page = (text) => ({ body: `<p>Report an error in this long and useful page about our lamps</p>${text}` });
  const flagged = (flags) => ({ body: JSON.stringify({ error: 'none so far', ...flags }) });
  const counted = (total) => ({ body: '{}', headers: new Map([['x-total-count', total]]) });

  test.each([
    [flagged({ timed_out: false }), flagged({ timed_out: true }), '"timed_out": true in 100%'],
    [flagged({}), flagged({ isPartial: true }), '"isPartial": true in 100%'],
    [page(''), page('<b>Prices could not load</b>'), '"could not" in 100%'],
    [page(''), { ...page(''), middle: 'Prices are unavailable' }, '"unavailable" in 100%'],
    [
      { body: '[{"price":1}', middle: '{"price":2}' },
      { body: '[{"price":1}', middle: '{"price":null}' },
      '"price" empty or zero far',
    ],
    [
      { body: '[{"price":1}', middle: '{"price":2}' },
      { body: '[{"price":1}', middle: '{"price":2,"note":null}' },
    ],
    [counted('2999'), counted('1199'), 'the header x-total-count differing'],
    [flagged({ newSearch: false }), flagged({ newSearch: true })],
    [page(''), page('<script>log("failed")</script><i class="refused"></i>')],
  ])('%j against %j', (usual, own, said) => {
    expect(found(usual, own)).toEqual(said ? [expect.stringContaining(said)] : []);
  });
});

test("an error in a page's data is named with its word", () => {
  const page = (data) => () => `<p>Lamp</p><script type="application/json">{"note":"${data}"}</script>`;
  expect(said(page('all in stock'), page('stock unavailable'))).toEqual([
    '100% of the good answers telling of an error, going by "unavailable", against 0%',
  ]);
});

describe('within the frame of a page', () => {
  const frame = 'Home Shop About Contact Terms Privacy Imprint Careers Press Help error';
  const page = (main) => (_, n) => `<nav>${frame.repeat(9)}</nav>${main(n)} ${n}`;
  const usual = page(() => 'Preis 12 EUR, lieferbar');

  test.each([
    [
      'a fifth lack their content',
      (n) => (n % 5 ? 'Preis 12 EUR, lieferbar' : 'Es ist etwas schiefgegangen'),
      '20% of the answers lacking 3 words',
    ],
    ['all have a part of their template', () => '<!--# include virtual="/a" -->', 'a part of a template in 100%'],
    ['all are reworded', () => 'Kostet 12 Euro, auf Lager'],
  ])('%s', (_, main, text) => {
    expect(said(usual, page(main))).toEqual(text ? [expect.stringContaining(text)] : []);
  });
});

test.each([
  ['a quarter', (n) => (n % 4 ? 7000 : 6700), 1],
  ['all', (n) => 6950 + (n % 3), 0],
])('a page of one size, of which %s are a little smaller', (_, sizeOf, count) => {
  const work = (read) => ({
    requests: 200,
    contents: contentsOf(Array.from({ length: 200 }, (__, n) => ({ body: 'a', size: read(n) }))),
  });
  expect(sampledDifferences(Array(3).fill([work(() => 7000), work(sizeOf)]))).toHaveLength(count);
});

test.each(['/a?minPrice=50 ', '/a?price_gte=50&page=1', '{"price_from": 50}'])('the lower limit in %s', (request) => {
  const work = (least) => {
    const bodyOf = (n) => JSON.stringify({ prices: [least + (n % 40), 100 + n] });
    return {
      requests: 100,
      contents: contentsOf(Array.from({ length: 100 }, (_, n) => ({ request, body: bodyOf(n) }))),
    };
  };
  expect(sampledDifferences(Array(3).fill([work(50), work(1)]))).toEqual([expect.stringContaining('lying beyond')]);
});

describe('a field with the same few values on both sides', () => {
  const approving = (of20) => (_, n) => ({ id: n + 1, approved: n % 20 < of20 });

  test.each([
    [8, 55],
    [0, 95],
  ])('is named if %d of 20 are approved in place of 19', (count, moved) => {
    expect(said(approving(19), approving(count))).toEqual([
      `"approved" having its usual values in other shares, which changes ${moved}% of the answers`,
    ]);
  });

  test.each([
    ['are a little off', approving(19), approving(17)],
    ["vary among the baseline's rounds", (_, n, round) => approving(7 + 4 * round)(_, n), approving(5)],
    ['tell what a cache did', (_, n) => ({ cached: n % 10 < 1 }), (_, n) => ({ cached: n % 10 < 9 })],
  ])('is not if their shares %s', (_, usual, own) => {
    expect(said(usual, own)).toEqual([]);
  });
});

describe('the same in every answer', () => {
  const withEach = (answer) => ({ requests: 200, contents: contentsOf(Array(200).fill({ body: '', ...answer })) });
  const header = (name, value) => ({ headers: new Map([[name, value]]) });
  const long = (middle) => ({ body: '<p>a</p>'.repeat(4300), middle });

  test.each([
    [{ body: '{"inserted":100}' }, { body: '{"inserted":800}' }, '"inserted" differing'],
    [{ body: '{"cached":100}' }, { body: '{"cached":800}' }, undefined],
    [{ body: '{"workers":1}' }, { body: '{"workers":8}' }, undefined],
    [header('x-inserted-count', '100'), header('x-inserted-count', '80'), 'the header x-inserted-count differing'],
    [header('x-rows-affected', '9'), header('x-rows-affected', '8'), 'the header x-rows-affected differing'],
    [header('x-query-count', '100'), header('x-query-count', '2'), undefined],
    [header('x-ratelimit-used', '100'), header('x-ratelimit-used', '2'), undefined],
    [long('a'.repeat(9000)), long('\0'.repeat(9000)), 'a stretch of zeros far inside the body'],
    [long('<b>price: 12</b>'), long('<b>price: --</b>'), 'a dash or N/A in place of a value'],
    [long('<td>N/A</td>'), long('<td>N/A</td>'), undefined],
  ])('case %#', (usual, own, found) => {
    const pairs = Array(3).fill([withEach(usual), withEach(own)]);
    expect(sampledDifferences(pairs)).toEqual(found ? [expect.stringContaining(found)] : []);
  });
});

test.each([
  ['is replaced', () => 10, () => 1000, 1],
  ['stays', () => 10, () => 10, 0],
  ['was still rising', (n) => Math.min(n, 100), () => 100, 0],
  ['rises from round to round', () => 10, (round) => 10 * round, 0],
])('after the first run of one side, a price that %s', (_, atFirst, later, count) => {
  const first = sampled((_, n) => ({ price: atFirst(n + 1) }));
  const pairs = [2, 3, 4].map((round) => [first, sampled(() => ({ price: later(round) }))]);
  expect(lossesIn(pairs).filter((text) => text.includes('differing from'))).toHaveLength(count);
});

test.each([
  ['one size for every request', () => 4000, [expect.stringContaining('the size')]],
  ['the usual sizes', (asked) => 1000 + 3000 * asked, []],
])('images whose bytes always differ come in %s', (_, sizeOf, expected) => {
  const images = (sizeFor) => ({
    requests: 90,
    contents: contentsOf(
      Array.from({ length: 90 }, (_, n) => ({
        request: `/${n % 3}`,
        body: `\0\x01..${Math.random()}-bytes-of-it`,
        size: sizeFor(n % 3) - (n % 7),
        headers: new Map([['content-length', String(sizeFor(n % 3))]]),
      })),
    ),
  });
  expect(sampledDifferences([1, 2, 3].map(() => [images((asked) => 1000 + 3000 * asked), images(sizeOf)]))).toEqual(
    expected,
  );
});

test.each([
  [
    { tenant: 'demo', plan: 'free', currency: 'USD' },
    ['"tenant", "plan" and "currency" differing from what the baseline always answers'],
  ],
  [{ tenant: 'demo', plan: 'free' }, []],
  [{ tenant: 'demo', mode: 'new', algorithm: 'hash' }, []],
])('words that all change at once, as in %j', (change, expected) => {
  const usual = { tenant: 'acme', plan: 'gold', currency: 'EUR', mode: 'old', algorithm: 'scan' };
  expect(
    said(
      () => usual,
      () => ({ ...usual, ...change }),
    ),
  ).toEqual(expected);
});
