import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canMount, findChromium, hasProgram, ROOT } from './machine.js';

/** What each suite needs, and whether this machine has it. */
const NEEDS = [
  ['k6', 'the k6 driver suite', hasProgram('k6')],
  ['actionlint', 'linting the workflows', hasProgram('actionlint')],
  ['helm', 'rendering charts', hasProgram('helm')],
  ['helm3', 'Helm 3', hasProgram('helm3')],
  ['Chromium', 'the HTML report', findChromium()],
  ['a mount namespace', 'filling a disk', canMount()],
];

/** Tests run a fresh bundle, laid out like a checkout of the action and with no node_modules near it. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-tests-'));
  execFileSync(process.execPath, [join(ROOT, 'scripts/bundle.js'), join(folder, 'action/dist')], { stdio: 'inherit' });
  copyFileSync(join(ROOT, 'action.yml'), join(folder, 'action/action.yml'));
  process.env.PERF_GATE_TEST_FOLDER = folder;
  // Node would read them at each of a thousand starts, and no test leaves this machine.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const isQuick = project.vitest.projects.every(({ name }) => name === 'quick');
  const lacking = NEEDS.filter(([, , isThere]) => !isThere);
  if (process.env.PERF_GATE_TEST_NO_SKIPS && lacking.length > 0)
    throw new Error(`This machine lacks ${lacking.map(([need]) => need).join(', ')}, and no suite may be skipped.`);
  return () => {
    const record = join(folder, 'cluster.json');
    if (existsSync(record)) {
      const { name } = JSON.parse(readFileSync(record, 'utf8'));
      execFileSync('kind', ['delete', 'cluster', '--name', name, '--kubeconfig', join(folder, 'kubeconfig')]);
    }
    rmSync(folder, { recursive: true, force: true });
    for (const [need, suite] of lacking) console.log(`Skipped for want of ${need}: ${suite}.`);
    if (isQuick) console.log('Not run here: "npm run test:slow", and "npm run test:kind", which needs Docker.');
  };
}
