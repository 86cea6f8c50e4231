import { randomUUID } from 'node:crypto';
import { definedNames } from '../config/check-definitions';
import { appliesTo, type Benchmark, type Config, commandsIn, preparesEachSide, stepsAround } from '../config/config';
import { toolEnvironmentOf } from '../deployment/installation';
import { type Rendering, renderSteps, type Step } from '../deployment/step';
import { ExperimentError } from '../errors';
import { exposedNames, mentions, type Variables } from '../settings/variables';
import type { Host } from '../system/host';
import type { Warning } from '../warnings';
import { type PlacedVariant, variablesOf } from './layout';

type Reach = 'something' | 'nothing' | 'unknown';

/** What can be proved about an experiment by rendering its charts and manifests, before anything is deployed. */
export class Preflight {
  private readonly renderings = new Map<PlacedVariant, Promise<Rendering[]>>();

  constructor(
    private readonly config: Config,
    private readonly placed: readonly PlacedVariant[],
    private readonly global: Variables,
  ) {}

  /** With a gate that reaches nothing both sides are the same system, and every guard would pass. */
  async checkGatesReach(host: Host): Promise<Warning[]> {
    if (this.config.pairing.deploysOnce) return this.checkSwitch();
    if (this.commands().length > 0) return [];
    const warnings: Warning[] = [];
    for (const gate of this.config.gates) {
      const reach = await this.reachOfGate(host, gate);
      if (reach === 'nothing') {
        throw new ExperimentError(
          `The gate ${gate} reaches nothing: deploy is the same with it off and on, and no benchmark names it. Pass $${gate} to a setting that the system really uses.`,
        );
      }
      if (reach === 'unknown' && !this.waitsForText()) {
        const message = `The gate ${gate} changes nothing in deploy but what differs at every rendering anyway. Prove that it takes effect with "wait: {url, contains}".`;
        warnings.push({ code: 'reach-unproved', message });
      }
    }
    return warnings;
  }

  /** Deploy runs once, so only the switch or the benchmarks can tell the sides apart. */
  checkSwitch(): Warning[] {
    const { switch: steps, benchmarks, gates } = this.config;
    const [first, ...others] = this.placed;
    if (!first || others.every(({ variant }) => variant.standsFor)) return [];
    const differing = others.flatMap(({ variant }) =>
      Object.keys({ ...first.variant.vars, ...variant.vars }).filter(
        (name) => first.variant.vars[name] !== variant.vars[name],
      ),
    );
    const namesIn = (text: string): Set<string> => this.variablesAt(first).namesBehind(text.replaceAll('${', '$'));
    const around = benchmarks.flatMap(stepsAround);
    const ofBenchmarks = namesIn(
      [...commandsIn(around, benchmarks), JSON.stringify(around.map(({ written }) => written))].join('\n'),
    );
    const isLoaded = (name: string): boolean =>
      ofBenchmarks.has(name) || benchmarks.some((benchmark) => this.namesReadBy(benchmark, first, true).has(name));
    const [lost] =
      isLoaded('VARIANT') || (gates.length === 0 && differing.some(isLoaded))
        ? []
        : differing.filter((name) => !isLoaded(name));
    if (lost === undefined) return [];
    if (steps.length === 0)
      throw new ExperimentError(
        `${lost} reaches nothing: with "pairing: switch", deploy runs once with the baseline's values, and no benchmark names it. Add "switch" steps that set $${lost}, or send it with the load.`,
      );
    const proofs = namesIn(steps.flatMap(({ proof }) => proof?.text ?? []).join(' '));
    const message = `Nothing shows that the switch has taken effect when the load goes on, so the sides may be mixed. End it with "wait: {url, contains}" on a text that has $${lost}.`;
    return [...differing, 'VARIANT'].some((name) => proofs.has(name)) ? [] : [{ code: 'reach-unproved', message }];
  }

  /** What the gate changes in the charts, the manifests and the load. Commands are left out. */
  async reachOfGate(host: Host, gate: string): Promise<Reach> {
    const { gates, benchmarks, columns } = this.config;
    const [off, on] = [columns[0], columns.at(-1)].map((label) =>
      this.placed.find(({ variant }) => variant.label === label),
    );
    if (!off || !on || benchmarks.some((benchmark) => this.namesReadBy(benchmark, on, true).has(gate)))
      return 'something';
    const reach = await this.reachOf(host, gate, off, on);
    // One gate may matter only while another is on, so look from both ends.
    return reach !== 'something' && gates.length > 1 ? this.reachOf(host, gate, on, off) : reach;
  }

  /** The shell commands of a run, which get every variable in their environment. */
  commands(): string[] {
    return commandsIn(this.stepsOfARun(), this.config.benchmarks);
  }

  waitsForText(): boolean {
    return this.stepsOfARun().some(({ proof }) => proof !== undefined);
  }

