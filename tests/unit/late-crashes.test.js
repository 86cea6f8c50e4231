import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load';
import { mayHideCrash } from '../../src/drivers/crashes';
import { ExperimentError } from '../../src/errors';
import { flip } from '../../src/pairings/flip';
import { Watch } from '../../src/rigs/kubernetes/health/watch';
import { BenchmarkRunner } from '../../src/runner/benchmark-runner';
import { Journal } from '../../src/runner/journal';
import { Variables } from '../../src/settings/variables';
import { project, withDefaults } from '../support/project.js';

/** Runs stages on a system with a slow kubelet: a pod that the step "crash" kills is reported at the third look. */
function rigWith(stages, more) {
  const config = withDefaults({
    cluster: 'existing',
    benchmarks: { b: { stages, ...more } },
    metrics: { Time: 'b.first.duration' },
  });
  const loaded = loadConfig(project({ 'perf-gate.yml': config }), {});
  const controller = new AbortController();
  const system = { looks: 0, hasCrashed: false, dueAt: undefined, stopAt: undefined };
  const forget = () => Object.assign(system, { hasCrashed: false, dueAt: undefined });
  const deployment = {
    name: 'only',
    variables: new Variables(),
    installation: { crashDelayMs: 3000 },
    isSettled: true,
    background: [],
    settle: async () => {},
    acceptChanges: async () => forget(),
    async performAndRead(_, [{ run, installs }]) {
      if (installs) forget();
      if (run?.includes('crash')) Object.assign(system, { hasCrashed: true, dueAt: system.looks + 3 });
      if (run?.includes('fail')) throw new ExperimentError('The step failed.');
      return '';
    },
    async incident() {
      if (++system.looks === system.stopAt) controller.abort(new Error('Out of time.'));
      return system.looks >= system.dueAt ? new ExperimentError('The pod restarted') : undefined;
    },
  };
  deployment.system = deployment;
  const runner = new BenchmarkRunner(loaded.benchmarks[0], loaded, new Journal());
  const host = { signal: controller.signal, keep: () => {} };
  return { system, run: () => runner.run(host, [{ variant: 'Only', deployment }], { number: 1, pairing: flip }) };
}

test.concurrent.each([
  ['in the last stage', { first: 'crash' }],
  ['that fails its step', { first: 'crash; fail' }],
  ['just before a stage replaces the pod', { first: 'crash', second: [{ restart: 'deployment/web' }] }],
])('a crash %s is named', async (_, stages) => {
  await expect(rigWith(stages).run()).rejects.toThrow('The pod restarted on Only');
});

test.concurrent('a crash that is allowed is not left for the next benchmark to find', async () => {
  const { system, run } = rigWith({ first: 'crash' }, { 'allow-restarts': true });
  await run();
  expect(system.hasCrashed).toBe(false);
});

test.concurrent('a budget that runs out during the watch does not hide a failed load', async () => {
  const { system, run } = rigWith({ first: 'fail' });
  system.stopAt = 2;
  await expect(run()).rejects.toThrow('The step failed.');
});

test.concurrent('a later run without failures does not wait', async () => {
  const { system, run } = rigWith({ first: 'true', second: [{ restart: 'deployment/web' }] });
  await run();
  system.looks = 0;
  await run();
  // One after each stage, and one after the benchmark.
  expect(system.looks).toBe(3);
});

test.each([
  ['good requests', { attempts: [{ noun: 'request', failed: 0 }] }, [false, false]],
  ['a failed request', { attempts: [{ noun: 'request', failed: 1 }] }, [true, true]],
  ['iterations without requests', { attempts: [{ noun: 'iteration', failed: 0 }] }, [true, false]],
  ['a flaw', { attempts: [], flaw: 'go test reported a FAIL' }, [true, true]],
])('after %s, whether the first run and a later one are watched', (_, output, expected) => {
  expect([mayHideCrash(output, true), mayHideCrash(output, false)]).toEqual(expected);
});

test('a container that waits out its back-off has crashed', async () => {
  const lastState = { terminated: { exitCode: 5 } };
  const podIn = (state) => ({
    kind: 'Pod',
    metadata: { name: 'web', namespace: 'own', uid: '1' },
    status: { phase: 'Running', containerStatuses: [{ name: 'web', restartCount: 1, state, lastState }] },
  });
  let pod = podIn({ running: {} });
  const api = { list: async (kind) => (kind === 'Pod' ? [pod] : []), text: async () => '' };
  const watch = new Watch({ api }, { namespaces: ['own'], others: [] });
  await watch.acceptChanges();
  expect(await watch.incident()).toBeUndefined();
  pod = podIn({ waiting: { reason: 'CrashLoopBackOff' } });
  expect((await watch.incident())?.message).toBe('Pod own/web restarted (exit code 5)');
});
