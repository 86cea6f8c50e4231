import { ALL_CONTAINERS, FEW_SAMPLES, IN_VAIN, type Results, type Row, STOPPED, UNSTEADY } from '../results/schema';
import { listed } from '../words';
import { unshownEndpoints } from './findings';
import { namesOf } from './headline';
import { partOf } from './parts';

const ONE_DEPLOYMENT =
  'both sides shared one deployment. If the gate is not read anew for each request, or changes what is cached, confirm this once with "--pairing flip".';
const COST_WORTH_A_LOOK = 0.5;
const FAR_SLOWER = 3;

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
    ? 'Find out what differs between the rounds, such as a race at start-up or which side went first. More rounds would show how often it happens.'
    : `For a clear answer use ${listed([...remediesFor(results), 'a wider bar'], 'or')}. Running it again as it is only gives the noise another chance.`;
}

/** It starts in lower case. A warning about the sides' work already says more than this. */
function uncheckedGainIn({ rows, warnings }: Results): string | undefined {
  const gains = rows.filter(({ uncheckedGain }) => uncheckedGain);
  if (gains.length === 0 || warnings.some(({ code }) => code === 'different-work')) return undefined;
  return gains.every(({ unit }) => unit === 'bytes')
    ? `${namesOf(gains)} fell by a tenth or more, which no bar asked for. Data that is dropped takes no memory, so check that all of it was kept.`
    : `some or all of the work behind ${namesOf(gains)} got far faster, which no bar asked for. Failed or skipped work is fast too, and so is a time in another unit, so check that the work was done.`;
}

function slowerEndpointIn({ rows, endpoints = [] }: Results): string | undefined {
  if (unshownEndpoints(rows, endpoints).length > 0)
    return 'an endpoint got slower. To block on that, put a bar on its p50 with "by: endpoint".';
  const rare = rows.filter(({ reason, unit, samples, baseline, candidate }) => {
    if (reason !== FEW_SAMPLES || unit !== 'ms') return false;
    const [usual = [], own = []] = [baseline, candidate].map((variant) => samples[variant ?? '']);
    const slow = own.filter((ms, round) => (ms ?? Number.NaN) > FAR_SLOWER * (usual[round] ?? Number.NaN));
    return slow.length > Math.max(1, own.length / 2);
  });
  return rare.length > 0
    ? `${namesOf(rare)} was far slower in most rounds, on too few requests to be judged. Have the load send more of those.`
    : undefined;
}

function risenCostIn({ costs = [] }: Results): string | undefined {
  const moved = costs.filter(({ metric, moved: hasMoved }) => hasMoved && !metric.endsWith('.response_bytes'));
  // Work may move from one container to another, and cost less in all.
  const hasFallen = (cost: Row): boolean =>
    moved.some((row) => row.metric === cost.metric && partOf(row) === ALL_CONTAINERS && (row.delta ?? 0) < 0);
  return moved.some((cost) => (cost.delta ?? 0) > COST_WORTH_A_LOOK && !hasFallen(cost))
    ? 'a cost rose. If that matters, give "cpu_per_request" or "peak_memory" a bar.'
    : undefined;
}

function unseenAnswersIn({ rows }: Results): string | undefined {
  const unseen = rows.filter(({ unseenAnswers }) => unseenAnswers);
  return unseen.length > 0
    ? `the answers behind ${namesOf(unseen)} were not seen, since the load shows none and its requests could not be sent again. A wrong or empty answer would pass, unless the load's script checks for it, or another benchmark asks for it too.`
    : undefined;
}

function stepAfterPass(results: Results): string {
  const gain = uncheckedGainIn(results);
  const caveats = [
    results.warnings.length > 0
      ? 'read the warnings above.'
      : (slowerEndpointIn(results) ?? (!gain && risenCostIn(results))),
    gain ?? unseenAnswersIn(results),
    results.pairing === 'switch' && ONE_DEPLOYMENT,
  ].filter(Boolean);
  return caveats.length > 0 ? `Nothing blocks, but ${caveats.join(' Also, ')}` : 'Nothing to do.';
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
