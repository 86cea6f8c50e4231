import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '../dist/lib.js';
import { recorded, seriesIn, stepAt } from './support/noise-models.js';
import { seeded } from './support/random.js';
import { simulate, targets } from './support/simulate.js';
import { percent, printTable } from './support/tables.js';

export const options = { gates: '20000', noise: '' };

export function run({ gates, noise }) {
  const rows = targets(judge, Number(gates)).map(({ name, measure, atMost, atLeast, isCount }) => {
    const value = measure();
    const show = (number) => (isCount ? number.toFixed(2) : percent(number, 2));
    const goal = atMost === undefined ? `≥ ${show(atLeast)}` : `≤ ${show(atMost)}`;
    return [name, goal, show(value), value <= (atMost ?? value) && value >= (atLeast ?? value) ? 'yes' : 'NO'];
  });
  printTable(`The stopping rule, ${gates} gates each`, [['Target', 'Goal', 'Measured', 'Met'], ...rows]);
  const { pass } = simulate(judge, { model: stepAt(13), change: 0.1, gates: Number(gates) });
  console.log(`\nWrong PASS on the bar when the step falls inside a round, against the baseline: ${percent(pass, 2)}`);
  printOtherBars(Number(gates));
  if (noise) printRecorded(noise, Number(gates));
}

/** The bars that are not plain ratios, each with the truth exactly on the bar. */
function printOtherBars(gates) {
  const { normal, uniform } = seeded(2);
  const noisy = (value) => value * Math.exp(0.05 * normal());
  const poisson = (mean) => {
    let count = 0;
    for (let product = uniform(); product > Math.exp(-mean); product *= uniform()) count++;
    return count;
  };
  const cases = [
    ['under 200ms', 'CV 5%', () => [200, noisy(200)]],
    ['at most 10ms higher', 'CV 5%', () => [100 + 5 * normal(), 110 + 5 * normal()]],
    ['within 10%', 'CV 5%', () => [noisy(100), noisy(110)]],
    ['under 50% higher', 'counts with zeros', () => [poisson(2), poisson(3)]],
    ['under 1%', '2,000 requests a round', () => [0, poisson(20) / 2000]],
  ];
  const rows = cases.map(([bar, model, draw]) => {
    const verdicts = Array.from({ length: gates }, () => {
      const rounds = Array.from({ length: 12 }, draw);
      return judge({ baseline: rounds.map(([first]) => first), candidate: rounds.map(([, second]) => second), bar })
        .verdict;
    });
    return [
      bar,
      model,
      ...['pass', 'fail'].map((verdict) => percent(verdicts.filter((each) => each === verdict).length / gates)),
    ];
  });
  printTable('Other bars, with the truth exactly on the bar', [['Bar', 'Noise', 'PASS', 'FAIL'], ...rows]);
}

/** Each CSV in the folder holds `series,value` rows in time order. */
function printRecorded(folder, gates) {
  const rows = readdirSync(folder)
    .filter((name) => name.endsWith('.csv'))
    .map((name) => {
      const model = recorded(seriesIn(join(folder, name)));
      const [same, onBar, slower] = [0, 0.1, 0.2].map((change) => simulate(judge, { model, change, gates }));
      const faster = simulate(judge, { model, change: -0.759, bar: 'at least 20% lower', gates });
      const ten = simulate(judge, { model, bars: 10, gates: gates / 4 });
      const shares = [
        same.fail,
        same.blocked,
        onBar.fail,
        onBar.pass,
        slower.blocked,
        faster.passedAtOnce,
        ten.blocked,
      ];
      return [name, ...shares.map((share) => percent(share, 2)), same.rounds.toFixed(1)];
    });
  const head = [
    'Noise',
    'No change: FAIL',
    'blocked',
    'On the bar: FAIL',
    'PASS',
    '+20% blocked',
    '−75.9% at round 3',
    'Ten bars blocked',
    'Rounds',
  ];
  printTable('Recorded noise', [head, ...rows]);
}
