import { firstOfEach } from '../groups';
import {
  ALL_CONTAINERS,
  IN_VAIN,
  isDecisive,
  nameOf,
  type Results,
  type Row,
  STOPPED,
  UNSTEADY,
} from '../results/schema';
import { listed, percent, rounded } from '../words';
import { gistOfBisection } from './bisection';
import { ICONS } from './cells';
import { unshownEndpoints } from './findings';
import { partOf } from './parts';

const MOST_NAMED = 3;
const ONE_DEPLOYMENT =
  'both sides shared one deployment. If the gate is not read anew for each request, or changes what is cached, confirm this once with "--pairing flip".';
const COST_WORTH_A_LOOK = 0.5;

function namesOf(rows: readonly Row[]): string {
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

export function mayInterleave({ pairing, cannotInterleave, warnings }: Results): boolean {
  return pairing === 'flip' && !cannotInterleave && warnings.every(({ code }) => code !== 'idle-cpu');
}

/** What would make the numbers clearer, without what the rest of the report says would not. */
function remediesFor(results: Results): string[] {
  const open = results.rows.filter(({ verdict, reason }) => verdict === 'inconclusive' && reason !== STOPPED);
  const areRoundsInVain = open.length > 0 && open.every(({ reason }) => reason?.endsWith(IN_VAIN));
  return [
    ...(mayInterleave(results) ? ['"pairing: interleave" if two copies can run at once'] : []),
    'longer load',
    ...(areRoundsInVain ? [] : ['more rounds']),
  ];
}

function adviceWhenUndecided(results: Results): string {
  return results.rows.some(({ verdict, reason }) => verdict === 'inconclusive' && reason?.endsWith(UNSTEADY))
    ? 'Find out what differs in the slow rounds, such as a race at start-up or which side went first. More rounds would show how often it happens.'
    : `For a clear answer use ${listed([...remediesFor(results), 'a wider bar'], 'or')}. Running it again as it is only gives the noise another chance.`;
}

/** It starts in lower case. A warning about the sides' work already says more than this. */
function uncheckedGainIn({ rows, warnings }: Results): string | undefined {
  const gains = rows.filter(({ uncheckedGain }) => uncheckedGain);
  return gains.length > 0 && warnings.every(({ code }) => code !== 'different-work')
    ? `some or all of the work behind ${namesOf(gains)} got far faster, which no bar asked for. Failed or skipped work is fast too, and so is a time in another unit, so check that the work was done.`
    : undefined;
}

function stepAfterPass(results: Results): string {
  const { warnings, pairing, rows, costs = [], endpoints = [] } = results;
  const gain = uncheckedGainIn(results);
  const also = gain ? ` Also, ${gain}` : '';
  if (warnings.length > 0) return `Nothing blocks, but read the warnings above.${also}`;
  if (unshownEndpoints(rows, endpoints).length > 0)
    return `Nothing blocks, but an endpoint got slower. To block on that, put a bar on its p50 with "by: endpoint".${also}`;
  if (gain) return `Nothing blocks, but ${gain}`;
  const moved = costs.filter(({ metric, moved: hasMoved }) => hasMoved && !metric.endsWith('.response_bytes'));
  // Work may move from one container to another, and cost less in all.
  const hasFallen = (cost: Row): boolean =>
    moved.some((row) => row.metric === cost.metric && partOf(row) === ALL_CONTAINERS && (row.delta ?? 0) < 0);
  if (moved.some((cost) => (cost.delta ?? 0) > COST_WORTH_A_LOOK && !hasFallen(cost)))
    return 'Nothing blocks, but a cost rose. If that matters, give "cpu_per_request" or "peak_memory" a bar.';
  return pairing === 'switch' ? `Nothing blocks, but ${ONE_DEPLOYMENT}` : 'Nothing to do.';
}

export function nextStep(results: Results): string {
  const { verdict, blocking, pairing, complete, calibration, skipped, acceptedBy } = results;
  if (skipped) return 'Nothing to do.';
  if (acceptedBy)
    return `This would block, but the label ${acceptedBy} lets it merge. Remove the label and run again to undo that.`;
  switch (verdict) {
    case 'error':
      return complete
        ? `Fix the cause above and ${pairing === 'files' ? 'make the files again.' : 'run again. The raw output is in the results folder.'}`
        : 'This is no verdict on speed. Fix the cause, which may lie in the change, and run again.';
    case 'fail':
      return results.rows.some(({ blocking: blocks, since }) => blocks && !since)
        ? 'Fix the change, or move the bar if this cost is intended.'
        : 'Win back some of what was lost since that release, or if the cost is intended, move the "since" to a newer one.';
    case 'inconclusive': {
      const caveat = blocking ? undefined : (uncheckedGainIn(results) ?? (pairing === 'switch' && ONE_DEPLOYMENT));
      return `${blocking ? 'The bar was not shown to hold, so this blocks' : 'This does not block'}. ${results.warnings.some(({ code }) => code === 'different-work') ? 'Read the warnings above first. ' : ''}${adviceWhenUndecided(results)}${caveat ? ` Also, ${caveat}` : ''}`;
    }
    case 'pass':
      return stepAfterPass(results);
    case 'none':
      if (!calibration && results.rows.some(({ since }) => since))
        return 'Give the metric a bar too, to judge this change by itself.';
      return calibration
        ? `Keep each bar further from the expected change than its smallest change, or use ${listed(remediesFor(results), 'or')}.`
        : 'Give a metric a bar to make this a gate.';
  }
}
