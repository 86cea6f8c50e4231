import { describe, expect, test } from 'vitest';
import { served, URL } from '../support/served.js';

describe.concurrent('interleaving does not hide', () => {
  test('a queue that drains while its side rests', async () => {
    // The queue is emptied whenever the other side has had a turn. It fills by the clock, and so also on a busy machine.
    // Until the sides take turns it never does, or its stall would make the slices too long.
    const handler = `(_, r) => {
      const fs = require('fs');
      if (!on) fs.writeFileSync('rested', '');
      else if (fs.existsSync('rested')) [rests, emptiedAt] = [rests + 1, fs.rmSync('rested') ?? Date.now()];
      setTimeout(() => r.end(), rests > 1 && Date.now() - emptiedAt > 1800 ? 4000 : 5);
    }`;
    const benchmarks = { b: { http: { url: URL, duration: '3s', concurrency: 1 } } };
    const config = { pairing: 'interleave', rounds: { max: 1, discard: 1 }, benchmarks };
    const { results, warnings, all } = await served(handler, config, { before: 'let rests = 0, emptiedAt;' });
    expect([results.pairing, warnings], all).toEqual(['flip', expect.arrayContaining(['slices-disagree'])]);
  });

  test.skipIf(process.platform !== 'linux').each([
    ["'app.db', 'w+'", 'write', 'flip'],
    ["'app.db', 'w+'", 'read', 'interleave'],
    ["process.env.PORT + '.db', 'w+'", 'write', 'interleave'],
    ["'app.log', 'a+'", 'write', 'interleave'],
  ])('sides that both open %s and %s it end in %s', async (opened, use, pairing) => {
    const before = `const fs = require('fs'); const file = fs.openSync(${opened});`;
    const handler = `(_, r) => r.end(void fs.${use}Sync(file, Buffer.alloc(1)))`;
    const { results, all } = await served(handler, { pairing: 'interleave' }, { before });
    expect(results.pairing, all).toBe(pairing);
  });

  test.each([
    [
      'lives on the cache that the baseline writes',
      "on ? fs.existsSync('cache') : !fs.writeFileSync('cache', '')",
      1,
      'flip',
    ],
    ['holds a lock that slows both', "!fs.existsSync('lock')", 1, 'flip'],
    ['shares nothing', 'true', 0, 'interleave'],
  ])('an interleaved candidate that %s', async (_, isFast, exit, pairing) => {
    const before = `const fs = require('fs'); if (on) fs.writeFileSync('lock', '');`;
    const config = {
      pairing: 'interleave',
      rounds: { max: 1, discard: 1 },
      undeploy: 'rm -f cache lock',
      benchmarks: { b: { http: { url: URL, requests: 9, concurrency: 1 } } },
      metrics: { Time: { value: 'b.p50', bar: 'at most 50ms higher' } },
    };
    const { code, results, all } = await served(`(_, r) => setTimeout(() => r.end(), (${isFast}) ? 5 : 150)`, config, {
      before,
    });
    expect([code, results.pairing], all).toEqual([exit, pairing]);
  });

  // `behind` counts the candidate's requests since the other side last had one.
  // A turn is 20 requests at the first round's pace, which a busy machine may make far slower.
  test.each([
    ['drops', 'flip', '(on && behind > 60 ? ++count : count)'],
    ['a count that keeps up', 'interleave', '++count'],
  ])('%s behind fast answers end in %s', async (_, pairing, counting) => {
    const handler = `(request, r) => {
      if (request.url === '/metrics') return r.end('jobs_total ' + count);
      const fs = require('fs');
      if (!on) fs.writeFileSync('rested', '');
      else if (fs.existsSync('rested')) behind = fs.rmSync('rested') ?? 0;
      behind++;
      ${counting};
      setTimeout(() => r.end(), 30);
    }`;
    const collect = { app: { scrape: `${URL}/metrics`, values: { jobs: 'jobs_total' } } };
    const benchmarks = { b: { http: { url: URL, requests: 80, concurrency: 1 }, collect } };
    const config = {
      pairing: 'interleave',
      rounds: { max: 1, discard: 1 },
      benchmarks,
      metrics: { Jobs: 'b.app.jobs' },
    };
    const { results, all } = await served(handler, config, { before: 'let [behind, count] = [0, 0];' });
    expect(results.pairing, all).toBe(pairing);
  });

  test.each([
    [5, 3],
    [2, 6],
  ])('work that a command leaves for the next of %d repeats', async (repeat, count) => {
    const handler = `(request, r) => {
      const fs = require('fs');
      const isBehind = on && fs.existsSync('last') && String(fs.readFileSync('last')) === 'true';
      fs.writeFileSync('last', String(on));
      setTimeout(() => r.end(), isBehind ? 1500 : 50);
    }`;
    const benchmarks = { b: { run: `curl -fsS ${URL}`, repeat } };
    const rounds = { min: count, max: count, discard: 0 };
    const config = { pairing: 'interleave', rounds, benchmarks, metrics: { Time: 'median(b.duration)' } };
    const { results, all } = await served(handler, config);
    expect([results.pairing, all]).toEqual(['flip', expect.stringContaining('right after a turn of its own')]);
  });
});
