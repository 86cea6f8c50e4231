import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, ROOT, releasedCli, timed, withCluster } from './support/programs.js';
import { printTable } from './support/tables.js';

/** `released-config` is for a system that the first release needs another config for. */
export const options = { config: join(ROOT, 'examples/kind'), 'released-config': '', rounds: '2' };

export async function run({ config, 'released-config': releasedConfig, rounds }) {
  const gates = [
    ['The first release', releasedCli(), releasedConfig || config],
    ['Today', CLI, config],
  ];
  const rows = [];
  await withCluster(async (cluster) => {
    for (const [name, cli, file] of gates) {
      const out = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
      await timed(
        process.execPath,
        [cli, 'run', file, '--pairing', 'flip', '--rounds', rounds, '--cluster-name', cluster, '--out', out],
        { fine: [0, 1] },
      );
      const { phases } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
      rmSync(out, { recursive: true });
      const secondsOf = (phase) => phases.find((each) => each.name === phase).ms / 1000;
      // The last run is removed in the teardown.
      const [deploy, undeploy] = [secondsOf('deploy') / rounds, (2 * secondsOf('undeploy')) / (2 * rounds - 1)];
      rows.push([
        name,
        ...[deploy, undeploy, deploy + undeploy].map((seconds) => seconds.toFixed(1)),
        ((deploy + undeploy) / (rows[0]?.[3] ?? deploy + undeploy)).toFixed(2),
      ]);
    }
  });
  printTable('Seconds a round, for both sides', [['Code', 'Deploy', 'Undeploy', 'Both', 'Ratio'], ...rows]);
}
