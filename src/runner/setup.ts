import type { Config } from '../config/config';
import { Deployment } from '../deployment/deployment';
import type { Rig } from '../rigs/rig';
import type { Host } from '../system/host';
import { SETUP } from '../system/programs';
import type { Cleanups } from './cleanups';
import { ClosingSteps } from './closing-steps';
import type { Journal } from './journal';
import type { Layout } from './layout';

/** The config's setup steps, and the teardown steps that are due from the moment that they begin. */
export class Setup {
  readonly deployment: Deployment;

  constructor(
    host: Host,
    private readonly config: Config,
    { setupSite: site, variables }: Layout,
    private readonly rig: Rig,
  ) {
    const { folder, expose } = config;
    const installation = rig.install?.(host, site, false);
    this.deployment = new Deployment({
      name: SETUP,
      folder,
      configFolder: folder,
      site,
      variables,
      expose,
      installation,
    });
  }

  async run(host: Host, cleanups: Cleanups, journal: Journal): Promise<void> {
    const { deployment, config } = this;
    // Two steps, so that a log that does not fit on the disk leaves nothing on the cluster.
    if (!this.rig.isDisposable) cleanups.add('Undoing setup', (cleaning) => deployment.uninstall(cleaning));
    cleanups.add('Ending setup', async (cleaning) => journal.warnOfEach(await deployment.end(cleaning)));
    const teardown = new ClosingSteps(deployment, 'teardown', config.teardown);
    for (const step of config.teardown.toReversed())
      cleanups.add('A teardown step', (cleaning) => teardown.perform(cleaning, step));
    teardown.record(host);
    if (config.setup.length > 0) {
      host.log('Setup');
      await deployment.prepare(host, config.setup, () => teardown.record(host));
      await deployment.settle(host);
    }
    await this.rig.finishSetup?.(host);
  }
}
