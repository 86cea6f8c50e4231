// Runs examples/kind, and puts its comment in the README and a picture of its report.html in docs/.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../tests/support/browser.js';
import { ROOT } from '../tests/support/machine.js';

process.chdir(ROOT);
const out = mkdtempSync(join(tmpdir(), 'perf-gate-screenshot-'));
execFileSync(process.execPath, ['dist/cli.js', 'run', 'examples/kind', '--out', out], { stdio: 'inherit' });

const [unfolded] = readFileSync(join(out, 'report.md'), 'utf8').split('<details>');
const quoted = unfolded.trim().replace(/^/gm, '> ');
const readme = readFileSync('README.md', 'utf8');
writeFileSync(
  'README.md',
  readme.replace(/(?<=<!-- report -->)[\s\S]*?(?=<!-- end -->)/, () => `\n\n${quoted}\n\n`),
);
execFileSync('node_modules/.bin/biome', ['format', '--write', 'README.md']);

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1080, height: 600 } });
await page.goto(pathToFileURL(join(out, 'report.html')).href);
const { y: height } = await page.getByRole('heading', { name: 'Latency distributions' }).boundingBox();
await page.screenshot({ path: 'docs/report.png', fullPage: true, clip: { x: 0, y: 0, width: 1080, height } });
await browser.close();
rmSync(out, { recursive: true });
