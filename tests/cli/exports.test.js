import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { beforeAll, expect, test } from 'vitest';
import { cli, DIST, gate, printing, start } from '../support/project.js';

const CONFIG = {
  benchmarks: { b: printing({ ms: 100, rps: 50 }, { ms: 200, rps: 25 }) },
  metrics: {
    'Time <&\u0007>': { value: 'b.ms', unit: 'ms', bar: ['under 10% higher', 'under 1s'] },
    '=Rate()': 'b.rps',
    Gone: 'b.nothing',
  },
};
let [failed, broken] = [];
beforeAll(async () => {
  const halfway = { ...CONFIG, metrics: { Time: 'b.ms' }, deploy: '[ $ROUND != 2 ]' };
  [failed, broken] = await Promise.all([gate(CONFIG), gate(halfway)]);
});
const as = async (format, { folder, code } = failed) => {
  const printed = await cli(folder, ['report', 'perf-gate-results', '--format', format]);
  expect(printed.code).toBe(code);
  return printed.stdout;
};

test('csv has a line for each side, with gaps empty and no formula', async () => {
  const lines = parse(await as('csv'), { columns: true });
  expect(lines.map(({ variant, value, delta, verdict }) => [variant, value, delta, verdict].join()).slice(3)).toEqual([
    'Gates on,200,1,pass',
    'Gates off,50,,',
    'Gates on,25,-0.5,',
    'Gates off,,,',
    'Gates on,,,',
  ]);
  expect(lines[4].metric).toBe("'=Rate()");
});

test('junit has a case for each bar, and one for a run that broke', async () => {
  const suiteOf = async (ran) => {
    const text = await as('junit', ran);
    expect(XMLValidator.validate(text)).toBe(true);
    const options = { ignoreAttributes: false, attributeNamePrefix: '', htmlEntities: true };
    return new XMLParser(options).parse(text).testsuites.testsuite;
  };
  expect(await suiteOf(failed)).toMatchObject({
    ...{ tests: '2', failures: '1', errors: '0' },
    testcase: [{ name: 'Time <&>: <10% higher', failure: { message: expect.stringContaining('+100%') } }, {}],
  });
  expect(await suiteOf(broken)).toMatchObject({ tests: '1', errors: '1' });
});

test('the dashboards get each measured value once, and nothing from a run that broke', async () => {
  expect(JSON.parse(await as('github-action-benchmark')).slice(1)).toEqual([
    { name: 'Time <&\u0007> / Gates on', unit: 'ms', value: 200, range: '200 to 200', extra: 'lower is better' },
    { name: '=Rate() / Gates off', unit: 'req/s', value: 50, range: '50 to 50', extra: 'higher is better' },
    { name: '=Rate() / Gates on', unit: 'req/s', value: 25, range: '25 to 25', extra: 'higher is better' },
  ]);
  expect(Object.values(JSON.parse(await as('bencher'))).slice(1, 3)).toEqual([
    { latency: { value: 2e8, lower_value: 2e8, upper_value: 2e8 } },
    { throughput: { value: 50, lower_value: 50, upper_value: 50 } },
  ]);
  expect([await as('github-action-benchmark', broken), await as('bencher', broken)]).toEqual(['[]\n', '{}\n']);
});

test('html is the file that the run wrote', async () => {
  expect(await as('html')).toBe(failed.read('perf-gate-results/report.html'));
});

test('nor numbers from requests that failed', async () => {
  const failing = { ms: 1, requests: 10, errors: 10 };
  const ran = await gate({ benchmarks: { b: printing(failing, failing) }, metrics: { Time: 'b.ms' } });
  expect(await as('bencher', ran)).toBe('{}\n');
});

test.skipIf(process.platform !== 'linux')('a report that cannot be printed is an error', async () => {
  const script = '"$0" "$1" report perf-gate-results > /dev/full';
  const { code, stderr } = await start('sh', ['-c', script, process.execPath, join(DIST, 'cli.js')], {
    cwd: failed.folder,
  }).ended;
  expect([code, stderr]).toEqual([3, expect.stringContaining('could not be printed')]);
});
