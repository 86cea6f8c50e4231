import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { cli, gate } from '../support/project.js';
import { served, URL } from '../support/served.js';

const SAID = /Gates on did far worse in the discarded round than later: in b, every request( to GET \/item)? took/;

/** A miss takes 150 ms. The cache is a file that outlives the deployments, and `fills` says who writes it. */
function cached(fills, config, files) {
  const handler = `(q, r) => {
    if (q.url !== '/item' || fs.existsSync('cache')) return r.end('x');
    if (${fills}) fs.writeFileSync('cache', '');
    setTimeout(() => r.end('x'), 150);
  }`;
  return served(
    handler,
    {
      rounds: { min: 3, max: 3, discard: 1 },
      benchmarks: { b: { http: { url: `${URL}/item`, requests: 40, concurrency: 4 } } },
      metrics: { Time: { value: 'b.p50', bar: 'at most 500ms higher' } },
      ...config,
    },
    { before: "const fs = require('fs');", files },
  );
}

describe.concurrent('a candidate that is slow until the baseline has run', () => {
  test.each(['flip', 'interleave'])('is named under %s, and again by judge', async (pairing) => {
    const { stdout, all, folder } = await cached('!on', { pairing });
    expect(stdout, all).toMatch(SAID);
    expect((await cli(folder, ['judge', 'perf-gate-results'])).stdout).toMatch(SAID);
  });

  test.skipIf(!hasProgram('k6'))('is named if only one endpoint has the cache', async () => {
    const script = `import http from 'k6/http';
      export const options = { vus: 4, iterations: 40 };
      export default () => ['/a', '/item'].map((path) => http.get(__ENV.AT + path));`;
    const benchmarks = { b: { k6: { script: 'load.js', env: { AT: URL } } } };
    const { stdout, all } = await cached('!on', { benchmarks }, { 'load.js': script });
    expect(stdout, all).toContain('every request to GET /item took');
  });

  test.each([
    ['[ $GATE = on ] ||', true],
    ['', false],
  ])('as a repeated command in which "%s touch" fills the cache', async (only, isNamed) => {
    const { stdout, all } = await gate({
      pairing: 'interleave',
      rounds: { min: 3, max: 3, discard: 1 },
      benchmarks: { b: { run: `[ -e cache ] || { sleep 2; ${only} touch cache; }`, repeat: 2 } },
      metrics: { Time: 'median(b.duration)' },
    });
    expect(stdout.includes('in b, even the fastest repeat took'), all).toBe(isNamed);
  });

  test('is not one that fills the cache itself', async () => {
    const { code, stdout, all } = await cached('true');
    expect([code, SAID.test(stdout)], all).toEqual([0, false]);
  });
});

describe.concurrent('a deployment that comes up broken', () => {
  /** `isBroken` may read `nth`, which counts the side's deployments from 1. */
  const deployed = (isBroken, answer, config, files) =>
    served(
      `(q, r) => (q.url === '/' && ${isBroken} ? ${answer} : r.end('{"items":[1,2,3]}'))`,
      {
        rounds: { min: 3, max: 5, discard: 1 },
        metrics: { Time: { value: 'b.p50', bar: 'at most 500ms higher' } },
        ...config,
      },
      {
        before: "const fs = require('fs'); fs.appendFileSync('n-' + on, '.'); const nth = fs.statSync('n-' + on).size;",
        files,
      },
    );
  const REFUSED = 'r.writeHead(500).end()';

  test.each([
    ['fails', REFUSED, 'flip', 'status 500 against status 200'],
    ['fails', REFUSED, 'interleave', 'status 500 against status 200'],
    [
      'takes far more memory',
      `r.end('{"items":[1,2,3]}', () => (globalThis.kept ??= Buffer.alloc(5e8, 1)))`,
      'flip',
      'it held',
    ],
    ['answers with nothing', `r.end('{"items":[     ]}')`, 'flip', '"items" empty, zero or missing in 100%'],
  ])('and %s in the discarded round alone is named, and every round is run', async (_, answer, pairing, said) => {
    const { code, stdout, all } = await deployed('on && nth === 1', answer, { pairing });
    expect([code, stdout], all).toEqual([0, expect.stringContaining(`discarded round than later: in b, ${said}`)]);
    expect(stdout).toContain('Rounds: 5,');
  });

  test('and logs errors in colour in the discarded round alone is named', async () => {
    const logging = `(console.log('\\x1b[31mERROR\\x1b[0m no queue'), r.end('{"items":[1,2,3]}'))`;
    const { stdout, all } = await deployed('on && nth === 1', logging);
    expect(stdout, all).toContain('than later: 30 errors in its log, such as "ERROR no queue", against 0');
  });

  const SLOW = `setTimeout(() => r.end('{"items":[1,2,3]}'), 400)`;
  const NTH_REQUEST = '(globalThis.seen = (globalThis.seen ?? 0) + 1)';

  test.each([
    ['every third request', `${NTH_REQUEST} % 3 === 0`, true],
    ['one late request', `${NTH_REQUEST} === 28`, false],
    ['the first requests', `${NTH_REQUEST} < 5`, false],
  ])('whether one that is slow in %s is named', async (_, isSlow, isNamed) => {
    const { stdout, all } = await deployed(`on && nth === 1 && ${isSlow}`, SLOW);
    expect(stdout.includes('a quarter of the last requests took'), all).toBe(isNamed);
  });

  test('once more in a later round does not end the gate early', async () => {
    const { stdout, all } = await deployed('on && [1, 5].includes(nth)', `r.end('{"items":[     ]}')`);
    expect(stdout, all).toContain('Rounds: 5,');
  });

  // Without `discard`, a timed load lasts only half a second in that round.
  const CUT = { rounds: { min: 3, max: 3 } };

  test('in the short load of the default discarded round is named', async () => {
    const benchmarks = { b: { http: { url: URL, duration: '600ms', concurrency: 1 } } };
    const { stdout, all } = await deployed('on && nth === 1', REFUSED, { ...CUT, benchmarks });
    expect(stdout, all).toContain('discarded round than later: in b, status 500 against status 200');
  });

  test.skipIf(!hasProgram('k6'))("and fails a check in k6's short load is named", async () => {
    const script = `import http from 'k6/http'; import { check } from 'k6';
      export const options = { vus: 1, duration: '1s' };
      export default () => check(http.get(__ENV.AT), { whole: (r) => r.body.includes('3') });`;
    const config = { ...CUT, benchmarks: { b: { k6: { script: 'load.js', env: { AT: URL } } } } };
    const { stdout, all } = await deployed('on && nth === 1', `r.end('{"items":[1,2,2]}')`, config, {
      'load.js': script,
    });
    expect(stdout, all).toContain("discarded round than later: in b, 100% of k6's checks failed");
  });

  test('once in four blocks, although three rounds do not meet it', async () => {
    const { code, all } = await deployed('on && nth % 4 === 1', REFUSED);
    expect(code, all).toBe(3);
  });

  test('on both sides is a cold start', async () => {
    const { code, warnings, stdout, all } = await deployed('nth === 1', REFUSED);
    expect([code, warnings.includes('rounds-set-aside')], all).toEqual([0, false]);
    expect(stdout).toContain('Rounds: 3,');
  });
});
