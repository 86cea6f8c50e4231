import { resolve } from 'node:path';
import type { RenderContext, StepContext, StepKind } from '../../../deployment/step';
import { ExperimentError } from '../../../errors';
import { shortFor } from '../../../settings/values';
import { type Host, poll, sleep, withStop } from '../../../system/host';
import { runTool, type ToolOptions } from '../../../system/run-tool';
import { objectsIn } from '../client/objects';
import { clusterOf } from '../installation';
import { templateText } from './chart-files';
import { type Chart, chartsOf } from './charts';
import { type HelmSettings, helmSchema, isLocalChart } from './helm-settings';
import { createdBy } from './hooks';
import { removeLaterIfNew } from './new-objects';
import { type RenderedObjects, renderedObjects } from './rendered';

interface Release {
  readonly manifest?: string;
  readonly hooks?: readonly { readonly events?: readonly string[] }[];
}

interface Invocation {
  readonly release: string;
  readonly namespace: string;
  readonly chart: Chart;
  readonly valueArgs: readonly string[];
  readonly options: Pick<ToolOptions, 'cwd' | 'env'>;
}

/** The step's own timeout is the one that counts. */
const LONG_AFTER_ANY_STEP = { helm: '24h', ms: 24 * 3_600_000 };
const HOOK_CHECK_MS = 3000;

export const helmStep: StepKind<HelmSettings> = {
  key: 'helm',
  schema: shortFor('chart', helmSchema).describe('Installs or upgrades a chart.'),
  describe: (settings) => ({
    defaultTimeout: '10m',
    installs: true,
    needs: 'pods',
    tools: ['helm'],
    files: [
      { path: ['chart'], name: isLocalChart(settings) ? settings.chart : undefined, unlessAfter: /\bhelm repo add\b/ },
      ...(settings.values ?? []).map((name, index) => ({ path: ['values', index], name })),
    ],
    renderer: {
      source: 'the chart or its values',
      render: (host, context, earlier) => renderHelm(host, settings, context, earlier),
      isSureToFail(folder, { output }) {
        const templates = templateText(resolve(folder, settings.chart));
        return templates !== '' && !/\blookup\b|Capabilities|kubeVersion/.test(templates + output);
      },
    },
    perform: (host, context) => installWatchingHooks(host, settings, context),
  }),
};

/** Helm waits for a chart's hooks in silence, even for one whose pod can never start. */
function installWatchingHooks(outer: Host, settings: HelmSettings, context: StepContext): Promise<void> {
  return withStop(outer, async (host, stop) => {
    const forever = { ms: Number.POSITIVE_INFINITY, everyMs: HOOK_CHECK_MS };
    const watching = sleep(host, HOOK_CHECK_MS)
      .then(() => poll(host, forever, () => context.checkHealth()))
      .catch(stop);
    await install(host, settings, context).finally(() => {
      stop(undefined);
      return watching;
    });
  });
}

