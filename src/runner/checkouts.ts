import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Config, Variant } from '../config/config';
import { ExperimentError } from '../errors';
import type { Values } from '../settings/variables';
import { type Git, gitIn, isShallow } from '../system/git';
import type { Host } from '../system/host';
import { runTool } from '../system/run-tool';
import type { Warning } from '../warnings';
import { environmentFor } from './checkout-environment';
import type { Commits } from './events';

/** The code that one variant is built and deployed from. */
export interface Checkout {
  /** Where the config's folder is in it. */
  readonly folder: string;
  /** Its top, with no links in the path. */
  readonly root: string;
  readonly commit: string | undefined;
  /** For image tags. */
  readonly revision: string;
  /** Of the working tree's commit. */
  readonly date?: string;
  readonly subject?: string;
  /** What its `build` saved. */
  readonly saved?: Values;
  readonly environment?: Values;
}

export interface Checkouts {
  readonly workingTree: Checkout;
  /** By `ref` as written. */
  readonly byRef: ReadonlyMap<string, Checkout>;
}

const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const SHORT = 12;

/** Each ref gets a repository of its own in the scratch folder, so the user's is left with no worktree to clean up. */
export async function checkOut(host: Host, { folder, variants, base }: Config): Promise<Checkouts> {
  const git = gitIn(host, folder);
  const [head, date, subject] =
    (await git('log', '-1', '--no-show-signature', '--format=%H%n%cI%n%s'))?.split('\n') ?? [];
  const refs = [...new Set(variants.flatMap(({ ref }) => ref ?? []))];
  if (refs.length > 0 && !head)
    throw new ExperimentError('A variant has a ref, and the config is not in a git repository with a commit.');
  const hasEdits = refs.length > 0 && (await git('status', '--porcelain', '--untracked-files=no')) !== '';
  const origin = (refs.length > 0 && (await git('rev-parse', '--show-toplevel'))) || folder;
  const workingTree = {
    folder,
    root: origin,
    commit: head,
    date,
    subject,
    revision: head ? `${head.slice(0, SHORT)}${hasEdits ? '-edited' : ''}` : 'working-tree',
  };
  const byRef = new Map<string, Checkout>();
  for (const ref of refs) {
    const commit = await commitOf(git, ref === 'base' ? await baseOf(host, git, base) : ref);
    const copy = mkdtempSync(join(host.scratch, 'checkout-'));
    for (const args of [
      ['init'],
      ['fetch', '--depth=1', '--no-tags', origin, commit],
      ['checkout', '--detach', commit],
    ])
      await runTool(host, 'git', args, { cwd: copy, what: `Checking out ${ref}, git ${args[0]}` });
    const inside = join(copy, (await git('rev-parse', '--show-prefix')) ?? '').replace(/\/$/, '');
    // The change that adds the gate may add its folder too.
    mkdirSync(inside, { recursive: true });
    const environment = environmentFor(host, origin, copy);
    byRef.set(ref, { folder: inside, root: realpathSync(copy), commit, revision: commit.slice(0, SHORT), environment });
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
export async function commitOf(git: Git, ref: string): Promise<string> {
  const find = (name: string): Promise<string | undefined> =>
    git('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`);
  const known = (await find(ref)) ?? (await find(`origin/${ref}`));
  if (known) return known;
  const depth = (await isShallow(git)) ? ['--depth=1'] : [];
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

/** A hash of what is not committed, by which two shards of one commit can be told apart. */
export async function editsIn(host: Host, folder: string): Promise<string | undefined> {
  const edits = await gitIn(host, folder)('diff', '--no-ext-diff', '--full-index', 'HEAD');
  return edits ? createHash('sha1').update(edits).digest('hex') : undefined;
}

/** What a history needs to know of the commits. Undefined outside a repository. */
export function commitsOf({ variants }: Config, checkouts: Checkouts): Commits | undefined {
  const { date, subject = '' } = checkouts.workingTree;
  const commitAt = ({ ref }: Variant): string => checkoutOf(checkouts, ref).commit ?? '';
  const [baseline, candidate] = [variants[0], variants.at(-1)];
  const isPlain =
    baseline?.ref !== undefined && candidate?.ref === undefined && isDeepStrictEqual(baseline.vars, candidate?.vars);
  const releases = Object.fromEntries(
    variants.flatMap((each) => (each.isRelease ? [[each.label, commitAt(each)]] : [])),
  );
  return date === undefined ? undefined : { date, subject, base: isPlain ? commitAt(baseline) : undefined, releases };
}

/** Variants that differ in their ref alone, and whose refs are one commit. */
export function sameCommitWarnings({ variants }: Config, checkouts: Checkouts): Warning[] {
  const systemOf = ({ ref, vars }: Config['variants'][number]): string =>
    JSON.stringify([checkoutOf(checkouts, ref).revision, vars]);
  const compared = variants.filter(({ isRelease }) => !isRelease);
  return compared.flatMap((variant, index) => {
    const twin = compared
      .slice(0, index)
      .find((other) => other.ref !== variant.ref && systemOf(other) === systemOf(variant));
    const message = `${twin?.label} and ${variant.label} are both the commit ${checkoutOf(checkouts, variant.ref).revision}, so this compares it with itself.`;
    return twin ? [{ code: 'same-commit' as const, message }] : [];
  });
}
