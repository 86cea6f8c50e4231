import type { StepContext, StepKind } from '../../../deployment/step';
import { ExperimentError } from '../../../errors';
import { filledText } from '../../../settings/values';
import type { Api } from '../client/api';
import { matches, nameOf, type Pod, WORKLOAD_KINDS, type Workload } from '../client/objects';
import { clusterOf } from '../installation';

const SHORT_KINDS: Record<string, string> = { deploy: 'deployment', sts: 'statefulset', ds: 'daemonset' };

export const restartStep: StepKind<string> = {
  key: 'restart',
  schema: filledText.describe('New pods for the workloads with these labels, or for `deployment/NAME`.'),
  describe: (written) => ({
    defaultTimeout: '5m',
    installs: true,
    needs: 'pods',
    perform: (_, context) => restart(written, context),
  }),
};

/** Looks in the run's own namespace, and only then wherever else the system lives. */
async function restart(written: string, context: StepContext): Promise<void> {
  const cluster = clusterOf(context);
  const selector = context.variables.expand(written);
  let workloads = await select(cluster.api, cluster.namespace, selector);
  if (workloads.length === 0) {
    workloads = (
      await Promise.all(cluster.watch.namespaces().map((each) => select(cluster.api, each, selector)))
    ).flat();
    if (workloads[0] && cluster.isSideBySide) {
      throw new ExperimentError(
        `The sides cannot be interleaved: both would restart ${nameOf(workloads[0])}. Use "pairing: flip".`,
      );
    }
  }
  if (workloads.length === 0) {
    throw new ExperimentError(
      `restart found no workload for "${selector}". Give labels such as app=router, or deployment/router.`,
    );
  }
  for (const workload of workloads) await cluster.restart(workload);
}

async function select(api: Api, namespace: string | undefined, selector: string): Promise<Workload[]> {
  const list = async (query?: Record<string, string>): Promise<Workload[]> =>
    (await Promise.all(WORKLOAD_KINDS.map((kind) => api.list<Workload>(kind, namespace, query)))).flat();
  const [, kind, name] = /^(deploy|sts|ds|deployment|statefulset|daemonset)s?\/([^=]+)$/i.exec(selector) ?? [];
  if (kind) {
    const wanted = SHORT_KINDS[kind] ?? kind.toLowerCase();
    return (await list()).filter((each) => each.kind.toLowerCase() === wanted && each.metadata.name === name);
  }
  const labelled = (await list({ labelSelector: selector })).map(({ metadata }) => metadata.uid);
  const pods = await api.list<Pod>('Pod', namespace, { labelSelector: selector });
  const runs = ({ metadata, spec }: Workload, pod: Pod): boolean =>
    pod.metadata.namespace === metadata.namespace && matches(spec.template.metadata?.labels ?? {}, pod.metadata.labels);
  return (await list()).filter((each) => labelled.includes(each.metadata.uid) || pods.some((pod) => runs(each, pod)));
}
