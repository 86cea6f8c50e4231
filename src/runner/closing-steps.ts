import type { Deployment } from '../deployment/deployment';
import { shortCommand } from '../deployment/processes';
import type { Step } from '../deployment/step';
import { milliseconds } from '../settings/quantities';
import type { CleanupCommand } from '../system/cleanup-list';
import { type Host, tryAll } from '../system/host';

/** The steps of `undeploy` or `teardown`, whose commands must run even if perf-gate is killed first. */
export class ClosingSteps {
  private commands = new Map<Step, CleanupCommand>();

  constructor(
    private readonly deployment: Deployment,
    private readonly phase: 'undeploy' | 'teardown',
    private readonly steps: readonly Step[],
  ) {}

  /** Writes them down with the variables as they are now, so it is called again whenever a step may have saved one. */
  record({ cleanupList }: Host): void {
    if (this.steps.length === 0) return;
    const earlier = this.commands;
    // The cleanup list is run from last to first.
    const entries = this.steps.toReversed().flatMap((step): [Step, CleanupCommand][] => {
      if (step.run === undefined || step.background) return [];
      const what = `The ${this.phase} step "${shortCommand(step.run)}"`;
      return [[step, { what, timeoutMs: milliseconds(step.timeout), ...this.deployment.shellFor(step.run) }]];
    });
    this.commands = new Map(entries);
    cleanupList.remove(...earlier.values());
    cleanupList.add(...this.commands.values());
  }

  perform(host: Host, step: Step): Promise<void> {
    return this.deployment.perform(host, [step]).finally(() => host.cleanupList.remove(this.commands.get(step)));
  }

  /** One that fails does not hold up the rest. */
  performAll(host: Host): Promise<void> {
    return tryAll(this.steps.map((step) => () => this.perform(host, step)));
  }
}
