import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '../../src/formats/answer-contents';
import { BodyEnds, endsOf } from '../../src/formats/body-ends';
import { failedOutcomes } from '../../src/formats/json-logs';
import { warningsAgainst } from '../support/work.js';

/** 200 answers, which take the given bodies in turn. */
const answering = (bodies) => ({
  requests: 200,
  contents: contentsOf(Array.from({ length: 200 }, (_, n) => ({ body: JSON.stringify(bodies[n % bodies.length]) }))),
});
const many = (make) => Array.from({ length: 50 }, (_, n) => make(n));
const [PRICED, FREE] = [{ id: 1, price: 5 }, { id: 2 }];
const nested = (inner, depth = 12) => (depth ? { a: nested(inner, depth - 1) } : inner);
const byId = (make) => Object.fromEntries(many((n) => [`#${randomUUID()}`, make(n)]));

test.each([
  ['a field lost from later items', [[PRICED, PRICED]], [[PRICED, FREE]], 'some "price" empty'],
  ['a field lost from an inner list', [[{ a: [PRICED, PRICED] }]], [[{ a: [PRICED, FREE] }]], 'some "a.price" empty'],
  ['a field that few items had', [[FREE, PRICED]], [[FREE, FREE]], '"price" empty'],
  ['items in another order', [[PRICED, FREE]], [[FREE, PRICED]], '"id" differing'],
  ['a list that grows by chance', [[PRICED], [PRICED, FREE]], [[PRICED, FREE, FREE, FREE], [PRICED]]],
  ['a true that turns false', [{ erfolg: true }], [{ erfolg: false }], '"erfolg": true changed in 100%'],
  [
    'a false that turns true at times',
    [{ cut: false }],
    [{ cut: false }, { cut: true }],
    '"cut": false changed in 50%',
  ],
  ...['undefined undefined', '$NaN', '[object Object]', '<no value>', '%!s(<nil>)', 'None', '0'].map((text) => [
    `"${text}" for a value`,
    [{ label: 'Lamp' }],
    [{ label: text }],
    '"label" empty',
  ]),
  ['a name that only looks like no value', [{ label: 'Lamp' }], [{ label: 'None of NaNoWriMo' }]],
  [
    'a rare field that is gone',
    [{ viewer: 1 }, ...Array(7).fill(FREE)],
    [FREE],
    '"viewer" having a value in none of the answers against 13% of them',
  ],
  ['a field that is too rare to miss', [{ viewer: 1 }, ...Array(39).fill(FREE)], [FREE]],
  ['a user that is gone', [{ user: { id: 1 } }], [{ user: null }], '"user.id" empty'],
  ['a timeline that is empty', [{ timeline: [1] }], [{ timeline: [] }], '"timeline" empty'],
  ['one user for all', many((n) => ({ user: `u${n}` })), [{ user: 'u7' }], '"user" hardly changing'],
  ['one of four users for all', many((n) => ({ token: `u${n % 4}` })), [{ token: 'u1' }], '"token" hardly changing'],
  ['one of four workers for all', many((n) => ({ worker: 1 + (n % 4) })), [{ worker: 1 }]],
  ['one order for all', many(() => ({ orderId: randomUUID() })), [{ orderId: randomUUID() }], '"orderId" hardly'],
  [
    'one name under a node',
    many((n) => ({ node: { name: `n${n}` } })),
    [{ node: { name: 'n' } }],
    '"node.name" hardly',
  ],
  ['one resource for all', many((n) => ({ resource: n + 1 })), [{ resource: 1 }], '"resource" hardly'],
  ['a total that stands still', many((n) => ({ total: 100 + n })), [{ total: 100 }], '"total" hardly changing'],
  ['one price for each list', many((n) => [{ price: n + 1 }]), [[{ price: 9 }]], '"price" hardly changing'],
  ['a cached time', many((n) => ({ at: new Date(n * 1e3), now: 1.8e12 + n })), [{ at: new Date(0), now: 1.8e12 }]],
  ['a cached request id', many((n) => ({ requestId: n + 1, tookMs: n + 1 })), [{ requestId: 1, tookMs: 1 }]],
  [
    'a place in a tuple',
    [['OK', 7, true]],
    [
      ['OK', 7, true],
      ['OK', 7, false],
    ],
    '"2": true changed in 50%',
  ],
  ['a deep field', [nested(PRICED)], [nested(FREE)], 'a.price" empty'],
  ['JSON in a string', [{ payload: '{"total":1}' }], [{ payload: '{"total":0}' }], '"payload.total" empty'],
  ['values lost under ids', [byId((n) => n + 1)], [byId((n) => n % 2 || null)], 'some "*" empty'],
  ['fields lost under ids', [byId(() => PRICED)], [byId((n) => (n % 2 ? PRICED : FREE))], 'some "*.price" empty'],
  ['other ids', [byId(() => PRICED)], [byId(() => PRICED)]],
  ['percentiles that fall to 0', [{ p50: 1, p90: 1, p95: 1, p99: 1 }], [{ p50: 0, p90: 0, p95: 0, p99: 0 }]],
  ['one item over and over', [many((n) => ({ id: n }))], [many(() => ({ id: 7 }))], '"id" in the items hardly'],
  ['items from one shard', [many((n) => ({ shard: n + 1 }))], [many(() => ({ shard: 7 }))]],
  ['a date that was never set', [{ due: '2026-03-01' }], [{ due: '1970-01-01' }], '"due" empty'],
  ...[
    '1970-01-21T19:46:11.710Z',
    '+058983-07-14T03:00:00.000Z',
    'Wed, 21 Jan 1970 19:46:11 GMT',
    '1969-12-31 19:00',
  ].map((due) => [`the date ${due}`, [{ due: '2026-03-01' }], [{ due }], '"due" empty']),
  ['a time that falls to 0', [{ took: 12 }], [{ took: 0 }]],
  ['the gate itself', [{ pooled: false }], [{ pooled: true }]],
  ['cache hits', [{ cached: false }], [{ cached: false }, { cached: true }]],
  ['a flag that varies anyway', [{ sale: true }, { sale: false }], [{ sale: false }]],
])('answers with %s', (_, usual, own, said) => {
  const change = answering(own);
  expect(warningsAgainst(answering(usual), change, change, change)).toEqual(
    said ? [expect.stringContaining(said)] : [],
  );
});

