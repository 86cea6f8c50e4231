import { dirname } from 'node:path';
import { Document, isCollection, isMap, isScalar, stringify, visit } from 'yaml';
import { listed } from '../words';
import { type Deployment, imageOf } from './deployment';
import type { Survey } from './survey';

/** A first config, and what its author should look at. */
export interface Draft {
  readonly text: string;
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
    return { text: written(settings, { variants: NO_GATE }), doubts: [doubt] };
  }
  const { dockerfile, scripts } = found;
  const { name, steps, switches, runsTheImage, target, path, canCoexist } = deployment;
  const [gate, ...others] = switches;
  // One that cannot be told its target would send its load to whatever address it holds.
  const script = scripts.find((each) => each.target);
  const variable = script?.target ?? 'URL';
  const url = `$${variable}${path.replaceAll('$', '$$$$')}`;
  const isAtHand = dockerfile?.path.split('/').at(-1) === 'Dockerfile';
  const build = dockerfile && { build: dirname(dockerfile.path), ...(!isAtHand && { file: dockerfile.path }) };
  const settings = {
    title: name,
    ...(runsTheImage && { images: [{ tag: imageOf(deployment), ...build }] }),
    ...(gate ? { gates: { [gate.variable]: gate.values } } : BASE_AGAINST_HEAD),
    deploy: [...steps, ...(script ? [] : [{ wait: url }])],
    expose: { [variable]: target },
    pairing: canCoexist ? 'interleave' : 'flip',
    benchmarks: {
      load: { ...(script ? { k6: script.path } : { http: { url, concurrency: 4, duration: '3s' } }), warmup: '1s' },
    },
    metrics: {
      'Latency p95': { value: 'load.p95', bar: 'under 10% higher' },
      Throughput: { value: 'load.rps', bar: 'under 10% lower' },
      'Latency p99': 'load.p99',
    },
  };
  const unused = scripts.filter((each) => each !== script);
  const comments = {
    gates: `Off, then on.${others.length > 0 ? ` These look like gates too: ${listed(others.map(({ key }) => key))}.` : ''}`,
    variants: `${NO_GATE} For a gate, put\n"gates: {NAME: [off, on]}" in its place, and pass $NAME on in deploy.`,
    pairing: 'interleave runs both sides at once, with far less noise. Use flip if they would share a database.',
    benchmarks: script
      ? `It runs once for each side in each round, so keep it short.${unused.length > 0 ? ` Other scripts: ${listed(unused.map((each) => each.path))}.` : ''}`
      : 'Point this at a request that does real work.',
    metrics: 'To demand a gain, write a bar such as "at least 20% lower".',
  };
  const deaf =
    scripts.length > 0 && !script
      ? [
          `${scripts[0]?.path} is not used: it must take its address from __ENV.URL. Then write "k6: ${scripts[0]?.path}" under benchmarks.`,
        ]
      : [];
  const why = dockerfile ? 'No place for the image was found in the chart or manifests' : 'No Dockerfile was found';
  const unbuilt = runsTheImage
    ? []
    : [`${why}, so a change to the code will not be measured. Add "images", and pass the tag on in deploy.`];
  return { text: written(settings, comments), doubts: [...deployment.doubts, ...unbuilt, ...deaf] };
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
