import { Agent, interceptors, request } from 'undici';
import * as z from 'zod';
import { lifeOf, noneMatched, type PortConnection, type Replica, runningIn } from '../deployment/selection';
import { ExperimentError, messageOf } from '../errors';
import { FormatError } from '../formats/parsed';
import { isCountOfMean, parseExposition, parseSelector } from '../formats/prometheus';
import { unreadCounts, unreadFailures, unreadLabels, unreadOutcomes } from '../formats/prometheus-unread';
import { PROCESS_START, type Scrape, scrapedField } from '../formats/prometheus-window';
import { withinRegexTime } from '../formats/regex-time';
import { MOST_BYTES } from '../limits';
import type { Field } from '../measure/fields';
import { SELECTORS, selectorIn } from '../rigs/rigs';
import { type Keys, sectionOf } from '../settings/kinds';
import { needsBeside, type Rule } from '../settings/rules';
import { filledText, readableBy, shortFor, textMap, url } from '../settings/values';
import type { Values } from '../settings/variables';
import { fixForConnection, textOf } from '../system/answers';
import { type Host, withDeadline } from '../system/host';
import { type Collector, type CollectorContext, type CollectorKind, values } from './collector';

const TIMEOUT_MS = 30_000;
const MOST_REDIRECTS = 5;

const by = z
  .enum(SELECTORS.map(({ noun }) => noun))
  .optional()
  .describe('One value for each replica, instead of their sum.');

const onReplicas = {
  port: filledText.optional().describe('A number, or in a pod a name.'),
  path: filledText.optional().describe('Default `/metrics`.'),
  by,
};

const scrapeSchema = sectionOf(
  [
    { key: 'url', schema: url.describe('The metrics of one process.') },
    ...SELECTORS.map((selector) => ({
      ...selector,
      beside: { ...selector.beside, ...onReplicas },
      rules: [needsBeside(selector.key, 'port', 'the one that the metrics are served on')],
    })),
  ],
  'A scrape',
  { headers: textMap.optional().describe('To send with it.') },
).meta({ id: 'scrape' });

type ScrapeSettings = Keys<typeof onReplicas> & { url?: string; headers?: Values };
type Beside = { values?: Values; by?: string };

const hasReadableSelectors: Rule = ({ scrape, values: written }, context) => {
  for (const [name, selector] of scrape && written ? Object.entries(written) : []) {
    for (const { message } of readableBy(parseSelector).safeParse(selector).error?.issues ?? [])
      context.addIssue({ code: 'custom', path: ['values', name], message });
  }
};

export const scrapeCollector: CollectorKind<ScrapeSettings, Beside> = {
  key: 'scrape',
  schema: shortFor('url', scrapeSchema).describe('Prometheus text, from a URL or from each replica.'),
  beside: { values, by },
  rules: [needsBeside('scrape', 'values', 'such as {hits: cache_hits_total}'), hasReadableSelectors],
  describe: (target, beside) => ({
    fields: Object.fromEntries(
      Object.entries(beside.values ?? {}).map(([name, selector]) => [
        name,
        /^\w+_bytes(_total)?\b/.test(selector) ? { unit: 'bytes' } : {},
      ]),
    ),
    needs: selectorIn(target),
    subjectIn: (deployment) => deployment.variables.expand(target.url) ?? deployment.select(target).subject,
    create: (context) => watchMetrics(target, beside, context),
  }),
};

function watchMetrics(target: ScrapeSettings, beside: Beside, { deployment, wanted }: CollectorContext): Collector {
  const selectors = new Map(
    Object.entries(beside.values ?? {}).map(([name, text]) => [name, parseSelector(deployment.variables.expand(text))]),
  );
  const metrics = [PROCESS_START, ...[...selectors.values()].map(({ metric }) => metric)];
  const selection = target.url === undefined ? deployment.select(target) : undefined;
  const read = async (source: string, life: string, text: Promise<string>): Promise<Scrape> => {
    try {
      return { source, life, exposition: parseExposition(await text, metrics) };
    } catch (error) {
      throw new ExperimentError(
        `${source} ${error instanceof FormatError ? '' : 'could not be scraped: '}${fixForConnection(error) ?? messageOf(error)}`,
      );
    }
  };
  const scrapeAll = async (host: Host): Promise<Scrape[]> => {
    // A stage that replaces pods changes the exposed URL.
    const { url = '', port = '', path = '/metrics', headers } = deployment.variables.expand(target);
    if (!selection) {
      if ((deployment.installation?.replicasBehind?.(url) ?? 0) <= 1)
        return [await read(url, '', fetchText(host, { url }, headers))];
      throw new ExperimentError(
        `${target.url} reaches one of several replicas at random; scrape them all with {pods, port}`,
      );
    }
    const fetchFrom = async (replica: Replica): Promise<string> => {
      const connection = await selection.connect(host, replica, port, headers !== undefined);
      const withPath = { ...connection, url: `${connection.url}/${path.replace(/^\//, '')}` };
      return fetchText(host, withPath, headers).finally(() => connection.close?.());
    };
    return Promise.all((await runningIn(selection)).map((each) => read(each.name, lifeOf(each), fetchFrom(each))));
  };
  let before: Scrape[] = [];
  let after: Scrape[] = [];
  return {
    unread() {
      const read = wanted.flatMap((name) => selectors.get(name) ?? []);
      const scrapes = { before, after };
      if (after.length === 0) return {};
      const failureFields = new Map([...unreadFailures(read, scrapes), ...unreadLabels(read, scrapes)]);
      return {
        failureFields,
        systemCounts: unreadCounts(read, scrapes),
        scrapedOutcomes: unreadOutcomes(read, scrapes),
      };
    },
    async open(host) {
      before = await scrapeAll(host);
    },
    async close(host) {
      after = await scrapeAll(host);
      if (selection && after.length === 0) throw noneMatched(selection);
      const empty = after.find(({ exposition }) => exposition.names.length + exposition.types.size === 0);
      if (empty) throw new ExperimentError(`${empty.source} answered with no metrics at all`);
      const fields = new Map(
        [...selectors].map(([name, selector]) => {
          const search = (): Field => scrapedField(selector, { before, after }, (beside.by ?? target.by) !== undefined);
          const field = selector.text.includes('~') ? withinRegexTime(selector.text, 0, search) : search();
          return [
            name,
            isCountOfMean(selector, metrics) && 'value' in field ? { ...field, isSampleCount: true } : field,
          ];
        }),
      );
      return (name) => fields.get(name) ?? { missing: `${name} is not among the values` };
    },
  };
}

async function fetchText(host: Host, { url, dispatcher: given }: PortConnection, headers?: Values): Promise<string> {
  const agent = new Agent({ maxHeaderSize: MOST_BYTES.headers });
  const dispatcher = (given ?? agent).compose(interceptors.redirect({ maxRedirections: MOST_REDIRECTS }));
  const late = (): Error => new Error(`it did not answer in full within ${TIMEOUT_MS / 1000} s`);
  return withDeadline(host, TIMEOUT_MS, late, async ({ signal }) => {
    const { statusCode, body } = await request(url, { dispatcher, headers, signal });
    const text = await textOf(body, MOST_BYTES.answer);
    if (statusCode < 300) return text;
    const said = text.trim().replace(/\s+/g, ' ').slice(0, 200);
    const fix = statusCode === 401 || statusCode === 403 ? '; a login goes under "headers"' : '';
    throw new Error(`it answered ${statusCode}${said && ` (${said})`}${fix}`);
  }).finally(() => agent.destroy());
}
