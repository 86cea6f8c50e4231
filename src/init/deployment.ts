import { basename, dirname, join } from 'node:path';
import { claimsOf } from '../rigs/kubernetes/claims';
import { containersIn, type KubeObject } from '../rigs/kubernetes/client/objects';
import { commentsOf, descriptionOf, templateText, valuesOf } from '../rigs/kubernetes/steps/chart-files';
import type { Host } from '../system/host';
import { type Build, chooseBuilds, publishedOnly, unbuilt } from './builds';
import { guessedImageValues, imageValuesFor, nameFor, TAG } from './chart-images';
import { type Choices, few, ranked } from './choices';
import { fromCompose } from './compose';
import { composeFilesIn } from './compose-files';
import { chooseDockerfile, type Dockerfile, dockerfilesIn } from './dockerfiles';
import type { BuiltImage, Deployment } from './draft';
import { chooseEndpoint, type Endpoint } from './endpoint';
import { chooseGate, provedByRendering, type Switch, switchesAmong } from './gates';
import { asName, isAuxiliary } from './names';
import { type Change, canPatch, patchesFor } from './patches';
import { chooseSource, type Selection } from './selection';
import { type ChartValues, NAMESPACE, Renderer, sourcesIn } from './sources';
import type { Survey } from './survey';
import { quoted } from './workloads';

interface Context {
  readonly found: Survey;
  readonly dockerfiles: readonly Dockerfile[];
  readonly renderer: Renderer;
  readonly choices: Choices;
}

/** Undefined for a repository with nothing to run on a cluster. */
export async function deploymentOf(host: Host, found: Survey, choices: Choices): Promise<Deployment | undefined> {
  const [dockerfiles, renderer] = [dockerfilesIn(found), new Renderer(host, found.folder)];
  const context = { found, dockerfiles, renderer, choices };
  const composeFiles = composeFilesIn(found);
  const ofCompose = few(
    ranked(composeFiles).flatMap(({ paths }) => paths.slice(0, 1)),
    'or',
  );
  const rigs = [{ label: 'Kubernetes, on kind' }, { label: `Docker Compose, with ${ofCompose}` }];
  const hasBoth = composeFiles.length > 0 && sourcesIn(found).length > 0;
  const picked = hasBoth ? await choices.pick('What should run the system?', rigs) : undefined;
  const source = picked === rigs[1] ? undefined : await chooseSource(found, dockerfiles, renderer, choices);
  if (!source && composeFiles.length > 0) return fromCompose(found, composeFiles, dockerfiles, choices);
  if (source && hasBoth && !picked)
    choices.doubt(
      `The config runs ${source.label} on kind. For ${ofCompose} instead, move it away and run init on a terminal, which asks.`,
    );
  const deployment = await (!source
    ? fromDockerfile(context)
    : source.failure
      ? fromUnrendered(context, source)
      : fromRendered(context, source));
  if (!deployment) return undefined;

  noteUnmeasured(deployment, context);
  return deployment;
}

function noteUnmeasured({ images, source }: Deployment, { dockerfiles, choices }: Context): void {
  const built = images.map(({ dockerfile }) => dockerfile);
  for (const doubt of built.flatMap(({ doubts }) => doubts)) choices.doubt(doubt);
  const others = unbuilt(dockerfiles, built).map(({ path }) => path);
  const paths = dockerfiles.map(({ path }) => path);
  const fix = 'Add "images", and pass the tag on in deploy.';
  if (dockerfiles.length === 0)
    choices.doubt(`No Dockerfile was found, so a change to the code will not be measured. ${fix}`);
  else if (built.length === 0)
    choices.doubt(
      `No place for an image from ${few(paths, 'or')} was found in ${source}, so a change to the code will not be measured. ${fix}`,
    );
  else if (others.length > 0)
    choices.doubt(`Not built, so a change to their code will not be measured: ${few(others)}.`);
}

