import { CLI, loadOf, logRatiosOf, onProcesses, releasedCli, runGate, workVariants } from './support/programs.js';
import { deviation, mean, percent, printTable } from './support/tables.js';

export const options = { rounds: '10', load: '2s', 'gate-load': '10s' };

function gate(cli, script, change, TIME, more) {
  const config = { vars: { TIME }, variants: workVariants(change, 200), benchmarks: { k6: { k6: script } }, ...more };
  return runGate(onProcesses(config), [], [], cli);
}

export async function run({ rounds, load, 'gate-load': gateLoad }) {
  const released = releasedCli();
  const timed = [];
  for (const cli of [released, CLI]) {
    const { results, seconds } = await gate(cli, 'think.js', 1, gateLoad, {
      metrics: { p50: { value: 'k6.p50', bar: 'under 10% higher' } },
    });
    timed.push([
      loadOf(results),
      results.verdict,
      results.rows[0].rounds,
      seconds.toFixed(1),
      (seconds / (timed[0]?.[3] ?? seconds)).toFixed(3),
    ]);
  }
  printTable(`A gate on a script with think time, ${gateLoad} a side, with twice the work on one`, [
    ['Load', 'Verdict', 'Rounds', 'Seconds', 'Ratio'],
    ...timed,
  ]);

  const rows = [];
  const cases = [
    [CLI, 'think.js', 0],
    [CLI, 'arrivals.js', 0],
    [CLI, 'think.js', 0.25],
    [released, 'think.js', 0.25],
  ];
  for (const [cli, script, change] of cases) {
    const fixed = { min: Number(rounds), max: Number(rounds), discard: 0 };
    const { results } = await gate(cli, script, change, load, {
      rounds: fixed,
      metrics: { p50: 'k6.p50', Mean: 'k6.mean' },
    });
    const changes = results.rows
      .map(logRatiosOf)
      .map((logs) => `${percent(Math.expm1(mean(logs)))} ± ${percent(deviation(logs) / Math.sqrt(logs.length))}`);
    rows.push([script, percent(change, 0), loadOf(results), ...changes]);
  }
  printTable(`The change and its standard error, over ${rounds} rounds of ${load}`, [
    ['Script', 'More work', 'Load', 'p50', 'Mean'],
    ...rows,
  ]);
}
