import type { Deployment } from '../deployment/deployment';
import { failuresIn } from '../formats/printed-failures';
import type { Work } from '../measure/work';

/** Nothing for a system that all sides share, since its log does not say whose turn it was. */
export async function errorsLoggedBy(deployment: Deployment): Promise<Work['logged']> {
  return deployment.system === deployment ? failuresIn(...(await deployment.logTails())) : undefined;
}
