import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { CLI, FIXTURES, onProcesses, timed } from './support/programs.js';
import { seeded } from './support/random.js';
import { mean, percent, printTable } from './support/tables.js';

export const options = { tries: '10', load: '150ms', 'creep-load': '500ms' };

const [COMMITS, WORK] = [32, 1000];

/** Gives `work` a repository with the work server, a function that commits an amount of work, and one that runs the CLI. */
async function withRepository(load, metric, work) {
  const cwd = mkdtempSync(join(tmpdir(), 'perf-gate-bench-'));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.test', ...args], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  cpSync(FIXTURES, cwd, { recursive: true });
  const config = onProcesses({
    variants: { Base: { ref: 'base' }, Head: {} },
    deploy: [{ run: '. ./settings && WORK=$WORK exec node work-server.mjs', background: true }, { wait: '$URL' }],
    benchmarks: { work: { http: { url: '$URL', concurrency: 1, duration: load } } },
    metrics: { Time: { value: 'work.mean', bar: 'under 10% higher', ...metric } },
  });
  writeFileSync(join(cwd, 'perf-gate.yml'), stringify(config));
  writeFileSync(join(cwd, '.gitignore'), 'perf-gate-results\n');
  git('init');
  const commit = (amount, file = 'settings') => {
    writeFileSync(join(cwd, file), amount ? `WORK=${Math.round(amount)}\n` : 'exit 1\n');
    git('add', '.');
    git('commit', '--allow-empty', '--message', 'Change things');
    return git('rev-parse', 'HEAD');
  };
  const cli = async (...args) => {
    const { stdout, seconds } = await timed(process.execPath, [CLI, ...args, '--format', 'json'], {
      cwd,
      fine: [0, 1],
    });
    return { ...JSON.parse(stdout), seconds };
  };
  return work({ git, commit, cli }).finally(() => rmSync(cwd, { recursive: true }));
}

async function creep({ git, commit, cli }) {
  commit(WORK);
  git('tag', 'v1.0.0');
  const rows = [];
  const gate = async (name) => {
    const { rows: found, verdict, blocking } = await cli('run', '--base', 'HEAD~1');
    rows.push([name, ...found.map(({ delta }) => percent(delta)), verdict, blocking ? 'yes' : 'no']);
    return blocking;
  };
  for (let merge = 1; merge <= 10; merge++) {
    commit(WORK * 1.04 ** merge);
    if (await gate(`Merge ${merge}`)) break;
  }
  commit(1, 'README.md');
  await gate('A README edit on top');
  printTable('Merges of 4% more hashing each, with since at 15%', [
    ['Change', 'Against its base', 'Since the tag', 'Verdict', 'Blocks'],
    ...rows,
  ]);
}

export async function run({ tries, load, 'creep-load': creepLoad }) {
  await withRepository(creepLoad, { since: { ref: 'latest-tag', bar: 'under 15% higher' } }, creep);
  const { uniform } = seeded(5);
  const all = [];
  for (let attempt = 0; attempt < Number(tries); attempt++) {
    const culprit = 1 + Math.floor(uniform() * (COMMITS - 1));
    // The first lies where the search starts. Neither is the culprit or its parent, which would leave no single answer.
    const others = Array.from({ length: COMMITS - 2 }, (_, index) => index + 1).filter(
      (index) => index !== culprit && index !== culprit - 1,
    );
    const broken = [
      others.splice(
        others.findIndex((index) => index >= 15),
        1,
      )[0],
      others[Math.floor(uniform() * others.length)],
    ];
    await withRepository(load, {}, async ({ commit, cli }) => {
      const commits = Array.from({ length: COMMITS }, (_, index) =>
        commit(broken.includes(index) ? 0 : WORK * (index >= culprit ? 1.3 : 1)),
      );
      const found = await cli('bisect', commits[0]);
      all.push({ ...found, isRight: found.commit === commits[culprit] });
      console.error(
        `commit ${culprit}: ${found.outcome} ${commits.indexOf(found.commit)}, ${found.seconds.toFixed(1)} s`,
      );
    });
  }
  printTable(`${COMMITS} commits, with one step of 30% and two that do not start`, [
    ['Right', 'Mean commits tried', 'Mean seconds'],
    [
      `${all.filter(({ isRight }) => isRight).length} of ${all.length}`,
      mean(all.map(({ steps }) => steps.length)).toFixed(1),
      mean(all.map(({ seconds }) => seconds)).toFixed(1),
    ],
  ]);
}
