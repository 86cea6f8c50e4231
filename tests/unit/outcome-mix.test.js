import { expect, test } from 'vitest';
import { replyLinesIn } from '../../src/formats/reply-lines';
import { printed, warningsAgainst } from '../support/work.js';

const expectSaid = (usual, own, said) =>
  expect(warningsAgainst(usual, own, own, own)).toEqual(said ? [expect.stringContaining(said)] : []);

test.each([
  [{ rcodes: { NOERROR: 1500 } }, { rcodes: { NOERROR: 1050, NXDOMAIN: 450 } }, '450 counted as "rcodes.NXDOMAIN"'],
  [{ replies: { VALUE: 900 } }, { replies: { VALUE: 800, END: 300 } }, '300 counted as "replies.END"'],
  [{ gut: 60, mau: 0 }, { gut: 40, mau: 20 }, '20 counted as "mau"'],
  [{ results: { fresh: 900 } }, { results: { fresh: 100, cached: 800 } }, undefined],
  [{ by: { w1: 60 } }, { by: { w1: 30, w2: 30 } }, undefined],
  [{ over: { plain: 60 } }, { over: { plain: 60, tls: 60 } }, undefined],
  [{ depth: 60 }, { depth: 60, width: 30 }, undefined],
])('the counts %j against %j', (usual, own, said) => {
  expectSaid(...[usual, own].map((counts) => printed(JSON.stringify({ ms: 5, ...counts }))), said);
});

const replies = (line, count = 100) => {
  const text = Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
  return { requests: 0, replyLines: replyLinesIn(text, text.length) };
};

test.each([
  ['UPDATE 1', 'UPDATE 0', '25% of its lines saying "UPDATE 0"'],
  ['INSERT 0 1', 'INSERT 0 0', '25% of its lines saying "INSERT 0 0"'],
  ['v7', '', '25% of its lines being blank'],
  ['STORED', 'EXISTS', '25% of its lines saying "EXISTS"'],
  ['took 1 ms', 'took 0 ms', undefined],
  ['took 1.5', 'took 0.5', undefined],
  ['MISS', 'HIT', undefined],
])('a quarter of the lines %j turn into %j', (usual, own, said) => {
  expectSaid(
    replies(() => usual),
    replies((at) => (at % 4 ? usual : own)),
    said,
  );
});

test.each([
  ['every reply is 0', replies(() => '(integer) 0'), 'saying "(integer) 0"'],
  ['every line is reworded', replies(() => 'added'), undefined],
  ['blank lines are added', replies((at) => (at % 2 ? '' : '(integer) 1'), 200), undefined],
])('%s', (_, own, said) => {
  expectSaid(
    replies(() => '(integer) 1'),
    own,
    said,
  );
});
