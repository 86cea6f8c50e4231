import {
  containersIn,
  type KubeObject,
  type Service,
  type ServicePort,
  type Workload,
} from '../rigs/kubernetes/client/objects';
import { type Build, repositoryOf } from './builds';
import { type Candidate, type Choices, ranked, scoreOf } from './choices';
import { hasWord, isStock, likeness } from './names';
import { NAMESPACE } from './sources';
import { namespaceFlag, quoted, servicesOf, workloadsIn } from './workloads';

/** Where the load goes in. */
export interface Endpoint {
  readonly workload?: Workload;
  /** As `expose` takes it. */
  readonly target: string;
  /** The Service's port and the container's. */
  readonly ports: readonly number[];
  /** One that the readiness probe asks for on that port. */
  readonly probedPath?: string;
  /** To make a Service where there is none. */
  readonly steps: readonly string[];
}

interface Probe {
  readonly path?: string;
  readonly port?: number | string;
  readonly scheme?: string;
}

export const FRONT = /^(front|frontend|gateway|router|public|proxy|web|ui|api|server)$/;
export const INTERNAL =
  /^(webhooks?|admission|metrics|telemetry|prom|prometheus|monitoring|admin|management|debug|pprof|health|healthz|headless|internal|worker|db|database|cache)$/;
const NOT_HTTP = /^(grpc|tcp|udp|dns|redis|sql|gossip)$/;

export async function chooseEndpoint(
  objects: readonly KubeObject[],
  builds: readonly Build[],
  names: readonly string[],
  choices: Choices,
): Promise<Endpoint | undefined> {
  const routes = JSON.stringify(
    objects.flatMap((each) => (/^(Ingress|HTTPRoute|Route)$/.test(each.kind) ? (each as Workload).spec : [])),
  );
  const buildOf = (workload: Workload): Build | undefined =>
    builds.find(({ image }) =>
      containersIn(workload).some((each) => repositoryOf(String(each.image)) === image.repository),
    );
  const candidates = workloadsIn(objects).map((workload): Candidate<[Workload, Service[]]> => {
    const services = servicesOf(workload, objects);
    const { name } = services[0]?.metadata ?? workload.metadata;
    const build = buildOf(workload);
    const ports = portsOf(workload, services, build);
    // What all names share, such as the release's name, tells nothing.
    const role = names.reduce((rest, each) => rest.replace(each, ''), String(name));
    const score = scoreOf(
      [4, build],
      [-6, !build && containersIn(workload).every(({ image }) => isStock(repositoryOf(String(image))))],
      [-5, ports.length === 0],
      [-2, ports.every(({ score }) => score < 0)],
      [3, services.some(({ metadata }) => routes.includes(`"${metadata.name}"`))],
      [2, services.some(({ spec }) => /LoadBalancer|NodePort/.test(String((spec as { type?: string }).type)))],
      [2, hasWord(role, FRONT) || names.some((each) => likeness(name, each) === 3)],
      [-3, hasWord(role, INTERNAL)],
    );
    return { value: [workload, services], label: name, score };
  });
  const question = { prompt: 'Which Service should get the load?', subject: 'The Service that gets the load' };
  const [workload, services = []] = (await choices.choose(question, candidates)) ?? [];
  if (!workload) return undefined;

  const build = buildOf(workload);
  // A port is not sure merely because the others look worse.
  const ports = portsOf(workload, services, build).map((each) => ({ ...each, score: Math.max(0, each.score) }));
  const [service, port] =
    (await choices.choose({ prompt: 'Which port serves HTTP?', subject: 'The port' }, ports)) ?? [];
  const place = workload.metadata.namespace === NAMESPACE ? '' : `${workload.metadata.namespace}/`;
  if (!service || !port) return withNewService(workload, place, build, choices);
  const target = `${place}${service.metadata.name}:${port.port}`;
  const probe = probeOn(workload, port);
  if (isTls(port, probe))
    choices.doubt(
      `${target} seems to speak TLS, and $URL starts with http://. Use https://$URL_HOST:$URL_PORT with a k6 script that accepts its certificate, or a plain port.`,
    );
  else if (hasWord(port.name ?? '', NOT_HTTP))
    choices.doubt(
      `${target} is named ${port.name}, so it may not answer HTTP. Use a k6 script or a command that speaks its protocol.`,
    );
  return {
    workload,
    target,
    ports: [port.port, numberOf(workload, port.targetPort ?? port.port)],
    probedPath: probe?.path,
    steps: [],
  };
}

