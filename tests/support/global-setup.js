import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasProgram, ROOT } from './machine.js';

/** Tests run a fresh bundle, laid out like a checkout of the action and with no node_modules near it. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-tests-'));
  execFileSync(process.execPath, [join(ROOT, 'scripts/bundle.js'), join(folder, 'action/dist')], { stdio: 'inherit' });
  copyFileSync(join(ROOT, 'action.yml'), join(folder, 'action/action.yml'));
  process.env.PERF_GATE_TEST_FOLDER = folder;
  const runsKind = project.vitest.projects.some(({ name }) => name === 'kind');
  if (process.env.PERF_GATE_TEST_NO_SKIPS && !hasProgram('k6'))
    throw new Error('k6 is not on PATH, and no suite may be skipped.');
  return () => {
    rmSync(folder, { recursive: true, force: true });
    if (!hasProgram('k6')) console.log('Skipped for want of k6 on PATH: the k6 driver suite.');
    if (!runsKind)
      console.log('Skipped here because it needs Docker: the kind suite. Run it with "npm run test:kind".');
  };
}