const typed = (type, body, more) => {
  const headers = new Map(Object.entries({ 'content-type': type, ...more }));
  const answer = { body: endsOf(Buffer.from(body, 'latin1')), size: body.length, headers };
  return { requests: 200, contents: contentsOf(Array(50).fill(answer)) };
};
const LONG = JSON.stringify({ items: Array(9000).fill('lamp') });

test.each([
  ['application/json; charset=utf-8', '[1,2,3,4]', '[1,2,3,4,'],
  ['application/problem+json', LONG, LONG.slice(0, -8)],
  ['application/json', '{"a":1}', 'Notice: no index {"a":1}'],
  ['text/xml', '<a><b>12</b></a>', '<a><b>12</b><b>1'],
  ['application/octet-stream', `\x01${'\x07\x90'.repeat(30)}`, `\x01${'\0'.repeat(60)}`],
  ['image/png', '\x89PNG\r\n\0', '\0'.repeat(7)],
  ['image/jpeg', '\xff\xd8\xff\0', '\0'.repeat(4)],
])('answers that are no %s are named', (type, good, bad) => {
  const said = (body) => warningsAgainst(typed(type, good), ...Array(3).fill(typed(type, body)));
  expect([said(good), said(bad)]).toEqual([[], [expect.stringContaining('100% of the good answers being cut off')]]);
});

