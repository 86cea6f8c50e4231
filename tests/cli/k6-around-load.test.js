import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { served } from '../support/served.js';
import { underK6 } from '../support/under-k6.js';

describe.skipIf(!hasProgram('k6')).concurrent('what a script fetches around its load', () => {
  const SETUP = "export const setup = () => http.get(__ENV.AT + '/login').json();";
  const afterLogin = (answer, body) =>
    underK6(`(q, r) => r.end(JSON.stringify(q.url === '/login' ? ${answer} : { page: 1 }))`, body, { head: SETUP });

  test.each([
    ["{ token: on ? '' : 'secret-1' }", 'for GET /login in setup(), "token" empty, zero or missing'],
    [
      "{ token: 'secret-1', ...(on && { error: 'store is down' }) }",
      'in setup(), 100% of the good answers telling of an error',
    ],
  ])('a login that gives %s is named, and its token is not saved', async (answer, said) => {
    const { stdout, read, all } = await afterLogin(answer, 'http.get(at);');
    expect(stdout, all).toContain(said);
    expect(read('perf-gate-results/runs/observations.json')).not.toContain('secret-1');
  });

  test('another token on each side is not', async () => {
    const { code, warnings, all } = await afterLogin("{ token: 'secret-' + on }", 'http.get(at);');
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    "http.get(at + '/items/' + arguments[0][0], { tags: { name: 'item' } });",
    "http.get(at, { headers: { authorization: 'Bearer ' + arguments[0][0] } });",
  ])('an empty list is named by what it leaves in %s', async (body) => {
    const { stdout, all } = await afterLogin('on ? [] : [7]', body);
    expect(stdout, all).toContain('requests with a word such as "undefined" in their URL or headers against none');
  });

  test('the length of a list in teardown()', async () => {
    const handler = `(q, r) => r.end(q.method === 'POST' ? void ((on && ++n % 2) || orders.push({})) : JSON.stringify({ orders }))`;
    const head = "export function teardown() { http.get(__ENV.AT + '/orders'); }";
    const { stdout, all } = await underK6(handler, 'http.post(at);', {
      head,
      before: 'let n = 0, orders = [];',
      config: { rounds: 3 },
    });
    expect(stdout, all).toContain('for GET /orders in teardown(), 50% less of "orders.length"');
  });

  test.each([
    ['on && n % 2', true],
    ['false', false],
  ])('a count in teardown(), if writes are lost when %s', async (isLost, isNamed) => {
    const handler = `(q, r) => r.end(JSON.stringify(q.method === 'POST' ? (n++, (stored += !(${isLost})), {}) : { stored, queries: on ? 0 : 9 }))`;
    const head = "export function teardown() { http.get(__ENV.AT + '/count'); }";
    const options = { head, before: 'let n = 0, stored = 0;', config: { rounds: 3 } };
    const { stdout, warnings, all } = await underK6(handler, 'http.post(at);', options);
    const said = 'for GET /count in teardown(), 50% less of "stored"';
    expect([stdout.includes(said), warnings.includes('different-work')], all).toEqual([isNamed, isNamed]);
  });
});

describe.skipIf(!hasProgram('k6')).concurrent('what a load prints', () => {
  const ONLY_ON = "if (GATE === 'on') console.log('Abbruch');";

  test.each([
    ['a line that is new', ONLY_ON, true],
    ['a line that is only reworded', "console.log(GATE === 'on' ? 'hit' : 'miss');", false],
  ])('%s, under k6', async (_, print, isNamed) => {
    const { stdout, all } = await underK6('(_, r) => r.end()', `const { GATE } = __ENV; http.get(at); ${print}`);
    expect(stdout.includes('40 lines of a new kind in its output'), all).toBe(isNamed);
  });

  test('a failure in colour, under k6', async () => {
    const print = "if (__ENV.GATE === 'on' && __ITER === 1) console.log('\\x1b[31mfailed\\x1b[0m');";
    const { stdout, all } = await underK6('(_, r) => r.end()', `http.get(at); ${print}`);
    expect(stdout, all).toContain('1 mention of failure in its output, such as "failed"');
  });

  test("a line that is new, beside a tool's report", async () => {
    const run = `[ $GATE = off ] || seq -f 'Abbruch %g' 20 >&2; echo '{"requests": 100, "errors": 0, "p50": 1}'`;
    const { stdout, all } = await served('(_, r) => r.end()', { benchmarks: { b: { run, parse: 'json' } } });
    expect(stdout, all).toContain('20 lines of a new kind in its output, such as "Abbruch 1", against none');
  });
});
