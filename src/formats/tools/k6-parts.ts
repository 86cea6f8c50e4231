import { groupsOf, tally } from '../../groups';
import { ENDPOINT, MOST_PARTS, type RequestTally } from '../../measure/breakdown';
import { endpointOf, withoutSlugs } from '../../measure/endpoints';
import type { Traffic } from '../../measure/requests';
import { percentile, type Series, seriesOf } from '../../measure/series';
import type { Point } from './k6-account';
import { POLL_METADATA } from './k6-polls';

/** Samples by what they are of: one of the columns below, or a selector's name. */
export type Columns = Map<string, number[]>;

const [LATENCY, SESSIONS, STATUS, FAILED, BYTES] = [' latency', ' sessions', ' status', ' failed', ' bytes'];
const POLLS = ' polls';
const FEWEST_SIZES = 5;
const MEDIAN_MARGIN = 1.5;
const REQUESTS = ['http_req_duration', 'grpc_req_duration', 'ws_connecting'];
/** HTTP's, and gRPC's UNIMPLEMENTED. */
const NO_SUCH_ENDPOINT = [404, 405, 501, 12];
const MOST_KEPT = 50_000;
const BEFORE_HOST = '\0';
const OTHER = '(other)';

/** Keeps k6's samples apart along one dimension: the endpoint, or a tag. */
export class K6Parts {
  private readonly byName = new Map<string, Columns>();
  /** By user, the request of the iteration under way, or null if it has made several. */
  private readonly onlyRequests = new Map<string, Point | null>();
  private last = { url: '', method: '', name: '' };

  /** `hosts` gives the variable that stands for a host or a port, which unlike those is the same on each side. */
  constructor(
    private readonly by: string,
    private readonly hosts: ReadonlyMap<string, string>,
  ) {}

  /** Takes any sample, and keeps what the request fields need. */
  addRequest(metric: string, point: Point): void {
    const { value, tags } = point;
    if (metric === 'http_req_failed' && value !== 0) this.add(FAILED, point, 1);
    if (metric === 'ws_session_duration') this.add(SESSIONS, point, value);
    this.addSize(metric, point);
    if (!REQUESTS.includes(metric)) return;
    const status = Number(tags?.status);
    this.add(STATUS, point, status);
    if (point.metadata?.[POLL_METADATA]) this.add(POLLS, point, Number(point.metadata[POLL_METADATA]));
    const isHttp = metric === 'http_req_duration';
    if (!isHttp && status !== (metric === 'ws_connecting' ? 101 : 0)) this.add(FAILED, point, 1);
    // k6 gives a connection that failed a duration of 0, which is no answer at all.
    if (metric !== 'ws_connecting' && (value > 0 || status !== 0)) this.add(LATENCY, point, value);
  }

  add(column: string, point: Point, value: number): void {
    const own = this.nameOf(point);
    if (!own) return;
    const name = this.byName.size < MOST_KEPT || this.byName.has(own) ? own : OTHER;
    const columns = this.byName.get(name) ?? new Map();
    this.byName.set(name, columns);
    if (columns.get(column)?.push(value) === undefined) columns.set(column, [value]);
  }

  /** Beyond the busiest, the parts are pooled. */
  parts(): Map<string, Columns> {
    const requests = new Map([...this.byName].map(([name, columns]) => [name, columns.get(STATUS)?.length ?? 0]));
    const names = this.by === ENDPOINT ? withHostsWhereShared(withoutSlugs(requests)) : [...requests.keys()];
    const named = [...this.byName.values()].map((columns, index) => ({ name: names[index] ?? OTHER, columns }));
    const joined = (all: typeof named): typeof named =>
      groupsOf(all, ({ name }) => name).map((same) => ({
        name: same[0].name,
        columns: joinColumns(same.map(({ columns }) => columns)),
      }));
    const sizeOf = ({ columns }: (typeof named)[number]): number =>
      Math.max(...[...columns.values()].map(({ length }) => length));
    const all = joined(named);
    const rare = new Set(all.toSorted((left, right) => sizeOf(right) - sizeOf(left)).slice(MOST_PARTS));
    const kept = joined(all.map((each) => (rare.has(each) ? { ...each, name: OTHER } : each)));
    return new Map(kept.map(({ name, columns }) => [name, columns]));
  }