test.each([
  ['Socket.IO', '437[%]'],
  ['a guard', ")]}'\n%"],
  ['JSONP', 'done(%);'],
  ['STOMP', 'MESSAGE\ndestination:/queue/a\n\n%\0'],
])('JSON is read inside %s', (_, frame) => {
  const framed = (total) => typed('text/plain', frame.replace('%', `{"total":${total}}`));
  expect(warningsAgainst(framed(5), framed(0))).toEqual([expect.stringContaining('"total" empty')]);
});

test.each([
  ['x-commit-status', 'failed', true],
  ['x-upstream-status', '502', true],
  ['x-cache-status', 'EXPIRED', false],
])('whether the header %s: %s tells of an error', (name, value, isError) => {
  expect(typed('text/plain', 'fine', { [name]: value }).contents.withErrors).toBe(isError ? 50 : 0);
});

test.each(['<!--# include virtual="/cart" -->', '<p>{{ cart.total }}</p>', '<div class="alert-danger">Nein</div>'])(
  'a page with %s tells of an error',
  (part) => expect(typed('text/html', `<main>${part}</main>`).contents.withErrors).toBe(50),
);

test.each([
  ['application/json', '['.repeat(15_000) + ']'.repeat(15_000)],
  ['text/xml', '<a>'.repeat(4000) + '</a>'.repeat(4000)],
  ['text/xml', '<!DOCTYPE a [<!ENTITY b SYSTEM "b.txt">]><a>&b;</a>'],
  ['text/csv', '"open,\n\0,,'],
])('an odd body of the type %s is still counted', (type, body) => {
  expect(contentsOf([{ body, size: body.length, headers: new Map([['content-type', type]]) }]).answers).toBe(1);
});

const FORMATS = {
  'application/soap+xml': (rows) =>
    `<?xml version="1.0"?><s:Envelope xmlns:s="urn:s"><s:Body><orders>${rows.map(([paid, total]) => `<order paid="${paid}"><total unit="EUR">${total}</total></order>`).join('\n')}</orders></s:Body></s:Envelope>`,
  'text/csv': (rows) => `Is paid,Order total\n${rows.map((row) => row.join()).join('\n')}`,
  'text/csv; header=present': (rows) =>
    `\xef\xbb\xbfpaid;total\r\n${rows.map((row) => row.join(';').replace('.', ',')).join('\r\n')}`,
  'application/json': (rows) =>
    JSON.stringify({ data: { me: { orders: { edges: rows.map(([paid, total]) => ({ node: { paid, total } })) } } } }),
};

