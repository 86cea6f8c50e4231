import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { cli } from '../support/project.js';
import { served, URL } from '../support/served.js';

const SAID = /In the first load of b on Gates on, which is discarded, every request( to GET \/item)? took/;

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

  test('is not one that fills the cache itself', async () => {
    const { code, stdout, all } = await cached('true');
    expect([code, SAID.test(stdout)], all).toEqual([0, false]);
  });
});