async function fromRendered(context: Context, source: Selection): Promise<Deployment> {
  const { found, choices } = context;
  const name = nameOf(found, source);
  const builds = await chooseBuilds(source.pairs, choices);
  const install = source.kind === 'chart' ? withHelm : withKubectl;
  const { steps, objects, tags, switches, gate, endpoint } = await install(context, source, builds);

  // What no value of a chart reaches is patched in afterwards.
  const images: BuiltImage[] = [];
  const changes: Change[] = [];
  for (const build of builds) {
    const { image, dockerfile } = build;
    const own = nameFor(image.repository, dockerfile.names, image.uses[0]?.object.metadata.name);
    const isTaken = images.some(({ tag }) => tag === `${own}:${TAG}`);
    const tag = tags.get(build) ?? `${own}${isTaken ? `-${images.length + 1}` : ''}:${TAG}`;
    const wanted = tags.has(build) ? [] : image.uses.map((use) => ({ ...use, image: tag }));
    const missed = wanted
      .filter((change) => !canPatch(change))
      .map(({ object }) => `${object.kind} ${object.metadata.name}`);
    if (missed.length > 0)
      choices.doubt(`${few(missed)} cannot be patched, and will run ${image.repository} as it is published.`);
    if (tags.has(build) || wanted.some(canPatch)) images.push({ tag, dockerfile });
    changes.push(...wanted.filter(canPatch));
  }
  const published = builds.length > 0 ? publishedOnly(objects, builds, endpoint.workload) : [];
  if (published.length > 0)
    choices.doubt(`No Dockerfile was matched to ${few(published)}, so both sides run the same published image.`);
  if (gate && source.kind !== 'chart') changes.push(...readersOf(gate, objects).filter(canPatch));
  return {
    name,
    source: source.label,
    images,
    steps: [...namespaceSteps(objects), ...steps, ...patchesFor(changes), ...endpoint.steps],
    gate,
    switches,
    endpoint,
    canCoexist: objects.flatMap(claimsOf).every((claim) => claim.includes(` ${NAMESPACE}/`)),
  };
}

interface Installation extends Pick<Deployment, 'gate' | 'switches' | 'endpoint'> {
  readonly steps: readonly unknown[];
  readonly objects: readonly KubeObject[];
  /** The builds that the steps already pass on, with their names. */
  readonly tags: ReadonlyMap<Build, string>;
}

async function withHelm(context: Context, source: Selection, builds: readonly Build[]): Promise<Installation> {
  const { found, renderer, choices } = context;
  const chart = join(found.folder, source.label);
  const [values, comments] = [valuesOf(chart), commentsOf(chart)];
  const port = portValue(chart, builds.length === 1 ? builds[0]?.dockerfile : undefined);
  const render = async (more: ChartValues): Promise<readonly KubeObject[]> =>
    (await renderer.render(source, { ...more, set: { ...port, ...more.set } })).objects;
  const objects = Object.keys(port).length > 0 ? await render({}) : source.objects;
  const endpoint = await endpointIn(context, source, objects, builds);
  const { assignments, tags } = await imageValuesFor(builds, values, objects, (each) => render({ 'set-string': each }));
  const switches = await provedByRendering(
    switchesAmong(values, (key) => comments.get(key)),
    objects,
    (key, value) => render({ [typeof values.get(key) === 'boolean' ? 'set' : 'set-string']: { [key]: value } }),
  );
  const gate = await chooseGate(switches, choices);
  return { steps: [helmStep(source.label, port, assignments, gate)], objects, tags, switches, gate, endpoint };
}

async function withKubectl(context: Context, source: Selection, builds: readonly Build[]): Promise<Installation> {
  const { objects, paths } = source;
  const endpoint = await endpointIn(context, source, objects, builds);
  const own = [
    ...(endpoint.workload ? containersIn(endpoint.workload) : []),
    ...builds.flatMap(({ image }) => image.uses.map(({ container }) => container)),
  ];
  const settings = new Map(own.flatMap(({ env }) => env ?? []).map(({ name, value }) => [String(name), value]));
  const switches = switchesAmong(settings).filter((each) => readersOf(each, objects).some(canPatch));
  const gate = await chooseGate(switches, context.choices);
  return { steps: paths.map((apply) => ({ apply })), objects, tags: new Map(), switches, gate, endpoint };
}

function readersOf({ key, variable }: Switch, objects: readonly KubeObject[]): Change[] {
  return objects.flatMap((object) =>
    containersIn(object)
      .filter(({ env }) => env?.some(({ name }) => name === key))
      .map((container) => ({ object, container, env: [key, variable] as const })),
  );
}

async function endpointIn(
  { found, choices }: Context,
  source: Selection,
  objects: readonly KubeObject[],
  builds: readonly Build[],
): Promise<Endpoint> {
  const name = nameOf(found, source);
  return (await chooseEndpoint(objects, builds, [name, ...found.names], choices)) ?? guessedEndpoint(name, 80);
}

function guessedEndpoint(name: string, port: number): Endpoint {
  return { target: `${name}:${port}`, ports: [port], steps: [] };
}

