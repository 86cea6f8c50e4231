import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { FULL, underK6 } from '../support/under-k6.js';

describe.skipIf(!hasProgram('k6')).concurrent('a script that asks for one address again and again', () => {
  // The job takes as many polls as `polls` says, and `unfinished` answers them.
  const polling = (polls, unfinished, done = `'{"state":"done"}'`) =>
    underK6(
      `(q, r) => q.method === 'POST' ? r.end(String(jobs.push(${polls}))) : jobs[q.url.slice(6) - 1]-- > 0 ? ${unfinished} : r.end(${done})`,
      `const job = at + '/jobs/' + http.post(at + '/jobs').body;
      while (!http.get(job, { tags: { name: 'job' } }).body.includes('"state":"done"'));`,
      { before: 'const jobs = [];', config: { rounds: 3 } },
    );
  const RUNNING = `r.end('{"state":"running"}')`;
  const EXPECTING = 'http.setResponseCallback(http.expectedStatuses({ min: 200, max: 503 }));';
  const retrying = (refusals, status) =>
    underK6(
      `(q, r) => q.url === '/a' && ++n % (1 + (${refusals})) ? r.writeHead(${status}).end('later') : r.end(${FULL})`,
      "while (http.post(at + '/a').status !== 200) console.error('the request failed, so it is sent again');",
      { before: 'let n = 0;', head: EXPECTING },
    );

  test.each([
    ['in a word', RUNNING],
    ['in a flag', `r.end('{"state":"half","ready":false}')`],
    ['in a number', `r.end('{"state":"half","progress":40}')`],
    ['in its status', `r.writeHead(202).end('{"state":"half"}')`],
  ])('draws no warning if a job gets faster, which says %s that it is not done', async (_, unfinished) => {
    const { code, warnings, all } = await polling('on ? 2 : 6', unfinished);
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    ["the job's id draws no warning", 'JSON.stringify({ job: __ITER })', 200, false],
    ['the same body in each iteration draws one', 'JSON.stringify({ queue: 7 })', 200, true],
    ['status 202 draws one', 'JSON.stringify({ job: __ITER })', 202, true],
  ])('fewer POSTs with %s', async (_, sent, status, isNamed) => {
    const handler = `(q, r) => q.method === 'POST' && ++n % (on ? 3 : 8) ? r.writeHead(${status}).end('running') : r.end('done')`;
    const body = `while (http.post(at + '/status', ${sent}).body !== 'done');`;
    const { code, warnings, all } = await underK6(handler, body, { before: 'let n = 0;', config: { rounds: 3 } });
    expect([code, warnings.includes('different-work')], all).toEqual([0, isNamed]);
  });

  test.each([
    [404, 1],
    [409, 0],
    [503, 1],
  ])('draws no warning if its retries after status %d fall to %d', async (status, left) => {
    const { code, warnings, all } = await retrying(`on ? ${left} : 5`, status);
    expect([code, warnings.includes('different-work')], all).toEqual([0, false]);
  });

  test.each([
    ['more often', 'on ? 5 : 1', 404],
    ['never for a result that was not there yet', 'on ? 0 : 5', 404],
    ['less often after a status that no script waits out', 'on ? 1 : 5', 401],
  ])('draws one if it has to retry %s', async (_, refusals, status) => {
    const { stdout, all } = await retrying(refusals, status);
    expect(stdout, all).toContain('an iteration against');
  });

  test('draws one if a refusal has become a good answer', async () => {
    const handler = `(q, r) => r.writeHead(q.url === '/a' && ++n % 4 > (on ? 2 : 0) ? 409 : 200).end()`;
    const { stdout, all } = await underK6(handler, "http.get(at + '/a');", { before: 'let n = 0;', head: EXPECTING });
    expect(stdout, all).toContain('75% status 200 and 25% status 409 against');
  });

  test.each([
    ['the job gets slower', ['on ? 6 : 2', RUNNING], '8 requests an iteration against 4'],
    ['the job is done at once', ['on ? 0 : 6', RUNNING], '2 requests an iteration against 8'],
    ['the answers are results', ['on ? 2 : 6', `r.end('{"state":"item"}')`], '4 requests an iteration against 8'],
    [
      'the faster job loses its result',
      ['on ? 2 : 6', RUNNING, `JSON.stringify({ state: 'done', pending: 0, rows: on ? 0 : 9 })`],
      '"rows"',
    ],
  ])('draws one if %s', async (_, job, said) => {
    const { stdout, all } = await polling(...job);
    expect(stdout, all).toContain(said);
  });
});

describe.skipIf(!hasProgram('k6')).concurrent('what only looks like a faster job is named', () => {
  const config = { rounds: 3 };

  test.each(['/next', '/v1/next', '/next?user=7'])('a queue at %s that hands out fewer tasks', async (path) => {
    const handler = `(q, r) => r.end(q.method === 'GET' && q.url !== '/health' && ++n % (on ? 3 : 8) ? '{"status":"queued"}' : '{}')`;
    const body = `while (http.get(at + '${path}').body !== '{}');`;
    const { stdout, all } = await underK6(handler, body, { before: 'let n = 0;', config });
    expect(stdout, all).toMatch(/\b3 requests an iteration against (8|7\.8)/);
  });

  test('jobs that the script gives up on', async () => {
    const handler = `(q, r) => r.end((polls[q.url] = (polls[q.url] ?? 0) + 1) < 6 || (on && q.url.slice(6) % 4 === 0) ? 'running' : 'done')`;
    const body = "for (let i = 0; i < 7 && http.get(http.url`${at}/jobs/${__ITER}`).body !== 'done'; i++);";
    const { stdout, all } = await underK6(handler, body, { before: 'const polls = {};', config });
    expect(stdout, all).toContain('"perf_gate_polls_timed_out" at 10 against 0');
  });
});
