import { basename, join, resolve } from 'node:path';
import { Variables } from '../plan/variables';
import { claimsOf } from '../rig/cluster/claims';
import { containersIn, type KubeObject, matches, objectsIn, type Service, type Workload } from '../rig/cluster/objects';
import { renderManifests } from '../rig/steps/apply';
import { descriptionOf, templateText, valuesOf } from '../rig/steps/chart-files';
import { Charts } from '../rig/steps/charts';
import { type RenderContext, renderHelm } from '../rig/steps/helm';
import type { Host } from '../system/host';
import { type Switch, switchesAmong } from './gates';
import type { Survey } from './survey';

/** How to get the repository's system running on kind. */
export interface Deployment {
  readonly name: string;
  /** The steps, as they are written in the config. */
  readonly steps: readonly unknown[];
  /** The first is the gate, and the steps pass it on. */
  readonly switches: readonly Switch[];
  readonly runsTheImage: boolean;
  readonly target: string;
  readonly path: string;
  /** Two copies are known not to collide. */
  readonly canCoexist: boolean;
  /** What is only a guess. */
  readonly doubts: readonly string[];
}

const TAG = '$REVISION';
const NAMESPACE = 'own';

export function imageOf({ name }: Pick<Deployment, 'name'>): string {
  return `${name}:${TAG}`;
}

/** Undefined for a repository with nothing to run on a cluster. */
export async function deploymentOf(host: Host, found: Survey): Promise<Deployment | undefined> {
  if (found.chart) return fromChart(host, found, found.chart);
  return found.manifests.length > 0 ? fromManifests(host, found) : fromDockerfile(found);
}

