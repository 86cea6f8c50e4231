import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadFromPod } from '../../src/drivers/http/http-in-cluster';
import { targetOf } from '../../src/drivers/http/target';
import { launchInCluster } from '../../src/drivers/k6/k6-in-cluster';
import { k6Output } from '../../src/drivers/k6/k6-output';
import { k6Image } from '../../src/drivers/k6/settings';
import { syncedModule } from '../../src/drivers/k6/wrappers';
import { NO_HOOKS } from '../../src/drivers/timing';
import { ClusterInstallation } from '../../src/rigs/kubernetes/installation';
import { LoadJob } from '../../src/rigs/kubernetes/load-job';
import { withHost } from '../../src/system/with-host';
import { hasProgram } from '../support/machine.js';
import { DIST, project } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

// The kind suite has real pods. Here a kubectl runs their commands in a folder, so that it can lose data and still exit 0.

/** `faults` are the branches of a shell's `case` on the command. */
function inPod(faults, work) {
  const pod = project();
  const kubectl = `#!/bin/bash
while [ "$1" != -- ]; do shift; done; shift; cd '${pod}'
case "$*" in ${faults} *) exec "$@" ;; esac`;
  const environment = { ...process.env, PATH: `${project({ kubectl })}:${process.env.PATH}` };
  return withHost({ environment, log: () => {} }, (host) =>
    work(host, new LoadJob({ kubeconfig: '' }, 'a', ['a']), pod),
  );
}

describe.skipIf(!hasProgram('k6') || process.platform !== 'linux')('k6 in a pod', () => {
  const SCRIPT = `import http from 'k6/http';
    export const options = { iterations: 50 };
    export default function () { http.get(__ENV.URL); }
    export const handleSummary = () => ({ stdout: 'no newline', 'a.bin': new Uint8Array([0, 255]).buffer, '../b': 'b', 'no/c': 'c' });`;
  const CUT_SAMPLES = '"$@" </dev/null | head -c 500';

  async function k6(faults) {
    const { url } = await recordingServer();
    const configFolder = join(project({ 'config/load.js': SCRIPT }), 'config');
    return inPod(faults, async (host, job) => {
      const deployment = {
        configFolder,
        variables: { expand: (text) => text, environment: () => ({}) },
        installation: Object.assign(Object.create(ClusterInstallation.prototype), { loadJob: () => job }),
      };
      const call = {
        deployment,
        script: join(configFolder, 'load.js'),
        args: [],
        env: { URL: url },
        module: syncedModule,
      };
      const [runs] = await launchInCluster(host, { calls: [call], ...NO_HOOKS }, {});
      return { ...(await k6Output(host, { deployment }, runs, { wanted: [], by: [] }, 1)), configFolder };
    });
  }

  test('has its samples fetched again after a cut, and its summary files brought back', async () => {
    const { fields, log, configFolder } = await k6(`*gzip*) [ -e cut ] && exec "$@"; touch cut; ${CUT_SAMPLES} ;;`);
    expect(fields('requests').value).toBe(50);
    expect([[...readFileSync(join(configFolder, 'a.bin'))], existsSync(join(configFolder, '../b'))]).toEqual([
      [0, 255],
      false,
    ]);
    expect(log).toMatch(/\.\.\/b was not written: a pod may write only.*\n.*no\/c was not written: ENOENT/);
  });

  test.each([
    ['its samples are always', `*gzip*) ${CUT_SAMPLES} ;;`, 'Only a part of samples.json came back'],
    ['what it prints is', `*" perf-gate "*) "$@" < <(echo) | sed '/no newline/,$d' ;;`, "Only a part of k6's output"],
    ['its log is', `*" perf-gate "*) "$@" < <(echo) 2>/dev/null ;;`, "Only a part of k6's output"],
    ['its archive is', `*'cat > '*) head -c 1024 | "$@" ;;`, 'Copying archive.tar'],
  ])('gives no numbers if %s cut off', async (_, faults, message) => {
    await expect(k6(faults)).rejects.toThrow(message);
  });
});

describe('the http driver in a pod', () => {
  async function load(faults) {
    const { url } = await recordingServer();
    return inPod(faults, (host, job, pod) => {
      copyFileSync(join(DIST, 'worker.js'), join(pod, 'worker.mjs'));
      return loadFromPod(host, job, 'a', { target: targetOf({ url, requests: '50' }, pod) }, async () => {});
    });
  }
  /** Passes on the first line at once, and of the rest what `filter` lets through. */
  const losing = (filter) => `*worker*) exec 3<&0; "$@" <&3 > output & until [ -s output ]; do sleep 0.01; done
    head -n 1 output; until [ $(wc -l < output) -ge 2 ]; do sleep 0.01; done; tail -n 1 output | ${filter}`;

  test('stays until its samples have arrived', async () => {
    const shift = await load(`${losing('{ sleep 0.3; kill -0 $! && cat; }')}; wait ;;`);
    expect(JSON.stringify(shift)).toContain('"requests":50');
  });

  test.each([100, 0])('gives no numbers if only %i bytes of them do', async (bytes) => {
    await expect(load(`${losing(`head -c ${bytes}`)}; kill $! ;;`)).rejects.toThrow('Only a part of the samples');
  });
});

test.each([
  ['k6 v2.1.0 (commit/abc, go1.26.3, linux/amd64)', 'grafana/k6:2.1.0'],
  ['k6 v2.0.0-rc1 (go1.26.3, linux/amd64)', 'grafana/k6:2.0.0-rc1'],
])('load pods get the image of the runner\'s "%s"', async (printed, image) => {
  const environment = { PATH: project({ k6: `#!/bin/sh\necho '${printed}'` }) };
  const images = (host) => Promise.all([k6Image(host, {}), k6Image(host, { image: 'own' })]);
  expect(await withHost({ environment, log: () => {} }, images)).toEqual([image, 'own']);
});
