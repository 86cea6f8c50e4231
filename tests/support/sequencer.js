import { BaseSequencer } from 'vitest/node';

/** Tests of faults mostly wait, and unit tests are short. In this order no core is idle at the end. */
const rankOf = ({ moduleId }) => (moduleId.endsWith('/faults.test.js') ? 0 : moduleId.includes('/tests/unit/') ? 2 : 1);

export class Sequencer extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}
