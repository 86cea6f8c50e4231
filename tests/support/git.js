import { execFileSync } from 'node:child_process';

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.test'];
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Commits all that is in the folder, which becomes a repository if it is none. Gives the commit. */
export function commitAll(folder) {
  git(folder, 'init', '--initial-branch', 'main');
  git(folder, 'add', '.');
  git(folder, 'commit', '--allow-empty', '--message', 'Change things');
  return git(folder, 'rev-parse', 'HEAD');
}
