import { declaredVariables, variantsInEveryCell } from './cell-config';
import { type Benchmark, type Config, STEP_PHASES, stepListsOf } from './config';
import type { Path, Problem } from './problems';
import type { Step } from './step-schema';

/** Whether the steps and images suit the kind of cluster. */
export function checkCluster(config: Config): Problem[] {
  const problems = [
    ...config.images.flatMap((_, index) => checkImage(config, index)),
    ...config.benchmarks.flatMap(checkPlacement),
  ];
  if (config.cluster.mode !== 'none') return problems;

  const needsCluster = (what: string, path: Path): Problem => ({
    path,
    atKey: true,
    message: `${what} needs a cluster. Remove "cluster: none", or start a process on $PORT in a background step.`,
  });
  const checkSteps = (steps: readonly Step[] | undefined, path: Path): Problem[] =>
    (steps ?? []).flatMap((step, index) => {
      const kind = step.wait?.pods ? 'wait' : (['helm', 'apply', 'restart'] as const).find((each) => step[each]);
      return kind ? [needsCluster(`This ${kind} step`, [...path, index, kind])] : [];
    });
  return [
    ...problems,
    ...(Object.keys(config.expose).length > 0 ? [needsCluster('expose', ['expose'])] : []),
    ...STEP_PHASES.flatMap((phase) => checkSteps(config[phase], [phase])),
    ...config.benchmarks.flatMap((benchmark) => {
      const { name, k6, http, collect = {} } = benchmark;
      const path = ['benchmarks', name];
      const onPods = Object.entries(collect).filter(([, { pods, scrape, logs }]) => pods ?? scrape?.pods ?? logs?.pods);
      return [
        ...stepListsOf(benchmark).flatMap((list) => checkSteps(list.steps, [...path, ...list.path])),
        ...onPods.map(([collector]) => needsCluster('A collector of pods', [...path, 'collect', collector])),
        ...((k6 ?? http)?.from === 'cluster' ? [needsCluster('Load from pods', [...path, k6 ? 'k6' : 'http'])] : []),
      ];
    }),
  ];
}

function checkPlacement({ name, k6, http }: Benchmark): Problem[] {
  const settings = k6 ?? http;
  const keys = (['parallelism', 'image'] as const).filter(
    (key) => settings?.from === 'runner' && settings[key] && settings[key] !== '1',
  );
  return keys.map((key) => ({
    path: ['benchmarks', name, k6 ? 'k6' : 'http', key],
    atKey: true,
    message: `${key} is for load that runs in pods. Use "from: cluster", or remove it.`,
  }));
}

function checkImage(config: Config, index: number): Problem[] {
  const image = config.images[index];
  if (image?.build === undefined) return [];
  const path = ['images', index];
  if (config.cluster.mode === 'existing' && !image.push) {
    return [{ path, message: 'An existing cluster can only pull a built image from a registry. Add "push: true".' }];
  }
  const recipesByTag = new Map<string, Set<string>>();
  for (const { label, vars, ref = '' } of variantsInEveryCell(config)) {
    const variables = declaredVariables(config, vars);
    for (const each of config.images.slice(0, index + 1)) {
      const unknown = variables.lackedBy(JSON.stringify(each)).map((name) => [name, name]);
      const { tag, build, file, args } = variables
        .with({ ...Object.fromEntries(unknown), VARIANT: label, REVISION: `REVISION${ref}` })
        .expand(each);
      const recipes = (recipesByTag.get(tag) ?? new Set()).add(JSON.stringify([build, file, args, build && ref]));
      recipesByTag.set(tag, recipes);
      if (each !== image || recipes.size === 1) continue;
      const message = `Different builds share the tag ${tag}, so both sides would run the last one. Put what differs in the tag: app:$REVISION, or app:$GATE.`;
      return [{ path: [...path, 'tag'], message }];
    }
  }
  return [];
}
