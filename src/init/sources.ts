import { basename, dirname, join } from 'node:path';
import type { RenderContext } from '../deployment/step';
import { ExperimentError } from '../errors';
import { type KubeObject, objectsIn } from '../rigs/kubernetes/client/objects';
import { renderManifests } from '../rigs/kubernetes/steps/apply';
import { descriptionOf } from '../rigs/kubernetes/steps/chart-files';
import { renderHelm } from '../rigs/kubernetes/steps/helm';
import { isKustomization } from '../rigs/kubernetes/steps/manifest-files';
import { Variables } from '../settings/variables';
import type { Host } from '../system/host';
import { lastLines } from '../words';
import { ranked, scoreOf } from './choices';
import { hasWord, isAuxiliary, likeness } from './names';
import type { Survey } from './survey';

/** One way that the repository offers to deploy something: a chart, a kustomization, or plain manifests. */
export interface Source {
  readonly kind: 'chart' | 'kustomization' | 'manifests';
  /** Its folder or file. */
  readonly label: string;
  /** What to install or apply, in order. */
  readonly paths: readonly string[];
  /** How likely it is to deploy the system, by its name and place alone. */
  readonly score: number;
}

export interface Rendered {
  readonly objects: readonly KubeObject[];
  /** Why there are none. */
  readonly failure?: string;
}

/** Stands for a side's own namespace. */
export const NAMESPACE = 'own';

const MOST_AT_ONCE = 4;
const FOR_A_LAPTOP = /^(dev|development|local|kind|minikube|basic|default)$/;
const FOR_ELSEWHERE = /^(prod|production|staging|cloud|aws|eks|gcp|gke|azure|aks|openshift|istio|ha|secure)$/;

/** The likeliest first. */
export function sourcesIn(found: Survey): Source[] {
  const { folder, files, read, names } = found;
  const allCharts = files.filter((path) => basename(path) === 'Chart.yaml').map(dirname);
  const isInChart = (path: string): boolean => allCharts.some((chart) => path.startsWith(join(chart, 'templates/')));
  const charts = allCharts.filter(
    (chart) =>
      descriptionOf(join(folder, chart)).type !== 'library' &&
      !allCharts.some((parent) => dirname(chart) === join(parent, 'charts')),
  );
  const yamls = files.filter((path) => /\.ya?ml$/.test(path) && !isInChart(path));
  const kustomized = [...new Set(yamls.map(dirname))].filter((each) => isKustomization(join(folder, each)));
  const isComponent = (each: string): boolean =>
    /^kind: *Component\b/m.test(read(join(each, 'kustomization.yaml')) + read(join(each, 'kustomization.yml')));
  const plain = yamls.filter((path) => !kustomized.includes(dirname(path)));

  const source = (kind: Source['kind'], label: string, paths = [label]): Source => {
    const score = scoreOf(
      [2, kind === 'chart'],
      [-6, isAuxiliary(/\.ya?ml$/.test(label) ? dirname(label) : label)],
      [1, names.some((name) => likeness(basename(label), name) > 0)],
      [1, hasWord(label, FOR_A_LAPTOP)],
      [-2, hasWord(label, FOR_ELSEWHERE)],
    );
    return { kind, label, paths, score };
  };
  return ranked([
    ...charts.map((chart) => source('chart', chart)),
    ...kustomized.filter((each) => !isComponent(each)).map((each) => source('kustomization', each)),
    ...manifestSets(found, plain).map(([label, paths]) => source('manifests', label, paths)),
  ]);
}

/** Each folder with a workload, and the folders beside it that only hold what workloads need. */
function manifestSets({ read }: Survey, yamls: readonly string[]): [label: string, paths: string[]][] {
  const hasKind = (path: string, kind: string): boolean =>
    new RegExp(`^kind: *["']?(${kind})\\b`, 'm').test(read(path));
  const manifests = yamls.filter(
    (path) =>
      hasKind(path, '\\w+') && !hasKind(path, 'Cluster|Config|Kustomization') && !/\{\{-? *[.a-z]/.test(read(path)),
  );
  const withWorkloads = manifests.filter((path) => hasKind(path, 'Deployment|StatefulSet|DaemonSet'));
  const folders = [...new Set(withWorkloads.map(dirname))];
  const within = (paths: readonly string[], folder: string): string[] =>
    paths.filter((path) => dirname(path) === folder);
  const pathsOf = (folder: string): string[] =>
    folder !== '.' && within(manifests, folder).length === within(yamls, folder).length
      ? [folder]
      : within(manifests, folder);

  return folders.flatMap((folder): [string, string[]][] => {
    const workloads = within(withWorkloads, folder).flatMap((path) =>
      objectsIn(read(path), NAMESPACE).flatMap(({ kind, metadata }) => (kind === 'Deployment' ? metadata.name : [])),
    );
    // install.yaml and install-ha.yaml are alternatives, not parts.
    if (new Set(workloads).size < workloads.length) return within(withWorkloads, folder).map((path) => [path, [path]]);
    const supporting = [...new Set(manifests.map(dirname))].filter(
      (other) =>
        dirname(folder) !== '.' &&
        [other, dirname(other)].includes(dirname(folder)) &&
        !folders.includes(other) &&
        within(manifests, other).some((path) => hasKind(path, 'Namespace|Service|ServiceAccount|ConfigMap|Secret')),
    );
    const paths = pathsOf(folder);
    return [[folder === '.' ? (paths[0] ?? folder) : folder, [...supporting.flatMap(pathsOf), ...paths]]];
  });
}

export type ChartValues = { readonly [Flag in 'set' | 'set-string']?: Readonly<Record<string, string>> };

/** Renders sources as a run would, with no cluster. */
export class Renderer {
  private readonly context: RenderContext;
  private readonly underWay: (Promise<Rendered> | undefined)[] = Array(MOST_AT_ONCE).fill(undefined);

  constructor(
    private readonly host: Host,
    folder: string,
  ) {
    const variables = new Variables().with({ NAMESPACE });
    this.context = { folder, variables, toolEnvironment: { KUBECONFIG: '/dev/null' } };
  }

  /** Callers may ask for many at once. */
  render(source: Source, values: ChartValues = {}): Promise<Rendered> {
    const rendered = Promise.resolve(this.underWay.shift()).then(() => this.renderNow(source, values));
    this.underWay.push(rendered);
    return rendered;
  }

  private async renderNow({ kind, label, paths }: Source, values: ChartValues): Promise<Rendered> {
    const { host, context } = this;
    const tool = { chart: 'helm', kustomization: 'kubectl', manifests: undefined }[kind];
    if (tool && !host.programs.has(tool)) return { objects: [], failure: `${tool} is not on PATH` };
    try {
      if (kind === 'chart') return await renderHelm(host, { chart: label, ...values }, context);
      const texts = await Promise.all(paths.map((path) => renderManifests(host, path, context)));
      return { objects: objectsIn(texts.join(''), NAMESPACE) };
    } catch (error) {
      if (host.signal.aborted || !(error instanceof ExperimentError)) throw error;
      const cause = /^error: (.*)/im.exec(error.output)?.[1] ?? (lastLines(error.output, 1) || error.message);
      return { objects: [], failure: cause.replaceAll(`${context.folder}/`, '').slice(0, 300).replace(/\.$/, '') };
    }
  }
}
