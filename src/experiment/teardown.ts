import type { Step } from '../config/step-schema';
import { milliseconds } from '../config/values';
import type { Deployment } from '../rig/deployment';
import { shortCommand } from '../rig/processes';
import type { Host } from '../system/host';
import type { Debt } from '../system/ledger';

/** The config's teardown steps. Until each has run, its command stands in the ledger. */
export class Teardown {
  private readonly steps: readonly Step[];
  private readonly setup: Deployment;
  private debts = new Map<Step, Debt>();

  constructor(steps: readonly Step[], setup: Deployment) {
    this.steps = steps;
    this.setup = setup;
  }

  /** To be repeated whenever setup may have saved a variable. */
  owe({ ledger }: Host): void {
    ledger.settle(...this.debts.values());
    // The ledger is paid from last to first.
    const entries = this.steps.toReversed().flatMap((step): [Step, Debt][] => {
      if (step.run === undefined || step.background) return [];
      const what = `The teardown step "${shortCommand(step.run)}"`;
      const timeoutMs = step.timeout === undefined ? undefined : milliseconds(step.timeout);
      return [[step, { what, timeoutMs, ...this.setup.shellFor(step.run) }]];
    });
    this.debts = new Map(entries);
    ledger.owe(...this.debts.values());
  }

  async perform(host: Host, step: Step): Promise<void> {
    await this.setup.perform(host, [step]).finally(() => host.ledger.settle(this.debts.get(step)));
  }
}
