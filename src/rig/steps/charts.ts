import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { type HelmSettings, isLocalChart } from '../../config/step-schema';
import type { Host } from '../../system/host';
import { runTool, type ToolOptions } from '../../system/run-tool';

export interface Chart {
  readonly path: string;
  readonly name: string;
}

/** What Helm steps share across runs. */
export class Charts {
  /** By namespace/release: the values of a release that was there before any variant touched it. */
  readonly originalValues = new Map<string, string>();
  private readonly found = new Map<string, Promise<Chart>>();

  /** A chart from a repository is fetched once, so that every run gets the same version without the network. */
  find(host: Host, settings: HelmSettings, options: ToolOptions): Promise<Chart> {
    const key = JSON.stringify([
      settings.chart,
      settings.repo,
      settings.version,
      isLocalChart(settings) && options.cwd,
    ]);
    const chart = this.found.get(key) ?? locate(host, settings, options);
    this.found.set(key, chart);
    chart.catch(() => this.found.delete(key));
    return chart;
  }
}

async function locate(host: Host, settings: HelmSettings, options: ToolOptions): Promise<Chart> {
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
  const description = await runTool(host, 'helm', ['show', 'chart', path], {
    ...options,
    what: `Reading the chart ${chart}, helm`,
  });
  return { path, name: (parse(description) as Chart).name };
}
