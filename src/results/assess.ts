import type { Config } from '../config/config';
import type { Measurements, Warning } from '../metrics/measurements';
import { FEWEST_ROUNDS_FOR_AN_INTERVAL } from '../verdict/stopping-rule';
import { listed } from '../words';
import { warningsAbout } from './row-warnings';
import { rowsOf } from './rows';
import type { Row } from './schema';

export interface Criteria extends Pick<Config, 'metrics' | 'columns' | 'rounds' | 'onInconclusive'> {
  /** The statistical limits of the whole gate. */
  readonly bars: number;
}

export interface Assessment {
  readonly rows: Row[];
  readonly warnings: Warning[];
}

/** Judges every metric on the rounds so far. */
export function assess(criteria: Criteria, measurements: Measurements, isOutOfTime: boolean): Assessment {
  const { metrics, rounds, onInconclusive, bars } = criteria;
  const rule = { minRounds: rounds.min, maxRounds: rounds.max, bars, onInconclusive, isOutOfTime };
  const judged = metrics.map((metric) => ({ metric, rows: rowsOf(metric, criteria.columns, measurements, rule) }));
  const warnings = judged.flatMap(({ metric, rows }) => warningsAbout(metric, measurements, rows));
  if (bars > 0 && (isOutOfTime ? measurements.rounds : rounds.max) < FEWEST_ROUNDS_FOR_AN_INTERVAL) {
    const message =
      'Single measurement, no confidence: below three rounds, noise alone can decide. Do not make this a required check.';
    warnings.unshift({ code: 'single-measurement', message });
  }
  const once = metrics.filter(({ isOnce, bars: own }) => isOnce && own.some(({ everyRun }) => !everyRun));
  if (once.length > 0 && warnings[0]?.code !== 'single-measurement') {
    const message = `Single measurement, no confidence: ${listed([...new Set(once.map(({ label }) => label))])} ran once, so noise alone can decide. Leave a wide margin.`;
    warnings.unshift({ code: 'single-measurement', message });
  }
  return { rows: judged.flatMap(({ rows }) => rows.map(({ row }) => row)), warnings };
}

/** Whether another round could still change the gate's verdict. */
export function shouldStop(criteria: Criteria, measurements: Measurements): boolean {
  const verdicts = assess(criteria, measurements, false).rows.flatMap(({ verdict }) => verdict ?? []);
  if (verdicts.includes('fail') || (verdicts.length > 0 && verdicts.every((verdict) => verdict === 'error')))
    return true;
  if (measurements.rounds < criteria.rounds.min) return false;
  // After an error the other bars still get their first look, which often explains it.
  return verdicts.includes('error') || !verdicts.includes('inconclusive');
}
