import { messageOf } from '../errors';
import { forCleanup, type Host } from '../system/host';
import type { Journal } from './journal';

/** What is to be undone at the end, whatever happened. */
export class Cleanups {
  private readonly stack: { what: string; work: (host: Host) => Promise<unknown> }[] = [];

  add(what: string, work: (host: Host) => Promise<unknown>): void {
    this.stack.push({ what, work });
  }

  /** Last to first. A failure is a warning, and does not hold up the rest. */
  async run(host: Host, journal: Journal): Promise<void> {
    for (const { what, work } of this.stack.toReversed()) {
      try {
        await journal.time('teardown', () => work(forCleanup(host)));
      } catch (error) {
        const message = `${what} failed, so something may be left behind: ${messageOf(error)}`;
        journal.warn({ code: 'cleanup-failed', message }, what);
      }
    }
  }
}
