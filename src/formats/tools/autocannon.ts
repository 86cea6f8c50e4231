import * as z from 'zod';
import { plural } from '../../words';
import type { Format } from '../format';
import { documentLike, flattenJson } from '../json';
import { loadFindings, loadMeaning, statusesOf } from '../load-report';

const count = z.number();
const report = z.looseObject({
  duration: count,
  connections: count.default(10),
  pipelining: count.default(1),
  /** With the timeouts. */
  errors: count,
  mismatches: count.default(0),
  non2xx: count,
  '3xx': count.default(0),
  statusCodeStats: z.record(z.string(), z.looseObject({ count })).optional(),
  latency: z.record(z.string(), count),
  requests: z.looseObject({ total: count, sent: count.default(0), max: count.default(0) }),
  throughput: z.looseObject({ total: count }),
});

/** Many servers close a connection after a thousand requests, which leaves the latencies as they are. */
const RARELY_LOST = 0.005;
const HAS_A_RATE = /\bautocannon\b.* (-[rR]|--(overall|connection)Rate)[ =]?[\d$"]/;

export const autocannon: Format = {
  expects: 'what "autocannon --json" prints',
  meaning: loadMeaning,
  read(raw) {
    const found = documentLike(report, raw, (last, earlier) => 'warmup' in last && !('warmup' in earlier));
    if (!found) return undefined;
    const { mismatches, non2xx, statusCodeStats: stats, requests, latency } = found;
    const connections = found.connections * found.pipelining;
    const { errors } = found;
    // With a rate, it counts one second's requests as sent before it begins.
    const neverSent = HAS_A_RATE.test(raw.command ?? '') ? requests.max : 0;
    // It opens a closed connection again, and says nothing of the request that was lost with it.
    const lost = Math.max(0, requests.sent - requests.total - connections - errors - neverSent);
    const closed = `lost ${plural(lost, 'request')} to closed connections`;
    const message = `${closed}. If the server only refuses keep-alive, nothing failed, but autocannon's latencies are too high. Use wrk or the http driver.`;
    const findings = loadFindings({
      requests: requests.total + errors,
      errors: errors + Math.min(requests.total, non2xx - found['3xx'] + mismatches),
      activeMs: found.duration * 1000,
      firstError: mismatches > 0 ? 'the body was not the expected one' : undefined,
      connections,
      bytes: found.throughput.total,
      statuses: stats && statusesOf(Object.entries(stats).map(([status, each]) => [status, each.count])),
      latency: new Map(Object.entries(latency).filter(([name]) => /^(mean|min|max|p\d.*)$/.test(name))),
      more: flattenJson([found]),
      ...(lost > 0 && {
        unseenFailures: `autocannon ${closed}, which may or may not be failures`,
        warnings: lost > RARELY_LOST * requests.total ? [{ code: 'errors-uncounted', message }] : [],
      }),
    });
    const unanswered = { total: requests.total + errors + lost, failed: lost };
    return { ...findings, work: findings.work && { ...findings.work, unanswered } };
  },
};
