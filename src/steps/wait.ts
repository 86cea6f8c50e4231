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
import { fixForConnection, textOf } from '../system/answers';
import { type Host, sleep, unlessStopped, withStop } from '../system/host';

/** An answer that is this late may still come, but its connection may also be stuck, so another is tried beside it. */
const PATIENCE_MS = 5000;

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
    proof:
      settings.contains === undefined
        ? undefined
        : {
            text: settings.contains,
            replicas: ({ installation, variables }) =>
              installation?.replicasBehind?.(variables.expand(settings.url ?? '')) ?? 1,
            answer: (host, context) => answerTo(host, settings, context),
          },
    perform: (host, context) => wait(host, settings, context),
  }),
};

/** Why the wait is not over. */
interface Objection {
  readonly seen: string;
  /** Where more time would not help. */
  readonly fix?: string;
}

async function wait(host: Host, written: WaitSettings, context: StepContext): Promise<void> {
  const settings = context.variables.expand(written);
  const { url, consecutive = '1' } = settings;
  if (url !== undefined && !URL.canParse(url))
    throw new ExperimentError(`wait cannot use "${url}". Give a URL with http://.`);
  let last: Objection | undefined;
  try {
    for (let streak = 0; streak < countOf(consecutive); ) {
      const objection = await (url === undefined
        ? checkReplicas(context.select(written), settings)
        : checkPatiently(host, url, settings));
      streak = objection === undefined ? streak + 1 : 0;
      if (objection === undefined) continue;
      // The attempt that the timeout cut off says less than the one before it.
      if (!host.signal.aborted) last = objection;
      else last ??= { seen: `${url} accepted the connection, and did not answer.` };
      host.signal.throwIfAborted();
      await context.checkHealth();
      await sleep(host, url === undefined ? 200 : 20);
    }
  } catch (error) {
    if (error !== host.signal.reason || !(error instanceof ExperimentError)) throw error;
    throw new ExperimentError(last?.fix ? `${url} cannot be used: ${last.fix}.` : error.message, last?.seen);
  }
}

async function answerTo(host: Host, written: WaitSettings, { variables }: StepContext): Promise<string | undefined> {
  const { url = '', headers } = variables.expand(written);
  return withStop(host, async (limited, stop) => {
    const timer = setTimeout(stop, PATIENCE_MS);
    const answer = await ask(limited, url, headers).finally(() => clearTimeout(timer));
    return typeof answer === 'string' ? answer : undefined;
  });
}

function checkPatiently(outer: Host, url: string, settings: WaitSettings): Promise<Objection | undefined> {
  return withStop(outer, (host, stop) => {
    let timer: NodeJS.Timeout | undefined;
    return new Promise<Objection | undefined>((resolve) => {
      const attempt = (): void => void checkUrl(host, url, settings).then(resolve);
      timer = setInterval(attempt, PATIENCE_MS);
      attempt();
    }).finally(() => {
      clearInterval(timer);
      stop(undefined);
    });
  });
}

async function checkUrl(host: Host, url: string, { headers, contains }: WaitSettings): Promise<Objection | undefined> {
  const answer = await ask(host, url, headers);
  if (typeof answer !== 'string') return answer;
  return answer.includes(contains ?? '')
    ? undefined
    : { seen: `${url} answered without "${contains}": ${answer.slice(0, 300)}` };
}

/** Gives the text of a good answer. */
async function ask({ signal }: Host, url: string, headers: Values | undefined): Promise<string | Objection> {
  // A new connection each time, so that consecutive answers can come from every replica.
  const dispatcher = new Agent({ pipelining: 0, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: MOST_BYTES.headers });
  try {
    const { statusCode, body } = await unlessStopped({ signal }, request(url, { headers, dispatcher, signal }));
    const text = await textOf(body, MOST_BYTES.answer);
    if (statusCode >= 400) return { seen: `${url} answered ${statusCode}: ${text.slice(0, 300)}` };
    return text;
  } catch (error) {
    return { seen: `${url} did not answer: ${messageOf(error)}`, fix: fixForConnection(error) };
  } finally {
    await dispatcher.destroy();
  }
}

async function checkReplicas(selection: Selection, settings: WaitSettings): Promise<Objection | undefined> {
  const staying = (await selection.alive()).filter(({ state }) => state !== 'leaving');
  const found = staying.filter(({ isReady }) => isReady).length;
  const wanted = settings.ready === undefined ? Math.max(1, staying.length) : countOf(settings.ready);
  return found >= wanted
    ? undefined
    : { seen: `${found} of the ${wanted} wanted were ready, counting each ${selection.subject}.` };
}
