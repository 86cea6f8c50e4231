import { dirname } from 'node:path';
import { Document, isCollection, isMap, isScalar, stringify, visit } from 'yaml';
import { listed } from '../words';
import { type Deployment, imageOf } from './deployment';
import { loadFor } from './load';
import type { Survey } from './survey';

/** A first config, and what its author should look at. */
export interface Draft {
  readonly text: string;
  readonly choices: readonly string[];
  readonly doubts: readonly string[];
}

const SCHEMA = 'https://raw.githubusercontent.com/org/perf-gate/v1/perf-gate.schema.json';
const BASE_AGAINST_HEAD = { variants: { Base: { ref: 'base' }, Head: {} } };
const NO_GATE = 'No feature gate was found, so each change is compared with its base.';

export function draftConfig(found: Survey, deployment: Deployment | undefined): Draft {
  if (!deployment) {
    const settings = {
      cluster: 'none',
      ...BASE_AGAINST_HEAD,
      benchmarks: { command: { run: 'echo "Put the command to time in perf-gate.yml." >&2; exit 1', repeat: 5 } },
      metrics: { Time: { value: 'median(command.duration)', bar: 'under 10% higher' } },
    };
    const doubt = 'No Dockerfile, chart or manifest was found. Put the command to time under benchmarks.';
    return { text: written(settings, { variants: NO_GATE }), choices: [], doubts: [doubt] };
  }
  const { dockerfile, scripts } = found;
  const { name, steps, switches, runsTheImage, target, path, canCoexist } = deployment;
  const [gate, ...others] = switches;
  const load = loadFor(scripts, path);
  const isAtHand = dockerfile?.path.split('/').at(-1) === 'Dockerfile';
  const build = dockerfile && { build: dirname(dockerfile.path), ...(!isAtHand && { file: dockerfile.path }) };
  const settings = {
    title: name,
    ...(runsTheImage && { images: [{ tag: imageOf(deployment), ...build }] }),
    ...(gate ? { gates: { [gate.variable]: gate.values } } : BASE_AGAINST_HEAD),
    deploy: [...steps, ...load.waits],
    expose: { [load.variable]: target },
    pairing: canCoexist ? 'interleave' : 'flip',
    benchmarks: { warm: { ...load.driver, warmup: '1s' } },
    metrics: {
      'Latency p95': { value: 'warm.p95', bar: 'under 10% higher' },
      Throughput: { value: 'warm.rps', bar: 'under 10% lower' },
      'Latency p99': 'warm.p99',
    },
  };
  const comments = {
    gates: `Off, then on.${others.length > 0 ? ` These look like gates too: ${listed(others.map(({ key }) => key))}.` : ''}`,
    variants: `${NO_GATE} For a gate, put\n"gates: {NAME: [false, true]}" in its place, and pass $NAME on in deploy.`,
    pairing: canCoexist
      ? 'interleave runs both sides at once, with far less noise. Use flip if they would share a database.'
      : 'interleave has far less noise, but needs two copies that share no namespace, port or cluster-wide object.',
    benchmarks: load.comment,
    metrics: 'To demand a gain, write "at least 20% lower" for a latency, or "at least 20% higher" for the throughput.',
  };
  const choices = [
    `Compares: ${gate ? `${gate.key}, off and on` : 'each change with its base, since no feature gate was found'}`,
    `Service: ${target}`,
    `Load: ${load.choice}`,
  ];
  const why = dockerfile ? 'No place for the image was found in the chart or manifests' : 'No Dockerfile was found';
  const unbuilt = runsTheImage
    ? []
    : [`${why}, so a change to the code will not be measured. Add "images", and pass the tag on in deploy.`];
  return { text: written(settings, comments), choices, doubts: [...deployment.doubts, ...unbuilt, ...load.doubts] };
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
