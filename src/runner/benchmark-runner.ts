import type { Benchmark, Config } from '../config/config';
import type { Deployment } from '../deployment/deployment';
import { checkForCrashes, checkLateCrashes, mayHideCrash } from '../drivers/crashes';
import type { Deployed, Driver, Output, Side } from '../drivers/driver';
import { COST_FIELDS, costField } from '../measure/cost';
import { type Field, isAbsent } from '../measure/fields';
import { type BenchmarkResult, wantedDimensions, wantedFields } from '../measure/readings';
import { REQUEST_FIELD_NAMES } from '../measure/requests';
import { saveFields } from '../measure/saved-fields';
import { answersIn, joinWork } from '../measure/work';
import type { Pairing, Scheduler } from '../pairings/pairing';
import { milliseconds } from '../settings/quantities';
import { followedBy, type Host, sleep, tryAll, withStop } from '../system/host';
import { costWarnings } from './cost-warnings';
import type { Round } from './events';
import { inStage, type Journal } from './journal';
import { MeasuredWindow } from './measured-window';
import { NewEndpoints } from './new-endpoints';
import { Proofs } from './proofs';

type Measured = Output & Pick<BenchmarkResult, 'cost' | 'profile'>;
export type Result = BenchmarkResult & Pick<Output, 'sampleAnswers'>;

/** A process that ends with its last answer takes a moment to be gone. */
const EXIT_LAG_MS = 100;
/** Enough to bring the system's files and the load tool into memory. */
const PRIMING_MS = 500;

/** Runs one benchmark, round after round, on one side or on several that are live together. */
export class BenchmarkRunner {
  private readonly driver: Driver;
  private readonly allowsRestarts: boolean;
  private readonly schedulers = new Map<Pairing, Scheduler>();
  private readonly haveRun = new Set<string>();
  /** By running system, the variants that have had their warm-up on it. */
  private readonly warmed = new WeakMap<Deployment, Set<string>>();
  /** By variant, in the last round. */
  private readonly windowMs = new Map<string, number>();
  private readonly newEndpoints: NewEndpoints;
  private readonly proofs: Proofs;
  private readonly wanted: readonly string[];
  private readonly by: readonly string[];
  private readonly deploy: Config['deploy'];
  private profilesTaken = 0;

  constructor(
    readonly benchmark: Benchmark,
    config: Config,
    private readonly journal: Journal,
  ) {
    const { metrics, columns, deploy } = config;
    this.deploy = deploy;
    this.proofs = new Proofs(config, journal);
    this.newEndpoints = new NewEndpoints([columns[0], columns.at(-1)]);
    this.wanted = wantedFields(metrics, benchmark.name);
    this.allowsRestarts = benchmark['allow-restarts'] ?? false;
    this.by = wantedDimensions(metrics, benchmark.name);
    this.driver = benchmark.driver.create({ wanted: this.wanted, by: this.by, allowsRestarts: this.allowsRestarts });
  }

  isSeparate(pairing: Pairing): boolean {
    return pairing.separates?.(this.benchmark, this.driver) ?? false;
  }

  /** The sides that take this benchmark together. */
  groupsOf(sides: readonly Deployed[], { pairing, purpose }: Round): Deployed[][] {
    const isSeparate = this.isSeparate(pairing) || (pairing.deploysOnce && purpose === 'profiles');
    const groups = isSeparate ? sides.map((side) => [side]) : [[...sides]];
    return groups.filter(({ length }) => length > (purpose === 'confirmation' ? 1 : 0));
  }

