import { type Api, ApiError, pathOf, pathTo } from '../client/api';
import type { KubeObject } from '../client/objects';

interface Configuration extends KubeObject {
  readonly webhooks?: readonly {
    readonly name: string;
    readonly clientConfig: {
      readonly caBundle?: string;
      readonly service?: { readonly namespace: string; readonly name: string; readonly port: number };
    };
  }[];
}

export function isWebhookConfiguration({ kind }: KubeObject): boolean {
  return /^(Mutating|Validating)WebhookConfiguration$/.test(kind);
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
