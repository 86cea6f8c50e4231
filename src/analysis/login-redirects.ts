import type { Work } from '../measure/work';
import type { Warning } from '../warnings';

const TO_A_LOGIN = /^redirects to .*\b(log.?in|sign.?in|sso|oauth2?|auth(orize)?)\b/i;
/** These rightly lead there. */
const OF_A_SESSION = /(log|sign).?(in|on|out|up)|regist|auth|sso/i;
const FEWEST = 5;

/** A load without credentials is turned away on both sides alike, so they do not differ. */
export function loginRedirects(work: Work | undefined): Warning[] {
  const samples = work?.sampledByEndpoint ?? new Map(work && [[[...(work.byEndpoint?.keys() ?? [])].join(), work]]);
  return [...samples].flatMap(([endpoint, { kinds = new Map<string, number>(), statuses, requests }]): Warning[] => {
    const [redirect, count = 0] = [...kinds].find(([name]) => TO_A_LOGIN.test(name)) ?? [];
    // Under http, only some of the answers' headers are read.
    const isAlways = statuses ? [...statuses.keys()].every((status) => status >= 300) : count === requests;
    const message = `got only ${redirect} for ${endpoint}, so it may be measuring a login page. Send credentials with the load.`;
    return count >= FEWEST && isAlways && !OF_A_SESSION.test(endpoint) ? [{ code: 'errors-uncounted', message }] : [];
  });
}
