import { Agent, request } from 'undici';
import type { CollectorSettings, ScrapeSettings } from '../config/collector-schema';
import { ExperimentError, messageOf } from '../errors';
import { FormatError } from '../formats/parsed';
import { parseExposition, parseSelector } from '../formats/prometheus';
import { PROCESS_START, type Scrape, scrapedField } from '../formats/prometheus-window';
import { withinRegexTime } from '../formats/regex-time';
import { MOST_BYTES } from '../limits';
import type { Field } from '../metrics/measurements';
import { pathOf } from '../rig/cluster/api';
import { type Pod, portOf } from '../rig/cluster/objects';
import { textOf } from '../system/answers';
import { type Host, withDeadline } from '../system/host';
import type { Assignment, Collector } from './collector';
import { lifeOf, PodSelection } from './pod-selection';

const TIMEOUT_MS = 30_000;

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
      if (deployment.replicasBehind(url) <= 1) return [await read(url, '', fetchText(host, url))];
      throw new ExperimentError(
        `${target.url} reaches one of several replicas at random; scrape them all with {pods, port}`,
      );
    }
    const pods = await selection.running();
    return Promise.all(
      pods.map((pod) =>
        read(
          pod.metadata.name,
          lifeOf(pod),
          selection.api.text(proxyPath(pod, inPod), 'GET', undefined, MOST_BYTES.answer),
        ),
      ),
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
function proxyPath(pod: Pod, { port = '', path = '/metrics' }: ScrapeSettings): string {
  const { namespace, name } = pod.metadata;
  return `${pathOf('Pod', namespace, `${name}:${portOf(pod, port)}`)}/proxy/${path.replace(/^\//, '')}`;
}

async function fetchText(host: Host, url: string): Promise<string> {
  const dispatcher = new Agent();
  const late = (): Error => new Error(`it did not answer in full within ${TIMEOUT_MS / 1000} s`);
  return withDeadline(host, TIMEOUT_MS, late, async ({ signal }) => {
    const { statusCode, body } = await request(url, { dispatcher, signal });
    if (statusCode >= 300) throw new Error(`it answered ${statusCode}`);
    return textOf(body, MOST_BYTES.answer);
  }).finally(() => dispatcher.destroy());
}
