import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { changedFiles, type Git, gitIn } from '../system/git';
import type { Host } from '../system/host';
import { isWithin } from './checkout-environment';
import type { Layout, PlacedVariant } from './layout';

// A whole path leads to one place from every checkout. That is harmless unless the change edits what is there.

/** These only tell of a path. */
const NO_SETTINGS = ['md', 'txt', 'log', 'snap', 'map'].map((ending) => `:!*.${ending}`);
const REST_OF_A_PATH = /^(\/[\w.@+-]+)*(?![\w.@+-])/;
/** A path such as /app is likely to be one within a container. */
const IS_A_PLACE_OF_ITS_OWN = /^\/.+\//;

type Lead = readonly [what: string, target: string];

export async function pathIntoWorkingTree(
  host: Host,
  layout: Layout,
  sides: readonly PlacedVariant[],
): Promise<string | undefined> {
  const { root } = layout.checkouts.workingTree;
  for (const { checkout } of sides.filter((side) => side.checkout.root !== root)) {
    const git = gitIn(host, checkout.root);
    const all = [...(await linksIn(git, checkout.root)), ...(await mentionsOf(git, root))];
    const leads = all.filter(([, target]) => isWithin(root, target));
    const edited = leads.length > 0 ? await changedFiles(gitIn(host, root), checkout.commit) : [];
    const [what] = leads.find(([, target]) => edited.some((name) => isWithin(target, join(root, name)))) ?? [];
    if (what) return `${what} leads into the working tree from every checkout. Make it relative.`;
  }
  return undefined;
}

async function linksIn(git: Git, folder: string): Promise<Lead[]> {
  const names = (await git('ls-files', '-z', '--cached', '--others', '--directory'))?.split('\0') ?? [];
  return names.flatMap((name): Lead[] => {
    const path = join(folder, name);
    return existsSync(path) && lstatSync(path).isSymbolicLink() ? [[`The link ${name}`, realpathSync(path)]] : [];
  });
}

async function mentionsOf(git: Git, root: string): Promise<Lead[]> {
  const found = IS_A_PLACE_OF_ITS_OWN.test(root)
    ? await git('grep', '-zIF', '--no-color', '--no-line-number', '--no-column', '-e', root, '--', ...NO_SETTINGS)
    : '';
  return (found?.split('\n') ?? []).flatMap((line) => {
    const [file, text = ''] = line.split('\0');
    const rests = text.split(root).slice(1);
    return rests
      .flatMap((rest) => REST_OF_A_PATH.exec(rest)?.[0] ?? [])
      .map((rest): Lead => [`A path in ${file}`, join(root, rest)]);
  });
}
