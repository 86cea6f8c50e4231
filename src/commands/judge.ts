import type { Metric } from '../analysis/metric';
import { readResults } from '../analysis/saved-results';
import { inCell } from '../config/cell-config';
import type { Config } from '../config/config';
import { loadConfig } from '../config/load';
import { withReleases } from '../config/releases';
import { UsageError } from '../errors';
import type { CellRecord, LoadReport, Observation } from '../measure/observations';
import { observe, wantedFields } from '../measure/readings';
import { restoreFields, savedFailures } from '../measure/saved-fields';
import type { Results } from '../results/schema';
import { cellsOf, describeCell } from '../settings/cells';
import type { Warning } from '../warnings';
import { listed } from '../words';
import { judgeFor, resultsOf } from './results';
import { readRun } from './saved-run';

const OTHER_EXPERIMENT: Warning = {
  code: 'other-experiment',
  message:
    'The config differs from the one that was measured in more than its metrics. The numbers are those of the old one.',
};

/** Works out a config's metrics and bars from the saved run at `path`. */
export function judgeSaved(path: string, configPath: string): Results {
  const saved = readResults(path);
  const { record, overrides, experiment, latestTag } = readRun(path, saved);
  const written = withReleases(loadConfig(configPath, overrides, undefined), latestTag);
  requireSameSides(written, record.cells, saved.variants);
  const counts = record.cells.map(({ rounds }) => rounds).filter(Boolean);
  const rounds = {
    ...written.rounds,
    min: Math.min(written.rounds.min, ...counts),
    max: Math.max(written.rounds.max, ...counts),
  };
  const config = {
    ...written,
    rounds,
    pairing: saved.pairing === 'switch' ? { ...written.pairing, deploysOnce: true } : written.pairing,
  };
  const judge = judgeFor(config);
  const cells = record.cells.map((cell): CellRecord => {
    const own = config.cells[cell.index];
    const metrics = own ? inCell(config, own).metrics : [];
    const observed = { ...cell, observations: cell.observations.flatMap((each) => observeAgain(each, metrics)) };
    // No more rounds can come, so the last one has to give the answer.
    return cell.rounds >= rounds.max || judge.shouldStop(observed) ? observed : { ...observed, isOutOfTime: true };
  });
  const warnings = config.experiment === experiment ? [] : [OTHER_EXPERIMENT];
  const results = resultsOf({ command: 'run', config, overrides, warnings }, judge, { ...record, cells }, true);
  const rig: Results['rig'] = [...saved.rig, ['Judged', `from the saved rounds in ${path}, with nothing run`]];
  return { ...results, rig, profiles: saved.profiles, origin: undefined, commits: undefined };
}

function observeAgain(run: Observation, metrics: readonly Metric[]): Observation[] {
  const results = [...run.loads].flatMap(([name, load]) =>
    load.saved ? [[name, { ...load, ...restoreFields(load.saved) }] as const] : [],
  );
  const due = metrics.filter(({ isOnce }) => !isOnce || run.round === 1);
  const loads = new Map(
    [...run.loads].map(([name, load]) => [name, withUnreadFailures(load, wantedFields(metrics, name))]),
  );
  return observe(run, due, new Map(results)).map((each) => ({ ...each, loads }));
}

/** A count of failures that a metric read was left to that metric, which the new config may not have. */
function withUnreadFailures(load: LoadReport, wanted: readonly string[]): LoadReport {
  if (!load.work || !load.saved) return load;
  const unread = savedFailures(load.saved).filter(([name]) => !wanted.includes(name));
  return { ...load, work: { ...load.work, failureFields: new Map([...unread, ...(load.work.failureFields ?? [])]) } };
}

function requireSameSides(config: Config, cells: readonly CellRecord[], measured: readonly string[]): void {
  const lacking = config.variants.filter(({ label }) => !measured.includes(label)).map(({ label }) => label);
  if (lacking.length > 0)
    throw new UsageError(
      `The results have no ${listed(lacking)}, only ${listed(measured)}. Run ${config.file} itself.`,
    );
  const places = (all: readonly Pick<CellRecord, 'labels'>[]): string =>
    all.map(({ labels }) => describeCell(labels)).join('; ');
  if (places(cellsOf(config.cells, config.shard)) !== places(cells))
    throw new UsageError(`The results are of another sweep than that of ${config.file}. Run it itself.`);
}
