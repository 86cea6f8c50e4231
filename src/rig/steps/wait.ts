import { Agent, request } from 'undici';
import { countOf } from '../../config/quantities';
import type { WaitSettings } from '../../config/step-schema';
import { ExperimentError, messageOf } from '../../errors';
import { MOST_BYTES } from '../../limits';
import { textOf } from '../../system/answers';
import { type Host, sleep } from '../../system/host';
import { isReady, type Pod } from '../cluster/objects';
import type { StepContext } from './step';

const ATTEMPT_TIMEOUT_MS = 5000;

export async function waitStep(host: Host, written: WaitSettings, context: StepContext): Promise<void> {
  const settings = context.variables.expand(written);
  const { url, consecutive = '1' } = settings;
  if (url !== undefined && !URL.canParse(url))
    throw new ExperimentError(`wait cannot use "${url}". Give a URL with http://.`);
  // A new connection each time, so that consecutive answers can come from every replica.
  const agent = new Agent({ pipelining: 0, headersTimeout: ATTEMPT_TIMEOUT_MS, bodyTimeout: ATTEMPT_TIMEOUT_MS });
  let lastSeen = '';
  try {
    for (let streak = 0; streak < countOf(consecutive); ) {
      const objection = await (url === undefined ? checkPods(settings, context) : checkUrl(host, url, settings, agent));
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

async function checkPods(
  { pods = '', namespace, ready }: WaitSettings,
  context: StepContext,
): Promise<string | undefined> {
  const cluster = context.cluster();
  const found = await cluster.api.list<Pod>('Pod', namespace ?? cluster.namespace, { labelSelector: pods });
  const living = found.filter(({ metadata, status }) => !metadata.deletionTimestamp && status.phase !== 'Succeeded');
  const readyCount = living.filter(isReady).length;
  const wanted = ready === undefined ? Math.max(1, living.length) : countOf(ready);
  return readyCount >= wanted ? undefined : `${readyCount} of the ${wanted} pods wanted for ${pods} were ready.`;
}
