import { existsSync } from 'node:fs';
import { basename, join, normalize, relative, resolve } from 'node:path';
import type { Step } from '../deployment/step';
import type { FileUse, Path, Problem } from '../settings/problems';
import { exposedNames, mapStrings, namesInManifest, Variables } from '../settings/variables';
import { stepSchema } from '../steps/steps';
import { readText } from '../system/files';
import { suggestion } from '../words';
import { benchmarkSchema } from './benchmark-schema';
import { declaredVariables, variantsInEveryCell } from './cell-config';
import { definedNames, unlessDefined } from './check-definitions';
import { appliesTo, type Benchmark, type Config, stepListsOf, type Variant } from './config';

/** Walks the config in the order it would run: each variable must have a value by then, and each file must exist. */
export function checkUses(config: Config): Problem[] {
  const problems = [...problemsOnTheWay(config), ...sweptInSetup(config), ...varyingInBuild(config)];
  return problems.filter(({ isMissingFile }) => !isMissingFile || config.build.length === 0);
}

/** The files that `build` has yet to make in the working tree. */
export function missingFiles(config: Config): Problem[] {
  return config.build.length === 0 ? [] : problemsOnTheWay(config).filter(({ isMissingFile }) => isMissingFile);
}

function problemsOnTheWay(config: Config): Problem[] {
  const problems: Problem[] = [];
  const variants = variantsInEveryCell(config);
  const known = declaredVariables(config, {}).with(unlessDefined(config, { WORKTREE: config.folder }));
  const global = new UseChecker(config, problems, known);
  global.expect(...Object.keys(unlessDefined(config, { ARTIFACTS: '' })));
  global.expect(
    'NAMESPACE',
    'SETUP_NAMESPACE',
    'PORT',
    'SOURCE',
    'REVISION',
    ...Object.keys(config.secrets),
    ...config.ports,
  );
  const built = config.build.flatMap(({ save }) => save ?? []);
  const { rig, options } = config.cluster;
  global.files(rig.files?.(options), ['cluster', rig.name]);
  for (const variant of variants) global.enter(variant, built).images();
  global.expect(...Object.keys(config.expose).flatMap(exposedNames));
  global.steps(config.setup, ['setup']);
  for (const variant of variants) {
    const run = global.enter(variant, built);
    run.expect('ROUND', 'ITERATION');
    run.steps(config.deploy, ['deploy']);
    run.settings(config.expose, ['expose'], (expose) =>
      Object.entries(expose).flatMap(([name, target]) => issuesOf(rig.exposed?.safeParse(target) ?? {}, [name])),
    );
    run.steps(config.switch, ['switch']);
    for (const benchmark of config.benchmarks) if (appliesTo(benchmark, variant.label)) run.benchmark(benchmark);
    run.steps(config.undeploy, ['undeploy']);
  }
  global.steps(config.teardown, ['teardown']);
  return problems;
}

/** There it would keep its default, and the cells would be labelled with values that they never had. */
function sweptInSetup({ setup, vars, cells }: Config): Problem[] {
  const swept = Object.keys(vars).filter((name) => cells.some((cell) => name in cell.vars));
  const variables = new Variables().withTemplates(vars);
  return setup.flatMap((step, index) => {
    const name = swept.find((each) => variables.namesBehind(JSON.stringify(step.written)).has(each));
    return name
      ? [
          {
            path: ['setup', index],
            message: `${name} is swept, but setup runs once for all cells. Move this step to deploy.`,
          },
        ]
      : [];
  });
}

/** There it would be empty or keep its default, and both sides would get the same build. */
function varyingInBuild(config: Config): Problem[] {
  const varying = [...config.variants, ...config.cells].flatMap(({ vars }) => Object.keys(vars));
  const variables = new Variables().withTemplates(config.vars);
  return config.build.flatMap(({ run = '' }, index) => {
    // The shell has more ways to name a variable than the config has, such as ${NAME:-default}.
    const named = variables.namesBehind(run.replaceAll('${', '$'));
    const name = ['VARIANT', ...varying].find((each) => named.has(each));
    const message = `${name} differs between runs, but build runs once for each revision. Pass it to an image under "args", or move this step to deploy.`;
    return name ? [{ path: ['build', index], message }] : [];
  });
}

interface Parsed {
  readonly error?: { readonly issues: readonly Problem[] };
}

function issuesOf({ error }: Parsed, parent: Path = []): Problem[] {
  return (error?.issues ?? []).map(({ path, message }) => ({ path: [...parent, ...path], message }));
}

class UseChecker {
  /** Names that will have a value by now, though nobody knows which. */
  private expected = new Set<string>();
  private commandsSoFar = '';

  constructor(
    private readonly config: Config,
    private readonly problems: Problem[],
    private readonly variables: Variables,
  ) {}

  expect(...names: string[]): void {
    for (const name of names) this.expected.add(name);
  }

