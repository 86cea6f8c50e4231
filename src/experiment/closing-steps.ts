import type { Step } from '../config/step-schema';
import type { Deployment } from '../rig/deployment';
import { shortCommand } from '../rig/processes';
import { timeoutOf } from '../rig/steps/steps';
import type { Host } from '../system/host';
import type { Debt } from '../system/ledger';

/** The steps of `undeploy` or `teardown`, whose commands must run even if perf-gate is killed first. */
export class ClosingSteps {
  private readonly deployment: Deployment;
  private readonly phase: string;
  private readonly steps: readonly Step[];
  private debts = new Map<Step, Debt>();

  constructor(deployment: Deployment, phase: 'undeploy' | 'teardown', steps: readonly Step[]) {
    this.deployment = deployment;
    this.phase = phase;
    this.steps = steps;
  }

  /** Writes them down with the variables as they are now, so it is called again whenever a step may have saved one. */
  record({ ledger }: Host): void {
    if (this.steps.length === 0) return;
    const earlier = this.debts;
    // The ledger is paid from last to first.
    const entries = this.steps.toReversed().flatMap((step): [Step, Debt][] => {
      if (step.run === undefined || step.background) return [];
      const what = `The ${this.phase} step "${shortCommand(step.run)}"`;
      return [[step, { what, timeoutMs: timeoutOf(step, 'run').ms, ...this.deployment.shellFor(step.run) }]];
    });
    this.debts = new Map(entries);
    ledger.settle(...earlier.values());
    ledger.owe(...this.debts.values());
  }

  perform(host: Host, step: Step): Promise<void> {
    return this.deployment.perform(host, [step]).finally(() => host.ledger.settle(this.debts.get(step)));
  }

  /** One that fails does not hold up the rest. */
  async performAll(host: Host): Promise<void> {
    const failures: unknown[] = [];
    for (const step of this.steps) await this.perform(host, step).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }
}
