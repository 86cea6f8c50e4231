import type { Config } from '../config/config';
import type { Step } from '../config/step-schema';
import { Deployment } from '../rig/deployment';
import { shortCommand } from '../rig/processes';
import type { Rig } from '../rig/rig';
import type { Charts } from '../rig/steps/charts';
import { timeoutOf } from '../rig/steps/steps';
import type { Host } from '../system/host';
import type { Debt } from '../system/ledger';
import { SETUP } from '../system/programs';
import type { Cleanups } from './cleanups';
import type { Layout } from './layout';

/** The config's setup steps, and the teardown steps that are due from the moment that they begin. */
export class Setup {
  readonly deployment: Deployment;
  private readonly config: Config;
  private readonly rig: Rig;
  private debts = new Map<Step, Debt>();

  constructor(config: Config, { setupSite: site, variables }: Layout, rig: Rig, charts: Charts) {
    const { folder, expose } = config;
    const installation = rig.install(site, false);
    this.config = config;
    this.rig = rig;
    this.deployment = new Deployment({
      name: SETUP,
      folder,
      configFolder: folder,
      site,
      variables,
      expose,
      charts,
      installation,
    });
  }

  async run(host: Host, cleanups: Cleanups): Promise<void> {
    const { deployment, config } = this;
    // Two steps, so that a log that does not fit on the disk leaves nothing on the cluster.
    if (!this.rig.isDisposable) cleanups.add('Undoing setup', (cleaning) => deployment.uninstall(cleaning));
    cleanups.add('Ending setup', (cleaning) => deployment.stopProcesses(cleaning));
    for (const step of config.teardown.toReversed()) {
      cleanups.add('A teardown step', (cleaning) =>
        deployment.perform(cleaning, [step]).finally(() => cleaning.ledger.settle(this.debts.get(step))),
      );
    }
    this.oweTeardown(host);
    if (config.setup.length === 0) return;
    host.log('Setup');
    for (const step of config.setup) {
      await deployment.perform(host, [step]);
      this.oweTeardown(host);
    }
    await deployment.settle(host);
  }

  /** Anew after each step, which may have saved a variable. The ledger is paid from last to first. */
  private oweTeardown({ ledger }: Host): void {
    const earlier = this.debts;
    const entries = this.config.teardown.toReversed().flatMap((step): [Step, Debt][] => {
      if (step.run === undefined || step.background) return [];
      const what = `The teardown step "${shortCommand(step.run)}"`;
      return [[step, { what, timeoutMs: timeoutOf(step, 'run').ms, ...this.deployment.shellFor(step.run) }]];
    });
    this.debts = new Map(entries);
    ledger.settle(...earlier.values());
    ledger.owe(...this.debts.values());
  }
}
