import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { DIST, gate, project, start, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const MEASURED = { rounds: 1, benchmarks: { b: { run: 'true' } }, metrics: { Time: 'b.duration' } };
const config = (more, text = '') => `${text}\n${stringify(withDefaults({ ...MEASURED, ...more }), { lineWidth: 0 })}`;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const doubling = (line) => `x:\n  - &a0 {a: 1}\n${many(40, (at) => `  - &a${at + 1} ${line(`*a${at}`)}`).join('\n')}`;

/** With 512 MB for all of the process's data. */
async function capped(text, args = ['run'], files = {}) {
  const command = ['-c', 'ulimit -d 524288; exec "$@"', 'sh', process.execPath, join(DIST, 'cli.js'), ...args];
  const { code, all } = await start('sh', command, { cwd: project({ 'perf-gate.yml': text, ...files }) }).ended;
  expect(all).not.toMatch(/^\s+at .*:\d+:\d+\)?$|Please report/m);
  return [code, all];
}

test.each([
  ['a large config', config({ title: 'x'.repeat(1e6) }), 'over the limit of 1 MB'],
  ['nesting', config({}, `x: ${'['.repeat(60)}${']'.repeat(60)}`), 'nested over 50 deep'],
  ['nesting beyond the stack', config({}, `x: ${'['.repeat(1e5)}${']'.repeat(1e5)}`), '50 deep'],
  [
    'aliases',
    config(
      {},
      doubling((alias) => `[${alias}, ${alias}]`),
    ),
    'over 200,000 values',
  ],
  [
    'merges',
    config(
      {},
      doubling((alias) => `{<<: [${alias}, ${alias}]}`),
    ),
    'over 200,000 values',
  ],
  ['an alias inside itself', config({}, 'x: &a [*a]'), '*a is used inside itself'],
  ['variables', config({ vars: Object.fromEntries(many(501, (at) => [`V${at}`, 1])) }), '500 variables'],
  [
    'variables that double',
    config({ vars: { V0: 'x', ...Object.fromEntries(many(60, (at) => [`V${at + 1}`, `$V${at}$V${at}`])) } }),
    'over 1,000,000 characters',
  ],
  ['a formula', config({ metrics: { Time: `${'('.repeat(1000)}b.duration${')'.repeat(1000)}` } }), '2000 characters'],
  ['cells', config({ sweep: Object.fromEntries(many(60, (at) => [`A${at}`, [1, 2]])) }), 'the most is 1000'],
  [
    'rows',
    config({ sweep: { A: many(1000, String) }, metrics: Object.fromEntries(many(21, (at) => [at, 'b.duration'])) }),
    'limit of 20,000 rows',
  ],
  ['a template without end', config({ template: '/dev/zero' }), 'over the limit of 1 MB'],
])('%s past the limit is refused', async (_, text, message) => {
  expect(await capped(text)).toEqual([2, expect.stringContaining(message)]);
});

test('the deepest formula and a thousand aliases are within the limits', async () => {
  const metrics = `metrics:\n  Deep: "${'-'.repeat(1980)}b.duration"\n  First: &m {value: b.duration}\n${many(1000, (at) => `  M${at}: *m`).join('\n')}`;
  expect((await capped(config({ metrics: undefined }, metrics)))[0]).toBe(0);
});

test('a step may print 1 GB, but not to be saved or parsed', async () => {
  const flood = (bytes) => `[ $GATE = on ] || head -c ${bytes} /dev/zero`;
  expect((await capped(config({ deploy: flood(1e9) })))[0]).toBe(0);
  expect(await capped(config({ deploy: { run: flood(2e5), save: 'X' } }))).toEqual([
    3,
    expect.stringContaining('over 128 kB'),
  ]);
  expect(await capped(config({ benchmarks: { b: { run: flood(257e6), parse: 'json' } } }))).toEqual([
    3,
    expect.stringContaining('over 256 MB'),
  ]);
});

test('what the repeats of a command print does not add up without end', async () => {
  const b = { run: 'yes | head -c 900000 || true; echo end of $ITERATION', repeat: 10 };
  const { folder, read } = await gate({ ...MEASURED, variants: { Only: null }, benchmarks: { b } });
  const log = read(readdirSync(folder, { recursive: true }).find((name) => name.endsWith('/b.log')));
  expect(log.length).toBeLessThanOrEqual(2e6);
  expect(log.slice(-100)).toContain('end of 10');
});

test('a scrape without end is refused', async () => {
  const { url } = await recordingServer((_, response) => {
    const more = () => response.write('a 1\n'.repeat(2 ** 18), (error) => error || more());
    more();
  });
  const benchmarks = { b: { run: 'true', collect: { c: { scrape: url, values: { a: 'a' } } } } };
  expect(await capped(config({ benchmarks, metrics: { A: { value: 'b.c.a', bar: 'under 5' } } }))).toEqual([
    3,
    expect.stringContaining('over the limit of 64 MB'),
  ]);
});

test.each(['parse', 'selector'])('a regex that backtracks in a %s is stopped', async (place) => {
  const [bait, pattern] = [`${'a'.repeat(50)}b`, '(a+)+c'];
  const { url } = await recordingServer((_, response) => response.end(`m{l="${bait}"} 1\n`));
  const b =
    place === 'parse'
      ? { run: `echo ${bait}`, parse: { regex: `(?<m>${pattern})` } }
      : { run: 'true', collect: { c: { scrape: url, values: { m: `m{l=~"${pattern}"}` } } } };
  const metrics = { M: { value: place === 'parse' ? 'b.m' : 'b.c.m', bar: 'under 5' } };
  expect(await capped(config({ variants: { Only: null }, benchmarks: { b }, metrics }))).toEqual([
    3,
    expect.stringContaining('took over 5 s'),
  ]);
});
