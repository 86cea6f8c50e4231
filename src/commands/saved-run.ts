import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as devalue from 'devalue';
import type { Overrides } from '../config/config';
import { messageOf, UsageError } from '../errors';
import { isWholeRun, type Observation } from '../measure/observations';
import type { Results } from '../results/schema';
import type { ExperimentRecord } from '../runner/events';
import { mapStrings } from '../settings/variables';
import { readText } from '../system/files';
import type { Secrets } from '../system/secrets';
import { withoutSecrets } from './describe-run';

/** What `judge` needs of a run. */
export interface SavedRun {
  readonly record: ExperimentRecord;
  readonly overrides: Overrides;
  readonly experiment: string;
  readonly latestTag?: string;
}

/** Under runs/ in the results folder. */
export const SAVED_RUN = 'observations.json';
const VERSION = 1;
const MOST_RUNS = 5000;

/** Undefined for a gate that measured nothing, or too much. */
export function textOfRun({ record, overrides, ...rest }: SavedRun, secrets: Secrets): string | undefined {
  const runs = record.cells.reduce((total, { observations }) => total + observations.length, 0);
  if (runs === 0 || runs > MOST_RUNS) return undefined;
  const cells = record.cells.map((cell) => ({
    ...cell,
    profiles: undefined,
    observations: withoutReadings(cell.observations),
    discarded: cell.discarded && withoutReadings(cell.discarded),
  }));
  const run = {
    ...rest,
    overrides: { ...overrides, vars: withoutSecrets(overrides.vars ?? {}), profile: undefined },
    record: { ...record, cells },
  };
  const values = mapStrings(JSON.parse(devalue.stringify(run)), (text) => secrets.mask(text));
  return JSON.stringify({ version: VERSION, values });
}

function withoutReadings(observations: readonly Observation[]): Observation[] {
  return observations.filter(isWholeRun).map((each) => ({ ...each, readings: new Map() }));
}

/** `path` is that of the results. */
export function readRun(path: string, { files }: Results): SavedRun {
  const name = `runs/${SAVED_RUN}`;
  const file = join(statSync(path).isDirectory() ? path : dirname(path), name);
  const fix = 'Give the whole results folder of a "perf-gate run" of this release.';
  if (!files.includes(name)) throw new UsageError(`${path} has no ${name}, which judge needs. ${fix}`);
  try {
    const { version, values } = JSON.parse(readText(file));
    if (version !== VERSION) throw new Error('it is from another release');
    return devalue.unflatten(values);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}. ${fix}`);
  }
}
