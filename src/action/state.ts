import * as core from '@actions/core';

/** What the main step leaves for the post step, which runs even when the main step was killed. */
type StateName = 'scratch' | 'comment' | 'status';

/** Of a comment or status that still says the gate is running. */
export const OPEN = 'open';
export const CLOSED = 'closed';

export function saveState(name: StateName, value: string): void {
  core.saveState(name, value);
}

export function readState(name: StateName): string {
  return core.getState(name);
}
