/** Results files carry these, so none may be renamed. docs/warnings.md explains each. */
export const WARNING_CODES = [
  'ambiguous-field',
  'artifact-not-kept',
  'bar-backwards',
  'cleanup-failed',
  'coarse-values',
  'connect-time',
  'cost-left-out',
  'different-work',
  'doubtful-var',
  'dropped-arrivals',
  'errors-uncounted',
  'failed-checks',
  'gate-changed',
  'generator-saturated',
  'history',
  'idle-cpu',
  'idle-cpu-unchecked',
  'ignored-answers',
  'interrupted-iterations',
  'leftovers',
  'never-found',
  'no-tag',
  'no-tolerance',
  'other-experiment',
  'partial',
  'port-forward',
  'reach-unproved',
  'repeated-file',
  'round-cut',
  'rounds-set-aside',
  'same-commit',
  'shard',
  'share-over-100',
  'shared-backend',
  'since-unjudged',
  'single-measurement',
  'slices-disagree',
  'slices-too-short',
  'threshold-crossed',
  'too-few-samples',
  'too-many-errors',
  'unread-lines',
  'unusual-event',
  'warming-up',
] as const;

export type WarningCode = (typeof WARNING_CODES)[number];

export interface Warning {
  readonly code: WarningCode;
  readonly message: string;
}

/** For a warning that is given once, however many cells of a sweep earn it. `place` is empty without a sweep. */
export function seenAt(place: string, warning: Warning): Warning {
  return place === '' ? warning : { ...warning, message: `First seen at ${place}: ${warning.message}` };
}
