import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { definedNames } from '../config/check-definitions';
import { appliesTo, type Benchmark, type Config, stepsAround } from '../config/config';
import type { Step } from '../config/step-schema';
import { mayReadAnyVariable, scriptText } from '../drivers/k6/script-text';
import { ExperimentError } from '../errors';
import { exposedNames, mentions, type Variables } from '../plan/variables';
import { claimsOf } from '../rig/cluster/claims';
import { objectsIn } from '../rig/cluster/objects';
import { toolEnvironmentOf } from '../rig/deployment';
import { renderManifests } from '../rig/steps/apply';
import type { Charts } from '../rig/steps/charts';
import { renderHelm } from '../rig/steps/helm';
import type { Host } from '../system/host';
import { type Seat, variablesOf } from './layout';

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
  async checkGatesReach(host: Host): Promise<void> {
    const { gates, benchmarks, images } = this.config;
    const steps = this.stepsOfARun();
    const [off, on] = this.seats;
    if (!off || !on || [...steps, ...benchmarks].some(({ run }) => run !== undefined)) return;
    const picture = async (seat: Seat, gate: string, value: string | undefined): Promise<string> => {
      const variables = this.variablesAt({
        ...seat,
        variant: { ...seat.variant, vars: { ...seat.variant.vars, [gate]: value ?? '' } },
      });
      return JSON.stringify([await this.render(host, seat, variables), variables.expand([images, this.config.expose])]);
    };
    const differsAt = async (seat: Seat, gate: string): Promise<boolean> => {
      const [without, withIt] = await Promise.all(
        [off, on].map(({ variant }) => picture(seat, gate, variant.vars[gate])),
      );
      return without !== withIt;
    };
    for (const gate of gates) {
      if (benchmarks.some((benchmark) => this.namesReadBy(benchmark, on).has(gate))) continue;
      // One gate may matter only while another is on, so look from both ends.
      if ((await differsAt(off, gate)) || (gates.length > 1 && (await differsAt(on, gate)))) continue;
      throw new ExperimentError(
        `The gate ${gate} reaches nothing: deploy renders the same with it off and on, and no benchmark names it. Pass $${gate} to a value that the chart or manifest really uses.`,
      );
    }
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
      this.config.deploy.length > 0 && this.config.benchmarks.find((benchmark) => this.loadsOneAddress(benchmark));
    if (blind) throw refuse(`the benchmark ${blind.name} would send both sides' load to the same address`);
  }

  private async claimsAt(host: Host, seat: Seat): Promise<string[]> {
    const rendered = await this.render(host, seat, this.variablesAt(seat));
    return rendered.flatMap(([manifest, namespace]) => objectsIn(manifest, namespace)).flatMap(claimsOf);
  }

  private loadsOneAddress(benchmark: Benchmark): boolean {
    const seats = this.seats.filter(({ variant }) => appliesTo(benchmark, variant.label));
    if (benchmark.run !== undefined || seats.length < 2) return false;
    const views = seats.map((seat) => {
      const environment = this.variablesAt(seat).environment();
      return JSON.stringify([...this.namesReadBy(benchmark, seat)].sort().map((name) => environment[name]));
    });
    return new Set(views).size === 1;
  }

  /** The variables that a load driver could be reading. */
  private namesReadBy({ k6, http }: Benchmark, seat: Seat): Set<string> {
    const variables = this.variablesAt(seat);
    const script = k6 ? scriptText(resolve(this.config.folder, variables.expand(k6.script))) : '';
    const isOpaque = mayReadAnyVariable(script);
    const inScript = definedNames(this.config).filter((name) => isOpaque || mentions(script, name));
    return variables.namesBehind(`${JSON.stringify({ k6, http })} ${inScript.map((name) => `$${name}`).join(' ')}`);
  }

  /** What is only known in a run gets a stand-in that differs between sides when the real value could. */
  private variablesAt(seat: Seat): Variables {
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

  /** Each manifest with its default namespace. */
  private async render(host: Host, { site }: Seat, variables: Variables): Promise<[string, string][]> {
    const context = {
      folder: this.config.folder,
      variables,
      charts: this.charts,
      toolEnvironment: toolEnvironmentOf(site),
    };
    const rendered: [string, string][] = [];
    for (const { helm, apply } of this.stepsOfARun()) {
      try {
        if (helm) rendered.push(await renderHelm(host, helm, context));
        if (apply) rendered.push([await renderManifests(host, apply, context), site.namespace]);
      } catch (error) {
        if (host.signal.aborted || !(error instanceof ExperimentError)) throw error;
        // It may need the cluster, or an earlier step. Then nothing is proved, and a real fault will show in the deploy.
        rendered.push([`# not rendered ${randomUUID()}`, site.namespace]);
      }
    }
    return rendered;
  }
}
