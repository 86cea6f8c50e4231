import { judge } from '../dist/lib.js';
import { runGate, withCluster, withNeighbours, workVariants } from './support/programs.js';
import { deviation, mean, percent, printTable } from './support/tables.js';

export const options = { rounds: '24', 'effect-rounds': '4', conditions: 'quiet,busy,effect' };

const PAIRINGS = ['flip', 'interleave'];
const METRICS = { 'http mean': 'own.mean', 'http p99': 'own.p99', 'k6 mean': 'k6.mean', 'k6 p99': 'k6.p99' };

function config(pairing, change, rounds) {
  return {
    images: [{ tag: 'work:dev', build: '.' }],
    vars: { USERS: 2, TIME: '3s' },
    variants: workVariants(change),
    deploy: [{ apply: 'work.yaml' }],
    expose: { URL: 'work:80' },
    pairing,
    rounds,
    benchmarks: {
      own: { http: { url: '$URL', concurrency: '$USERS', duration: '$TIME' }, warmup: '500ms' },
      k6: { k6: 'get.js' },
    },
    metrics: METRICS,
  };
}

/** By pairing: each metric's samples and the seconds of a round. `order` lists the gates to run, so that drift hits both. */
async function measure(cluster, change, order, roundsEach) {
  const found = Object.fromEntries(PAIRINGS.map((pairing) => [pairing, { rows: {}, seconds: [] }]));
  for (const pairing of order) {
    const { results } = await runGate(config(pairing, change, roundsEach), ['--cluster-name', cluster]);
    if (results.pairing !== pairing)
      throw new Error(`The gate fell back to ${results.pairing}: ${JSON.stringify(results.warnings)}`);
    for (const { metric, samples } of results.rows) {
      found[pairing].rows[metric] ??= { baseline: [], candidate: [] };
      found[pairing].rows[metric].baseline.push(...samples.A);
      found[pairing].rows[metric].candidate.push(...samples.B);
    }
    const inRounds = results.phases.filter(({ name }) => /deploy|warm-up|load/.test(name));
    found[pairing].seconds.push(inRounds.reduce((total, { ms }) => total + ms, 0) / 1000 / (roundsEach + 1));
    const loads = results.rig.filter(([name]) => name.startsWith('Load')).map(([, how]) => how);
    console.error(
      `${pairing}: ${JSON.stringify({ loads, phases: results.phases, samples: results.rows.map((row) => row.samples) })}`,
    );
  }
  return found;
}

const logRatios = ({ baseline, candidate }) => baseline.map((value, round) => Math.log(candidate[round] / value));

async function scatter(cluster, title, neighbours, rounds) {
  const order = ['flip', 'interleave', 'interleave', 'flip'];
  const found = await withNeighbours(neighbours, () => measure(cluster, 0, order, Math.ceil(rounds / 2)));
  const rows = Object.keys(METRICS).map((metric) => {
    const [flip, interleave] = PAIRINGS.map((pairing) => deviation(logRatios(found[pairing].rows[metric])));
    return [metric, percent(flip), percent(interleave), (interleave / flip).toFixed(2)];
  });
  const [flip, interleave] = PAIRINGS.map((pairing) => mean(found[pairing].seconds));
  const time = ['seconds a round', flip.toFixed(1), interleave.toFixed(1), (interleave / flip).toFixed(2)];
  printTable(`${title}: the deviation of ln(B/A) over ${rounds} rounds`, [
    ['Metric', ...PAIRINGS, 'Ratio'],
    ...rows,
    time,
  ]);
}

async function effect(cluster, rounds) {
  const found = await measure(cluster, 0.25, PAIRINGS, rounds);
  const rows = Object.keys(METRICS).map((metric) => {
    const judged = PAIRINGS.map((pairing) => finalLook(found[pairing].rows[metric]));
    const overlap =
      Math.max(...judged.map(({ interval }) => interval[0])) <= Math.min(...judged.map(({ interval }) => interval[1]));
    return [
      metric,
      ...judged.map(({ delta, interval }) => `${percent(delta)} (${interval.map((end) => percent(end)).join(' to ')})`),
      overlap ? 'yes' : 'NO',
    ];
  });
  printTable(`25% more work, ${rounds} rounds`, [['Metric', ...PAIRINGS, 'Overlap'], ...rows]);
}

/** A bar on the estimate itself is not decided early, which leaves the interval of the final look. */
function finalLook(sides) {
  return judge({ ...sides, bar: `at most ${Math.exp(mean(logRatios(sides)))}x of baseline` });
}

export async function run({ rounds, 'effect-rounds': effectRounds, conditions }) {
  await withCluster(async (cluster) => {
    if (conditions.includes('quiet')) await scatter(cluster, 'Identical sides', 0, Number(rounds));
    if (conditions.includes('effect')) await effect(cluster, Number(effectRounds));
    if (conditions.includes('busy')) await scatter(cluster, 'Identical sides, two busy neighbours', 2, Number(rounds));
  });
}