  /** k6 tells only the bytes of a whole iteration. */
  private addSize(metric: string, point: Point): void {
    const user = point.metadata?.vu;
    if (user === undefined) return;
    if (REQUESTS.includes(metric)) this.onlyRequests.set(user, this.onlyRequests.has(user) ? null : point);
    if (metric !== 'data_received') return;
    const request = this.onlyRequests.get(user);
    if (request) this.add(BYTES, request, point.value);
    this.onlyRequests.delete(user);
  }

  private nameOf({ tags }: Point): string | undefined {
    if (this.by !== ENDPOINT) return tags?.[this.by]?.replace(/^::|^\w+:\/\/[^/]*/, '');
    const { name = tags?.url ?? '', method = 'WS', service } = tags ?? {};
    // http.url leaves this in place of a host that comes from a variable.
    const url = name.replace(/^\$\{\}(?=\/)/, 'http://host');
    if (service !== undefined) return url.replace(/^\//, '');
    // The name is the URL, unless the script has set it.
    if (!/^\w+:\/\//.test(url)) return url;
    if (url !== this.last.url || method !== this.last.method) {
      const { host: address = '', port = '' } = URL.parse(url) ?? {};
      const host = this.hosts.get(address) ?? this.hosts.get(port);
      this.last = { url, method, name: `${host ? host + BEFORE_HOST : ''}${endpointOf(method, url)}` };
    }
    return this.last.name;
  }
}

/** Two services may have the same path, such as /graphql. */
function withHostsWhereShared(names: readonly string[]): string[] {
  const split = (name: string): string[] => name.split(BEFORE_HOST).reverse();
  const hostCounts = tally([...new Set(names)].map((name) => split(name)[0]));
  return names
    .map(split)
    .map(([name = '', host]) => (host && hostCounts.get(name) !== 1 ? `${name} on $${host}` : name));
}

export function joinColumns(all: readonly Columns[]): Columns {
  if (all[0] && all.length === 1) return all[0];
  const names = new Set(all.flatMap((columns) => [...columns.keys()]));
  return new Map([...names].map((name) => [name, all.flatMap((columns) => columns.get(name) ?? [])]));
}

export function tallyOf(columns: Columns): RequestTally | undefined {
  const [statuses, failed] = [columns.get(STATUS), columns.get(FAILED)?.length ?? 0];
  if (!statuses) return undefined;
  const isUnknown = failed === statuses.length && statuses.every((status) => NO_SUCH_ENDPOINT.includes(status));
  const bytes = seriesOf(columns.get(BYTES) ?? []);
  const polls = tally(columns.get(POLLS) ?? []);
  return { requests: statuses.length, failed, isUnknown, statuses: tally(statuses), sizes: sizesOf(bytes), polls };
}

/** Where sizes are random, the smallest good answer may be as small as an error. The median is steady once there are enough. */
function sizesOf(bytes: Series): RequestTally['sizes'] {
  const { length } = bytes.values;
  if (length < FEWEST_SIZES) return undefined;
  const ofMedian = length < 2 * FEWEST_SIZES ? 0 : percentile(bytes, 50) / MEDIAN_MARGIN;
  return { small: Math.max(percentile(bytes, 0), ofMedian), large: percentile(bytes, 90) };
}

/** `whole` is that of the load which these requests were part of. */
export function trafficOf(columns: Columns, { activeMs, unseenFailures, dropped }: Traffic): Traffic {
  const { requests = 0, failed: errors = 0 } = tallyOf(columns) ?? {};
  const statuses = tally(columns.get(STATUS) ?? []);
  return {
    requests,
    errors,
    dropped,
    statuses,
    activeMs,
    unseenFailures,
    latency: seriesOf(columns.get(LATENCY) ?? columns.get(SESSIONS) ?? []),
  };
}
