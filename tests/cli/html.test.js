import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { findChromium } from '../support/machine.js';
import { gate } from '../support/project.js';

const HOSTILE = '<img src="http://127.0.0.1:9/x" onerror="document.title=1"></svg>';
const CONFIG = {
  title: `A title ${HOSTILE}`,
  template: 'prose.md',
  sweep: { SIZE: [1, 2, 4] },
  deploy: [{ run: 'node server.mjs', background: true }, { wait: 'http://127.0.0.1:$PORT' }],
  benchmarks: {
    load: { http: { url: 'http://127.0.0.1:$PORT', requests: 20, concurrency: 2 } },
    work: {
      run: '[ $GATE = on ] && echo $((130 * SIZE + ROUND)) || echo $((100 * SIZE))',
      parse: { regex: '(?<ms>.+)' },
    },
    soak: { run: 'seq $SIZE 300', parse: { regex: '(?<rss>\\d+)' }, once: true },
    grow: { stages: { Empty: 'true', Full: 'sleep 0.05' }, once: true },
  },
  metrics: {
    Work: { value: 'work.ms', unit: 'ms', bar: 'under 10% higher' },
    [`A label that is long enough to need several lines on a phone ${HOSTILE}`]: {
      value: 'work.ms',
      bar: 'under 1000',
    },
    Median: 'load.p50',
    Drift: 'drift(soak.rss)',
    Growing: 'grow.duration',
  },
};
const files = {
  'server.mjs': `(await import('node:http')).createServer((_, answer) => answer.end()).listen(process.env.PORT, '127.0.0.1');`,
  'prose.md': `Some **prose**.\n\n![picture](http://127.0.0.1:9/y)\n\n<script>document.title = 2</script>\n\n{{table}}`,
};

describe.skipIf(!findChromium())('report.html', () => {
  let [browser, url] = [];
  beforeAll(async () => {
    const { folder, code, all } = await gate(CONFIG, { files });
    expect(code, all).toBe(1);
    url = pathToFileURL(join(folder, 'perf-gate-results/report.html')).href;
    browser = await launchBrowser();
  }, 120_000);
  afterAll(() => browser?.close());

  async function open(options) {
    const page = await browser.newPage(options);
    const fetched = [];
    await page.route(/^http/, (route) => fetched.push(route.request().url()) && route.abort());
    await page.goto(url);
    return Object.assign(page, { fetched });
  }

  test('has every kind of chart, needs no network, and keeps text as text', async () => {
    const page = await open();
    expect(await page.locator('section:has(svg) > h3').allTextContents()).toEqual([
      ...['The sweep', 'Each interval against its bar', 'Latency distributions', 'Soaks and trends', 'Stages'],
      ...['The rounds in time order', 'Where the time went'],
    ]);
    expect([await page.title(), await page.locator('strong').textContent()]).toEqual([
      expect.stringContaining(HOSTILE),
      'prose',
    ]);
    expect([page.fetched, await page.locator('script, [onerror]').count()]).toEqual([[], 0]);
    expect(await page.content()).not.toMatch(/NaN|undefined|Infinity/);
  });

  test('draws a failing interval in the hatched part, and a passing one outside it', async () => {
    const page = await open();
    const isOnTheBadSide = async (verdict) => {
      const chart = page.locator('figure', { hasText: verdict }).first();
      const [dot, bad] = await Promise.all(['.estimate', '.hatch'].map((part) => chart.locator(part).boundingBox()));
      const bar = await chart.locator('.limit').boundingBox();
      expect(bad.x + bad.width).toBeGreaterThan(bar.x + 10);
      return dot.x > bar.x;
    };
    expect([await isOnTheBadSide('FAIL'), await isOnTheBadSide('PASS')]).toEqual([true, false]);
  });

  test('tells the sides apart without colour', async () => {
    const keys = (await open()).locator('.legend').first().locator('g');
    const looks = await keys.evaluateAll((all) =>
      all.map(({ children }) => [...children].map((each) => each.outerHTML)),
    );
    expect([looks.length, looks[0][0] === looks[1][0], looks[0][1] === looks[1][1]]).toEqual([2, false, false]);
  });

  test('fits a phone, verdicts and axis labels included', async () => {
    const page = await open({ viewport: { width: 360, height: 700 } });
    const overflow = await page.evaluate(() => {
      const sticksOut = (part, frame) => {
        const [inner, outer] = [part, frame].map((each) => each.getBoundingClientRect());
        return inner.left < outer.left - 1 || inner.right > outer.right + 1;
      };
      const parts = [...document.querySelectorAll('svg text, .cards td:last-child')];
      const cut = parts.filter((part) => sticksOut(part, part.closest('svg, body')));
      return [document.documentElement.scrollWidth, parts.length > 100, cut.map(({ textContent }) => textContent)];
    });
    expect(overflow).toEqual([360, true, []]);
  });

  test.each(['light', 'dark'])('is legible in %s', async (colorScheme) => {
    const page = await open({ colorScheme });
    const [paper, ...inks] = await page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      ...[...document.querySelectorAll('h1, .hint, g')].map((part) => getComputedStyle(part).color),
    ]);
    const luminance = (colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, part, at) => sum + part * (colour.match(/\d+/g)[at] / 255) ** 2.2, 0.05);
    const contrast = (ink) => (luminance(ink) / luminance(paper)) ** (colorScheme === 'dark' ? 1 : -1);
    expect(Math.min(...inks.map(contrast))).toBeGreaterThan(4.5);
  });
});