async function fromChart(host: Host, { folder, dockerfile }: Survey, chart: string): Promise<Deployment> {
  const values = valuesOf(join(folder, chart));
  const name = asName(descriptionOf(join(folder, chart)).name);
  const image = dockerfile ? imageValues(values, name) : {};
  // The chart that "helm create" makes sends traffic to the port of its Service.
  const isOnePort = /containerPort: *\{\{-? *\.Values\.service\.port\b/.test(templateText(join(folder, chart)));
  const port =
    dockerfile?.port && isOnePort && dockerfile.port !== String(values.get('service.port'))
      ? { 'service.port': dockerfile.port }
      : {};
  const switches = switchesAmong(values);
  const [gate] = switches;
  const gated = gate ? { [gate.key]: `$${gate.variable}` } : {};
  const isTyped = typeof gate?.values[0] === 'boolean';
  const set = { ...port, ...(isTyped && gated) };
  // As a number, a commit of digits alone would lose its leading zeros.
  const asText = { ...image, ...(!isTyped && gated) };
  const filled = (key: string, map: object): object => (Object.keys(map).length > 0 ? { [key]: map } : {});
  const manifest = await renderHelm(host, { chart, set: port as Record<string, string> }, contextIn(folder)).then(
    ([text]) => text,
    () => undefined,
  );
  const guess = `${name}:${port['service.port'] ?? values.get('service.port') ?? 80}`;
  return {
    name,
    steps: [{ helm: { chart, ...filled('set', set), ...filled('set-string', asText) } }],
    switches,
    runsTheImage: Object.keys(image).length > 0,
    ...entranceOf(objectsIn(manifest ?? '', NAMESPACE), guess),
  };
}

function imageValues(values: ReadonlyMap<string, unknown>, name: string): Record<string, string> {
  const keys = [...values.keys()].filter((key) => /(^|\.)image(\.(repository|name))?$/.test(key));
  const [key] = keys.sort((left, right) => left.split('.').length - right.split('.').length);
  if (key === undefined) return {};
  if (key.endsWith('image')) return { [key]: imageOf({ name }) };
  const beside = (other: string): string => key.replace(/\w+$/, other);
  return {
    ...(values.get(beside('registry')) ? { [beside('registry')]: 'docker.io' } : {}),
    [key]: name,
    [beside('tag')]: TAG,
    ...(values.get(beside('pullPolicy')) === 'Always' && { [beside('pullPolicy')]: 'IfNotPresent' }),
  };
}

/** The manifests stay as they are, and a patch gives the workload this side's image and gate. */
async function fromManifests(host: Host, { folder, manifests, dockerfile }: Survey): Promise<Deployment> {
  const texts = manifests.map((path) => renderManifests(host, path, contextIn(folder)).catch(() => ''));
  const objects = objectsIn((await Promise.all(texts)).join(''), NAMESPACE);
  const workload = mainWorkloadIn(objects);
  const [container] = workload ? containersIn(workload) : [];
  const name = asName(workload?.metadata.name ?? basename(resolve(folder)));
  const switches = switchesAmong((container?.env ?? []).map((each) => [each.name, each.value] as const));
  const [gate] = switches;
  const changes = [
    ...(dockerfile ? [`image: '${imageOf({ name })}'`, 'imagePullPolicy: IfNotPresent'] : []),
    ...(gate ? [`env: [{name: ${gate.key}, value: '$${gate.variable}'}]`] : []),
  ];
  const { namespace = NAMESPACE } = workload?.metadata ?? {};
  const subject = `${workload?.kind.toLowerCase()} ${workload?.metadata.name}${namespace === NAMESPACE ? '' : ` --namespace ${namespace}`}`;
  const patch = `kubectl patch ${subject} --patch "\n  spec: {template: {spec: {containers: [{name: ${container?.name},\n    ${changes.join(', ')}}]}}}"\n`;
  const isPlain = [workload?.metadata.name, namespace, container?.name, gate?.key ?? name].every((each) =>
    /^[\w.-]+$/.test(each ?? ''),
  );
  const lacksNamespace =
    isPlain && ![NAMESPACE, 'default'].includes(namespace) && objects.every(({ kind }) => kind !== 'Namespace');
  const making = `kubectl create namespace ${namespace} --dry-run=client --output yaml | kubectl apply --filename -`;
  const isPatched = isPlain && changes.length > 0;
  return {
    name,
    steps: [
      ...(lacksNamespace ? [making] : []),
      ...manifests.map((apply) => ({ apply })),
      ...(isPatched ? [patch] : []),
    ],
    switches: isPatched ? switches : [],
    runsTheImage: isPatched && dockerfile !== undefined,
    ...entranceOf(objects, `${name}:80`),
  };
}

function fromDockerfile({ folder, dockerfile }: Survey): Deployment | undefined {
  if (!dockerfile) return undefined;
  const name = asName(basename(resolve(folder)));
  const { port = '8080' } = dockerfile;
  return {
    name,
    steps: [
      `kubectl create deployment ${name} --image "${imageOf({ name })}"`,
      `kubectl expose deployment ${name} --port ${port}`,
    ],
    switches: [],
    runsTheImage: true,
    target: `${name}:${port}`,
    path: '/',
    canCoexist: true,
    doubts: dockerfile.port ? [] : [`${dockerfile.path} exposes no port, so ${port} is a guess.`],
  };
}

/** A database often stands beside the system, so one that is probed over HTTP is preferred. */
function mainWorkloadIn(objects: readonly KubeObject[]): Workload | undefined {
  const workloads = objects.filter(({ kind }) => kind === 'Deployment' || kind === 'StatefulSet') as Workload[];
  const isStore = (workload: Workload): boolean =>
    containersIn(workload).some(({ image = '' }) => /postgres|mysql|mariadb|mongo|redis|valkey|memcached/.test(image));
  return workloads.find(probedPathOf) ?? workloads.find((each) => !isStore(each)) ?? workloads[0];
}

function probedPathOf(workload: KubeObject): string | undefined {
  return containersIn(workload)[0]?.readinessProbe?.httpGet?.path;
}

function entranceOf(
  objects: readonly KubeObject[],
  guess: string,
): Pick<Deployment, 'target' | 'path' | 'canCoexist' | 'doubts'> {
  const workload = mainWorkloadIn(objects);
  const service = (objects.filter(({ kind }) => kind === 'Service') as Service[]).find(
    ({ spec }) =>
      spec?.selector && spec.ports?.length && matches(spec.selector, workload?.spec?.template?.metadata?.labels),
  );
  const { ports = [] } = service?.spec ?? {};
  const port = ports.find(({ name = '' }) => /^(http|web)$/.test(name)) ?? ports[0];
  const place = service?.metadata.namespace === NAMESPACE ? '' : `${service?.metadata.namespace}/`;
  return {
    target: service && port ? `${place}${service.metadata.name}:${port.port}` : guess,
    path: (workload && probedPathOf(workload)) ?? '/',
    canCoexist: objects.length > 0 && objects.flatMap(claimsOf).every((claim) => claim.includes(` ${NAMESPACE}/`)),
    doubts: service
      ? []
      : [`No Service could be read (is helm or kubectl on PATH?), so ${guess} under expose is a guess.`],
  };
}

function contextIn(folder: string): RenderContext {
  const variables = new Variables().with({ NAMESPACE });
  return { folder, variables, charts: new Charts(), toolEnvironment: { KUBECONFIG: '/dev/null' } };
}

/** Fit for an image and for a Service. */
function asName(text: unknown): string {
  return (
    /[a-z][a-z0-9-]*[a-z0-9]/
      .exec(
        String(text ?? '')
          .toLowerCase()
          .replace(/[_. ]/g, '-'),
      )?.[0]
      .slice(0, 50) ?? 'app'
  );
}
