import { Agent, type Dispatcher, interceptors, request } from 'undici';
import type { CollectorSettings, ScrapeSettings } from '../config/collector-schema';
import { ExperimentError, messageOf } from '../errors';
import { FormatError } from '../formats/parsed';
import { parseExposition, parseSelector } from '../formats/prometheus';
import { PROCESS_START, type Scrape, scrapedField } from '../formats/prometheus-window';
import { withinRegexTime } from '../formats/regex-time';
import { MOST_BYTES } from '../limits';
import type { Field } from '../metrics/measurements';
import { ORIGIN, pathOf } from '../rig/cluster/api';
import type { Installation } from '../rig/cluster/installation';
import { type Pod, portOf } from '../rig/cluster/objects';
import { textOf } from '../system/answers';
import { type Host, withDeadline } from '../system/host';
import type { Assignment, Collector } from './collector';
import { lifeOf, PodSelection } from './pod-selection';

const TIMEOUT_MS = 30_000;
const MOST_REDIRECTS = 5;

export function scrapeCollector(
  target: ScrapeSettings,
  { values = {}, by }: CollectorSettings,
  { deployment }: Assignment,
): Collector {
  const selectors = new Map(
    Object.entries(values).map(([name, text]) => [name, parseSelector(deployment.variables.expand(text))]),
  );
  const metrics = [PROCESS_START, ...[...selectors.values()].map(({ metric }) => metric)];
  const selection = target.pods === undefined ? undefined : new PodSelection(deployment, target.pods, target.namespace);
  const read = async (source: string, life: string, text: Promise<string>): Promise<Scrape> => {
    try {
      return { source, life, exposition: parseExposition(await text, metrics) };
    } catch (error) {
      throw new ExperimentError(
        `${source} ${error instanceof FormatError ? '' : 'could not be scraped: '}${messageOf(error)}`,
      );
    }
  };
  const scrapeAll = async (host: Host): Promise<Scrape[]> => {
    // A stage that replaces pods changes the exposed URL.
    const { url = '', ...inPod } = deployment.variables.expand(target);
    if (!selection) {
      if (deployment.replicasBehind(url) <= 1) return [await read(url, '', fetchDirectly(host, url, inPod.headers))];
      throw new ExperimentError(
        `${target.url} reaches one of several replicas at random; scrape them all with {pods, port}`,
      );
    }
    const pods = await selection.running();
    return Promise.all(
      pods.map((pod) => read(pod.metadata.name, lifeOf(pod), fetchFromPod(host, deployment.cluster(), pod, inPod))),
    );
  };
  let before: Scrape[] = [];
  return {
    async open(host) {
      before = await scrapeAll(host);
    },
    async close(host) {
      const after = await scrapeAll(host);
      if (selection && after.length === 0) throw selection.noneMatched();
      const empty = after.find(({ exposition }) => exposition.names.length + exposition.types.size === 0);
      if (empty) throw new ExperimentError(`${empty.source} answered with no metrics at all`);
      const fields = new Map(
        [...selectors].map(([name, selector]) => {
          const search = (): Field => scrapedField(selector, { before, after }, (by ?? target.by) === 'pod');
          return [name, selector.text.includes('~') ? withinRegexTime(selector.text, 0, search) : search()];
        }),
      );
      return (name) => fields.get(name) ?? { missing: `${name} is not among the values` };
    },
  };
}

/** The API server fetches it, so the pod needs no shell and the runner no route to it. */
async function fetchFromPod(host: Host, cluster: Installation, pod: Pod, settings: ScrapeSettings): Promise<string> {
  const { port = '', headers } = settings;
  const path = (settings.path ?? '/metrics').replace(/^\//, '');
  if (!headers) {
    const proxy = pathOf('Pod', pod.metadata.namespace, `${pod.metadata.name}:${portOf(pod, port)}`);
    return fetchText(host, cluster.api.pool, `${ORIGIN}${proxy}/proxy/${path}`);
  }
  // The API server would take an Authorization header for its own.
  const tunnel = await cluster.tunnelTo(host, pod, port);
  return fetchDirectly(host, `http://127.0.0.1:${tunnel.port}/${path}`, headers).finally(() => tunnel.close());
}

function fetchDirectly(host: Host, url: string, headers: ScrapeSettings['headers']): Promise<string> {
  const agent = new Agent();
  return fetchText(host, agent, url, headers).finally(() => agent.destroy());
}

async function fetchText(
  host: Host,
  through: Dispatcher,
  url: string,
  headers?: ScrapeSettings['headers'],
): Promise<string> {
  const dispatcher = through.compose(interceptors.redirect({ maxRedirections: MOST_REDIRECTS }));
  const late = (): Error => new Error(`it did not answer in full within ${TIMEOUT_MS / 1000} s`);
  return withDeadline(host, TIMEOUT_MS, late, async ({ signal }) => {
    const { statusCode, body } = await request(url, { dispatcher, headers, signal });
    const text = await textOf(body, MOST_BYTES.answer);
    if (statusCode < 300) return text;
    const said = text.trim().replace(/\s+/g, ' ').slice(0, 200);
    const fix = statusCode === 401 || statusCode === 403 ? '; a login goes under "headers"' : '';
    throw new Error(`it answered ${statusCode}${said && ` (${said})`}${fix}`);
  });
}
