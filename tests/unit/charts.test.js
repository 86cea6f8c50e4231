import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { renderHelm } from '../../src/rigs/kubernetes/steps/helm';
import { Variables } from '../../src/settings/variables';
import { withHost } from '../../src/system/with-host';
import { helmPaths } from '../support/machine.js';
import { project } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const chart = (name, dependencies, version = '1.0.0') => ({
  [`${name}/Chart.yaml`]: { apiVersion: 'v2', name, version, dependencies },
  [`${name}/templates/map.yaml`]: `kind: ConfigMap\nmetadata: {name: ${name}-{{ .Chart.Version }}{{ .Values.note }}}`,
});

test.each(helmPaths())(
  'under Helm %d, dependencies are got once, as locked, and the checkout stays clean',
  async (_, PATH) => {
    const environment = { PATH, HOME: project() };
    const helm = (cwd, ...args) => promisify(execFile)('helm', args, { cwd, env: environment });
    const repository = project();
    const server = await recordingServer(({ url }, response) => response.end(readFileSync(join(repository, url))));
    const publish = async (version) => {
      await helm(project(chart('db', [], version)), 'package', 'db', '--destination', repository);
      await helm(repository, 'repo', 'index', '.', '--url', server.url);
    };
    await publish('1.0.0');
    const folder = project({
      ...chart('app', [
        { name: 'db', version: '1.x', repository: server.url },
        { name: 'common', version: '1.0.0', repository: 'file://../common' },
      ]),
      ...chart('common', [{ name: 'base', version: '1.0.0', repository: 'file://../base' }]),
      ...chart('base'),
    });
    await helm(folder, 'dependency', 'update', 'app');
    rmSync(join(folder, 'app/charts'), { recursive: true });
    await publish('1.1.0');
    server.requests.length = 0;
    const files = readdirSync(folder, { recursive: true });

    await withHost({ environment, log: () => {} }, async (host) => {
      const context = {
        folder,
        variables: new Variables().with({ NAMESPACE: 'own' }),
        toolEnvironment: {},
      };
      const names = async () =>
        (await renderHelm(host, { chart: 'app' }, context)).text.match(/(?<=name: )[^}]+/g).sort();
      expect(await names()).toEqual(['app-1.0.0', 'base-1.0.0', 'common-1.0.0', 'db-1.0.0']);
      expect(readdirSync(folder, { recursive: true })).toEqual(files);
      writeFileSync(join(folder, 'app/values.yaml'), 'note: -edited');
      expect(await names()).toContain('app-1.0.0-edited');
    });
    expect(server.to('/db-').map(({ url }) => url)).toEqual(['/db-1.0.0.tgz']);
  },
);
