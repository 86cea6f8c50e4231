import { ExperimentError } from '../../../errors';
import { listed, suggestion } from '../../../words';
import type { Api } from '../client/api';
import type { Labels, Service, ServicePort } from '../client/objects';

export interface Target {
  readonly namespace: string;
  readonly service: string;
  readonly port: string;
}

export interface Backend {
  readonly selector: Labels;
  readonly targetPort: number | string;
}

export const NODE_PORT_PREFIX = 'perf-gate-expose-';

export function parseTarget(written: string, defaultNamespace: string): Target {
  const [, namespace = defaultNamespace, service = '', port = ''] = /^(?:(.*)\/)?(.*):(.*)$/.exec(written) ?? [];
  return { namespace, service, port };
}

export async function backendOf(api: Api, target: Target): Promise<Backend> {
  const services = await api.list<Service>('Service', target.namespace);
  return chooseBackend(
    services.filter(({ metadata }) => !metadata.name.startsWith(NODE_PORT_PREFIX)),
    target,
  );
}

/** `services` are those of the target's namespace. */
export function chooseBackend(services: readonly Service[], { namespace, service, port }: Target): Backend {
  const names = services.map(({ metadata }) => metadata.name);
  const { spec } = services[names.indexOf(service)] ?? {};
  if (!spec) {
    const fix =
      names.length > 0
        ? suggestion(service, names)
        : 'It has none; for another namespace write namespace/service:port.';
    throw new ExperimentError(
      `expose names the Service "${service}", which is not in the namespace ${namespace}. ${fix}`,
    );
  }
  const ports = spec.ports ?? [];
  const chosen = ports.find((each) => String(each.port) === port || each.name === port);
  if (!chosen) {
    const known = listed(
      ports.map((each: ServicePort) => String(each.port)),
      'or',
    );
    throw new ExperimentError(`The Service ${service} has no port ${port}. In expose, use ${known}.`);
  }
  if (!spec.selector)
    throw new ExperimentError(`The Service ${service} selects no pods. Expose one that has a selector.`);
  return { selector: spec.selector, targetPort: chosen.targetPort ?? chosen.port };
}
