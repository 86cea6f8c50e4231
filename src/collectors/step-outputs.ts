import type { Deployment } from '../deployment/deployment';
import { shortCommand } from '../deployment/processes';
import { stepOutputOf } from '../formats/step-output';
import { groupsOf } from '../groups';
import type { Work } from '../measure/work';

/** By the name that messages give a command. */
export function stepOutputsOf({ stepOutputs }: Deployment): Map<string, Work> {
  return new Map(
    groupsOf([...stepOutputs], ([command]) => shortCommand(command)).map((same) => [
      shortCommand(same[0][0]),
      stepOutputOf(same.map(([, text]) => text).join(''), same[0][0]),
    ]),
  );
}
