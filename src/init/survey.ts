import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isKustomization } from '../config/manifest-files';
import { scriptText, variablesReadBy } from '../drivers/k6/script-text';
import { descriptionOf } from '../rig/steps/chart-files';
import { readText } from '../system/files';

export interface Dockerfile {
  readonly path: string;
  /** The first that it exposes. */
  readonly port: string | undefined;
}

export interface Script {
  readonly path: string;
  /** The variable that it takes its target from. */
  readonly target: string | undefined;
  /** It puts http:// before that itself. */
  readonly wantsHost: boolean;
  readonly otherVariables: readonly string[];
}

/** What a repository holds that a gate can use. Paths start from its folder, and the likeliest of each kind is first. */
export interface Survey {
  readonly folder: string;
  readonly dockerfile: Dockerfile | undefined;
  readonly chart: string | undefined;
  /** Files, or one kustomization. */
  readonly manifests: readonly string[];
  readonly scripts: readonly Script[];
}

const NOT_THE_PROJECTS = /^(\..*|node_modules|vendor|third_party|dist|target|perf-gate-results)$/;
const SIDELINE = /(^|\/)(examples?|docs?|testdata|fixtures)\//;
const DEEPEST = 6;
const MOST_FILES = 50_000;
const LARGEST_FILE_BYTES = 1e6;

export function survey(folder: string): Survey {
  const files = filesIn(folder);
  const read = (path: string): string =>
    statSync(join(folder, path)).size > LARGEST_FILE_BYTES ? '' : readText(join(folder, path));
  const charts = files.filter((path) => basename(path) === 'Chart.yaml').map(dirname);
  const dockerfile =
    files.find((path) => basename(path) === 'Dockerfile') ??
    files.find((path) => /(^|[/.])(Docker|Container)file(\.\w+)?$/.test(path));
  const yamls = files.filter(
    (path) => /\.ya?ml$/.test(path) && !charts.some((chart) => chart === '.' || path.startsWith(`${chart}/`)),
  );
  const isManifest = (path: string, kind = '\\w+'): boolean =>
    new RegExp(`^kind: *["']?${kind}\\b`, 'm').test(read(path));
  const workload = yamls.find((path) => isManifest(path, '(Deployment|StatefulSet)'));
  const beside = yamls.filter((path) => workload && dirname(path) === dirname(workload));
  const own = beside.filter((path) => isManifest(path) && !isManifest(path, '(Cluster|Config)'));
  const isWholeFolder =
    workload &&
    (isKustomization(join(folder, dirname(workload))) || (own.length === beside.length && dirname(workload) !== '.'));
  return {
    folder,
    dockerfile: dockerfile
      ? { path: dockerfile, port: [...read(dockerfile).matchAll(/^\s*EXPOSE\s+(\d+)/gim)][0]?.[1] }
      : undefined,
    chart: charts.find((chart) => descriptionOf(join(folder, chart)).type !== 'library'),
    manifests: isWholeFolder ? [dirname(workload)] : own,
    scripts: files
      .filter((path) => /\.m?[jt]s$/.test(path) && isK6Script(read(path)))
      .map((path) => scriptAt(folder, path)),
  };
}

/** The top of the git repository that holds the folder, or else the folder. */
export function repositoryOf(folder: string): string {
  for (let above = folder; above !== dirname(above); above = dirname(above))
    if (existsSync(join(above, '.git'))) return above;
  return folder;
}

/** Shallow ones first, and examples last. Links are not followed. */
function filesIn(folder: string): string[] {
  const [files, folders] = [[] as string[], ['.']];
  for (const inner of folders) {
    if (files.length > MOST_FILES || inner.split('/').length > DEEPEST) break;
    for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
      if (entry.isFile()) files.push(join(inner, entry.name));
      else if (entry.isDirectory() && !NOT_THE_PROJECTS.test(entry.name)) folders.push(join(inner, entry.name));
    }
  }
  return files.sort((left, right) => Number(SIDELINE.test(left)) - Number(SIDELINE.test(right)));
}

function isK6Script(text: string): boolean {
  return /["']k6(\/[\w/]+)?["']/.test(text) && /export\s+(default|const options|let options)\b/.test(text);
}

function scriptAt(folder: string, path: string): Script {
  const text = scriptText(join(folder, path));
  const names = [...new Set(variablesReadBy(text).names)];
  const target =
    names.find((name) => /URL|URI/i.test(name)) ?? names.find((name) => /TARGET|ENDPOINT|BASE|HOST/i.test(name));
  const followsScheme = new RegExp(`://(\\$\\{|["'] *\\+ *)\\(?(__ENV\\.)?${target}\\b`, 'i').test(text);
  const hasUrlDefault = new RegExp(`${target}\\W+https?://`).test(text);
  const wantsHost = followsScheme || (/HOST/i.test(target ?? '') && /:\/\/(\$\{|["'])/.test(text) && !hasUrlDefault);
  return { path, target, wantsHost, otherVariables: names.filter((name) => name !== target) };
}
