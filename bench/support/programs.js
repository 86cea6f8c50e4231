import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { stringify } from 'yaml';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FIXTURES = join(ROOT, 'bench/fixtures');
export const CLI = join(ROOT, 'dist/cli.js');

export async function timed(program, args, { fine = [0], ...options } = {}) {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const [stdout, stderr, [code]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ]);
  const output = { stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
  if (!fine.includes(code)) throw new Error(`${program} exited with ${code}:\n${output.stdout}${output.stderr}`);
  return { ...output, seconds: (performance.now() - start) / 1000 };
}

const FIRST_RELEASE = 'ba5935ef456726434d56a0d88a958f095a6f14f7';

/** The command line of the first release, to measure against. It needs the repository's history. */
export function releasedCli() {
  const folder = join(ROOT, 'node_modules/.cache', FIRST_RELEASE);
  mkdirSync(folder, { recursive: true });
  execFileSync(
    'bash',
    ['-eo', 'pipefail', '-c', `git archive ${FIRST_RELEASE} dist package.json | tar -x -C "$0"`, folder],
    { cwd: ROOT },
  );
  return join(folder, 'dist/cli.js');
}

/** What these files of src/ export, for parts that the library does not. */
export async function fromSource(...files) {
  const outfile = join(ROOT, 'node_modules/.cache', `bench-${files.join('-').replaceAll('/', '-')}.mjs`);
  const contents = files.map((file) => `export * from './src/${file}';`).join('');
  await build({ stdin: { contents, resolveDir: ROOT }, outfile, bundle: true, format: 'esm', packages: 'external' });
  return import(pathToFileURL(outfile));
}

/** Runs a config beside a copy of the fixtures. `through` is a program to start the command line with. */
export async function runGate(config, args = [], through = [], cli = CLI) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  try {
    cpSync(FIXTURES, folder, { recursive: true });
    writeFileSync(join(folder, 'perf-gate.yml'), stringify(config));
    const [program, ...rest] = [...through, process.execPath, cli, 'run', ...args];
    const ended = await timed(program, rest, { cwd: folder, fine: [0, 1] });
    return { ...ended, results: JSON.parse(readFileSync(join(folder, 'perf-gate-results/results.json'), 'utf8')) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Two variants of the work server. */
export function workVariants(change, work = 100) {
  return { A: { vars: { WORK: work } }, B: { vars: { WORK: Math.round(work * (1 + change)) } } };
}

/** The work server as plain processes, side by side. */
export function onProcesses({ vars, ...more }) {
  return {
    cluster: 'none',
    vars: { URL: 'http://127.0.0.1:$PORT/', HOST: '127.0.0.1', ...vars },
    deploy: [{ run: 'node work-server.mjs', background: true }, { wait: '$URL' }],
    pairing: 'interleave',
    ...more,
  };
}

export const logRatiosOf = ({ samples: { A, B } }) => A.map((value, round) => Math.log(B[round] / value));
export const loadOf = ({ rig }) => rig.find(([name]) => name.startsWith('Load'))?.[1] ?? 'whole turns';

// Busy and idle by turns, for 0.1 to 2 s each, like other jobs on a shared machine. It ends with its parent, or after 3 hours.
const NEIGHBOUR = `
const spell = () => 100 + Math.random() * 1900;
const parent = process.ppid;
while (process.ppid === parent && performance.now() < 3 * 3600e3) {
  for (const end = performance.now() + spell(); performance.now() < end; );
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, spell());
}`;

export async function withNeighbours(count, work) {
  const neighbours = Array.from({ length: count }, () =>
    spawn(process.execPath, ['-e', NEIGHBOUR], { stdio: 'ignore' }),
  );
  try {
    return await work();
  } finally {
    for (const neighbour of neighbours) neighbour.kill('SIGKILL');
  }
}

/** Gives `work` the name of a new kind cluster, and the seconds that it took to make. */
export async function withCluster(work) {
  const name = `perf-gate-bench-${process.pid}`;
  const folder = mkdtempSync(join(tmpdir(), name));
  const own = ['--name', name, '--kubeconfig', join(folder, 'kubeconfig')];
  const image = process.env.PERF_GATE_NODE_IMAGE;
  try {
    const { seconds } = await timed('kind', [
      'create',
      'cluster',
      '--wait',
      '60s',
      ...own,
      ...(image ? ['--image', image] : []),
    ]);
    return await work(name, seconds);
  } finally {
    await timed('kind', ['delete', 'cluster', ...own]);
    rmSync(folder, { recursive: true });
  }
}
