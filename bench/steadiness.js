import {
  CLI,
  logRatiosOf,
  onProcesses,
  releasedCli,
  runGate,
  withNeighbours,
  workVariants,
} from './support/programs.js';
import { deviation, percent, printTable } from './support/tables.js';

export const options = { rounds: '80', load: '1s', users: '2', neighbours: '2' };

export async function run({ rounds, load, users, neighbours }) {
  const http = { http: { url: '$URL', concurrency: '$USERS', duration: '$TIME' } };
  const cases = [
    { name: 'http', cli: CLI, benchmark: http, logs: [] },
    { name: 'k6, first release', cli: releasedCli(), benchmark: { k6: 'get.js' }, logs: [] },
    { name: 'k6', cli: CLI, benchmark: { k6: 'get.js' }, logs: [] },
  ];
  await withNeighbours(Number(neighbours), async () => {
    // There and back, so that a drift of the machine hits all alike.
    for (const { cli, benchmark, logs } of [...cases, ...cases.toReversed()]) {
      const config = {
        vars: { USERS: users, TIME: load },
        variants: workVariants(0),
        rounds: Math.ceil(rounds / 2),
        benchmarks: { b: benchmark },
        metrics: { Mean: 'b.mean' },
      };
      const { results } = await runGate(onProcesses(config), [], [], cli);
      if (results.pairing !== 'interleave') console.error(`A gate fell back: ${JSON.stringify(results.warnings)}`);
      else logs.push(...logRatiosOf(results.rows[0]));
    }
  });
  const rows = cases.map(({ name, logs }) => [
    name,
    logs.length,
    percent(deviation(logs)),
    (deviation(logs) / deviation(cases[0].logs)).toFixed(2),
  ]);
  printTable(`Identical sides beside ${neighbours} busy neighbours: the deviation of ln(B/A) in the mean`, [
    ['Driver', 'Rounds', 'Deviation', 'Ratio'],
    ...rows,
  ]);
}
