import * as core from '@actions/core';

/** What the main step leaves for the post step, which runs even when the main step was killed. */
type StateName = 'cluster' | 'comment';

export const COMMENT_OPEN = 'open';

export function saveState(name: StateName, value: string): void {
  core.saveState(name, value);
}

export function readState(name: StateName): string {
  return core.getState(name);
}
