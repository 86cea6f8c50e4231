import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { definedNames } from '../config/check-definitions';
import { appliesTo, type Benchmark, type Config, preparesEachSide, probeTarget, stepsAround } from '../config/config';
import type { Step } from '../config/step-schema';
import { scriptText, variablesReadBy } from '../drivers/k6/script-text';
import { ExperimentError } from '../errors';
import type { Warning } from '../metrics/measurements';
import { exposedNames, mentions, type Variables } from '../plan/variables';
import { claimsOf } from '../rig/cluster/claims';
import { objectsIn } from '../rig/cluster/objects';
import type { Charts } from '../rig/steps/charts';
import type { Host } from '../system/host';
import { type Seat, variablesOf } from './layout';
import { type Rendering, renderSteps } from './rendering';

/** What can be proved about an experiment by rendering its charts and manifests, before anything is deployed. */
export class Preflight {
  private readonly config: Config;
  private readonly seats: readonly Seat[];
  private readonly global: Variables;
  private readonly charts: Charts;

  constructor(config: Config, seats: readonly Seat[], global: Variables, charts: Charts) {
    this.config = config;
    this.seats = seats;
    this.global = global;
    this.charts = charts;
  }

  /** With a gate that reaches nothing both sides are the same system, and every guard would pass. */
  async checkGatesReach(host: Host): Promise<Warning[]> {
    const { gates, benchmarks } = this.config;
    const [off, on] = [this.config.columns[0], this.config.columns.at(-1)].map((label) =>
      this.seats.find(({ variant }) => variant.label === label),
    );
    if (!off || !on || [...this.stepsOfARun(), ...benchmarks].some(({ run }) => run !== undefined)) return [];
    const warnings: Warning[] = [];
    for (const gate of gates) {
      if (benchmarks.some((benchmark) => this.namesReadBy(benchmark, on, true).has(gate))) continue;
      let reach = await this.reachOf(host, gate, off, on);
      // One gate may matter only while another is on, so look from both ends.
      if (reach !== 'something' && gates.length > 1) reach = await this.reachOf(host, gate, on, off);
      if (reach === 'nothing') {
        throw new ExperimentError(
          `The gate ${gate} reaches nothing: deploy renders the same with it off and on, and no benchmark names it. Pass $${gate} to a value that the chart or manifest really uses.`,
        );
      }
      if (reach === 'unknown' && !this.stepsOfARun().some(({ wait }) => wait?.contains !== undefined)) {
        const message = `The gate ${gate} changes nothing in deploy but what differs at every rendering anyway. Prove that it takes effect with "wait: {url, contains}".`;
        warnings.push({ code: 'reach-unproved', message });
      }
    }
    return warnings;
  }

  async checkSidesCanCoexist(host: Host): Promise<void> {
    const refuse = (cause: string): Error =>
      new ExperimentError(
        `The sides cannot be interleaved: ${cause}. Give each its own (there are $NAMESPACE and $PORT), or use "pairing: flip".`,
      );
    const taken = new Set<string>();
    for (const claims of await Promise.all(this.seats.map((seat) => this.claimsAt(host, seat)))) {
      const shared = claims.find((claim) => taken.has(claim));
      if (shared) throw refuse(`both would use ${shared}`);
      for (const claim of claims) taken.add(claim);
    }
    const blind =
      preparesEachSide(this.config) && this.config.benchmarks.find((benchmark) => this.loadsOneAddress(benchmark));
    if (blind) throw refuse(`the benchmark ${blind.name} would send both sides' load to the same address`);
    if (this.racesOnFiles()) {
      throw new ExperimentError(
        "The sides cannot be interleaved: one side's commands could overwrite a file before the other's background process has read it. End deploy with a wait step.",
      );
    }
  }

  /** What changes when `seat` alone takes the other's value of the gate. Charts with random parts are rendered twice to tell. */
  private async reachOf(
    host: Host,
    gate: string,
    seat: Seat,
    other: Seat,
  ): Promise<'something' | 'nothing' | 'unknown'> {
    const vars = { ...seat.variant.vars, [gate]: other.variant.vars[gate] ?? '' };
    const linesOf = async (each: Seat): Promise<string[]> => {
      // A step that does not render proves nothing, and a real fault will show in the deploy.
      const rendered = (await this.render(host, each)).flatMap(({ manifest, namespace, failure }) => [
        failure ? randomUUID() : manifest,
        namespace,
      ]);
      return [...rendered, JSON.stringify(this.variablesAt(each).expand(this.config.expose))].join('\n').split('\n');
    };
    const [first = [], again = [], flipped = []] = await Promise.all(
      [seat, seat, { ...seat, variant: { ...seat.variant, vars } }].map(linesOf),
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

  private async claimsAt(host: Host, seat: Seat): Promise<string[]> {
    const rendered = await this.render(host, seat);
    return rendered.flatMap(({ manifest, namespace }) => objectsIn(manifest, namespace)).flatMap(claimsOf);
  }

  private loadsOneAddress(benchmark: Benchmark): boolean {
    const seats = this.seats.filter(({ variant }) => appliesTo(benchmark, variant.label));
    if (!(benchmark.k6 ?? benchmark.http ?? benchmark.probe) || seats.length < 2) return false;
    const views = seats.map((seat) => {
      const environment = this.variablesAt(seat).environment();
      return JSON.stringify([...this.namesReadBy(benchmark, seat, false)].sort().map((name) => environment[name]));
    });
    return new Set(views).size === 1;
  }

  /** The variables that a load driver reads. A script that hides which may be given the benefit of the doubt. */
  private namesReadBy({ k6, http, probe }: Benchmark, seat: Seat, isGenerous: boolean): Set<string> {
    const variables = this.variablesAt(seat);
    const script = k6 ? scriptText(resolve(this.config.folder, variables.expand(k6.script))) : '';
    const { names, mayReadOthers } = variablesReadBy(script);
    const inScript = definedNames(this.config).filter(
      (name) => names.includes(name) || (mayReadOthers && (isGenerous || mentions(script, name))),
    );
    return variables.namesBehind(
      `${JSON.stringify({ k6, http, probe: probe && probeTarget(probe) })} ${inScript.map((name) => `$${name}`).join(' ')}`,
    );
  }

  /** What is only known in a run gets a stand-in that differs between sides when the real value could. */
  variablesAt(seat: Seat): Variables {
    const variables = variablesOf(this.global, seat, 1);
    const saved = this.stepsOfARun().flatMap(({ save }) => (save ? [[save, String(seat.site.port)]] : []));
    const withSaved = variables.with(Object.fromEntries(saved));
    const exposed = Object.entries(withSaved.expand(this.config.expose)).flatMap(([name, target]) =>
      exposedNames(name).map((each) => [each, target.includes('/') ? target : `${seat.site.namespace}/${target}`]),
    );
    return withSaved.with(Object.fromEntries(exposed));
  }

  private stepsOfARun(): Step[] {
    return [...this.config.deploy, ...this.config.benchmarks.flatMap(stepsAround)];
  }

  render(host: Host, seat: Seat): Promise<Rendering[]> {
    return renderSteps(host, this.stepsOfARun(), seat, { variables: this.variablesAt(seat), charts: this.charts });
  }
}
