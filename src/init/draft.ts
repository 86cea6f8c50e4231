import { join } from 'node:path';
import { Document, isCollection, isMap, isScalar, stringify, visit } from 'yaml';
import { few } from './choices';
import type { Dockerfile } from './dockerfiles';
import type { Endpoint } from './endpoint';
import type { Switch } from './gates';
import type { Load } from './load';

export interface BuiltImage {
  readonly tag: string;
  readonly dockerfile: Dockerfile;
}

/** How to get the repository's system running. */
export interface Deployment {
  readonly name: string;
  /** Absent for kind. */
  readonly cluster?: string;
  /** The chart, manifests or compose file, in words. */
  readonly source: string;
  readonly images: readonly BuiltImage[];
  readonly vars?: Readonly<Record<string, string>>;
  /** The steps, as they are written in the config. */
  readonly steps: readonly unknown[];
  /** The steps pass it on. */
  readonly gate: Switch | undefined;
  /** All that may be gates, the likeliest first. */
  readonly switches: readonly Switch[];
  readonly endpoint: Endpoint;
  /** Two copies are known not to collide. */
  readonly canCoexist: boolean;
}

/** A first config, and what it does in a few lines. */
export interface Draft {
  readonly text: string;
  readonly summary: readonly string[];
}

const SCHEMA = 'https://raw.githubusercontent.com/org/perf-gate/v1/perf-gate.schema.json';
const BASE_AGAINST_HEAD = { variants: { Base: { ref: 'base' }, Head: {} } };
const NO_GATE = 'Each change is compared with its base.';

/** For a repository with nothing to run on a cluster. */
export function draftForCommand(): Draft {
  const settings = {
    cluster: 'none',
    ...BASE_AGAINST_HEAD,
    benchmarks: { command: { run: 'echo "Put the command to time in perf-gate.yml." >&2; exit 1', repeat: 5 } },
    metrics: { Time: { value: 'median(command.duration)', bar: 'under 10% higher' } },
  };
  return { text: written(settings, { variants: NO_GATE }), summary: [] };
}

export function draftConfig(deployment: Deployment, load: Load, hasPprof: boolean): Draft {
  const { name, cluster, source, images, vars, steps, gate, switches, endpoint, canCoexist } = deployment;
  const settings = {
    title: name,
    ...(cluster && { cluster }),
    ...(images.length > 0 && { images: images.map(imageSettings) }),
    ...(vars && { vars }),
    ...(gate ? { gates: { [gate.variable]: gate.values } } : BASE_AGAINST_HEAD),
    deploy: [...steps, ...load.waits],
    expose: { [load.variable]: endpoint.target },
    pairing: canCoexist ? 'interleave' : 'flip',
    benchmarks: {
      warm: { ...load.driver, warmup: '1s', ...(hasPprof && { profile: { pprof: `$${load.variable}/debug/pprof` } }) },
    },
    metrics: {
      Latency: { value: 'warm.p50', by: 'endpoint', bar: 'under 25% higher or under 1ms higher' },
      'Latency p95': { value: 'warm.p95', bar: 'under 10% higher' },
      Throughput: load.sleeps ? 'warm.rps' : { value: 'warm.rps', bar: 'under 10% lower' },
      // A script that pauses makes too few requests for it.
      ...(!load.sleeps && { 'Latency p99': 'warm.p99' }),
    },
  };
  const others = switches
    .filter((each) => each !== gate)
    .map(({ key, values }) => `\n  ${key}: [${values.join(', ')}]`);
  const possible =
    others.length > 0 ? `\n${gate ? 'Other possible' : 'Possible'} gates, best first:${others.join('')}` : '';
  const comments = {
    gates: `Off, then on.${possible}`,
    variants: `${NO_GATE} For a gate, put\n"gates: {NAME: [false, true]}" in its place, and in deploy give $NAME to the setting that turns it on.${possible}`,
    pairing: canCoexist
      ? 'interleave runs both sides at once, with far less noise. Use flip if they would share a database.'
      : 'interleave has far less noise, but needs two copies that share no namespace, port or cluster-wide object.',
    benchmarks: load.comment,
    metrics: 'To demand a gain, write "at least 20% lower" for a latency, or "at least 20% higher" for the throughput.',
  };
  const summary = [
    `Compares: ${gate ? `${gate.key}, off and on` : 'each change with its base'}`,
    ...(images.length > 0 ? [`Builds: ${few(images.map(({ dockerfile }) => dockerfile.path))}`] : []),
    `Deploys: ${source}`,
    `Service: ${endpoint.target}`,
    `Load: ${load.choice}`,
  ];
  return { text: written(settings, comments), summary };
}

function imageSettings({ tag, dockerfile: { path, context } }: BuiltImage): object {
  return { tag, build: context, ...(path !== join(context, 'Dockerfile') && { file: path }) };
}

export function draftWorkflow(config: string): string {
  const steps = [
    { uses: 'actions/checkout@v7' },
    { uses: 'org/perf-gate@v1', ...(config !== 'perf-gate.yml' && { with: { config } }) },
  ];
  return stringify({
    name: 'perf',
    on: ['pull_request', 'merge_group'],
    permissions: { contents: 'read', 'pull-requests': 'write' },
    jobs: { perf: { 'runs-on': 'ubuntu-24.04', 'timeout-minutes': 60, steps } },
  });
}

/** With a comment above each key that has one, and short entries on one line. */
function written(settings: object, comments: Readonly<Record<string, string>>): string {
  const document = new Document(settings);
  visit(document, {
    Collection(_, node, above) {
      const isLeaf = node.items.every((item) => !isCollection((item as { value?: unknown }).value ?? item));
      node.flow = above.length > 3 && isLeaf && JSON.stringify(node).length < 80;
    },
  });
  for (const { key } of isMap(document.contents) ? document.contents.items : []) {
    const comment = isScalar(key) && comments[String(key.value)];
    if (comment) Object.assign(key, { commentBefore: comment.replace(/^/gm, ' '), spaceBefore: true });
  }
  return `# yaml-language-server: $schema=${SCHEMA}\n${document.toString({ lineWidth: 0 })}`;
}
