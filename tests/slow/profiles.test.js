import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { findChromium } from '../support/machine.js';
import { gate, printing } from '../support/project.js';
import { served, URL } from '../support/served.js';

const BLOCKING = { rounds: 1, metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } } };
const timed = (profile, on = 2) => ({
  ...BLOCKING,
  benchmarks: { b: { ...printing({ ms: 1 }, { ms: on }), profile } },
});
const HOSTILE = '</script><img/src=x/onerror=document.title=1>[a](b)';
const STACKS = {
  run: `echo 'main;old 600'; echo "main;outer;"'${HOSTILE}'" $([ $GATE = on ] && echo 900 || echo 400)"; echo 'main;rest 900'`,
};

describe.concurrent('profiles', () => {
  test("Node's inspector names the function, and the cost has a field", async () => {
    const before =
      'function hashAll() { let x = 1; for (let i = 0; i < 2e7; i++) x = Math.imul(x, 31) ^ i; return x; }';
    const config = {
      ports: ['INSPECT_PORT'],
      pairing: 'interleave',
      benchmarks: {
        b: { http: { url: URL, requests: 30, concurrency: 1 }, profile: { node: '127.0.0.1:$INSPECT_PORT' } },
      },
      metrics: {
        CPU: { value: 'b.cpu_per_request', only: 'Gates on', bar: 'under 1ms' },
        Memory: 'b.peak_memory',
        Size: 'b.response_bytes',
      },
    };
    const handler = `function answer(_, r) { if (on) hashAll(); r.end('four'); }`;
    const { code, stdout, results, folder, row } = await served(handler, config, {
      before,
      flags: '--inspect=127.0.0.1:$INSPECT_PORT',
    });
    expect(code, stdout).toBe(1);
    expect(stdout).toMatch(/more CPU time in hashAll \(server.cjs:1, \+[\d.]+ ms a request, called from answer\)/);
    expect([
      row('Size').values['Gates on'],
      row('Memory').values['Gates on'] > 1e7,
      row('CPU').samples['Gates on'].length,
    ]).toEqual([4, true, 1]);
    expect(
      existsSync(
        join(
          folder,
          'perf-gate-results',
          results.files.find((name) => name.endsWith('.cpuprofile')),
        ),
      ),
    ).toBe(true);
  });

  test('time that is not CPU time is called waiting, on a PASS too', async () => {
    const config = {
      rounds: { min: 5, max: 5, discard: 0 },
      benchmarks: {
        b: { http: { url: URL, requests: 40, concurrency: 20 }, profile: { run: "echo 'main;answer 1000'" } },
      },
      metrics: { Time: { value: 'b.p50', bar: 'under 100s' } },
    };
    const { code, stdout } = await served(
      '(q, r) => setTimeout(() => r.end(), q.url === "/health" ? 0 : on ? 1500 : 200)',
      config,
    );
    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(/Median latency[\s\S]*GET \/ [\s\S]*no function rose[\s\S]*the system is waiting/);
  });

  test.each([
    [{ run: 'echo denied >&2; exit 1' }, 'exited with code 1: denied'],
    [{ run: 'echo hello' }, 'has no folded stacks'],
    [{ pprof: `${URL}/debug/pprof` }, 'could not be read'],
    [{ node: '127.0.0.1:$PORT' }, 'could not be read'],
  ])('%o fails, and the verdict stands', async (profile, said) => {
    const { code, stdout } = await gate(timed(profile, 1), { args: ['--profile'] });
    expect([code, stdout]).toEqual([0, expect.stringContaining(said)]);
  });

  test('a deploy that fails in the profile round leaves the verdict too', async () => {
    const { code, stdout } = await gate({ ...timed(STACKS), deploy: ['[ $ROUND != 0 ]'] });
    expect([code, stdout]).toEqual([1, expect.stringContaining('There is no profile')]);
  });

  test('none is taken if nothing blocks or moves', async () => {
    const { code, results } = await gate(timed(STACKS, 1));
    expect([code, results.profiles]).toEqual([0, undefined]);
  });

  test.skipIf(!findChromium())(
    'the flame graph can be searched and zoomed, and names stay text',
    async ({ expect }) => {
      const { folder, read } = await gate(timed(STACKS));
      expect(read('perf-gate-results/report.md')).toContain(
        '&lt;/script>&lt;img/src=x/onerror=document.title=1>\\[a\\](b)',
      );
      const browser = await launchBrowser();
      try {
        const page = await browser.newPage({ colorScheme: 'dark' });
        const [requests, errors] = [[], []];
        page.on('request', (request) => requests.push(request.url()));
        page.on('pageerror', (error) => errors.push(error));
        await page.goto(pathToFileURL(join(folder, 'perf-gate-results/report.html')).href);
        const frame = (name) => page.locator('.graph g').filter({ hasText: name });
        await page.getByRole('searchbox').fill('[A](');
        await expect.poll(() => page.locator('output').textContent(), { timeout: 30_000 }).toContain('37.5%');
        await frame('outer').click();
        await expect.poll(() => frame('old').count(), { timeout: 30_000 }).toBe(0);
        expect([await frame(HOSTILE).count(), await page.locator('img').count(), requests.length, errors]).toEqual([
          1,
          0,
          1,
          [],
        ]);
      } finally {
        await browser.close();
      }
    },
  );
});
