import { firstOfEach } from '../groups';
import { isDecisive, nameOf, type Results, type Row, STOPPED } from '../results/schema';
import { listed, percent, rounded } from '../words';
import { gistOfBisection } from './bisection';
import { ICONS } from './cells';
import { partOf } from './parts';

const MOST_NAMED = 3;

export function namesOf(rows: readonly Row[]): string {
  const names = [...new Set(rows.map(nameOf))];
  const others = names.length - MOST_NAMED;
  return others > 1 ? `${names.slice(0, MOST_NAMED).join(', ')} and ${others} more` : listed(names);
}

export function headlineOf(results: Results): string {
  return `${results.bisection ? '🔎' : ICONS[results.verdict]} ${results.title}: ${gistOf(results)}`;
}

/** The verdict in a few words. */
export function gistOf(results: Results): string {
  const { skipped, acceptedBy } = results;
  if (results.bisection) return gistOfBisection(results.bisection);
  if (skipped) return `skipped, since ${skipped}`;
  const spent = results.rows.filter(({ since, verdict, blocking }) => since && verdict === 'fail' && !blocking);
  const caveat = spent.length > 0 && !results.blocking ? `, but the allowance of ${namesOf(spent)} is spent` : '';
  return `${outcomeInWords(results)}${caveat}${acceptedBy ? `, accepted by the label ${acceptedBy}` : ''}`;
}

function outcomeInWords({ verdict, rows, error, complete, blocking, calibration }: Results): string {
  const worst = rows.filter((row) => row.verdict === verdict && row.reason !== STOPPED && isDecisive(row));
  const bars = firstOfEach(
    rows.filter((row) => row.verdict !== null && isDecisive(row)),
    (row) => JSON.stringify([row.metric, row.bar, { ...row.cell, [row.by ?? '']: '' }]),
  ).length;
  switch (verdict) {
    case 'error':
      if (error) return `error in ${error.stage}`;
      if (!complete) return 'the run did not finish';
      return worst.length > 0 ? `${namesOf(worst)} could not be judged` : 'nothing was captured';
    case 'fail':
      return slowdownIn(worst) ?? `${namesOf(worst)} failed`;
    case 'inconclusive':
      return `${namesOf(worst)} could not be decided${blocking ? ', which blocks' : ''}`;
    case 'pass':
      return bars === 1 ? 'the bar cleared' : bars === 2 ? 'both bars cleared' : `all ${bars} bars cleared`;
    case 'none':
      if (calibration) return 'the baseline against itself';
      return rows.some(({ since }) => since) ? 'nothing blocks' : 'measured, with no bars to judge';
  }
}

/** Where the worst row that failed is the time of an endpoint or a named benchmark. */
function slowdownIn(failed: readonly Row[]): string | undefined {
  const times = failed.filter(({ by, unit, scale, since }) => by && !since && unit === 'ms' && scale !== 'absolute');
  const [row] = times.sort((left, right) => (right.delta ?? 0) - (left.delta ?? 0));
  if (!row?.delta || row.delta < 0) return undefined;
  const others = failed.filter((each) => each !== row);
  const amount = row.delta < 1 ? percent(row.delta) : `${rounded(row.delta + 1)} times`;
  return `${partOf(row)} is ${amount} slower${others.length > 0 ? `, and ${namesOf(others)} failed too` : ''}`;
}
