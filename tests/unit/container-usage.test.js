import { expect, test } from 'vitest';
import { CgroupUsage } from '../../src/rigs/compose/service-selection';
import { withHost } from '../../src/system/with-host';

const WITHOUT_COUNTERS = { id: 'f'.repeat(64), name: 'job-1' };
const readWhile = (state) =>
  withHost({ environment: process.env, log: () => {} }, (host) =>
    new CgroupUsage('bytes', { list: async () => [{ ...WITHOUT_COUNTERS, state }] }).read(host, [WITHOUT_COUNTERS]),
  );

test('a container that has just ended has no reading', async () => {
  expect(await readWhile('starting')).toEqual([]);
});

test('one that runs without counters is on another machine', async () => {
  await expect(readWhile('running')).rejects.toThrow('Docker Desktop');
});
