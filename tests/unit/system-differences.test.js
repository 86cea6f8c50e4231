import { expect, test } from 'vitest';
import { lostReplicas } from '../../src/analysis/hidden-failures';
import { brokenContainer, systemWarnings } from '../../src/analysis/system-differences';
import { isDebugLine, outcomesIn, pathsIn, tellsOfARead } from '../../src/formats/logged-work';
import { mayCountWork } from '../../src/measure/field-names';
import { containerStatesIn } from '../../src/rigs/kubernetes/health/container-states';

const WELL = { running: 2, unhealthy: 0, failed: 0, done: 0, restarts: 0, logLines: 60 };

/** Each side has, for each round, how its worker differs from one that is well. */
function runsOf(A, B, allowsRestarts = false) {
  return Object.entries({ A, B }).flatMap(([variant, rounds]) =>
    rounds.map((change, round) => ({
      variant,
      round,
      loads: new Map(),
      system: { allowsRestarts, parts: new Map(change ? [['worker', { ...WELL, ...change }]] : []) },
    })),
  );
}
const thrice = (change) => [change, change, change];

test.each([
  ['hangs', thrice({}), thrice({ unhealthy: 1 }), 'failed its health check', 'worker failed its health check'],
  ['fails one health check', thrice({}), [{}, { unhealthy: 1 }, {}], undefined, undefined],
  ['is unhealthy in the only round', [{}], [{ unhealthy: 1 }], undefined, 'worker failed its health check'],
  ['is unhealthy on both sides', thrice({ unhealthy: 1 }), thrice({ unhealthy: 1 }), undefined, undefined],
  ['ends with an error', [{}], [{ failed: 1 }], 'ended with an error', 'worker ended with an error'],
  ['restarts', thrice({}), thrice({ restarts: 3 }), undefined, '3 restarts of worker against 0'],
  ['restarts on both sides', thrice({ restarts: 2 }), thrice({ restarts: 3 }), undefined, undefined],
  ['is not there', [{}], [undefined], undefined, '0 of worker running against 2'],
  ['never finishes', [{ running: 0, done: 1 }], [{ running: 1 }], undefined, 'worker was still running'],
  ['falls silent', thrice({}), thrice({ logLines: 5 }), undefined, '5 lines in the log of worker against 60'],
  ['seldom logs', [{ logLines: 4 }], [{ logLines: 0 }], undefined, undefined],
  ['is new', [undefined], [{}], undefined, undefined],
  ['loses a replica', thrice({}), thrice({ running: 1 }), undefined, '1 of worker running against 2'],
  ['is scaled late once', [{}], [{ running: 1 }], undefined, undefined],
])('a worker that %s', (_, A, B, error, warning) => {
  const runs = runsOf(A, B);
  expect([brokenContainer(runs, 'A', 'B'), systemWarnings(runs, ['A', 'B'])[0]?.message]).toEqual(
    [error, warning].map((text) => text && expect.stringContaining(text)),
  );
  expect(brokenContainer(runsOf(A, B, true), 'A', 'B')).toBeUndefined();
});

test.each([
  ['its output, beside a file that both sides fill', [0, 9000], [200, 9000], '200 errors'],
  ['a file', [0, 0], [0, 300], '300 errors'],
  ['a file that both sides fill', [0, 9000], [0, 9000], undefined],
])('errors that a container writes to %s', (_, A, B, said) => {
  const runs = runsOf(thrice({}), thrice({}));
  for (const { variant, system } of runs)
    [system.logged, system.loggedInFiles] = { A, B }[variant].map((count) => ({ count }));
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  ['is gone from one replica', [2, 0], [2, 1], 'only 1 of 2 replicas had lag'],
  ['only the leader has', [2, 1], [2, 1], undefined],
  ['the leader of more replicas has', [1, 0], [3, 2], undefined],
])('a gauge that %s', (_, usual, own, said) => {
  const pair = [usual, own].map(([total, failed]) => ({ replicas: new Map([['lag', { total, failed }]]) }));
  expect(lostReplicas([pair], 'lag')).toEqual(said && expect.stringContaining(said));
});

