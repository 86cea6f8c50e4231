import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { FIXTURES, runGate, timed } from './support/programs.js';
import { median, percent, printTable } from './support/tables.js';

export const options = { repeats: '3', seconds: '10', requests: '10000000' };

const USERS = 16;
/** GNU time counts the whole process, from its start to its exit. */
const TIME = ['/usr/bin/time', '--format', 'used %U %S %M'];

function usageIn(stderr) {
  const [user, system, kibibytes] = /^used (\S+) (\S+) (\S+)$/m.exec(stderr).slice(1).map(Number);
  return { cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
}

async function oneRun(benchmark, fields) {
  const metrics = Object.fromEntries(fields.map((field) => [field, `load.${field}`]));
  const config = { cluster: 'none', variants: { only: null }, rounds: 1, benchmarks: { load: benchmark }, metrics };
  const { results, stderr } = await runGate(config, [], TIME);
  return { ...Object.fromEntries(results.rows.map(({ metric, values }) => [metric, values.only])), ...usageIn(stderr) };
}

async function plainK6(url, seconds) {
  const env = { ...process.env, URL: url, USERS, TIME: `${seconds}s`, K6_NO_USAGE_REPORT: 'true' };
  const args = [
    'k6',
    'run',
    '--quiet',
    '--summary-trend-stats',
    'med,p(99)',
    '--summary-time-unit',
    'ms',
    join(FIXTURES, 'get.js'),
  ];
  const { stdout, stderr } = await timed(TIME[0], [...TIME.slice(1), ...args], { env });
  const [, p50, p99] = /http_req_duration.*med=([\d.]+)ms +p\(99\)=([\d.]+)ms/.exec(stdout).map(Number);
  return { requests: Number(/http_reqs\.+: (\d+)/.exec(stdout)[1]), p50, p99, ...usageIn(stderr) };
}

async function hey(url, seconds) {
  const { stdout, stderr } = await timed(TIME[0], [...TIME.slice(1), 'hey', '-c', USERS, '-z', `${seconds}s`, url]);
  const [total, rate] = [/Total:\s+([\d.]+)/, /Requests\/sec:\s+([\d.]+)/].map((pattern) =>
    Number(pattern.exec(stdout)[1]),
  );
  return { requests: total * rate, ...usageIn(stderr) };
}

const own = (url, seconds) =>
  oneRun({ http: { url, concurrency: USERS, duration: `${seconds}s` } }, ['requests', 'p50', 'p99']);

async function efficiency(url, repeats, seconds) {
  const tools = { 'perf-gate http': own, k6: plainK6, hey };
  const rates = { 'perf-gate http': [], k6: [], hey: [] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [name, load] of Object.entries(tools)) {
      const { requests, cpuSeconds } = await load(url, seconds);
      rates[name].push(Math.round(requests / cpuSeconds));
    }
  }
  const ours = median(rates['perf-gate http']);
  const rows = Object.entries(rates).map(([name, values]) => [
    name,
    values.join(', '),
    (ours / median(values)).toFixed(2),
  ]);
  printTable(`Requests per CPU-second, ${USERS} connections for ${seconds} s`, [
    ['Tool', 'Each try', "perf-gate's median as a multiple"],
    ...rows,
  ]);
}

async function agreement(url, seconds) {
  const [ours, theirs] = [await own(url, seconds), await plainK6(url, seconds)];
  const rows = ['p50', 'p99'].map((field) => [
    field,
    ours[field].toFixed(2),
    theirs[field].toFixed(2),
    percent(ours[field] / theirs[field] - 1),
  ]);
  printTable('Known delays of 20 and 100 ms', [['ms', 'perf-gate http', 'k6', 'Difference'], ...rows]);
}

async function memory(url, wanted) {
  const { requests, errors, megabytes } = await oneRun({ http: { url, concurrency: 64, requests: wanted } }, [
    'requests',
    'errors',
    'p99',
  ]);
  printTable('Memory', [
    ['Requests', 'Errors', 'Peak resident MB'],
    [requests, errors, megabytes.toFixed(0)],
  ]);
}

export async function run({ repeats, seconds, requests }) {
  const server = spawn(process.execPath, [join(FIXTURES, 'known-server.mjs')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const origin = `http://127.0.0.1:${Number(await once(server.stdout, 'data'))}`;
    await efficiency(`${origin}/`, Number(repeats), Number(seconds));
    await agreement(`${origin}/delays`, Number(seconds));
    await memory(`${origin}/`, Number(requests));
  } finally {
    server.kill();
  }
}
