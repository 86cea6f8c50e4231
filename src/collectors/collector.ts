import type { Deployment } from '../deployment/deployment';
import type { Field } from '../measure/fields';
import type { Meaning } from '../measure/meaning';
import type { Work } from '../measure/work';
import type { Kind } from '../settings/kinds';
import { filledMap, filledText, identifier } from '../settings/values';
import type { Host } from '../system/host';

/** What a collector is told when its window opens. */
export interface CollectorContext {
  readonly deployment: Deployment;
  /** The fields that formulas will ask for. Others need not be collected. */
  readonly wanted: readonly string[];
  /** True in a stage, where levels such as memory are wanted as they are at the end rather than over time. */
  readonly isSnapshot: boolean;
}

/** Looks up a field. Rates are over `activeMs` where the side had the load for only that part of the window. */
export type Collected = (name: string, activeMs: number | undefined) => Field;

export type Unread = Pick<Work, 'failureFields' | 'systemCounts' | 'scrapedOutcomes'>;

/** Watches the system over one window. An ExperimentError that it throws becomes the reason that its fields are missing. */
export interface Collector {
  /** May take a while. All collectors have done this before any is opened. */
  prepare?(host: Host): Promise<void>;
  open(host: Host): Promise<void>;
  /** Called about once a second in between. */
  sample?(host: Host): Promise<void>;
  close(host: Host): Promise<Collected>;
  /** Once it is closed: what the system counted in the window, and that no field has. */
  unread?(): Unread;
}

export interface CollectorDescription {
  /** What it gives, by name. A field that `isSeries` is a single number in a stage. */
  readonly fields: Readonly<Record<string, Meaning>>;
  /** The selector of the rigs that it works on, if it does not work on all. */
  readonly needs?: string;
  /** What it watches on one side, such as a URL. If two sides give the same, their loads are not cut into slices. */
  subjectIn(deployment: Deployment): string;
  /** Called for each window. Fill in the settings with `deployment.variables.expand()`. */
  create(context: CollectorContext): Collector;
}

export type CollectorKind<Own = unknown, Section = object> = Kind<CollectorDescription, Own, Section>;

export const USAGE_FIELDS: CollectorDescription['fields'] = {
  cpu: { unit: 'cores', better: 'lower' },
  cpu_seconds: { better: 'lower' },
  memory: { unit: 'bytes', better: 'lower', isSeries: true },
};

/** For collectors whose fields the user names. */
export const values = filledMap(identifier, filledText)
  .optional()
  .describe('Field → a Prometheus selector, or a JSON path in the logs.');

export function backgroundSubject({ background }: Deployment): string {
  return background.map(({ process }) => process.pid).join();
}
