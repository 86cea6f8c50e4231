import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium, hasProgram, ROOT } from './machine.js';

const SUITES = {
  k6: 'the k6 driver suite',
  actionlint: 'linting the workflows',
  helm: 'rendering charts',
  chromium: 'the HTML report',
};

/** Tests run a fresh bundle, laid out like a checkout of the action and with no node_modules near it. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-tests-'));
  execFileSync(process.execPath, [join(ROOT, 'scripts/bundle.js'), join(folder, 'action/dist')], { stdio: 'inherit' });
  copyFileSync(join(ROOT, 'action.yml'), join(folder, 'action/action.yml'));
  process.env.PERF_GATE_TEST_FOLDER = folder;
  const runsKind = project.vitest.projects.some(({ name }) => name === 'kind');
  const lacking = Object.keys(SUITES).filter((name) => !(name === 'chromium' ? findChromium() : hasProgram(name)));
  if (process.env.PERF_GATE_TEST_NO_SKIPS && lacking.length > 0)
    throw new Error(`Not on PATH: ${lacking.join(', ')}. No suite may be skipped.`);
  return () => {
    rmSync(folder, { recursive: true, force: true });
    for (const program of lacking) console.log(`Skipped for want of ${program} on PATH: ${SUITES[program]}.`);
    if (!runsKind)
      console.log('Skipped here because it needs Docker: the kind suite. Run it with "npm run test:kind".');
  };
}