  /** By variant. */
  async run(host: Host, sides: readonly Deployed[], round: Round): Promise<Map<string, Result>> {
    const stage = `benchmark ${this.benchmark.name}${sides.length === 1 ? ` on ${sides[0]?.variant}` : ''}`;
    const work = async (): Promise<Measured[]> => {
      if (sides.length === 1) await sides[0]?.select?.(host);
      await this.before(host, sides);
      return inStage(stage, async () => {
        const measured = await this.measure(host, sides, round);
        for (const side of sides) await this.proofs.recheckAfter(host, this.benchmark, side);
        return measured;
      });
    };
    const all = await followedBy(host, work, (later) => this.after(later, sides));
    return new Map(
      sides.flatMap((side, index) => (all[index] ? [[side.variant, this.resultOf(host, side, all[index])]] : [])),
    );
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

  private after(host: Host, sides: readonly Deployed[]): Promise<void> {
    const { name, after = [] } = this.benchmark;
    const perform = async ({ deployment }: Deployed): Promise<void> => {
      await deployment.containers.keepBefore(host, after);
      await deployment.perform(host, after);
      await deployment.acceptChanges();
    };
    return tryAll(
      (after.length > 0 ? sides : []).map(
        (side) => () =>
          inStage(`steps after ${name} on ${side.variant}`, () => this.journal.time('undeploy', () => perform(side))),
      ),
    );
  }

  /** Each side's output, with its collectors' fields. */
  private measure(outer: Host, deployed: readonly Deployed[], round: Round): Promise<Measured[]> {
    const { benchmark, wanted } = this;
    const profiler = round.purpose === 'profiles' ? benchmark.profile : undefined;
    const name = `${benchmark.name}-${profiler ? ++this.profilesTaken : 0}`;
    return withStop(outer, async (host, stop) => {
      const sides = deployed.map((each) => ({
        ...each,
        window: new MeasuredWindow(host, {
          benchmark,
          wanted,
          deployment: each.deployment,
          stop,
          profile: profiler && { profiler, name, expectedMs: Math.max(0, ...this.windowMs.values()) },
        }),
        isFirstRun: !this.haveRun.has(each.variant),
      }));
      for (const { variant } of sides) this.haveRun.add(variant);
      let outputs: Output[] | undefined;
      try {
        await Promise.all(sides.map(({ window }) => window.profile?.prepare()));
        // A measured load gets no request of ours, since a collector would count it.
        if (round.number <= 0 && !profiler)
          for (const side of sides) void this.proofs.watch(host, benchmark, side).catch(stop);
        outputs = await this.load(host, sides, round);
        host.signal.throwIfAborted();
        for (const [index, output] of outputs.entries())
          this.newEndpoints.learnFrom(sides[index]?.variant ?? '', output);
        return await Promise.all(
          outputs.flatMap((output, index) => (sides[index] ? this.withWindow(output, sides[index]) : [])),
        );
      } finally {
        for (const { window } of sides) window.abandon();
        stop(undefined);
        // Also after a failure: a server that died is its likeliest cause, and the better message.
        if (!outer.signal.aborted) await this.checkSides(outer, sides, outputs);
      }
    });
  }

  private async withWindow(
    whole: Output,
    { variant, window }: Deployed & { window: MeasuredWindow },
  ): Promise<Measured> {
    const output = this.newEndpoints.leaveOut(whole);
    const requests = whole.attempts.find(({ noun }) => noun === 'request')?.total ?? 0;
    const responseBytes = (whole.work?.bytes ?? Number.NaN) / (whole.work ? answersIn(whole.work) : 0);
    const cost = {
      requests,
      responseBytes: Number.isFinite(responseBytes) ? responseBytes : undefined,
      use: window.cost.use,
    };
    const fields = (name: string): Field => {
      const field = window.field(name, output.activeMs) ?? output.fields(name);
      return COST_FIELDS.has(name) && (isAbsent(field) || !this.benchmark.driver.meaningOf(name))
        ? costField(cost, name)
        : field;
    };
    if (!window.profile) this.windowMs.set(variant, window.ms);
    const { command } = this.benchmark.driver;
    const leftRunning = command ? await window.cost.detached(command) : undefined;
    const ofSystem = [...window.unread(), { endedProcesses: window.cost.ended, leftRunning }];
    const work = joinWork([output.work, ...ofSystem].map((each) => ({ requests: 0, ...each })));
    return { ...output, fields, cost, work, profile: await window.profile?.profile(requests, window.ms) };
  }

  /** `outputs` is undefined after a load that broke off. */
  private async checkSides(host: Host, sides: readonly Side[], outputs: Output[] | undefined): Promise<void> {
    const isFirstRun = sides.some((side) => side.isFirstRun);
    try {
      if (sides.some(({ deployment }) => deployment.background.length > 0)) await sleep(host, EXIT_LAG_MS);
      for (const side of sides) await checkForCrashes(host, side, this.allowsRestarts, this.driver);
      if (outputs?.some((output) => mayHideCrash(output, isFirstRun)) ?? true)
        await this.journal.time('load', () => checkLateCrashes(host, sides, this.allowsRestarts));
    } catch (error) {
      // A budget that runs out now must not turn a failed load into a round that was merely cut.
      if (outputs || error !== host.signal.reason) throw error;
    }
  }

  /** A round that is only for its effect gives no outputs. */
  private async load(
    host: Host,
    sides: readonly Side[],
    { pairing, number, purpose, isApart }: Round,
  ): Promise<Output[]> {
    const paired = { ...this.benchmark, warmupMs: this.warmupMs, judged: { wanted: this.wanted, by: this.by } };
    const scheduler = this.schedulers.get(pairing) ?? pairing.scheduler(paired, this.driver, this.journal);
    this.schedulers.set(pairing, scheduler);
    if (
      purpose === 'priming' &&
      (await this.mayBeCut(host, sides, sides.length > 1 || isApart ? scheduler : undefined))
    ) {
      const outputs = await this.journal.time('warm-up', async () => this.driver.shortLoad?.(host, sides, PRIMING_MS));
      return (outputs ?? []).map((output) => ({ ...output, flaw: undefined, isCut: true }));
    }
    await this.warmUp(host, sides, purpose === 'untouched');
    if (purpose !== 'confirmation') return this.journal.time('load', () => scheduler.measure(host, sides, number > 0));
    await this.journal.time('load', async () => scheduler.confirm?.(host, sides));
    return [];
  }

  /** A system that is thrown away after the round gains nothing from the whole load. What outlives it would. */
  private async mayBeCut(host: Host, sides: readonly Side[], scheduler: Scheduler | undefined): Promise<boolean> {
    const [first] = sides;
    if (!first || this.benchmark.during || !sides.every(({ deployment }) => deployment.isThrownAway)) return false;
    return (
      !(await scheduler?.learnsFromLoad?.(host, sides)) &&
      (await this.driver.mayOutlast?.(host, first, PRIMING_MS)) === true
    );
  }

  private readonly warmupMs = ({ deployment }: Side): number =>
    this.benchmark.warmup === undefined ? 0 : milliseconds(deployment.variables.expand(this.benchmark.warmup));

  private plannedMs({ deployment }: Side): number {
    return this.benchmark.driver.plannedMs?.(deployment.configFolder, deployment.variables.expandIfKnown) || 0;
  }

  /** A load that does not count serves as the end of the warm-up. */
  private async warmUp(host: Host, sides: readonly Side[], endsWithLoad: boolean): Promise<void> {
    const { warmup } = this.benchmark;
    const cold = sides.filter(({ variant, deployment }) => !this.warmed.get(deployment.system)?.has(variant));
    if (warmup === undefined || cold.length === 0) return;
    const ms = Math.max(...cold.map((side) => this.warmupMs(side) - (endsWithLoad ? this.plannedMs(side) : 0)));
    for (const group of cold.some(({ select }) => select) ? cold.map((side) => [side]) : [cold]) {
      await this.journal.time('warm-up', async () => {
        await group[0]?.select?.(host);
        if (ms > 0 || !endsWithLoad) await this.driver.warmUp?.(host, group, ms);
      });
    }
    for (const { variant, deployment } of cold)
      this.warmed.set(deployment.system, (this.warmed.get(deployment.system) ?? new Set<string>()).add(variant));
  }

  private namesToSave({ names = [], work }: Output): string[] {
    const { driver } = this.benchmark;
    const statuses = [...(work?.statuses?.keys() ?? [])].map((status) => `status.${status}`);
    return [...(driver.from ? REQUEST_FIELD_NAMES : driver.fieldNames), ...statuses, ...COST_FIELDS.keys(), ...names];
  }

  private resultOf(host: Host, { deployment }: Deployed, output: Measured): Result {
    const { name, driver } = this.benchmark;
    if (deployment.installation?.isTunnelled && driver.from !== 'cluster' && !driver.stages) {
      const message = `${name} reached the system by port-forward, since the nodes are out of this machine's reach or a NetworkPolicy refuses it. Its times include the trip through the API server.`;
      this.journal.warn({ code: 'port-forward', message }, name);
    }
    for (const warning of costWarnings(host, this.benchmark, this.wanted, deployment, output, this.deploy))
      this.journal.warn(warning, `cost of ${name}`);
    host.keep(`${deployment.name}/${name}.log`, output.log);
    return { ...output, source: name, saved: saveFields(output, this.namesToSave(output), this.wanted, this.by) };
  }
}
