import { expect, test } from 'vitest';
import { skippedWork } from '../../src/drivers/run/skipped-work';
import { contentsOf } from '../../src/formats/answer-contents';
import { parseOutput } from '../../src/formats/formats';
import { workInText } from '../../src/formats/printed-counts';
import { tallies, warningsAgainst } from '../support/work.js';

test.each([
  ["make: 'out' is up to date.\n", 1],
  ["make[1]: Nothing to be done for 'all'.\nmake[1]: Leaving directory '/a'\n", 1],
  ['ok  \tshop\t(cached)\n?   \tshop/cmd\t[no test files]\n', 1],
  ['ninja: no work to do.\n', 1],
  ['3 actionable tasks: 3 up-to-date\n', 1],
  ['3 actionable tasks: 1 executed, 2 up-to-date\n', 0],
  ["make: 'job' is up to date.\nImported 40 rows\n", 0],
  ['', 0],
])('whether a command that prints %j may have found its work done', (stdout, warnings) => {
  expect(skippedWork(stdout)).toHaveLength(warnings);
});

test.each([
  ['Background saving started\n', true],
  ['Submitted batch job 17\n', true],
  ['Export 17 queued.\n', true],
  ['Job started\nJob finished\n', false],
  ['Job 17 started and finished in 3 s\n', false],
  ['Server started\n', false],
])('whether a command that prints %j may only have started its work', (stdout, isSaid) => {
  expect(skippedWork(stdout).map(({ code }) => code)).toEqual(isSaid ? ['cost-left-out'] : []);
});

const answering = (body) => ({
  requests: 200,
  bytes: 200 * body.length,
  contents: contentsOf(Array(200).fill({ body, size: body.length })),
});
const ofGhz = (requests, bytes) => ({ requests, receivedBytes: 20_000 + requests * bytes });
const EVENTS = 'data: {"text":"a"}\n\n'.repeat(30);
const escaped = (text) => answering(`{"name":"${text}"}`);
const inUtf8 = (text) => escaped(Buffer.from(text).toString('latin1'));
const ofVegeta = (type) => {
  const line = { seq: 0, code: 200, bytes_in: 2, body: btoa('hi'), headers: { 'Content-Type': [type] } };
  return parseOutput(`${JSON.stringify(line)}\n`.repeat(20), { format: 'json' }).work;
};
const endpoints = (count, without) => ({
  requests: 500,
  byEndpoint: tallies(Object.fromEntries(Array.from({ length: count - without }, (_, at) => [`GET /${at}`, [5, 0]]))),
});

test.each([
  ['a stream without its end', answering(`${EVENTS}data: [DONE]\n\n`), answering(EVENTS), 'the closing [DONE]'],
  ['letters that are no longer escaped', escaped('\\u00e9\\u65e5'.repeat(50)), inUtf8('é日'.repeat(50)), undefined],
  ['half of such letters', escaped('\\u00e9\\u65e5'.repeat(50)), inUtf8('é日'.repeat(25)), 'an answer against'],
  ["another type in vegeta's answers", ofVegeta('text/css'), ofVegeta('text/html'), 'of the type text/html'],
  ['a test that is expected to fail, and now does', workInText(['1 xpassed']), workInText(['1 xfailed']), 'xfailed'],
  [
    'failures after "number of"',
    ...[0, 43].map((count) => workInText([`number of failed transactions: ${count}`])),
    '"failed transactions" at 43',
  ],
  [
    "failed checks in k6's text",
    ...['100.00% 400 out of 400', '66.66%  354 out of 534'].map((text) =>
      workInText([`  checks_succeeded...: ${text}`]),
    ),
    '"not checks_succeeded" at 180',
  ],
  [
    'more of them that all pass',
    ...[400, 531].map((count) => workInText([`  checks_succeeded...: 100.00% ${count} out of ${count}`])),
    undefined,
  ],
  ['shorter streams under ghz', ofGhz(250, 300), ofGhz(250, 190), '270 B received for a call against 380 B'],
  ['more of them in the same time', ofGhz(2500, 300), ofGhz(5000, 190), 'received for a call'],
  ['twice as many of a few whole streams', ofGhz(40, 300), ofGhz(80, 300), undefined],
  ['one of a few endpoints gone', endpoints(5, 0), endpoints(5, 1), 'no requests to GET /4'],
  ['one of many rare endpoints not met', endpoints(90, 0), endpoints(90, 1), undefined],
])('%s', (_, usual, own, said) => {
  expect(warningsAgainst(usual, own, own, own)).toEqual(said ? [expect.stringContaining(said)] : []);
});
