import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { vi } from 'vitest';
import { stringify } from 'yaml';
import { runInReusedProcess } from './reused-process.js';

export const ACTION = join(process.env.PERF_GATE_TEST_FOLDER, 'action');
export const DIST = join(ACTION, 'dist');

/** A scratch folder with these files. An object is written as YAML, and a text that starts with #! can be run. */
export function project(files = {}) {
  const folder = mkdtempSync(join(process.env.PERF_GATE_TEST_FOLDER, 'project-'));
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: String(text).startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

/** Starts a program without blocking, so that servers in the test's own process can answer it. */
export function start(program, args, { cwd, env } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output, all: output.stdout + output.stderr }));
  return { child, ended };
}

export function startCli(folder, args, env) {
  return start(process.execPath, [join(DIST, 'cli.js'), ...args], { cwd: folder, env });
}

/** `row(label)` is a row of results.json, which docs/results.md describes. */
export async function cli(folder, args, env) {
  const ended = await runInReusedProcess(join(DIST, 'cli.js'), args, { cwd: folder, env });
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const file = 'perf-gate-results/results.json';
  const results = existsSync(join(folder, file)) ? JSON.parse(read(file)) : undefined;
  const row = (metric) => results.rows.find((each) => each.metric === metric);
  return { ...ended, folder, read, results, row, warnings: results?.warnings.map(({ code }) => code) };
}

/** Runs a config on plain processes, with one gate and three rounds unless it says otherwise. */
export function gate(config, { files, args = [], env } = {}) {
  return cli(project({ 'perf-gate.yml': withDefaults(config), ...files }), ['run', ...args], env);
}

export function withDefaults(config) {
  return {
    cluster: 'none',
    ...(!config.variants && { gates: { GATE: ['off', 'on'] } }),
    rounds: { min: 3, max: 3, discard: 0 },
    ...config,
  };
}

/** A benchmark that prints the given JSON for each side of the gate. */
export function printing(off, on) {
  return {
    run: `if [ "$GATE" = off ]; then echo '${JSON.stringify(off)}'; else echo '${JSON.stringify(on)}'; fi`,
    parse: 'json',
  };
}

/** Resolves with the file's text, once a step has written it. */
export function written(folder, name, timeout = 100_000) {
  const read = () => readFileSync(join(folder, name), 'utf8') || Promise.reject(new Error(`${name} is empty`));
  return vi.waitFor(read, { timeout });
}

/** One round of a benchmark that is the same on both sides. */
export const TIMED = { rounds: 1, benchmarks: { b: printing({ ms: 1 }, { ms: 1 }) }, metrics: { Time: 'b.ms' } };
