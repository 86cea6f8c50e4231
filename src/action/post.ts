import { cleanUpAfter } from '../commands/clean-up';
import { messageOf } from '../errors';
import { Client } from '../github/client';
import { workflowRunOf } from '../github/event';
import { readReportingInputs, stepEnvironment } from './inputs';
import { log, warnIfAny } from './log';
import { Notices } from './notices';
import { OPEN, readState } from './state';

const run = workflowRunOf(process.env);
const inputs = readReportingInputs();
const notices = new Notices(inputs.token ? new Client(inputs.token, run) : undefined, run, inputs);
const outcomes = await Promise.allSettled([
  readState('comment') === OPEN ? notices.abandonComment() : undefined,
  readState('status') === OPEN ? notices.abandonStatus() : undefined,
  cleanUpAfter(readState('scratch'), { environment: stepEnvironment(), log }),
]);
// A failed cleanup is a warning: the verdict has been given.
for (const outcome of outcomes)
  for (const warning of [outcome.status === 'fulfilled' ? outcome.value : messageOf(outcome.reason)].flat())
    warnIfAny(warning);
