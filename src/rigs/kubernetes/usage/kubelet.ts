import type { ContainerUsage } from '../../../deployment/selection';
import { type Api, pathOf } from '../client/api';
import type { Container } from './containers';

const SAMPLE =
  /^container_(cpu_usage_seconds_total|memory_working_set_bytes)\{container="(.*?)",namespace="(.*?)",pod="(.*?)"\} (\S+) (\d+)$/gm;

/** The kubelet refreshes these counters only every 10 to 15 seconds. */
export async function kubeletUsage(api: Api, containers: readonly Container[]): Promise<ContainerUsage[]> {
  const nodes = [...new Set(containers.map(({ node }) => node))];
  const texts = await Promise.all(
    nodes.map((node) => api.text(`${pathOf('Node', undefined, node)}/proxy/metrics/resource`)),
  );
  const samples = new Map(
    [...texts.join('\n').matchAll(SAMPLE)].map(([, metric = '', container, namespace, pod, value, at]) => [
      `${metric.split('_')[0]} ${namespace}/${pod}/${container}`,
      { value: Number(value), at: Number(at) },
    ]),
  );
  return containers.flatMap((container) => {
    const [cpu, memory] = ['cpu', 'memory'].map((kind) => samples.get(`${kind} ${container.name}`));
    return cpu && memory ? [{ ...container, seconds: cpu.value, bytes: memory.value, at: cpu.at }] : [];
  });
}
