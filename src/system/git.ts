import type { Host } from './host';
import { tryTool } from './run-tool';

/** Gives what git printed, or undefined if it failed. */
export type Git = (...args: string[]) => Promise<string | undefined>;

export const NO_PROMPT = { GIT_TERMINAL_PROMPT: '0' };

export function gitIn(host: Host, folder: string): Git {
  return async (...args) => (await tryTool(host, 'git', args, { cwd: folder, env: NO_PROMPT }))?.trim();
}

export async function isShallow(git: Git): Promise<boolean> {
  return (await git('rev-parse', '--is-shallow-repository')) === 'true';
}

/** The files of the working tree that differ from a commit, by their paths from its top. */
export async function changedFiles(git: Git, commit = '', ...flags: string[]): Promise<string[]> {
  return (await git('diff', '--name-only', '-z', ...flags, commit, '--'))?.split('\0').filter(Boolean) ?? [];
}
