import type { Config } from '../config/config';
import { Deployment } from '../deployment/deployment';
import type { Deployed } from '../drivers/driver';
import { PairingError } from '../pairings/pairing';
import { followedBy, forCleanup, type Host, together, tryAll } from '../system/host';
import { listed } from '../words';
import { ClosingSteps } from './closing-steps';
import type { Round } from './events';
import { inStage, type Journal } from './journal';
import { artifactsVariable, type PlacedVariant, placeVariants, variablesOf } from './layout';
import type { PreparedRig } from './prepare';
import { Proofs } from './proofs';
import { runningCodeWarnings } from './running-code';

interface LiveSide extends Deployed {
  readonly undeploy: ClosingSteps;
}

type Work<T> = (sides: readonly Deployed[]) => Promise<T>;

/** Starts and ends the system for the rounds of one cell. */
export class Deployer {
  readonly placed: readonly PlacedVariant[];
  /** Left in place until the next run needs the room, so that a verdict never waits for it. */
  private installed: Deployed[] = [];
  /** The variant of each run that has been removed. */
  private readonly removed: string[] = [];
  readonly proofs: Proofs;
  private readonly checkedForLeftovers = new Set<string>();
  private readonly checkedForCode = new Set<string>();
  /** The one deployment of a pairing that deploys once, and the side that it was last put on. */
  private shared: (LiveSide & { selected?: Deployed }) | undefined;

  constructor(
    private readonly config: Config,
    private readonly prepared: PreparedRig,
    private readonly journal: Journal,
    private readonly outputFolder: string,
  ) {
    this.proofs = new Proofs(config, journal);
    this.placed = placeVariants(prepared.layout, config.variants);
  }

  /** Removes the last run, unless its deployment is to serve the next one too. */
  async makeRoom(host: Host): Promise<void> {
    if (this.shared) return;
    await this.uninstall(host);
    await this.warnOfLeftovers();
  }

  /** Does `work` on a fresh deployment of each side. */
  withFresh<T>(host: Host, placed: readonly PlacedVariant[], round: Round, work: Work<T>): Promise<T> {
    const sides = placed.map((side) => this.sideFor(host, side, round));
    this.installed = sides;
    const measure = async (): Promise<T> => {
      await this.journal.time('deploy', () => this.deploy(host, sides, [...this.config.deploy, ...this.config.switch]));
      await this.checkWhatRuns(host, sides);
      if (sides.length > 1) await this.proofs.recheck(host, sides, 'once both sides were up');
      const result = await work(sides);
      await this.proofs.recheck(host, sides, 'after the load');
      return result;
    };
    return followedBy(host, measure, () => this.end(host, sides));
  }

  /** Does `work` on the one deployment, which the first call makes with the baseline's values. */
  async withShared<T>(host: Host, placed: readonly PlacedVariant[], round: Round, work: Work<T>): Promise<T> {
    try {
      const { deployment: system } = this.shared ?? (await this.deployShared(host, round));
      const sides = placed.map((side) => this.viewOf(host, system, side, round));
      const keepOutput = async (later: Host): Promise<void> => {
        for (const { deployment } of sides) this.journal.warnOfEach(await deployment.end(later));
      };
      const measure = async (): Promise<T> => {
        const result = await work(sides);
        await this.recheckSwitch(host);
        return result;
      };
      return await followedBy(host, measure, keepOutput);
    } catch (error) {
      // The failure may have left it broken, and is the one to report.
      if (!(error instanceof PairingError)) await this.endShared(host).catch(() => {});
      throw error;
    }
  }

  async endShared(host: Host): Promise<void> {
    const { shared } = this;
    this.shared = undefined;
    if (shared) await this.end(host, [shared]);
  }

  async uninstall(host: Host): Promise<void> {
    const tasks = this.installed.map(
      ({ variant, deployment }) =>
        (shared: Host) =>
          inStage(`undeploy of ${variant}`, () => deployment.uninstall(shared)),
    );
    await this.journal.time('undeploy', () => together(host, tasks));
    this.removed.push(...this.installed.map(({ variant }) => variant));
    this.installed = [];
  }

  /** Listing a whole cluster is slow, and a side that leaves something does so in its first run too. */
  private async warnOfLeftovers(): Promise<void> {
    const unchecked = this.removed.splice(0).filter((variant) => !this.checkedForLeftovers.has(variant));
    if (unchecked.length === 0) return;
    for (const variant of unchecked) this.checkedForLeftovers.add(variant);
    const left = await this.journal.time('undeploy', () =>
      inStage('undeploy', async () => (await this.prepared.rig.leftovers?.()) ?? []),
    );
    const message = `${listed(left)} appeared during a run and outlived it, so later runs do not start from the same state. If the gate makes that, delete it in "undeploy", or make it once in "setup".`;
    if (left.length > 0) this.journal.warn({ code: 'leftovers', message }, message);
  }

