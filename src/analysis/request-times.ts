import type { LoadReport } from '../measure/observations';
import { perRequest } from './difference';

const FEWEST_REQUESTS = 20;

export interface Times {
  readonly fastestMs?: number;
  readonly meanMs?: number;
  readonly requests?: number;
}

/** Of the whole load and of each endpoint, after words such as " to GET /cart". */
export function timesIn({ work, endpoints }: LoadReport): Map<string, Times> {
  const all = [
    { which: '', requests: work?.requests, fastestMs: work?.fastestMs, meanMs: work && perRequest('requestMs')(work) },
    ...[...(endpoints ?? [])].map(([name, each]) => ({
      ...each,
      which: ` to ${name}`,
      requests: each.tally?.requests,
    })),
  ];
  return new Map(all.flatMap((each) => ((each.requests ?? 0) >= FEWEST_REQUESTS ? [[each.which, each]] : [])));
}