  /** `built` are the names that `build` saves, which belong to a variant's revision. */
  enter({ label, vars }: Variant, built: readonly string[]): UseChecker {
    const walk = new UseChecker(
      this.config,
      this.problems,
      this.variables.withTemplates(vars).with({ VARIANT: label }),
    );
    walk.expected = new Set([...this.expected, ...built]);
    walk.commandsSoFar = this.commandsSoFar;
    return walk;
  }

  images(): void {
    for (const [index, image] of this.config.images.entries()) {
      const path = ['images', index];
      this.settings(image, path);
      if (image.build === undefined || !this.file(image.build, [...path, 'build'])) continue;
      this.file(image.file ?? join(image.build, 'Dockerfile'), [...path, image.file ? 'file' : 'build']);
    }
  }

  steps(steps: readonly Step[] | undefined, listPath: Path): void {
    for (const [index, step] of (steps ?? []).entries()) {
      const path = [...listPath, index];
      if (step.run !== undefined) {
        this.commandsSoFar += `\n${step.run}`;
        if (step.save) this.expect(step.save);
        continue;
      }
      this.settings(step.written, path, (expanded) => issuesOf(stepSchema.safeParse(expanded)));
      this.files(step.files, [...path, step.key]);
    }
  }

  benchmark(benchmark: Benchmark): void {
    const { name, driver, warmup, collect = {}, during, profile } = benchmark;
    const path = ['benchmarks', name];
    const lists = stepListsOf(benchmark);
    for (const list of lists) if (list.precedesLoad) this.steps(list.steps, [...path, ...list.path]);
    const templates = {
      ...driver.templates,
      warmup,
      profile: profile?.templates,
      collect:
        benchmark.collect && Object.fromEntries(Object.entries(collect).map(([key, { written }]) => [key, written])),
      during: during?.map(({ at }) => ({ at, run: ':' })),
    };
    this.settings(templates, path, (expanded) => issuesOf(benchmarkSchema.safeParse(expanded)));
    this.files(driver.files, path);
    for (const list of lists) if (!list.precedesLoad) this.steps(list.steps, [...path, ...list.path]);
  }

  files(uses: readonly FileUse[] | undefined, parent: Path): void {
    for (const { name, path, unlessAfter, templatesAt } of uses ?? []) {
      if (name === undefined || unlessAfter?.test(this.commandsSoFar) || !this.file(name, [...parent, ...path]))
        continue;
      if (templatesAt) this.manifests(name, templatesAt, [...parent, ...path]);
    }
  }

  /** Checks the names in `written`, then has it checked again with the values that are already known. */
  settings<T>(written: T, path: Path, recheck?: (expanded: T) => Problem[]): void {
    const expanded = mapStrings(written, (text, inner) => {
      for (const name of this.unavailableIn(text)) this.unknown(name, [...path, ...inner], '');
      return this.known(text) ?? text;
    });
    for (const issue of recheck?.(expanded) ?? []) this.problems.push({ ...issue, path: [...path, ...issue.path] });
  }

  /** Whether the file is there now. One that an earlier command names may yet be made by it. */
  private file(written: string, path: Path): boolean {
    const name = this.known(written);
    if (name === undefined) return false;
    if (existsSync(resolve(this.config.folder, name))) return true;
    const parts = [basename(name), ...normalize(name).split('/').slice(0, 1).filter(Boolean)];
    if (parts.some((part) => part !== '..' && this.commandsSoFar.includes(part))) return false;
    const fix =
      "Paths start from the config's folder; if a step makes it, name it in that step's command or move that step to build.";
    this.problems.push({ path, message: `${name} does not exist. ${fix}`, isMissingFile: true });
    return false;
  }

  private manifests(written: string, filesAt: (place: string) => string[], path: Path): void {
    const files = filesAt(resolve(this.config.folder, this.known(written) ?? written));
    if (files.length === 0) this.problems.push({ path, message: `${written} holds no manifest. Add a .yaml file.` });
    for (const file of files) {
      for (const [index, line] of readText(file).split('\n').entries()) {
        const place = ` (${relative(this.config.folder, file)}, line ${index + 1})`;
        const names = namesInManifest(line).flatMap((name) => this.unavailableIn(`$${name}`));
        for (const name of names) this.unknown(name, path, place);
      }
    }
  }

  private known(text: string): string | undefined {
    return this.variables.lackedBy(text).length === 0 ? this.variables.expand(text) : undefined;
  }

  private unavailableIn(text: string): string[] {
    return this.variables.lackedBy(text).filter((name) => !this.expected.has(name));
  }

  private unknown(name: string, path: Path, place: string): void {
    const defined = definedNames(this.config);
    const message = defined.includes(name)
      ? `${name} has no value here${place}. Give it a default under vars, or use it later: gates exist only in deploy and benchmarks.`
      : `There is no variable ${name}${place}. ${suggestion(name, defined)} For a plain dollar, write $$.`;
    this.problems.push({ path, message, unknownName: name });
  }
}
