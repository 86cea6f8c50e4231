import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config';
import { ExperimentError } from '../errors';
import type { Values } from '../settings/variables';
import type { Host } from '../system/host';
import { runTool, tryTool } from '../system/run-tool';
import type { Warning } from '../warnings';

/** The code that one variant is built and deployed from. */
export interface Checkout {
  /** Where the config's folder is in it. */
  readonly folder: string;
  readonly commit: string | undefined;
  /** For image tags. */
  readonly revision: string;
  /** What its `build` saved. */
  readonly saved?: Values;
}

export interface Checkouts {
  readonly workingTree: Checkout;
  /** By `ref` as written. */
  readonly byRef: ReadonlyMap<string, Checkout>;
}

const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const SHORT = 12;

type Git = (...args: string[]) => Promise<string | undefined>;

/** Each ref gets a repository of its own in the scratch folder, so the user's is left with no worktree to clean up. */
export async function checkOut(host: Host, { folder, variants, base }: Config): Promise<Checkouts> {
  const git: Git = async (...args) =>
    (await tryTool(host, 'git', args, { cwd: folder, env: { GIT_TERMINAL_PROMPT: '0' } }))?.trim();
  const head = await git('rev-parse', 'HEAD');
  const refs = [...new Set(variants.flatMap(({ ref }) => ref ?? []))];
  if (refs.length > 0 && !head)
    throw new ExperimentError('A variant has a ref, and the config is not in a git repository with a commit.');
  const hasEdits = refs.length > 0 && (await git('status', '--porcelain', '--untracked-files=no')) !== '';
  const workingTree = {
    folder,
    commit: head,
    revision: head ? `${head.slice(0, SHORT)}${hasEdits ? '-edited' : ''}` : 'working-tree',
  };
  const byRef = new Map<string, Checkout>();
  for (const [index, ref] of refs.entries()) {
    const commit = await commitOf(git, ref === 'base' ? await baseOf(host, git, base) : ref);
    const copy = join(host.scratch, `checkout-${index + 1}`);
    mkdirSync(copy);
    const origin = (await git('rev-parse', '--show-toplevel')) ?? folder;
    for (const args of [
      ['init'],
      ['fetch', '--depth=1', '--no-tags', origin, commit],
      ['checkout', '--detach', commit],
    ])
      await runTool(host, 'git', args, { cwd: copy, what: `Checking out ${ref}, git ${args[0]}` });
    const inside = join(copy, (await git('rev-parse', '--show-prefix')) ?? '').replace(/\/$/, '');
    // The change that adds the gate may add its folder too.
    mkdirSync(inside, { recursive: true });
    byRef.set(ref, { folder: inside, commit, revision: commit.slice(0, SHORT) });
  }
  return { workingTree, byRef };
}

async function baseOf(host: Host, git: Git, base: Config['base']): Promise<string> {
  if (base) {
    // A pull request is tested as merged into its base's tip, which may be newer than the one that the event names.
    const parents = [
      ...((await git('cat-file', 'commit', 'HEAD'))?.split('\n\n')[0] ?? '').matchAll(/^parent (\w+)/gm),
    ];
    return (base.head && parents[1]?.[1] === base.head && parents[0]?.[1]) || base.ref;
  }
  for (const branch of MAIN_BRANCHES) {
    const fork = await git('merge-base', 'HEAD', branch);
    if (!fork) continue;
    host.log(`The base is ${fork.slice(0, SHORT)}, where HEAD left ${branch}. --base names another`);
    return fork;
  }
  throw new ExperimentError(
    '"ref: base" has no pull request to go by, and no main branch was found. Name the base with --base, or the input base.',
  );
}

/** A shallow checkout has to fetch it. */
async function commitOf(git: Git, ref: string): Promise<string> {
  const find = (name: string): Promise<string | undefined> =>
    git('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
  const known = (await find(ref)) ?? (await find(`origin/${ref}`));
  if (known) return known;
  const depth = (await git('rev-parse', '--is-shallow-repository')) === 'true' ? ['--depth=1'] : [];
  const fetched =
    (await git('fetch', '--no-tags', ...depth, '--end-of-options', 'origin', ref)) !== undefined &&
    (await find('FETCH_HEAD'));
  if (fetched) return fetched;
  throw new ExperimentError(
    `The ref ${ref} is not in this repository, and could not be fetched from origin. Check its name, or check out with "fetch-depth: 0".`,
  );
}

export function checkoutOf({ workingTree, byRef }: Checkouts, ref: string | undefined): Checkout {
  return (ref !== undefined && byRef.get(ref)) || workingTree;
}

/** Variants that differ in their ref alone, and whose refs are one commit. */
export function sameCommitWarnings({ variants }: Config, checkouts: Checkouts): Warning[] {
  const systemOf = ({ ref, vars }: Config['variants'][number]): string =>
    JSON.stringify([checkoutOf(checkouts, ref).revision, vars]);
  return variants.flatMap((variant, index) => {
    const twin = variants
      .slice(0, index)
      .find((other) => other.ref !== variant.ref && systemOf(other) === systemOf(variant));
    const message = `${twin?.label} and ${variant.label} are both the commit ${checkoutOf(checkouts, variant.ref).revision}, so this compares it with itself.`;
    return twin ? [{ code: 'same-commit' as const, message }] : [];
  });
}
