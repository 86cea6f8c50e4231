import type { StepKind } from '../deployment/step';
import { milliseconds } from '../settings/quantities';
import { duration } from '../settings/values';
import { sleep } from '../system/host';

export const sleepStep: StepKind<string> = {
  key: 'sleep',
  schema: duration.describe('A time to do nothing.'),
  describe: (time) => ({
    defaultTimeout: '24h',
    perform: (host, { variables }) => sleep(host, milliseconds(variables.expand(time))),
  }),
};
