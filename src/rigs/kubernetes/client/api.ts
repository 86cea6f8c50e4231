import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Dispatcher, interceptors, Pool } from 'undici';
import { ExperimentError, messageOf } from '../../../errors';
import { MOST_BYTES } from '../../../limits';
import { textOf } from '../../../system/answers';
import { type Host, poll } from '../../../system/host';
import type { KubeObject, Metadata } from './objects';

export class ApiError extends ExperimentError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const ORIGIN = 'http://localhost';
const TIMEOUT_MS = 30_000;
const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1, application/json';
const GROUPS: Record<string, string> = {
  Deployment: 'apps',
  StatefulSet: 'apps',
  DaemonSet: 'apps',
  Job: 'batch',
  NetworkPolicy: 'networking.k8s.io',
  CustomResourceDefinition: 'apiextensions.k8s.io',
  MutatingWebhookConfiguration: 'admissionregistration.k8s.io',
  ValidatingWebhookConfiguration: 'admissionregistration.k8s.io',
};

export function pathOf(kind: string, namespace?: string, name?: string): string {
  const group = GROUPS[kind];
  const parts = [
    group ? `apis/${group}/v1` : 'api/v1',
    namespace && `namespaces/${namespace}`,
    `${kind.toLowerCase().replace(/y$/, 'ie')}s`,
    name,
  ];
  return `/${parts.filter(Boolean).join('/')}`;
}

export function pathTo({ kind, metadata }: KubeObject): string {
  return pathOf(kind, metadata.namespace, metadata.name);
}

/**
 * The Kubernetes API through one `kubectl proxy` on a private socket. kubectl deals with every kind of login,
 * and polling does not start a process each time, which on a small runner would slow what is being waited for.
 */
export class Api {
  /** For requests that are not the API's own, such as those that it passes on to a pod. */
  readonly pool: Dispatcher;

  private constructor(socketPath: string) {
    // One hiccup among thousands of polls is no fault of the system's.
    const retry = interceptors.retry({
      methods: ['GET'],
      maxRetries: 2,
      minTimeout: 200,
      maxTimeout: 2000,
      throwOnError: false,
    });
    this.pool = new Pool(ORIGIN, { socketPath, connections: 16 }).compose(retry);
  }

  static async connect(host: Host, kubeconfig: string): Promise<Api> {
    // Started in the scratch folder with a relative name, since socket paths are short.
    const env = { KUBECONFIG: kubeconfig };
    const proxy = host.programs.start('kubectl', ['proxy', '--unix-socket=api.sock'], { cwd: host.scratch, env });
    const socketPath = join(host.scratch, 'api.sock');
    const isServing = (): boolean => existsSync(socketPath) && proxy.tail('stdout').includes('Starting to serve');
    await poll(host, { ms: TIMEOUT_MS, everyMs: 20 }, () => isServing() || !proxy.isAlive());
    if (!isServing())
      throw new ExperimentError('kubectl proxy did not start, so the cluster cannot be reached.', proxy.outputTail());
    return new Api(socketPath);
  }

  async text(path: string, method = 'GET', payload?: object, accept = '*/*'): Promise<string> {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const body = payload && JSON.stringify(payload);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    let status: number;
    let text: string;
    try {
      const response = await this.pool.request({
        origin: ORIGIN,
        path,
        method,
        body,
        headers: { 'content-type': type, accept },
        signal,
      });
      status = response.statusCode;
      text = await textOf(response.body, MOST_BYTES.apiAnswer);
    } catch (error) {
      if (error instanceof RangeError) throw new ExperimentError(`At ${path}, ${error.message}.`);
      throw new ExperimentError(
        `The Kubernetes API does not answer (${messageOf(error)}). Is the cluster still running?`,
      );
    }
    if (status < 300) return text;
    const said =
      /"message":\s*"((?:[^"\\]|\\.)*)"/.exec(text)?.[1]?.replaceAll('\\"', '"') ?? text.trim().slice(0, 300);
    const fix = status >= 500 ? ' Is the cluster running and reachable?' : '';
    throw new ApiError(`The Kubernetes API answered ${status} to ${method} ${path}: ${said}.${fix}`, status);
  }

  async json<T>(path: string, method?: string, payload?: object): Promise<T> {
    return JSON.parse(await this.text(path, method, payload)) as T;
  }

  /** Undefined when there is no such object. */
  find<T>(path: string): Promise<T | undefined> {
    return ignoring([404], this.json<T>(path));
  }

  async list<T extends KubeObject>(kind: string, namespace?: string, query: Record<string, string> = {}): Promise<T[]> {
    const { items } = await this.json<{ items: T[] }>(`${pathOf(kind, namespace)}?${new URLSearchParams(query)}`);
    return items.map((item) => ({ ...item, kind }));
  }

  /** Without the objects' contents, which can be large or secret. */
  async listMetadata(path: string): Promise<Metadata[]> {
    const { items }: { items: KubeObject[] | null } = JSON.parse(
      await this.text(path, 'GET', undefined, METADATA_ONLY),
    );
    return (items ?? []).map(({ metadata }) => metadata);
  }

  async remove(path: string, gracePeriodSeconds?: number): Promise<void> {
    await ignoring([404], this.text(path, 'DELETE', { propagationPolicy: 'Background', gracePeriodSeconds }));
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

export async function ignoring<T>(statuses: readonly number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError && statuses.includes(error.status)) return undefined;
    throw error;
  }
}