/** The chart that "helm create" makes sends traffic to the port of its Service. */
function portValue(chart: string, dockerfile: Dockerfile | undefined): Record<string, string> {
  const [port, ...others] = dockerfile?.ports ?? [];
  const isOnePort = /containerPort: *\{\{-? *\.Values\.service\.port\b/.test(templateText(chart));
  const isRight = [port, ...others].includes(Number(valuesOf(chart).get('service.port')));
  return port && isOnePort && !isRight ? { 'service.port': String(port) } : {};
}

function helmStep(chart: string, typed: object, texts: object, gate: Switch | undefined): object {
  const gated = gate && { [gate.key]: `$${gate.variable}` };
  const isTyped = typeof gate?.values[0] === 'boolean';
  // As a number, a commit of digits alone would lose its leading zeros.
  const maps = { set: { ...typed, ...(isTyped && gated) }, 'set-string': { ...texts, ...(!isTyped && gated) } };
  return {
    helm: { chart, ...Object.fromEntries(Object.entries(maps).filter(([, map]) => Object.keys(map).length > 0)) },
  };
}

function namespaceSteps(objects: readonly KubeObject[]): string[] {
  const made = objects.flatMap(({ kind, metadata }) => (kind === 'Namespace' ? metadata.name : []));
  return [...new Set(objects.flatMap(({ metadata }) => metadata.namespace ?? []))]
    .filter((name) => ![NAMESPACE, 'default', 'kube-system', 'kube-public', ...made].includes(name))
    .map(
      (name) => `kubectl create namespace ${quoted(name)} --dry-run=client --output yaml | kubectl apply --filename -`,
    );
}

async function fromUnrendered(context: Context, source: Selection): Promise<Deployment> {
  const { found, choices } = context;
  const [name, chart] = [nameOf(found, source), join(found.folder, source.label)];
  const values = valuesOf(chart);
  const assignments = guessedImageValues(values, name);
  const dockerfile =
    Object.keys(assignments).length > 0 ? await chooseDockerfile(context.dockerfiles, choices) : undefined;
  const port = portValue(chart, dockerfile);
  const endpoint = guessedEndpoint(name, Number(port['service.port'] ?? values.get('service.port')) || 80);
  choices.doubt(
    `${source.label} could not be rendered (${source.failure}), so ${endpoint.target} under expose is a guess${dockerfile ? ', and so are the values for the image' : ''}. Fix that, move the config away and run init again.`,
  );
  const comments = commentsOf(chart);
  const switches = switchesAmong(values, (key) => comments.get(key));
  const gate = await chooseGate(switches, choices);
  return {
    name,
    source: source.label,
    images: dockerfile ? [{ tag: `${name}:${TAG}`, dockerfile }] : [],
    steps:
      source.kind === 'chart'
        ? [helmStep(source.label, port, dockerfile ? assignments : {}, gate)]
        : source.paths.map((apply) => ({ apply })),
    gate,
    switches,
    endpoint,
    canCoexist: false,
  };
}

async function fromDockerfile(context: Context): Promise<Deployment | undefined> {
  const { found, choices } = context;
  const dockerfile = await chooseDockerfile(context.dockerfiles, choices);
  if (!dockerfile) return undefined;
  const { path, ports, names } = dockerfile;
  const name = asName(names[0]);
  const offered = ports.map((value) => ({ value, label: String(value), score: 0 }));
  const port = (await choices.choose({ prompt: 'Which port serves HTTP?', subject: 'The port' }, offered)) ?? 8080;
  if (ports.length === 0) choices.doubt(`${path} exposes no port, so ${port} is a guess.`);
  if (isAuxiliary(dirname(path)))
    choices.doubt(`${path} is among examples, tests or tools, so it may not build the system.`);
  const compose = found.files.filter(
    (file) => /^(docker-)?compose\b.*\.ya?ml$/.test(basename(file)) && !isAuxiliary(dirname(file)),
  );
  choices.doubt(
    `The image is started alone, with no arguments or settings. Add to deploy what it needs${compose.length > 0 ? `, which ${few(compose, 'or')} may show` : ''}.`,
  );
  return {
    name,
    source: 'the image alone, since no chart or manifest runs it',
    images: [{ tag: `${name}:${TAG}`, dockerfile }],
    steps: [
      `kubectl create deployment ${name} --image "${name}:${TAG}"`,
      `kubectl expose deployment ${name} --port ${port}`,
    ],
    gate: undefined,
    switches: [],
    endpoint: guessedEndpoint(name, port),
    canCoexist: true,
  };
}

function nameOf({ folder, names }: Survey, { kind, label }: Selection): string {
  return asName((kind === 'chart' && descriptionOf(join(folder, label)).name) || names[0]);
}
