import { sumsOf } from '../../../groups';
import { type Api, ApiError, ignoring, pathOf, pathTo } from '../client/api';
import type { KubeObject } from '../client/objects';

interface Configuration extends KubeObject {
  readonly webhooks?: readonly {
    readonly name: string;
    readonly failurePolicy?: string;
    readonly clientConfig: {
      readonly caBundle?: string;
      readonly service?: { readonly namespace: string; readonly name: string; readonly port: number };
    };
  }[];
}

const KINDS = ['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'];
const FAILED_OPEN = /^apiserver_admission_webhook_fail_open_count\{.*?\bname="([^"]+)".*\} (\S+)$/gm;

export function isWebhookConfiguration({ kind }: KubeObject): boolean {
  return KINDS.includes(kind);
}

/** Why the API server could not call one of these admission webhooks now, if so. */
export async function webhookObstacle(api: Api, configurations: readonly KubeObject[]): Promise<string | undefined> {
  for (const written of configurations) {
    const { webhooks = [] } = (await api.find<Configuration>(pathTo(written))) ?? {};
    const asked = new Set<string>();
    for (const { name, clientConfig } of webhooks) {
      const { service, caBundle } = clientConfig;
      if (!service) continue;
      if (!caBundle) return `The webhook ${name} has no CA bundle yet.`;
      const path = `${pathOf('Service', service.namespace, `https:${service.name}:${service.port}`)}/proxy/`;
      if (!asked.has(path) && !(await answers(api, path))) return `The webhook ${name} does not answer.`;
      asked.add(path);
    }
  }
  return undefined;
}

/** By webhook in these namespaces, how often the API server has gone on without its answer. A user may not be allowed to ask. */
export async function failedOpenIn(api: Api, namespaces: readonly string[]): Promise<Map<string, number>> {
  const configurations = await Promise.all(KINDS.map((kind) => ignoring([403], api.list<Configuration>(kind))));
  const names = configurations
    .flatMap((all) => all?.flatMap(({ webhooks = [] }) => webhooks) ?? [])
    .filter(({ failurePolicy }) => failurePolicy === 'Ignore')
    .flatMap(({ name, clientConfig }) => (namespaces.includes(clientConfig.service?.namespace ?? '') ? name : []));
  const text = names.length > 0 ? await api.text('/metrics').catch(() => undefined) : undefined;
  const counts = Array.from(text?.matchAll(FAILED_OPEN) ?? [], ([, name = '', count]): [string, number] => [
    name,
    Number(count),
  ]);
  return text
    ? sumsOf([...names.map((name): [string, number] => [name, 0]), ...counts.filter(([name]) => names.includes(name))])
    : new Map();
}

/** Any answer of the webhook's own will do, and so will a refusal to ask it. */
async function answers(api: Api, path: string): Promise<boolean> {
  try {
    await api.text(path);
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status !== 502 && error.status !== 503;
  }
}
