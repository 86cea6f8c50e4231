import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { parse } from 'yaml';
import type { Host } from '../../../system/host';
import { runTool, type ToolOptions, tryTool } from '../../../system/run-tool';

// Helm writes a chart's dependencies into its folder. That is the user's, so they are built in a copy.

interface Description {
  readonly dependencies?: readonly { readonly repository?: string }[];
}

export async function lacksDependencies(host: Host, chart: string, options: ToolOptions): Promise<boolean> {
  return /\smissing\s*$/m.test((await tryTool(host, 'helm', ['dependency', 'list', chart], options)) ?? '');
}

/** Gives a copy of the chart that has them. */
export async function buildDependencies(host: Host, chart: string, options: ToolOptions): Promise<string> {
  const folder = mkdtempSync(join(host.scratch, 'dependencies-'));
  const repositories = join(folder, 'repositories.yaml');
  // The user's repositories may have logins, and names that the chart uses.
  const usersRepositories = (await runTool(host, 'helm', ['env', 'HELM_REPOSITORY_CONFIG'], options)).trim();
  if (existsSync(usersRepositories)) cpSync(usersRepositories, repositories, { dereference: true });
  const env = { ...options.env, HELM_REPOSITORY_CONFIG: repositories, HELM_REPOSITORY_CACHE: join(folder, 'cache') };
  const what = `Getting the dependencies of the chart ${basename(chart)}, helm`;
  const helm = (...args: string[]): Promise<string> => runTool(host, 'helm', args, { ...options, env, what });
  const listed: { url: string }[] = JSON.parse(await helm('repo', 'list', '--output', 'json').catch(() => '[]'));
  const urls = listed.map(({ url }) => url.replace(/\/$/, ''));
  // Each copy keeps its whole path, so that file://../common leads to the copy of that.
  const copyOf = (path: string): string => join(folder, 'charts', path);
  const seen = new Set<string>();

  const build = async (path: string): Promise<void> => {
    if (seen.has(path) || !existsSync(path)) return;
    seen.add(path);
    copyChart(path, copyOf(path));
    if (!(await lacksDependencies(host, path, options))) return;
    const { dependencies = [] }: Description = parse(await helm('show', 'chart', path));
    for (const { repository = '' } of dependencies) {
      const local = /^file:\/\/(.*)/.exec(repository)?.[1];
      if (local !== undefined && !isAbsolute(local)) await build(resolve(path, local));
      const url = repository.replace(/\/$/, '');
      // With a Chart.lock, Helm takes only repositories that have been added.
      if (/^https?:/.test(url) && !urls.includes(url)) await helm('repo', 'add', `perf-gate-${urls.push(url)}`, url);
    }
    await helm('dependency', 'build', copyOf(path));
  };
  await build(chart);
  return copyOf(chart);
}

/** The chart as it is now, with the dependencies of an earlier copy. */
export function copyWithDependencies({ scratch }: Host, chart: string, built: string): string {
  const copy = join(mkdtempSync(join(scratch, 'chart-')), basename(chart));
  copyChart(chart, copy);
  cpSync(join(built, 'charts'), join(copy, 'charts'), { recursive: true, force: false });
  return copy;
}

function copyChart(chart: string, copy: string): void {
  // A chart may be the whole repository.
  const filter = (path: string): boolean => !/^(\.git|node_modules)$/.test(basename(path));
  cpSync(chart, copy, { recursive: true, dereference: true, force: false, filter });
}
