import { Agent, request } from 'undici';
import type { Selection } from '../deployment/selection';
import type { StepContext, StepKind } from '../deployment/step';
import { ExperimentError, messageOf } from '../errors';
import { MOST_BYTES } from '../limits';
import { SELECTORS, selectorIn } from '../rigs/rigs';
import { sectionOf } from '../settings/kinds';
import { countOf } from '../settings/quantities';
import { count, shortFor, text, textMap, url } from '../settings/values';
import type { Values } from '../settings/variables';
import { textOf } from '../system/answers';
import { type Host, sleep } from '../system/host';

const ATTEMPT_TIMEOUT_MS = 5000;

const ready = count.optional().describe('How many must be ready. Default: all.');

const waitSchema = sectionOf(
  [
    {
      key: 'url',
      schema: url.describe('Wait until it answers below 400.'),
      beside: {
        headers: textMap.optional().describe('To send with it.'),
        contains: text.optional().describe('Text that the answer must have, which can prove that a gate took effect.'),
        consecutive: count.optional().describe('How many good answers in a row. Default 1.'),
      },
    },
    ...SELECTORS.map((selector) => ({ ...selector, beside: { ...selector.beside, ready } })),
  ],
  'A wait',
  {},
).meta({ id: 'wait' });

type WaitSettings = Partial<Record<'url' | 'contains' | 'consecutive' | 'ready', string>> & { headers?: Values };

export const waitStep: StepKind<WaitSettings> = {
  key: 'wait',
  schema: shortFor('url', waitSchema).describe('Waits for a URL, or for parts of the system to be ready.'),
  describe: (settings) => ({
    defaultTimeout: '2m',
    needs: selectorIn(settings),
    checksText: settings.contains !== undefined,
    perform: (host, context) => wait(host, settings, context),
  }),
};

async function wait(host: Host, written: WaitSettings, context: StepContext): Promise<void> {
  const settings = context.variables.expand(written);
  const { url, consecutive = '1' } = settings;
  if (url !== undefined && !URL.canParse(url))
    throw new ExperimentError(`wait cannot use "${url}". Give a URL with http://.`);
  // A new connection each time, so that consecutive answers can come from every replica.
  const agent = new Agent({ pipelining: 0, headersTimeout: ATTEMPT_TIMEOUT_MS, bodyTimeout: ATTEMPT_TIMEOUT_MS });
  let lastSeen = '';
  try {
    for (let streak = 0; streak < countOf(consecutive); ) {
      const objection = await (url === undefined
        ? checkReplicas(context.select(written), settings)
        : checkUrl(host, url, settings, agent));
      streak = objection === undefined ? streak + 1 : 0;
      if (objection === undefined) continue;
      host.signal.throwIfAborted();
      lastSeen = objection;
      await context.checkHealth();
      await sleep(host, url === undefined ? 200 : 20);
    }
  } catch (error) {
    if (error !== host.signal.reason || !(error instanceof ExperimentError)) throw error;
    throw new ExperimentError(error.message, lastSeen);
  } finally {
    await agent.destroy();
  }
}

async function checkUrl(
  { signal }: Host,
  url: string,
  { headers, contains }: WaitSettings,
  dispatcher: Agent,
): Promise<string | undefined> {
  try {
    const { statusCode, body } = await request(url, { headers, dispatcher, signal });
    const text = await textOf(body, MOST_BYTES.answer);
    if (statusCode >= 400) return `${url} answered ${statusCode}: ${text.slice(0, 300)}`;
    if (contains === undefined || text.includes(contains)) return undefined;
    return `${url} answered without "${contains}": ${text.slice(0, 300)}`;
  } catch (error) {
    return `${url} did not answer: ${messageOf(error)}`;
  }
}

async function checkReplicas(selection: Selection, settings: WaitSettings): Promise<string | undefined> {
  const staying = (await selection.alive()).filter(({ state }) => state !== 'leaving');
  const found = staying.filter(({ isReady }) => isReady).length;
  const wanted = settings.ready === undefined ? Math.max(1, staying.length) : countOf(settings.ready);
  return found >= wanted
    ? undefined
    : `${found} of the ${wanted} wanted were ready, counting each ${selection.subject}.`;
}
