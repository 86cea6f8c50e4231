import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FUNCTIONS, GO_SERVER, NODE_SERVER } from './support/many-functions.js';
import { runGate, timed } from './support/programs.js';
import { seeded } from './support/random.js';
import { printTable } from './support/tables.js';

export const options = { trials: '20', share: '0.3', only: '' };

const URL = 'http://127.0.0.1:$PORT';

export async function run({ trials, share, only }) {
  const folder = mkdtempSync(join(tmpdir(), 'perf-gate-profiles-'));
  writeFileSync(join(folder, 'server.go'), GO_SERVER);
  writeFileSync(join(folder, 'server.cjs'), NODE_SERVER);
  await timed('go', ['build', 'server.go'], { cwd: folder });
  const servers = {
    Go: [`${folder}/server`, { pprof: `${URL}/debug/pprof` }],
    Node: [`node --inspect=127.0.0.1:$INSPECT_PORT ${folder}/server.cjs`, { node: '127.0.0.1:$INSPECT_PORT' }],
  };
  const { uniform } = seeded(4);
  const rows = [];
  for (const [language, [command, profile]] of Object.entries(servers)) {
    if (only && only !== language) continue;
    const counts = { first: 0, named: 0 };
    for (let trial = 0; trial < Number(trials); trial++) {
      const work = FUNCTIONS.map(() => Math.round(5000 + 40_000 * uniform()));
      const slow = Math.floor(uniform() * work.length);
      const planted = work.with(slow, Math.round(work[slow] + Number(share) * work.reduce((a, b) => a + b)));
      const pairing = trial % 2 === 0 ? 'flip' : 'interleave';
      const [found, innocent] = [
        await functionsNamed({ command, profile, pairing }, work, planted),
        await functionsNamed({ command, profile, pairing }, work, work),
      ];
      counts.first += found[0]?.replace('main.', '') === FUNCTIONS[slow];
      counts.named += innocent.length > 0;
      console.error(
        `${language}, ${pairing}: planted ${FUNCTIONS[slow]}, named [${found}]; unchanged, named [${innocent}]`,
      );
    }
    rows.push([language, `${counts.first} of ${trials}`, `${counts.named} of ${trials}`]);
  }
  rmSync(folder, { recursive: true });
  printTable('Profiles', [
    ['Server', 'The planted function is named first', 'One is named with none planted'],
    ...rows,
  ]);
}

async function functionsNamed({ command, profile, pairing }, before, after) {
  const config = {
    cluster: 'none',
    ports: ['INSPECT_PORT'],
    variants: { A: { vars: { WORK: before.join() } }, B: { vars: { WORK: after.join() } } },
    deploy: [{ run: command, background: true }, { wait: URL }],
    pairing,
    benchmarks: { warm: { http: { url: URL, concurrency: 2, duration: '1s' }, warmup: '200ms', profile } },
    metrics: { Latency: 'warm.p50' },
  };
  const { results } = await runGate(config, ['--rounds', '1', '--profile']);
  const [{ failure, functions }] = results.profiles;
  if (failure) throw new Error(failure);
  return functions.map(({ name }) => name);
}
