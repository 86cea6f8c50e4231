import { basename, dirname } from 'node:path';
import type { KubeObject } from '../rigs/kubernetes/client/objects';
import { type Build, pairsIn, surePairs } from './builds';
import { type Candidate, type Choices, few, ranked, scoreOf } from './choices';
import type { Dockerfile } from './dockerfiles';
import { hasWord, isAuxiliary } from './names';
import { type Rendered, type Renderer, type Source, sourcesIn } from './sources';
import type { Survey } from './survey';
import { lackedBy, servicesOf, workloadsIn } from './workloads';

/** A source, with what it was found to hold. */
export interface Selection extends Source, Rendered {
  readonly pairs: readonly Candidate<Build>[];
}

/** Each takes a process of helm or kubectl. */
const MOST_RENDERED = 16;

/** Undefined if none runs the repository's code, and a Dockerfile alone is the better start. */
export async function chooseSource(
  found: Survey,
  dockerfiles: readonly Dockerfile[],
  renderer: Renderer,
  choices: Choices,
): Promise<Selection | undefined> {
  const sources = sourcesIn(found);
  const costly = sources.filter(({ kind }) => kind !== 'manifests');
  const skipped = costly.slice(MOST_RENDERED);
  const all = await Promise.all(
    sources
      .filter((source) => !skipped.includes(source))
      .map(async (source): Promise<Selection> => {
        const rendered = await renderer.render(source);
        return { ...source, ...rendered, pairs: pairsIn(rendered.objects, dockerfiles) };
      }),
  );
  const viable = all.filter(({ objects, failure }) => failure || workloadsIn(objects).length > 0);
  const mostBuilt = Math.max(1, ...viable.map(({ pairs }) => surePairs(pairs).length));
  const candidates = ranked(
    viable.map((value) => ({ value, label: value.label, score: value.score + evidenceIn(value, mostBuilt) })),
  );
  // Sources that render to the same objects are no real alternatives.
  const keyOf = ({ objects, label }: Selection): string => (objects.length > 0 ? JSON.stringify(objects) : label);
  const keys = candidates.map(({ value }) => keyOf(value));
  const distinct = candidates.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
  const bare = dockerfiles.length > 0 ? [{ value: undefined, label: 'a Dockerfile alone', score: 0 }] : [];
  const chosen = await choices.choose<Selection | undefined>(
    { prompt: 'What deploys the system?', subject: 'What deploys the system' },
    [...distinct, ...bare],
  );
  const missed = skipped.filter(({ score }) => score >= (chosen?.score ?? 0)).map(({ label }) => label);
  if (missed.length > 0) choices.doubt(`Too many to render, and so not considered: ${few(missed)}.`);
  for (const { kind, label, failure } of viable.filter((each) => each !== chosen && !isAuxiliary(each.label)))
    if (kind === 'chart' && failure)
      choices.doubt(`${label} was passed over, since it could not be rendered: ${failure}.`);
  for (const { kind, label } of all.filter((each) => !viable.includes(each) && !isAuxiliary(each.label)))
    if (kind === 'manifests')
      choices.doubt(`${label} was passed over, since its workload is not valid YAML or has no name.`);
  if (chosen) noteGaps(found, chosen, viable, choices);
  else
    noteLeftOut(
      viable.filter(({ label }) => !isAuxiliary(label)),
      choices,
    );
  return chosen;
}

function evidenceIn({ objects, failure, pairs }: Selection, mostBuilt: number): number {
  if (failure) return failure.endsWith('not on PATH') ? 1 : 0;
  const sure = surePairs(pairs);
  const running = sure.flatMap(({ value }) => value.image.uses.map(({ object }) => object));
  const isServed = (workload: KubeObject): boolean => servicesOf(workload, objects).length > 0;
  const isOnlyStock = pairs.length > 0 && pairs.every(({ score }) => score < 0);
  return scoreOf(
    [2 + (6 * sure.length) / mostBuilt, sure.length > 0],
    [2, (sure.length > 0 ? running : workloadsIn(objects)).some(isServed)],
    [-6, isOnlyStock],
    [-2, lackedBy(objects).length > 0],
  );
}

function noteGaps({ files, read }: Survey, chosen: Selection, all: readonly Selection[], choices: Choices): void {
  const { kind, label, objects } = chosen;
  const lacked = lackedBy(objects);
  if (lacked.length > 0)
    choices.doubt(
      `Pods need ${few(lacked)}, which ${label} does not hold. Unless a job or an operator makes that, add a step that does.`,
    );
  const isBeside = (other: Selection): boolean =>
    other !== chosen && other.kind === kind && dirname(other.label) === dirname(label) && dirname(label) !== '.';
  const names = workloadsIn(objects).map(({ metadata }) => metadata.name);
  const generators = names.filter((name) => hasWord(String(name), /^(load|loadgen|loadgenerator|locust|k6|jmeter)$/));
  if (generators.length > 0)
    choices.doubt(
      `${few(generators)} seems to make load of its own, which would disturb the measurement. Turn it off.`,
    );
  const isOtherPart = (other: Selection): boolean =>
    !other.failure && workloadsIn(other.objects).every(({ metadata }) => !names.includes(metadata.name));
  noteLeftOut(all.filter(isBeside).filter(isOtherPart), choices);

  const definitions = files.filter(
    (path) =>
      /\.ya?ml$/.test(path) &&
      !isAuxiliary(dirname(path)) &&
      !path.startsWith(`${label}/`) &&
      /^kind: *CustomResourceDefinition\b/m.test(read(path)),
  );
  const hasOwn =
    objects.some((each) => each.kind === 'CustomResourceDefinition') ||
    files.some((path) => path.startsWith(`${label}/`) && basename(dirname(path)) === 'crds');
  if (definitions.length > 0 && !hasOwn)
    choices.doubt(
      `The custom resource definitions in ${few([...new Set(definitions.map(dirname))])} are not installed. If the system needs them, apply them under "setup".`,
    );
}

function noteLeftOut(sources: readonly Source[], choices: Choices): void {
  if (sources.length > 0)
    choices.doubt(
      `Not deployed: ${few(sources.map(({ label }) => label))}. Add a step to deploy for what the system needs.`,
    );
}
