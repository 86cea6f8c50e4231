import { request } from 'undici';
import type * as z from 'zod';
import type { Deployment } from '../deployment/deployment';
import { noneMatched, runningIn } from '../deployment/selection';
import { ExperimentError, messageOf } from '../errors';
import { MOST_BYTES } from '../limits';
import { SELECTORS } from '../rigs/rigs';
import { sectionOf } from '../settings/kinds';
import { needsBeside } from '../settings/rules';
import { filledText, shortFor } from '../settings/values';
import { bytesOf } from '../system/answers';
import type { Host } from '../system/host';

/** Where a profiler listens: at one address, or on a port of each replica. */
export interface Target {
  readonly url?: string;
  readonly port?: string;
}

const port = filledText.optional().describe('A number, or in a pod a name.');

export const targetSchema: z.ZodType<Target> = shortFor(
  'url',
  sectionOf(
    [
      { key: 'url', schema: filledText.describe('The address of one process.') },
      ...SELECTORS.map((selector) => ({
        ...selector,
        beside: { ...selector.beside, port },
        rules: [needsBeside(selector.key, 'port', 'the one that the profiler listens on')],
      })),
    ],
    "A profiler's address",
    {},
  ).meta({ id: 'profiler-address' }),
);

/** `path` is where a replica serves it. The connections last until the host is stopped. */
export async function urlsOf(host: Host, deployment: Deployment, target: Target, path: string): Promise<string[]> {
  const { url, port: number = '' } = deployment.variables.expand(target);
  if (url !== undefined) {
    if ((deployment.installation?.replicasBehind?.(url) ?? 0) > 1)
      throw new ExperimentError(
        `${target.url} reaches one of several replicas at random; name them all with {pods, port}`,
      );
    const whole = url.includes('://') ? url : `http://${url}`;
    if (!URL.canParse(whole)) throw new ExperimentError(`"${url}" is no address`);
    return [whole];
  }
  const selection = deployment.select({ ...target });
  const replicas = await runningIn(selection);
  if (replicas.length === 0) throw noneMatched(selection);
  return Promise.all(
    replicas.map(async (replica) => {
      // A tunnel also reaches a profiler that listens on the pod's loopback alone.
      const connection = await selection.connect(host, replica, number, true);
      host.signal.addEventListener('abort', () => void connection.close?.().catch(() => {}));
      return connection.url + path;
    }),
  );
}

export async function fetchBytes({ signal }: Host, url: URL): Promise<Buffer> {
  try {
    const { statusCode, body } = await request(url, { signal, reset: true });
    const bytes = await bytesOf(body, MOST_BYTES.answer);
    if (statusCode === 200) return bytes;
    throw new Error(`it answered ${statusCode} (${bytes.toString().trim().replace(/\s+/g, ' ').slice(0, 120)})`);
  } catch (error) {
    signal.throwIfAborted();
    throw new ExperimentError(`${url.origin}${url.pathname} could not be read: ${messageOf(error)}`);
  }
}
