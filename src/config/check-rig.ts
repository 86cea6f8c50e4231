import type { Step } from '../deployment/step';
import { type RigKind, STEP_PHASES } from '../rigs/rig';
import { RIGS, SELECTOR_KEYS } from '../rigs/rigs';
import type { Path, Problem } from '../settings/problems';
import { listed } from '../words';
import { declaredVariables, variantsInEveryCell } from './cell-config';
import { type Config, stepListsOf } from './config';

/** Whether the steps, collectors, loads and images suit the rig. */
export function checkRig(config: Config): Problem[] {
  const { rig } = config.cluster;
  const check = (needs: string | undefined, what: string, path: Path): Problem[] =>
    needs === undefined || needs === rig.selector?.key
      ? []
      : [{ path, atKey: true, message: `${what} needs ${lackOf(needs, rig)}` }];
  const checkSteps = (steps: readonly Step[], path: Path): Problem[] =>
    steps.flatMap(({ needs, key }, index) => check(needs, `This ${key} step`, [...path, index, key]));
  return [
    ...config.images.flatMap((_, index) => checkImage(config, index)),
    ...check(Object.keys(config.expose).length > 0 && !rig.exposed ? SELECTOR_KEYS[0] : undefined, 'expose', [
      'expose',
    ]),
    ...STEP_PHASES.flatMap((phase) => checkSteps(config[phase], [phase])),
    ...config.benchmarks.flatMap((benchmark) => {
      const { name, driver, collect = {}, profile } = benchmark;
      const path = ['benchmarks', name];
      return [
        ...stepListsOf(benchmark).flatMap((list) => checkSteps(list.steps, [...path, ...list.path])),
        ...Object.entries(collect).flatMap(([collector, { needs }]) =>
          check(needs, `A collector of ${needs}`, [...path, 'collect', collector]),
        ),
        ...check(profile?.needs, `A profile of ${profile?.needs}`, [...path, 'profile']),
        ...check(driver.from === 'cluster' ? 'pods' : undefined, 'Load from pods', [...path, driver.key]),
      ];
    }),
  ];
}

/** Completes "... needs", for something that works only on the rigs with this selector. */
function lackOf(selector: string, current: RigKind): string {
  const [usual] = RIGS;
  const rig = RIGS.find((each) => each.selector?.key === selector) ?? usual;
  const change = rig === usual ? `Remove "cluster: ${current.name}"` : `Set "cluster: ${rig.name}"`;
  if (!current.selector)
    return `${rig.selector?.platform}. ${change}, or start a process on $PORT in a background step.`;
  const own = [current.selector.key, ...(current.steps ?? []).map(({ key }) => key)].map((key) => `"${key}"`);
  return `${rig.selector?.platform}. With "cluster: ${current.name}" there are ${listed(own)}. ${change} if you meant the other.`;
}

function checkImage(config: Config, index: number): Problem[] {
  const image = config.images[index];
  if (image?.build === undefined) return [];
  const path = ['images', index];
  if (config.cluster.rig.isRemote && !image.push) {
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