/** Each port of the pods once, however many Services lead to it. */
function portsOf(workload: Workload, services: readonly Service[], build?: Build): Candidate<[Service, ServicePort]>[] {
  const all = services.flatMap((service) =>
    (service.spec.ports ?? [])
      .filter((port) => port && (port as { protocol?: string }).protocol !== 'UDP')
      .map((port) => {
        const name = `${port.name ?? ''} ${typeof port.targetPort === 'string' ? port.targetPort : ''}`;
        const probe = probeOn(workload, port);
        const inside = numberOf(workload, port.targetPort ?? port.port);
        const score = scoreOf(
          [3, hasWord(name, /^(http|web|api)$/) || port.port === 80],
          [1, probe],
          [1, build?.dockerfile.ports[0] === inside],
          [-5, hasWord(name, INTERNAL)],
          [-3, hasWord(name, NOT_HTTP)],
          [-2, isTls(port, probe)],
          [-1, service.spec.clusterIP === 'None'],
        );
        const label = `${service.metadata.name}:${port.port}${port.name ? ` (${port.name})` : ''}`;
        return { value: [service, port] as [Service, ServicePort], label, score, inside };
      }),
  );
  return ranked(all).filter(({ inside }, index, list) => list.findIndex((each) => each.inside === inside) === index);
}

function numberOf(workload: Workload, port: number | string | undefined): number {
  const declared = containersIn(workload).flatMap(({ ports }) => ports ?? []);
  return Number(declared.find(({ name }) => name === port)?.containerPort ?? port);
}

function probeOn(workload: Workload, { port, targetPort = port }: ServicePort): Probe | undefined {
  const probes = containersIn(workload).flatMap(({ readinessProbe }): Probe | [] => readinessProbe?.httpGet ?? []);
  return probes.find((probe) => numberOf(workload, probe.port) === numberOf(workload, targetPort));
}

function isTls({ name = '', port }: ServicePort, probe: Probe | undefined): boolean {
  return probe ? probe.scheme === 'HTTPS' : port === 443 || hasWord(name, /^(https|tls)$/);
}

function withNewService(workload: Workload, place: string, build: Build | undefined, choices: Choices): Endpoint {
  const { kind, metadata, spec } = workload;
  const declared = containersIn(workload).flatMap(({ ports }) => ports ?? []);
  const port = Number(declared[0]?.containerPort ?? build?.dockerfile.ports[0] ?? 8080);
  choices.doubt(`No Service leads to ${kind} ${metadata.name}, so deploy makes one. Its port, ${port}, is a guess.`);
  const selector = Object.entries(spec?.template?.metadata?.labels ?? {}).map(([key, value]) => `${key}=${value}`);
  const [name, flag] = [quoted(metadata.name), namespaceFlag(workload)];
  // "kubectl expose" takes no StatefulSet or DaemonSet.
  const steps =
    kind === 'Deployment'
      ? [`kubectl expose deployment ${name}${flag} --port ${port}`]
      : [
          `kubectl create service clusterip ${name}${flag} --tcp ${port}`,
          `kubectl set selector service ${name}${flag} ${quoted(selector.join(','))}`,
        ];
  return {
    workload,
    target: `${place}${metadata.name}:${port}`,
    ports: [port],
    probedPath: probeOn(workload, { port })?.path,
    steps,
  };
}
