import { existsSync, mkdtempSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { cached, type Host } from '../../../system/host';
import { runTool, type ToolOptions } from '../../../system/run-tool';
import { CRD, type KubeObject, objectsIn } from '../client/objects';
import { buildDependencies, copyWithDependencies, lacksDependencies } from './chart-dependencies';
import { type HelmSettings, isLocalChart } from './helm-settings';

export interface Chart {
  readonly path: string;
  readonly name: string;
  /** What is in crds/, its subcharts' too. */
  readonly definitions: readonly KubeObject[];
}

interface FoundChart extends Chart {
  /** A copy of it that has the dependencies which it lacked. */
  readonly built: string | undefined;
}

const newCharts = (): Charts => new Charts();

export function chartsOf(host: Host): Charts {
  return cached(host, newCharts);
}

/** What Helm steps share across runs. */
export class Charts {
  /** By namespace/release: the values of a release that was there before any variant touched it. */
  readonly originalValues = new Map<string, string>();
  private readonly found = new Map<string, Promise<FoundChart>>();

  /** What comes from a repository is fetched once, so that every run gets the same version without the network. */
  async find(host: Host, settings: HelmSettings, options: ToolOptions): Promise<Chart> {
    const key = JSON.stringify([
      settings.chart,
      settings.repo,
      settings.version,
      isLocalChart(settings) && options.cwd,
    ]);
    const finding = this.found.get(key) ?? locate(host, settings, options);
    this.found.set(key, finding);
    finding.catch(() => this.found.delete(key));
    const { built, ...chart } = await finding;
    // A step may edit the chart for its run, or build the dependencies itself.
    const isLacking = built !== undefined && (await lacksDependencies(host, chart.path, options));
    return isLacking ? { ...chart, path: copyWithDependencies(host, chart.path, built) } : chart;
  }
}

async function locate(host: Host, settings: HelmSettings, options: ToolOptions): Promise<FoundChart> {
  const { chart, repo, version } = settings;
  let path = resolve(options.cwd ?? '', chart);
  if (!isLocalChart(settings) || !existsSync(path)) {
    const folder = mkdtempSync(join(host.scratch, 'chart-'));
    const isRegistry = repo?.startsWith('oci://');
    const source = isRegistry ? [`${repo?.replace(/\/$/, '')}/${chart}`] : [chart, ...(repo ? ['--repo', repo] : [])];
    const args = ['pull', ...source, ...(version ? ['--version', version] : []), '--destination', folder];
    await runTool(host, 'helm', args, { ...options, what: `Fetching the chart ${chart}, helm` });
    path = join(folder, readdirSync(folder)[0] ?? '');
  }
  const show = (part: string, of: string): Promise<string> =>
    runTool(host, 'helm', ['show', part, of], { ...options, what: `Reading the chart ${chart}, helm` });
  const { name, dependencies }: { name: string; dependencies?: unknown[] } = parse(await show('chart', path));
  const isLacking = dependencies && statSync(path).isDirectory() && (await lacksDependencies(host, path, options));
  const built = isLacking ? await buildDependencies(host, path, options) : undefined;
  // Helm 3 prints one file after another, with no marker between them.
  const crds = (await show('crds', built ?? path)).replace(/^(?=apiVersion:)/gm, '---\n');
  return { path, name, built, definitions: objectsIn(crds, '').filter(({ kind }) => kind === CRD) };
}
