import type { Step } from '../deployment/step';
import { STEP_PHASES } from '../rigs/rig';
import { attempt, type Path, type Problem } from '../settings/problems';
import {
  BUILT_IN_VARIABLES,
  DEFAULT_VARIABLES,
  exposedNames,
  namesIn,
  type Values,
  Variables,
} from '../settings/variables';
import { declaredVariables, variantsInEveryCell } from './cell-config';
import { allSteps, type Config, stepListsOf } from './config';

/** Each variable has one owner, except that a variant's value may override a default. */
export function checkDefinitions(config: Config): Problem[] {
  const problems: Problem[] = [];
  const owners = new Map<string, string>(BUILT_IN_VARIABLES.map((name) => [name, 'perf-gate itself']));
  const define = (name: string, owner: string, path: Path): void => {
    const earlier = owners.get(name);
    if (earlier === undefined) owners.set(name, owner);
    else problems.push({ path, atKey: true, message: `${name} is already set by ${earlier}. Rename one of the two.` });
  };
  const defineSaved = (steps: readonly Step[] | undefined, path: Path): void => {
    for (const [index, { save }] of (steps ?? []).entries()) if (save) define(save, 'a step', [...path, index, 'save']);
  };

  const settable = new Map<string, [string, Path]>();
  for (const name of Object.keys(config.givenVars)) settable.set(name, ['--var or the vars input', []]);
  for (const name of Object.keys(config.vars)) settable.set(name, ['vars', ['vars', name]]);
  for (const { label, vars } of config.variants) {
    for (const name of Object.keys(vars)) {
      const path = variablePath(config, label, name);
      settable.set(name, [String(path[0]), path]);
    }
  }
  for (const name of new Set(config.cells.flatMap(({ vars }) => Object.keys(vars)))) {
    if (config.variants.some(({ vars }) => name in vars)) define(name, 'sweep', ['sweep', name]);
    else settable.set(name, ['sweep', ['sweep', name]]);
  }
  for (const [name, [owner, path]] of settable) define(name, owner, path);
  for (const [index, name] of Object.keys(config.secrets).entries()) define(name, 'secrets', ['secrets', index]);
  for (const [index, name] of config.ports.entries()) define(name, 'ports', ['ports', index]);
  for (const exposed of Object.keys(config.expose)) {
    for (const name of exposedNames(exposed)) define(name, 'expose', ['expose', exposed]);
  }
  for (const phase of STEP_PHASES) defineSaved(config[phase], [phase]);
  for (const benchmark of config.benchmarks) {
    for (const { steps, path } of stepListsOf(benchmark)) defineSaved(steps, ['benchmarks', benchmark.name, ...path]);
  }
  problems.push(...checkTemplates(config, new Set(definedNames(config))));
  // Only now is it safe to spell them out, which shows whether they are too long.
  if (problems.length === 0) attempt(problems, ['vars'], () => declaredVariables(config, {}).environment());
  return problems;
}

/** Every name that the config gives a value at some time. */
export function definedNames(config: Config): string[] {
  return [...new Set([...BUILT_IN_VARIABLES, ...DEFAULT_VARIABLES, ...ownNames(config)])];
}

/** Those of `values` whose names the config does not use for variables of its own. */
export function unlessDefined(config: Config, values: Values): Values {
  const own = ownNames(config);
  return Object.fromEntries(Object.entries(values).filter(([name]) => !own.includes(name)));
}

function ownNames(config: Config): string[] {
  const { vars, givenVars, secrets, variants, cells, ports, expose } = config;
  return [
    ...[vars, givenVars, secrets, ...[...variants, ...cells].map((each) => each.vars)].flatMap(Object.keys),
    ...ports,
    ...Object.keys(expose).flatMap(exposedNames),
    ...allSteps(config).flatMap(({ save }) => save ?? []),
  ];
}

function variablePath({ gates, variants }: Config, label: string, name: string): Path {
  if (variants.every(({ vars }) => !(name in vars))) return ['sweep', name];
  return gates.includes(name) ? ['gates', name] : ['variants', label, 'vars', name];
}

function checkTemplates(config: Config, defined: ReadonlySet<string>): Problem[] {
  return variantsInEveryCell(config).flatMap(({ label, vars }) => {
    const variables = new Variables().withTemplates(config.vars).withTemplates(vars);
    const written = [
      ...Object.entries(config.vars).map(([name, text]) => ({ name, text, path: ['vars', name] })),
      ...Object.entries(vars).map(([name, text]) => ({ name, text, path: variablePath(config, label, name) })),
    ];
    return written.flatMap(({ name, text, path }): Problem[] => {
      const unknownName = namesIn(text).find((each) => !defined.has(each));
      if (unknownName) {
        return [
          { path, unknownName, message: `There is no variable ${unknownName}. Define it, or write $$ for a dollar.` },
        ];
      }
      const isCircular = variables.namesBehind(text).has(name);
      return isCircular ? [{ path, message: `${name} is defined in terms of itself. Give it a plain value.` }] : [];
    });
  });
}