  /** Once for each side. A warning from the config's text says better what to change. */
  private async checkWhatRuns(host: Host, sides: readonly Deployed[]): Promise<void> {
    for (const side of sides.filter(({ variant }) => !this.checkedForCode.has(variant))) {
      this.checkedForCode.add(side.variant);
      if (!this.journal.warnings.some(({ code }) => code === 'reach-unproved'))
        this.journal.warnOfEach(await runningCodeWarnings(host, this.config, this.placed, side));
    }
  }

  private async deployShared(host: Host, round: Round): Promise<LiveSide> {
    const [baseline] = this.placed;
    if (!baseline) throw new Error('A cell has no variant.');
    const side = this.sideFor(host, baseline, { ...round, name: 'Deployment' });
    this.shared = side;
    this.installed = [side];
    await this.journal.time('deploy', () => this.deploy(host, [side], this.config.deploy));
    return side;
  }

  /** The shared deployment with one side's variables. */
  private viewOf(host: Host, system: Deployment, side: PlacedVariant, round: Round): Deployed {
    const { variant, deployment } = this.sideFor(host, side, round, system);
    const select = async (during: Host): Promise<void> => {
      const { shared } = this;
      if (!shared || shared.selected?.variant === variant) return;
      await this.recheckSwitch(during);
      shared.selected = undefined;
      await inStage(`switch to ${variant}`, () => deployment.perform(during, this.config.switch));
      shared.selected = { variant, deployment };
    };
    return { variant, deployment, select: this.config.switch.length > 0 ? select : undefined };
  }

  /** A flag that did not hold for the whole turn has mixed the sides. */
  private async recheckSwitch(host: Host): Promise<void> {
    const { selected } = this.shared ?? {};
    if (selected) await this.proofs.recheck(host, [selected], 'at the end of its turn', 'switch');
  }

  /** Like teardown, it is not cut short by a signal or by the budget. */
  private end(outer: Host, sides: readonly LiveSide[]): Promise<void> {
    const host = forCleanup(outer);
    const steps = sides.map(
      ({ variant, undeploy }) =>
        () =>
          inStage(`undeploy of ${variant}`, () => undeploy.performAll(host)),
    );
    const stop = async (): Promise<void> =>
      this.journal.warnOfEach((await Promise.all(sides.map(({ deployment }) => deployment.end(host)))).flat());
    return this.journal.time('undeploy', () => tryAll([...steps, stop]));
  }

  private async deploy(host: Host, sides: readonly LiveSide[], deploy: Config['deploy']): Promise<void> {
    const each = (work: (host: Host, side: LiveSide) => Promise<void>): ((host: Host) => Promise<void>)[] =>
      sides.map((side) => (shared) => inStage(`deploy of ${side.variant}`, () => work(shared, side)));
    const tasks = each((shared, { deployment, undeploy }) =>
      deployment.prepare(shared, deploy, () => undeploy.record(shared)),
    );
    // A command that runs to its end may write a file that a later step reads, so such deploys must not overlap.
    const mayShareFiles = deploy.some(({ run, background }) => run !== undefined && !background);
    if (mayShareFiles) for (const task of tasks) await task(host);
    else await together(host, tasks);
    await together(
      host,
      each(async (shared, { deployment, undeploy }) => {
        await deployment.settle(shared);
        undeploy.record(shared);
      }),
    );
  }

  private sideFor(host: Host, side: PlacedVariant, { number, name, pairing }: Round, system?: Deployment): LiveSide {
    const slug = (text: string): string =>
      text
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '');
    const run = `${this.outputFolder}${slug(name)}/${this.placed.indexOf(side) + 1}-${slug(side.variant.label)}`;
    const { layout, rig, setup } = this.prepared;
    const global = layout.variables.with({ ...setup.saved, ...artifactsVariable(host, this.config, run) });
    const { site } = (system && this.placed[0]) ?? side;
    const deployment = new Deployment({
      name: run,
      folder: side.checkout.folder,
      environment: side.checkout.environment,
      configFolder: this.config.folder,
      site,
      variables: variablesOf(global, { ...side, site }, number).with(system?.saved ?? {}),
      expose: this.config.expose,
      installation: system ? system.installation : rig.install?.(host, site, pairing.isSideBySide),
      system,
      shared: setup,
    });
    return {
      variant: side.variant.label,
      deployment,
      undeploy: new ClosingSteps(deployment, 'undeploy', this.config.undeploy),
    };
  }
}
