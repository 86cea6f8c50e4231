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
import type { Charts } from '../rig/steps/charts';
import type { Host } from '../system/host';
import { type Seat, variablesOf } from './layout';
import { type Rendering, renderSteps } from './rendering';

type Reach = 'something' | 'nothing' | 'unknown';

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
    if (this.commands().length > 0) return [];
    const warnings: Warning[] = [];
    for (const gate of this.config.gates) {
      const reach = await this.reachOfGate(host, gate);
      if (reach === 'nothing') {
        throw new ExperimentError(
          `The gate ${gate} reaches nothing: deploy renders the same with it off and on, and no benchmark names it. Pass $${gate} to a value that the chart or manifest really uses.`,
        );
      }
      if (reach === 'unknown' && !this.waitsForText()) {
        const message = `The gate ${gate} changes nothing in deploy but what differs at every rendering anyway. Prove that it takes effect with "wait: {url, contains}".`;
        warnings.push({ code: 'reach-unproved', message });
      }
    }
    return warnings;
  }

  /** What the gate changes in the charts, the manifests and the load. Commands are left out. */
  async reachOfGate(host: Host, gate: string): Promise<Reach> {
    const { gates, benchmarks, columns } = this.config;
    const [off, on] = [columns[0], columns.at(-1)].map((label) =>
      this.seats.find(({ variant }) => variant.label === label),
    );
    if (!off || !on || benchmarks.some((benchmark) => this.namesReadBy(benchmark, on, true).has(gate)))
      return 'something';
    const reach = await this.reachOf(host, gate, off, on);
    // One gate may matter only while another is on, so look from both ends.
    return reach !== 'something' && gates.length > 1 ? this.reachOf(host, gate, on, off) : reach;
  }

  /** The shell commands of a run, which get every variable in their environment. */
  commands(): string[] {
    return [...this.stepsOfARun(), ...this.config.benchmarks].flatMap(({ run }) => run ?? []);
  }

  waitsForText(): boolean {
    return this.stepsOfARun().some(({ wait }) => wait?.contains !== undefined);
  }

  /** The refusal names every obstacle, so that one edit can remove them all. */
  async checkSidesCanCoexist(host: Host): Promise<void> {
    const claims = (await Promise.all(this.seats.map((seat) => this.claimsAt(host, seat)))).flat();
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
        `${causes.join('; ')}. Give each its own (there are $NAMESPACE and $PORT), or use "pairing: flip".`,
      this.racesOnFiles() &&
        "one side's commands could overwrite a file before the other's background process has read it. End deploy with a wait step.",
    ].filter(Boolean);
    if (obstacles.length > 0)
      throw new ExperimentError(`The sides cannot be interleaved: ${obstacles.join(' Also, ')}`);
  }

  /** What changes when `seat` alone takes the other's value of the gate. Charts with random parts are rendered twice to tell. */
  private async reachOf(host: Host, gate: string, seat: Seat, other: Seat): Promise<Reach> {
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
    return [...new Set(rendered.flatMap(({ objects }) => objects).flatMap(claimsOf))];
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
