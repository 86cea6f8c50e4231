import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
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

/** Runs a config beside a copy of the fixtures. `through` is a program to start the command line with. */
export async function runGate(config, args = [], through = []) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  try {
    cpSync(FIXTURES, folder, { recursive: true });
    writeFileSync(join(folder, 'perf-gate.yml'), stringify(config));
    const [program, ...rest] = [...through, process.execPath, CLI, 'run', ...args];
    const ended = await timed(program, rest, { cwd: folder, fine: [0, 1] });
    return { ...ended, results: JSON.parse(readFileSync(join(folder, 'perf-gate-results/results.json'), 'utf8')) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Two variants of the work server. */
export function workVariants(change) {
  return { A: { vars: { WORK: 100 } }, B: { vars: { WORK: Math.round(100 * (1 + change)) } } };
}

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