describe.each(Object.entries(FORMATS))('the fields of %s', (type, write) => {
  const answers = (count, row) => typed(type, write(Array(count).fill(row)));

  test.each([
    [5, [true, '0.00'], /(total|value)" empty, zero or missing in 100%/],
    [5, [false, '4.50'], /paid": true changed in 100%/],
    [5, [true, '7.25'], /(total|value)" differing/],
    [5, [true, '4.50']],
    [4000, [true, '0.00'], /(total|value)" of a long answer empty/],
    [4000, [true, '7.25']],
  ])('in %i rows of %j', (count, row, said) => {
    expect(warningsAgainst(answers(count, [true, '4.50']), ...Array(3).fill(answers(count, row)))).toEqual(
      said ? [expect.stringMatching(said)] : [],
    );
  });
});

test.each([
  ['the same body', 5000, undefined],
  ['a smaller body', 4000, '4 kB an answer against 5 kB'],
  ['a far larger body', 20_000, '50 B an answer against 5 kB'],
  ['next to nothing', 2, '50 B an answer against 5 kB'],
])('a side that compresses %s draws a warning only if its bodies differ', (_, size, said) => {
  const usual = { ...typed('text/plain', '1'.repeat(5000)), bytes: 1e6, leastBytes: 5000 };
  const own = { ...typed('text/plain', '1'.repeat(size), { 'content-encoding': 'br' }), bytes: 1e4, leastBytes: 50 };
  expect(warningsAgainst(usual, own, own, own)).toEqual(said ? [expect.stringContaining(said)] : []);
});

test.each([1, 700, 31_999, 65_536])('the ends of a body are the same in chunks of %i bytes', (size) => {
  for (const length of [0, 500, 33_000, 100_000]) {
    const body = Buffer.from(Array.from({ length }, (_, at) => at % 251));
    const ends = new BodyEnds();
    for (let at = 0; at < length; at += size) ends.add(body.subarray(at, at + size));
    expect(ends.text()).toBe(endsOf(body));
    expect(ends.text()).toHaveLength(Math.min(length, 34_000));
  }
});

test.each([
  [{ delivered: false }, ['delivered: false']],
  [{ mail: { sent: false } }, ['mail.sent: false']],
  [{ dropped: true }, ['dropped: true']],
  [{ delivered: true, dropped: false, cached: false, pooled: false }, []],
])('the failures in the log line %j', (line, failures) => {
  expect([...failedOutcomes([JSON.stringify(line)], {}).keys()]).toEqual(failures);
});

test.each([
  [4400, '4.4 kB an answer of GET /search against 2.9 kB'],
  [2400, '2.4 kB an answer of GET /search against 2.9 kB'],
  [3000, undefined],
])('an endpoint of 2,900 bytes whose answers have %i', (size, said) => {
  const sized = (each) => ({
    requests: 200,
    byEndpoint: new Map(
      Object.entries({ 'GET /': 50, 'GET /search': each }).map(([name, bytes]) => [
        name,
        { total: 100, failed: 0, bytes: 100 * bytes },
      ]),
    ),
  });
  expect(warningsAgainst(sized(2900), ...Array(3).fill(sized(size)))).toEqual(
    said ? [expect.stringContaining(said)] : [],
  );
});

test('answers that a browser may no longer read are named', () => {
  const open = typed('text/plain', '1', { 'access-control-allow-origin': '*' });
  expect(warningsAgainst(open, typed('text/plain', '1'))).toEqual([
    expect.stringContaining('access-control-allow-origin'),
  ]);
});

const rows = (count, priced) =>
  Array.from({ length: count }, (_, n) => JSON.stringify({ id: n + 1, price: n < priced ? 5 : null }));

test.each([
  ['lines of JSON', (priced) => rows(40, 40 * priced).join('\n'), 'some "price" empty'],
  [
    'events',
    (priced) =>
      rows(40, 40 * priced)
        .map((row) => `event: row\ndata: ${row}\n\n`)
        .join(''),
    'some "price" empty',
  ],
  [
    'a long list of users',
    (priced) => `[${rows(2000, 2000 * priced)}]`.replaceAll('price', 'user').replaceAll('null', '"undefined"'),
    '"user" of a long answer empty',
  ],
  ['a long list', (priced) => `[${rows(2000, 2000 * priced)}]`, '"price" of a long answer empty'],
  [
    'a page',
    (priced) => `<script>let a = undefined</script><b>${priced < 1 ? 'NaN' : '5.0'}</b>`,
    'telling of an error',
  ],
])('prices that are lost from %s', (_, bodyWith, said) => {
  const against = (priced) => warningsAgainst(typed('text/plain', bodyWith(1)), typed('text/plain', bodyWith(priced)));
  expect([against(1), against(0.5)]).toEqual([[], [expect.stringContaining(said)]]);
});

test.each([
  ['sid=1; Max-Age=0', true],
  ['a=1; Expires=Wed, 01 Jan 2098 00:00:00 GMT, sid=1; Expires=Thu, 01 Jan 1970 00:00:00 GMT', true],
  ['sid=1; Max-Age=60, old=1; Max-Age=0', false],
])('a cookie that is set as %s', (header, isLost) => {
  const setting = (text) => typed('text/plain', '1', { 'set-cookie': text });
  expect(warningsAgainst(setting('sid=1'), setting(header))).toEqual(isLost ? [expect.stringContaining('"sid"')] : []);
});
