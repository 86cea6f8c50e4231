import type { Benchmark } from '../config/config';
import { milliseconds } from '../config/quantities';
import type { Deployed, Driver, Output, Side } from '../drivers/driver';
import { driverFor } from '../drivers/drivers';
import { loadsFromRunner } from '../drivers/placement';
import { checkLateCrashes, checkSurvival, mayHideCrash } from '../drivers/survival';
import { followedBy, type Host, withStop } from '../system/host';
import { Alternation } from './alternation';
import { inStage, type Journal } from './journal';
import { MeasuredWindow } from './measured-window';
import type { Finding } from './readings';
import { invalidity, wasWarmingUp } from './validity';
import { takeWholeTurns } from './whole-turns';

/** Runs one benchmark, round after round, on one side or on several that are live together. */
export class BenchmarkRunner {
  readonly benchmark: Benchmark;
  private readonly wanted: readonly string[];
  private readonly driver: Driver;
  private readonly alternation: Alternation;
  private readonly journal: Journal;
  private readonly warming = new Map<string, boolean[]>();
  private readonly haveRun = new Set<string>();

  constructor(benchmark: Benchmark, wanted: readonly string[], journal: Journal) {
    this.benchmark = benchmark;
    this.journal = journal;
    this.wanted = wanted;
    this.driver = driverFor(benchmark, wanted);
    this.alternation = new Alternation(benchmark, this.driver, journal);
  }

  /** By variant. `counts` is false in a discarded round. */
  async run(host: Host, sides: readonly Deployed[], counts: boolean): Promise<Map<string, Finding>> {
    const stage = `benchmark ${this.benchmark.name}${sides.length === 1 ? ` on ${sides[0]?.variant}` : ''}`;
    const work = async (): Promise<Output[]> => {
      await this.before(host, sides);
      return inStage(stage, () => this.measure(host, sides, counts));
    };
    const outputs = await followedBy(host, work, (later) => this.after(later, sides));
    return new Map(
      sides.flatMap((side, index) =>
        outputs[index] ? [[side.variant, this.examine(host, side, outputs[index], counts)]] : [],
      ),
    );
  }

  /** One slow start in a noisy run proves nothing; most runs of a side must show it. */
  warnOfWarming(): void {
    for (const [variant, runs] of this.warming) {
      const slow = runs.filter(Boolean).length;
      if (slow * 3 <= runs.length * 2) continue;
      const message = `${this.benchmark.name} was still warming up on ${variant}: in ${slow} of ${runs.length} runs its first third was much slower than its last. Add or lengthen "warmup".`;
      this.journal.warn({ code: 'warming-up', message }, `${this.benchmark.name} ${variant}`);
    }
  }

  private async before(host: Host, sides: readonly Deployed[]): Promise<void> {
    const { name, before = [] } = this.benchmark;
    for (const { variant, deployment } of sides) {
      deployment.variables = deployment.variables.with({ ITERATION: '1' });
      if (before.length === 0 && deployment.isSettled) continue;
      await inStage(`steps before ${name} on ${variant}`, async () => {
        await this.journal.time('deploy', async () => {
          await deployment.prepare(host, before);
          await deployment.settle(host);
        });
      });
    }
  }

  private async after(host: Host, sides: readonly Deployed[]): Promise<void> {
    const { name, after = [] } = this.benchmark;
    const failures: unknown[] = [];
    for (const { variant, deployment } of after.length > 0 ? sides : []) {
      await inStage(`steps after ${name} on ${variant}`, () =>
        this.journal.time('undeploy', async () => {
          await deployment.perform(host, after);
          await deployment.acceptChanges();
        }),
      ).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Each side's output, with its collectors' fields. */
  private measure(outer: Host, deployed: readonly Deployed[], counts: boolean): Promise<Output[]> {
    const { benchmark, wanted } = this;
    return withStop(outer, async (host, stop) => {
      const sides = deployed.map((each) => ({
        ...each,
        window: new MeasuredWindow(host, { benchmark, wanted, deployment: each.deployment, stop }),
        isFirstRun: !this.haveRun.has(each.variant),
      }));
      for (const { variant } of sides) this.haveRun.add(variant);
      let outputs: Output[] | undefined;
      try {
        outputs = await this.load(host, sides, counts);
        return outputs.map((output, index) => ({
          ...output,
          fields: (name) => sides[index]?.window.field(name, output.activeMs) ?? output.fields(name),
        }));
      } finally {
        for (const { window } of sides) window.abandon();
        stop(undefined);
        // Also after a failure: a server that died is its likeliest cause, and the better message.
        if (!outer.signal.aborted) await this.checkSides(outer, sides, outputs);
      }
    });
  }

  /** `outputs` is undefined after a load that broke off. */
  private async checkSides(host: Host, sides: readonly Side[], outputs: Output[] | undefined): Promise<void> {
    const isFirstRun = sides.some((side) => side.isFirstRun);
    try {
      for (const side of sides) await checkSurvival(host, side, this.benchmark);
      if (outputs?.some((output) => mayHideCrash(output, isFirstRun)) ?? true)
        await this.journal.time('load', () => checkLateCrashes(host, sides, this.benchmark));
    } catch (error) {
      // A budget that runs out now must not turn a failed load into a round that was merely cut.
      if (outputs || error !== host.signal.reason) throw error;
    }
  }

  private async load(host: Host, sides: readonly Side[], counts: boolean): Promise<Output[]> {
    const { warmup } = this.benchmark;
    if (warmup !== undefined) {
      const ms = Math.max(...sides.map(({ deployment }) => milliseconds(deployment.variables.expand(warmup))));
      await this.journal.time('warm-up', async () => this.driver.warmUp?.(host, sides, ms));
    }
    return this.journal.time('load', () =>
      sides.length > 1 ? this.alternation.measure(host, sides, counts) : takeWholeTurns(host, this.driver, sides),
    );
  }

  private examine(host: Host, { variant, deployment }: Deployed, output: Output, counts: boolean): Finding {
    const { name } = this.benchmark;
    if (deployment.isTunnelled && loadsFromRunner(this.benchmark)) {
      const message = `${name} reached the system by port-forward, since the nodes are out of this machine's reach or a NetworkPolicy refuses it. Its times include the trip through the API server.`;
      this.journal.warn({ code: 'port-forward', message }, name);
    }
    host.keep(`${deployment.name}/${name}.log`, output.log);
    const invalid = output.flaw ?? invalidity(this.benchmark, variant, output.attempts);
    if (counts) {
      for (const { code, message } of output.warnings)
        this.journal.warn({ code, message: `${name} on ${variant} ${message}` }, `${name} ${variant}`);
      this.warming.set(variant, [...(this.warming.get(variant) ?? []), wasWarmingUp(output.latency)]);
    }
    const hadTraffic = !output.flaw && output.attempts.every(({ noun, total }) => noun === 'request' && total > 0);
    return { source: name, fields: output.fields, latency: output.latency, invalid, hadTraffic };
  }
}