test.each([
  [[12, 12, 12], [12, 6, 12], '6 against 12 Widget objects'],
  [[12, 14, 13], [12, 6, 12], undefined],
  [[12, 14, 13], [6, 0, 6], '0 against 12 Widget objects'],
  [[12, 0, 12], [0, 0, 0], undefined],
  [[12, 12, 12], [12, 14, 11], undefined],
])('%o objects on the baseline, and %o', (A, B, said) => {
  const runs = runsOf(thrice({}), thrice({}));
  for (const { variant, round, system } of runs)
    system.objects = new Map([['Widget objects', { A, B }[variant][round]]]);
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  [{}, undefined],
  [{ logLines: 2 }, '2 lines in the log of mailer against 60'],
])('a worker that is renamed, and has %o', (change, said) => {
  const runs = runsOf(thrice({}), thrice({}));
  for (const { system } of runs.slice(3)) system.parts = new Map([['mailer', { ...WELL, ...change }]]);
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  [120, undefined],
  [60, '0 lines in the log of worker against 60'],
])('a worker that falls silent, while another logs %i lines in place of 60', (logLines, said) => {
  const runs = runsOf(thrice({}), thrice({ logLines: 0 }));
  for (const { variant, system } of runs) system.parts.set('other', variant === 'A' ? WELL : { ...WELL, logLines });
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

const podOf = (uid, phase, status, kind = 'ReplicaSet') => ({
  kind: 'Pod',
  metadata: { name: uid, namespace: 'own', uid, ownerReferences: [{ kind, uid: 'owner' }] },
  status: { phase, containerStatuses: [{ name: 'worker', restartCount: 0, ...status }] },
});
const ended = (uid, phase, exitCode) => podOf(uid, phase, { state: { terminated: { exitCode } } }, 'Job');

test.each([
  ['is ready', [podOf('up', 'Running', { ready: true, state: { running: {} } })], ['running']],
  ['was ready', [podOf('up', 'Running', { ready: false, state: { running: {} } })], ['unhealthy']],
  ['is still starting', [podOf('new', 'Running', { ready: false, state: { running: {} } })], ['running']],
  ['keeps crashing', [podOf('up', 'Running', { state: { waiting: { reason: 'CrashLoopBackOff' } } })], ['failed']],
  ['is of a Job that failed', [ended('a', 'Failed', 1)], ['failed']],
  ['is of a Job that succeeded in the end', [ended('a', 'Failed', 1), ended('b', 'Succeeded', 0)], ['idle', 'done']],
])('the state of a pod that %s', async (_, pods, expected) => {
  const states = await containerStatesIn({ text: async () => '' }, { pods, namespace: 'own' }, new Set(['up']), 10);
  expect(states.map(({ state }) => state)).toEqual(expected);
});

test.each([
  ['gets three writes in four', 300, 225, 'the log of worker has 25% less of "requests that write"'],
  ['gets as many writes for each request', 150, 150, undefined],
])('a part that %s', (_, requests, writeLines, said) => {
  const runs = runsOf(thrice({ writeLines: 300 }), thrice({ writeLines }));
  for (const run of runs) run.loads.set('b', { work: { requests: run.variant === 'A' ? 300 : requests } });
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  ['DEBUG pool checkout conn=3', true],
  ['{"level":20,"msg":"pool checkout"}', true],
  ['level=debug msg="order stored"', false],
  ['DEBUG processing 17', false],
  ['INFO pool checkout', false],
])('whether %s may be turned off in silence', (line, isDebug) => {
  expect(isDebugLine(line)).toBe(isDebug);
});

test('what a cache saves is no work left undone', () => {
  expect(['loaded product 7 from db', 'loaded 500 rows'].map(tellsOfARead)).toEqual([true, false]);
  expect(['db_rows_inserted_total', 'db_rows_read_total'].map(mayCountWork)).toEqual([true, false]);
  expect(['db_pool_acquired_total', 'orders_total', 'pool_jobs_total'].map(mayCountWork)).toEqual([false, true, true]);
});

test.each([
  [0.5, 'less of "requests that write", in every round'],
  [1, undefined],
])('a share of %d of the writes, where one round has a second load to check the pairing', (share, said) => {
  const rounds = (loads, part) => loads.map((each) => ({ readLines: 300 * each, writeLines: 300 * each * part }));
  const runs = runsOf(rounds([1, 1, 2.4], 1), rounds([1, 1, 2], share));
  for (const run of runs) run.loads.set('b', { work: { requests: 300 } });
  for (const { system } of runs) system.parts.get('worker').logLines = 0;
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  [
    'goes idle behind answers of the usual time',
    { worker: 0, ms: 20 },
    'worker stayed idle, at 0 ms of CPU a request against 2 ms',
  ],
  ['goes idle behind a cache', { worker: 0, ms: 4 }, undefined],
  [
    'goes idle, and has the name of a busy one',
    { worker: 0, ms: 20, isNamedAlike: true },
    'app of worker stayed idle, at 0 ms of CPU a request against 2 ms',
  ],
  ['needs half the CPU', { worker: 100, ms: 20 }, undefined],
])('a container that %s', (_, change, said) => {
  const useOf = (worker) =>
    change.isNamedAlike
      ? { app: { cpuMs: 100 + worker, cpuMsByWorkload: new Map(Object.entries({ web: 100, worker })) } }
      : { web: { cpuMs: 100 }, worker: { cpuMs: worker } };
  const loadOf = ({ worker, ms }) => ({
    work: { requests: 100, requestMs: 100 * ms },
    cost: { requests: 100, use: new Map(Object.entries(useOf(worker))) },
  });
  const runs = runsOf(thrice({}), thrice({})).map((run) => ({
    ...run,
    loads: new Map([['b', loadOf(run.variant === 'A' ? { worker: 200, ms: 20 } : change)]]),
  }));
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  [60, undefined],
  [10, '0 lines in the log of worker against 60'],
])('a worker that falls silent, where %i of its 60 lines were errors', (count, said) => {
  const runs = runsOf(thrice({}), thrice({ logLines: 0 }));
  for (const { variant, system } of runs) system.logged = { count: variant === 'A' ? count : 0 };
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

const pages = (count, query = '') => Array.from({ length: count }, (_, page) => `GET /items?page=${page}${query} 200`);
test.each([
  ['stops halfway', pages(10), 0, 1],
  ['lacks one page', pages(19), 0, 0],
  ['asks for larger pages', pages(10, '&size=50'), 0, 0],
  ['has its access log turned off', [], 0, 0],
  ['is a load, which may be slower', pages(10), 100, 0],
])('a client that %s', (_, lines, requests, count) => {
  const runs = runsOf(thrice({}), thrice({})).map((run) => ({
    ...run,
    loads: new Map([['b', { work: { requests } }]]),
    system: { ...run.system, paths: pathsIn(run.variant === 'A' ? pages(20) : lines) },
  }));
  expect(systemWarnings(runs, ['A', 'B'])).toHaveLength(count);
});

test.each([
  ['job 7 outcome=duplicate', '10 counted as "outcome.duplicate" against "outcome.applied" alone'],
  ['{"job":7,"outcome":"ignored"}', '10 counted as "outcome.ignored"'],
  ['job 7 outcome=cached', undefined],
  ['job 7 outcome=done', undefined],
  ['job 7 outcome=queued', undefined],
  ['job 7 outcome=miss', undefined],
])('a worker that logs a quarter of its jobs as %s', (line, said) => {
  const runs = runsOf(thrice({}), thrice({}));
  for (const { variant, system } of runs)
    system.outcomes = outcomesIn(
      Array(40)
        .fill('job 7 outcome=applied')
        .fill(line, variant === 'A' ? 40 : 30),
    );
  expect(systemWarnings(runs, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});
