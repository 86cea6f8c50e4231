import { BaseSequencer } from 'vitest/node';

/** Their tests need a steady load, and mostly wait. So they go first, beside each other and not beside busy ones. */
const TIMED = /cli\/(interleaving|switch|cost|discarded-round|\w+-driver)\./;

/**
 * Tests of faults mostly wait, and unit tests are short, so in this order no core is idle at the end.
 * The kind suite's faults end by breaking the shared cluster, and the files after them do not need it.
 */
const ORDER = [/kind\/(cluster|measuring|operator)/, /faults/, TIMED, /tests\/(cli|action|kind)\//, /./];
const rankOf = ({ moduleId }) => ORDER.findIndex((pattern) => pattern.test(moduleId));

export class Sequencer extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}
