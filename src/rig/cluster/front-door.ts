import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { ExperimentError } from '../../errors';
import { type Host, sleep } from '../../system/host';
import { listed, suggestion } from '../../words';
import { type Api, pathOf, pathTo } from './api';
import type { Cluster, PublishedPort } from './cluster';
import type { Labels, Service, ServicePort } from './objects';

export interface Target {
  readonly namespace: string;
  readonly service: string;
  readonly port: string;
}

export interface Backend {
  readonly selector: Labels;
  readonly targetPort: number | string;
}

const REACH_TIMEOUT_MS = 60_000;
const CONNECT_TIMEOUT_MS = 1000;
/** Docker accepts a connection to a published port at once, and only then finds out whether anything is behind it. */
const PUBLISHED_PORT_HANG_UP_MS = 150;
const OWN_PREFIX = 'perf-gate-door-';

export function parseTarget(written: string, defaultNamespace: string): Target {
  const [, namespace = defaultNamespace, service = '', port = ''] = /^(?:(.*)\/)?(.*):(.*)$/.exec(written) ?? [];
  return { namespace, service, port };
}

export async function backendOf(api: Api, { namespace, service, port }: Target): Promise<Backend> {
  const services = (await api.list<Service>('Service', namespace)).filter(
    ({ metadata }) => !metadata.name.startsWith(OWN_PREFIX),
  );
  const names = services.map(({ metadata }) => metadata.name);
  const { spec } = services[names.indexOf(service)] ?? {};
  if (!spec) {
    const mend =
      names.length > 0
        ? suggestion(service, names)
        : 'It has none; for another namespace write namespace/service:port.';
    throw new ExperimentError(
      `expose names the Service "${service}", which is not in the namespace ${namespace}. ${mend}`,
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

/**
 * A NodePort Service of perf-gate's own in front of the user's pods. It is made after the pods have settled, so its
 * rules never named an old pod; and once it answers, the node has also taken in every earlier change to other Services.
 */
export class FrontDoor {
  readonly host: string;
  readonly port: number;
  private readonly cluster: Cluster;
  private readonly service: Service;
  private readonly published: PublishedPort | undefined;

  private constructor(cluster: Cluster, service: Service, nodeAddress: string, published: PublishedPort | undefined) {
    this.cluster = cluster;
    this.service = service;
    this.published = published;
    this.host = nodeAddress;
    this.port = published?.hostPort ?? service.spec.ports?.[0]?.nodePort ?? 0;
  }

  static async open(cluster: Cluster, namespace: string, { selector, targetPort }: Backend): Promise<FrontDoor> {
    const { entrance, api } = cluster;
    if (!entrance) {
      throw new ExperimentError(
        "The cluster's nodes cannot be reached from this machine. Let perf-gate make the kind cluster, so that it can publish ports.",
      );
    }
    const published = 'published' in entrance ? entrance.published.shift() : undefined;
    const service = await api.json<Service>(pathOf('Service', namespace), 'POST', {
      metadata: { name: `${OWN_PREFIX}${randomBytes(4).toString('hex')}` },
      spec: { type: 'NodePort', selector, ports: [{ port: 80, targetPort, nodePort: published?.nodePort }] },
    });
    return new FrontDoor(cluster, service, 'nodeAddress' in entrance ? entrance.nodeAddress : '127.0.0.1', published);
  }

  get url(): string {
    return `http://${this.host.includes(':') ? `[${this.host}]` : this.host}:${this.port}`;
  }

  /** Only connects and sends nothing, so that no cache is warmed and no counter moves. */
  async waitUntilReachable(
    host: Host,
    replicas: number,
    name: string,
    checkHealth: () => Promise<unknown>,
  ): Promise<void> {
    // Connections go to a random replica, and one without a readiness probe may not be listening yet.
    const needed = replicas > 1 ? 5 * replicas : 1;
    const deadline = performance.now() + REACH_TIMEOUT_MS;
    while ((await Promise.all(Array.from({ length: needed }, () => this.accepts()))).includes(false)) {
      if (performance.now() > deadline) {
        const mend =
          "Check that the pods listen on the Service's targetPort, and that this machine can reach the nodes.";
        throw new ExperimentError(`The Service ${name} accepted no connection at ${this.url} within a minute. ${mend}`);
      }
      // Without a readiness probe, a pod that is about to crash has counted as ready.
      await checkHealth();
      await sleep(host, 50);
    }
  }

  async close(host: Host): Promise<void> {
    const { api, entrance } = this.cluster;
    await api.remove(pathTo(this.service));
    if (!this.published || !entrance || !('published' in entrance)) return;
    // The port will be used again, so its old rules must be gone first.
    const deadline = performance.now() + REACH_TIMEOUT_MS;
    while ((await this.accepts()) && performance.now() < deadline) await sleep(host, 25);
    entrance.published.push(this.published);
  }

  private async accepts(): Promise<boolean> {
    const socket = connect({ host: this.host, port: this.port });
    let timer: NodeJS.Timeout | undefined;
    const accepted = await new Promise<boolean>((resolve) => {
      timer = setTimeout(resolve, CONNECT_TIMEOUT_MS, false);
      socket.on('error', () => resolve(false)).once('end', () => resolve(false));
      socket.once('data', () => resolve(true));
      socket.once('connect', () => {
        clearTimeout(timer);
        timer = setTimeout(resolve, this.published ? PUBLISHED_PORT_HANG_UP_MS : 0, true);
      });
    });
    clearTimeout(timer);
    socket.destroy();
    return accepted;
  }
}