  /** The refusal names every obstacle, so that one edit can remove them all. */
  async checkSidesCanCoexist(host: Host): Promise<void> {
    const claims = (await Promise.all(this.placed.map((side) => this.claimsAt(host, side)))).flat();
    const shared = [...new Set(claims.filter((claim, index) => claims.indexOf(claim) < index))];
    const blind = preparesEachSide(this.config)
      ? this.config.benchmarks.filter((benchmark) => this.loadsOneAddress(benchmark))
      : [];
    const causes = [
      ...(shared.length > 0 ? [`both would use ${shared.join(', ')}`] : []),
      ...blind.map(({ name }) => `the benchmark ${name} would send both sides' load to the same address`),
    ];
    const obstacles = [
      causes.length > 0 &&
        `${causes.join('; ')}. Give each its own (there are $NAMESPACE, $PORT and the variables of expose), or use "pairing: flip".`,
      this.racesOnFiles() &&
        "one side's commands could overwrite a file before the other's background process has read it. End deploy with a wait step.",
    ].filter(Boolean);
    if (obstacles.length > 0)
      throw new ExperimentError(`The sides cannot be interleaved: ${obstacles.join(' Also, ')}`);
  }

  async sidesShareAFolder(host: Host): Promise<boolean> {
    const rendered = await Promise.all(this.placed.map((side) => this.renderOnce(host, side)));
    const folders = rendered.flatMap((own) => [...new Set(own.flatMap(({ writableFolders = [] }) => writableFolders))]);
    return new Set(folders).size < folders.length;
  }

  /** What changes when `side` alone takes the other's value of the gate. Charts with random parts are rendered twice to tell. */
  private async reachOf(host: Host, gate: string, side: PlacedVariant, other: PlacedVariant): Promise<Reach> {
    const vars = { ...side.variant.vars, [gate]: other.variant.vars[gate] ?? '' };
    const linesOf = async (each: PlacedVariant): Promise<string[]> => {
      // A step that does not render proves nothing, and a real fault will show in the deploy.
      const rendered = (await this.render(host, each)).map(({ text, failure }) => (failure ? randomUUID() : text));
      return [...rendered, JSON.stringify(this.variablesAt(each).expand(this.config.expose))].join('\n').split('\n');
    };
    const [first = [], again = [], flipped = []] = await Promise.all(
      [side, side, { ...side, variant: { ...side.variant, vars } }].map(linesOf),
    );
    const changed = [...first.keys()].filter((line) => first[line] !== flipped[line]);
    if (first.length !== flipped.length || changed.some((line) => first[line] === again[line])) return 'something';
    return changed.length === 0 ? 'nothing' : 'unknown';
  }

  private racesOnFiles(): boolean {
    const { deploy, variants } = this.config;
    const ownNames = variants.flatMap(({ vars }) => Object.keys(vars));
    const usesOwnValue = ({ run, background }: Step): boolean =>
      !background && ownNames.some((name) => mentions(run ?? '', name));
    return deploy.at(-1)?.background === true && deploy.some((step) => usesOwnValue(step) && step.run?.includes('>'));
  }

  private async claimsAt(host: Host, side: PlacedVariant): Promise<string[]> {
    const rendered = await this.renderOnce(host, side);
    return [...new Set(rendered.flatMap(({ claims }) => claims))];
  }

  private loadsOneAddress(benchmark: Benchmark): boolean {
    const placed = this.placed.filter(({ variant }) => appliesTo(benchmark, variant.label));
    if (!benchmark.driver.from || placed.length < 2) return false;
    const views = placed.map((side) => {
      const environment = this.variablesAt(side).environment();
      return JSON.stringify([...this.namesReadBy(benchmark, side, false)].sort().map((name) => environment[name]));
    });
    return new Set(views).size === 1;
  }

  /** The variables that a load driver reads. A script that hides which may be given the benefit of the doubt. */
  private namesReadBy({ driver }: Benchmark, side: PlacedVariant, isGenerous: boolean): Set<string> {
    if (!driver.from) return new Set();
    const variables = this.variablesAt(side);
    const { names = [], uncertainText } = driver.scriptVariables?.(this.config.folder, variables) ?? {};
    const inScript = definedNames(this.config).filter(
      (name) => names.includes(name) || (uncertainText && (isGenerous || mentions(uncertainText, name))),
    );
    return variables.namesBehind(`${JSON.stringify(driver.templates)} ${inScript.map((name) => `$${name}`).join(' ')}`);
  }

  /** What is only known in a run gets a stand-in that differs between sides when the real value could. */
  variablesAt(side: PlacedVariant): Variables {
    const variables = variablesOf(this.global, side, 1);
    const saved = this.stepsOfARun().flatMap(({ save }) => (save ? [[save, side.site.ports.PORT]] : []));
    const withSaved = variables.with(Object.fromEntries(saved));
    const exposed = Object.entries(withSaved.expand(this.config.expose)).flatMap(([name, target]) =>
      exposedNames(name).map((each) => [each, target.includes('/') ? target : `${side.site.namespace}/${target}`]),
    );
    return withSaved.with(Object.fromEntries(exposed));
  }

  private stepsOfARun(): Step[] {
    return [...this.config.deploy, ...this.config.switch, ...this.config.benchmarks.flatMap(stepsAround)];
  }

  renderOnce(host: Host, side: PlacedVariant): Promise<Rendering[]> {
    const rendered = this.renderings.get(side) ?? this.render(host, side);
    this.renderings.set(side, rendered);
    return rendered;
  }

  render(host: Host, side: PlacedVariant): Promise<Rendering[]> {
    const context = {
      folder: side.checkout.folder,
      variables: this.variablesAt(side),
      toolEnvironment: toolEnvironmentOf(side.site),
    };
    return renderSteps(host, this.stepsOfARun(), context);
  }
}
