import type { K6Samples } from '../../formats/tools/k6-samples';
import { ENDPOINT, partsIn } from '../../measure/breakdown';
import { isSeries } from '../../measure/fields';
import { isLatencyField, requestField } from '../../measure/requests';
import { sum, unordered } from '../../measure/series';
import { workOf } from '../../measure/work';
import type { Output } from '../driver';

const OF_A_REQUEST = /^(http_req_(?!failed)|grpc_req_)[^{]*$/;

/** The load's times and rate as if the script had not asked for these endpoints. Only their "not found" is no failure. */
export function withoutEndpoints(whole: Output, samples: K6Samples, endpoints: ReadonlySet<string>): Output {
  const { traffic, fields } = samples.without(endpoints);
  const { iterations, iterationMs } = samples.account;
  const leftOutMs = sum(samples.account.traffic().latency) - sum(traffic.latency);
  // Users who wait for each answer would have spent that time on the other endpoints.
  const keptShare = iterations > 0 && traffic.dropped === 0 ? 1 - leftOutMs / (iterations * iterationMs) : 1;
  const rest = { ...traffic, activeMs: traffic.activeMs * (keptShare > 0 ? keptShare : 1) };
  const excused = [...partsIn(whole.breakdown, ENDPOINT)].reduce(
    (total, [name, { tally }]) => total + (endpoints.has(name) && tally?.isUnknown ? tally.requests : 0),
    0,
  );
  return {
    ...whole,
    fields(name) {
      if (name === 'rps') return requestField(rest, name);
      if (!isLatencyField(name) && !OF_A_REQUEST.test(name)) return whole.fields(name);
      const field = fields(name);
      return isSeries(field) ? unordered(field) : field;
    },
    attempts: whole.attempts.map((each) =>
      each.noun === 'request' ? { ...each, total: each.total - excused, failed: each.failed - excused } : each,
    ),
    work: { ...whole.work, ...workOf(rest), offeredMs: undefined, iterationMs: undefined },
    warnings: whole.warnings.filter(({ code }) => excused === 0 || code !== 'failed-checks'),
  };
}
