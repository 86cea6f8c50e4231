import { SELECTORS } from '../rigs/rigs';
import { describeChosen, onceChecked, sectionOf } from '../settings/kinds';
import type { CollectorDescription, CollectorKind } from './collector';
import { logsCollector } from './logs';
import { processCollector } from './process';
import { scrapeCollector } from './scrape';
import { usageCollectorFor } from './usage';

const COLLECTORS: readonly CollectorKind[] = [
  scrapeCollector,
  ...SELECTORS.map(usageCollectorFor),
  processCollector,
  logsCollector,
];

export interface DescribedCollector extends CollectorDescription {
  readonly written: object;
}

export const collectorSchema = sectionOf(COLLECTORS, 'A collector', {})
  .meta({ id: 'collector' })
  .transform(
    onceChecked((written): DescribedCollector => ({ ...describeChosen(COLLECTORS, written, undefined), written })),
  );