async function install(host: Host, written: HelmSettings, context: StepContext): Promise<void> {
  const cluster = clusterOf(context);
  const { originalValues } = chartsOf(host);
  const { release, namespace, chart, valueArgs, options } = await invocationOf(host, written, context);
  const helm = (args: string[], more: ToolOptions = {}): Promise<string> =>
    runTool(host, 'helm', [...args, '--namespace', namespace], { ...options, ...more });
  const key = `${namespace}/${release}`;
  // Asking the API is quicker, but Helm can be told to keep its releases elsewhere than in Secrets.
  const isInstalled = host.programs.inherits('HELM_DRIVER')
    ? await helm(['history', release, '--max', '1']).then(() => true, isNotFound)
    : (await cluster.api.list('Secret', namespace, { labelSelector: `owner=helm,name=${release}` })).length > 0;
  if (namespace !== cluster.namespace) await cluster.removeNamespaceLaterIfNew(host, namespace);

  let startingValues = '{}';
  if (isInstalled) {
    startingValues = await helm(['get', 'values', release, '--output', 'yaml']);
    const outlivesRuns = !context.isSetup && namespace !== cluster.namespace && !cluster.releases.has(key);
    if (outlivesRuns && !originalValues.has(key)) originalValues.set(key, startingValues);
    if (outlivesRuns) startingValues = originalValues.get(key) ?? startingValues;
  }
  const uninstall = {
    ...options,
    what: `Uninstalling the release ${release}`,
    program: 'helm',
    args: ['uninstall', release, '--ignore-not-found', '--namespace', namespace],
  };
  if (!isInstalled) {
    // Helm neither upgrades nor uninstalls what is in crds/, so the next run would get this one's. Live sides share it.
    if (!cluster.isSideBySide) await removeLaterIfNew(host, chart.definitions, context);
    cluster.removal.add(host, uninstall);
  }
  cluster.releases.add(key);

  const running = isInstalled ? objectsIn(await helm(['get', 'manifest', release]), namespace) : [];
  await cluster.withFreshPods(running, async () => {
    const args = [
      'upgrade',
      '--install',
      release,
      chart.path,
      '--reset-values',
      '--values',
      '-',
      ...valueArgs,
      '--output',
      'json',
    ];
    if (namespace !== cluster.namespace) args.push('--create-namespace');
    const more = { input: startingValues, what: `Installing ${release}, helm`, timeoutMs: LONG_AFTER_ANY_STEP.ms };
    const { manifest = '', hooks = [] }: Release = JSON.parse(
      await helm([...args, '--timeout', LONG_AFTER_ANY_STEP.helm], more),
    );
    const objects = objectsIn(manifest, namespace);
    cluster.installed(objects, { isRelease: true });
    const outside = objects.filter(({ metadata }) => metadata.namespace !== cluster.namespace);
    if (!isInstalled) cluster.removal.addCustomResources(host, outside);
    const staysInside = namespace === cluster.namespace && outside.length === 0;
    if (staysInside && hooks.every(({ events }) => events?.includes('test'))) cluster.removal.drop(host, uninstall);
  });
}

export async function renderHelm(
  host: Host,
  written: HelmSettings,
  context: RenderContext,
  earlier: readonly Partial<RenderedObjects>[] = [],
): Promise<RenderedObjects> {
  const { release: name, namespace, chart, valueArgs, options } = await invocationOf(host, written, context);
  const args = ['template', name, chart.path, '--namespace', namespace, '--skip-tests', ...valueArgs];
  const manifest = await runTool(host, 'helm', args, { ...options, what: `Rendering ${name}, helm` });
  const release = `${namespace}/${name}`;
  const action = earlier.some((each) => each.release === release) ? 'upgrade' : 'install';
  return {
    ...renderedObjects(`${manifest}\n# ${namespace}`, createdBy(action, objectsIn(manifest, namespace))),
    release,
  };
}

async function invocationOf(host: Host, written: HelmSettings, context: RenderContext): Promise<Invocation> {
  const settings = context.variables.expand(written);
  const options = { cwd: context.folder, env: context.toolEnvironment };
  const chart = await chartsOf(host).find(host, settings, options);
  const assignments = (flag: 'set' | 'set-string'): string[] =>
    Object.entries(settings[flag] ?? {}).flatMap(([name, value]) => [`--${flag}`, `${name}=${escapeForHelm(value)}`]);
  return {
    release: settings.release ?? chart.name,
    namespace: settings.namespace ?? context.variables.expand('$NAMESPACE'),
    chart,
    valueArgs: [
      ...(settings.values ?? []).flatMap((file) => ['--values', file]),
      ...assignments('set'),
      ...assignments('set-string'),
    ],
    options,
  };
}

/** Helm would split at a comma and read a leading brace as a list. */
function escapeForHelm(value: string): string {
  return value.replace(/[\\,]|^\{/g, '\\$&');
}

function isNotFound(error: unknown): false {
  if (error instanceof ExperimentError && error.output.includes('release: not found')) return false;
  throw error;
}
