// Builds dist/, or the folder given: the programs, the library with its types, and the licences of what they contain.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { browserScripts } from './browser-script.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = resolve(process.argv[2] ?? join(root, 'dist'));
const BANNER = `#!/usr/bin/env node
import { createRequire as perfGateCreateRequire } from 'node:module';
const require = perfGateCreateRequire(import.meta.url);`;

const browserInputs = [];
const common = {
  plugins: [browserScripts(browserInputs)],
  absWorkingDir: root,
  outdir,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
  legalComments: 'none',
  // The toolkit would bring an older undici of its own, for the proxy agent alone.
  alias: { 'unzip-stream': './scripts/without-unzip.js', undici: './node_modules/undici/index.js' },
  // CommonJS dependencies call require(), which an ES module does not have.
  banner: { js: BANNER },
};

if (!process.argv[2]) rmSync(outdir, { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: {
      cli: 'src/cli/main.ts',
      action: 'src/action/main.ts',
      post: 'src/action/post.ts',
      lib: 'src/lib.ts',
    },
    splitting: true,
  }),
  // It is copied into a pod as one file.
  build({
    ...common,
    alias: { undici: './scripts/undici-client.js' },
    entryPoints: { worker: 'src/drivers/http/worker.ts' },
    minifyWhitespace: true,
    lineLimit: 200,
  }),
]);
chmodSync(join(outdir, 'cli.js'), 0o755);
// Without it Node would take the files for CommonJS wherever dist/ is copied on its own.
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
writeFileSync(join(outdir, 'lib.d.ts'), libraryTypes());
writeFileSync(
  join(outdir, 'licenses.txt'),
  licences([...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...browserInputs]),
);

function libraryTypes() {
  const folder = join(outdir, 'declarations');
  const args = ['--declaration', '--emitDeclarationOnly', '--outDir', folder];
  execFileSync(join(root, 'node_modules/.bin/tsc'), args, { cwd: root, stdio: 'inherit' });
  const types = readFileSync(join(folder, 'analysis/judge.d.ts'), 'utf8');
  rmSync(folder, { recursive: true });
  return types;
}

function licences(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const byText = new Map();
  for (const folder of folders) {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    if (!file && !license) throw new Error(`${name} names no licence.`);
    const written = file ? readFileSync(join(root, folder, file), 'utf8') : `Licensed under ${license}.`;
    const text = written.replaceAll('\r\n', '\n').trim();
    byText.set(text, new Set(byText.get(text)).add(`${name} ${version}`));
  }
  const notices = [...byText].map(([text, packages]) => `${[...packages].sort().join('\n')}\n\n${text}\n`);
  return notices.sort().join(`\n${'-'.repeat(80)}\n\n`);
}
