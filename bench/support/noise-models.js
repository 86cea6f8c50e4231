import { readFileSync } from 'node:fs';

// Each model makes a function that gives the log of the noise on one run after another.

const spreadOf = (cv) => Math.sqrt(Math.log(1 + cv ** 2));
const lognormal = (cv) => (random) => () => spreadOf(cv) * random.normal();

/** Adds to a CV of 5%. Runs count from 0, and the first two are the discarded round. */
const onTop = (makeExtra) => (random) => {
  const extra = makeExtra(random);
  let run = 0;
  return () => spreadOf(0.05) * random.normal() + extra(run++);
};

/** The machine becomes 30% slower from this run on. Run 14 starts round 7 of 12. */
export const stepAt = (first) => onTop(() => (run) => (run >= first ? Math.log(1.3) : 0));

export const MODELS = {
  'CV 2%': lognormal(0.02),
  'CV 5%': lognormal(0.05),
  'CV 10%': lognormal(0.1),
  'CV 20%': lognormal(0.2),
  'Student-t':
    ({ normal }) =>
    () =>
      (0.05 * normal()) / Math.sqrt((normal() ** 2 + normal() ** 2 + normal() ** 2) / 3),
  spikes: onTop(
    ({ uniform }) =>
      () =>
        uniform() < 0.05 ? Math.log(2 + 3 * uniform()) : 0,
  ),
  'AR(1)': onTop(({ normal }) => {
    let speed = spreadOf(0.1) * normal();
    return () => {
      speed = 0.8 * speed + 0.6 * spreadOf(0.1) * normal();
      return speed;
    };
  }),
  drift: onTop(() => (run) => run * Math.log(1.02)),
  step: stepAt(14),
  'cold first run': onTop(() => (run) => (run === 0 ? Math.log(1.5) : 0)),
};

/** Replays a stretch of recorded values, from a random place in a random series. */
export function recorded(allSeries, runs = 26) {
  const usable = allSeries.filter((series) => series.length >= runs);
  return ({ uniform }) => {
    const series = usable[Math.floor(uniform() * usable.length)];
    let at = Math.floor(uniform() * (series.length - runs + 1));
    return () => Math.log(series[at++]);
  };
}

/** The series in a CSV file of `series,value`. */
export function seriesIn(file) {
  const bySeries = new Map();
  for (const line of readFileSync(file, 'utf8').trim().split('\n').slice(1)) {
    const series = line.slice(0, line.lastIndexOf(','));
    if (!bySeries.has(series)) bySeries.set(series, []);
    bySeries.get(series).push(Number(line.slice(line.lastIndexOf(',') + 1)));
  }
  return [...bySeries.values()];
}
