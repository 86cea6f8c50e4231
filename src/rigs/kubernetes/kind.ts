import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { isLocalNetwork } from '../../deployment/address';
import { ExperimentError, messageOf } from '../../errors';
import type { CleanupCommand } from '../../system/cleanup-list';
import { readText } from '../../system/files';
import { type Host, poll } from '../../system/host';
import { runTool } from '../../system/run-tool';
import type { Api } from './client/api';
import { isReady, type Node, nameOf, type Pod } from './client/objects';
import type { PublishedPort, Route } from './cluster';

export interface KindSettings {
  readonly name: string;
  readonly kubeconfig: string;
  readonly folder: string;
  readonly configFile?: string;
  readonly nodeImage?: string;
}

interface KindConfig {
  nodes?: { role?: string; extraPortMappings?: object[] }[];
  networking?: { disableDefaultCNI?: boolean };
  kubeadmConfigPatches?: string[];
}

/** In the band that Kubernetes never hands out by itself, and clear of favourites such as 30000 and 30080. */
const FIRST_NODE_PORT = 30_031;
const READY_TIMEOUT_MS = 3 * 60_000;
/** By default a change to a Service may wait a second before it reaches the node's rules. */
const PROMPT_SERVICES = 'kind: KubeProxyConfiguration\niptables:\n  minSyncPeriod: 10ms\n';

/** Ports can only be published now, before it is known whether the node's own address can be reached. */
export async function createKindCluster(
  host: Host,
  settings: KindSettings,
  portCount: number,
): Promise<PublishedPort[]> {
  const { name, kubeconfig, folder, nodeImage } = settings;
  const published = (await host.ports.take(portCount)).map((hostPort, index) => ({
    hostPort,
    nodePort: FIRST_NODE_PORT + index,
  }));
  const config = readKindConfig(settings);
  const [first = { role: 'control-plane' }, ...others] = config.nodes ?? [];
  const mappings = published.map(({ nodePort, hostPort }) => ({
    containerPort: nodePort,
    hostPort,
    listenAddress: '127.0.0.1',
  }));
  const file = join(host.scratch, 'kind.yaml');
  const merged = {
    kind: 'Cluster',
    apiVersion: 'kind.x-k8s.io/v1alpha4',
    ...config,
    nodes: [{ ...first, extraPortMappings: [...(first.extraPortMappings ?? []), ...mappings] }, ...others],
    kubeadmConfigPatches: [PROMPT_SERVICES, ...(config.kubeadmConfigPatches ?? [])],
  };
  writeFileSync(file, stringify(merged));
  const args = ['create', 'cluster', '--name', name, '--kubeconfig', kubeconfig, '--config', file];
  await runTool(host, 'kind', [...args, ...(nodeImage ? ['--image', nodeImage] : [])], {
    cwd: folder,
    what: 'kind create cluster',
  });
  return published;
}

function readKindConfig({ folder, configFile }: KindSettings): KindConfig {
  try {
    return (configFile && parse(readText(resolve(folder, configFile)))) || {};
  } catch (error) {
    throw new ExperimentError(`The kind config ${configFile} cannot be read.`, messageOf(error));
  }
}

export function disablesNetwork(settings: KindSettings): boolean {
  return readKindConfig(settings).networking?.disableDefaultCNI === true;
}

/** For a cluster whose config is not known. A plugin that is merely starting has its DaemonSet. */
export async function hasNoNetworkPlugin(api: Api): Promise<boolean> {
  const [nodes, daemonSets] = [await api.list<Node>('Node'), await api.list('DaemonSet')];
  return !nodes.some(isReady) && daemonSets.every(({ metadata }) => metadata.name === 'kube-proxy');
}

export async function adoptKindCluster(host: Host, { name, kubeconfig }: KindSettings): Promise<void> {
  const what = `Looking for the kind cluster "${name}", kind`;
  writeFileSync(kubeconfig, await runTool(host, 'kind', ['get', 'kubeconfig', '--name', name], { what }), {
    mode: 0o600,
  });
}

/** Safe to repeat. kind edits the kubeconfig that it is given, so it gets one of its own. */
export function kindDeletion({ scratch }: Host, name: string): CleanupCommand {
  const args = ['delete', 'cluster', '--name', name, '--kubeconfig', join(scratch, 'deleted-cluster')];
  return { what: `Deleting the kind cluster ${name}`, program: 'kind', args, timeoutMs: 2 * 60_000 };
}

/** kind's own --wait exits 0 when it gives up, and does not wait for DNS. */
export async function waitForKindCluster(host: Host, api: Api, fix: string): Promise<void> {
  let late: Node | Pod | undefined;
  const isUp = await poll(host, { ms: READY_TIMEOUT_MS, everyMs: 200 }, async () => {
    const dns = await api.list<Pod>('Pod', 'kube-system', { labelSelector: 'k8s-app=kube-dns' });
    late = [...(await api.list<Node>('Node')), ...dns].find((each) => !isReady(each));
    return !late && dns.length > 0;
  });
  if (isUp) return;
  throw new ExperimentError(
    `The kind cluster did not become ready: ${late ? nameOf(late) : 'its DNS'} is not. ${fix}`,
    late?.status.conditions?.flatMap(({ message }) => message ?? []).join('\n'),
  );
}

export async function routeToKind(
  host: Host,
  node: string,
  published: PublishedPort[] | undefined,
): Promise<Route | undefined> {
  const format = '{{range .NetworkSettings.Networks}}{{.IPAddress}} {{.Gateway}} {{end}}';
  const [nodeAddress, gateway] = (await runTool(host, 'docker', ['inspect', '--format', format, node]))
    .trim()
    .split(' ');
  return isLocalNetwork(gateway) && nodeAddress ? { nodeAddress } : published && { published };
}
