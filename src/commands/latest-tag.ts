import type { Config } from '../config/config';
import { LATEST_TAG } from '../config/releases';
import { type Git, gitIn, isShallow } from '../system/git';
import { type HostOptions, withHost } from '../system/with-host';
import type { Warning } from '../warnings';

/** With these a release candidate comes before its release. */
const BY_VERSION = { settings: ['-c', 'versionsort.suffix=-'], flag: '--sort=-version:refname' };

/** The highest version among the tags in HEAD's history, or in a clone that lacks those, among origin's. */
export async function findLatestTag(
  { metrics, folder }: Config,
  options: HostOptions,
): Promise<{ tag?: string; warnings: Warning[] }> {
  if (!metrics.some(({ allowance }) => allowance?.ref === LATEST_TAG)) return { warnings: [] };
  return withHost(options, async (host) => {
    const git = gitIn(host, folder);
    const { settings, flag } = BY_VERSION;
    const own = await git(...settings, 'tag', '--merged', 'HEAD', flag);
    const mayLackSome = (await isShallow(git)) || !(await git('tag'));
    const asksOrigin = mayLackSome && (await git('remote', 'get-url', 'origin')) !== undefined;
    const listing = asksOrigin ? await git(...settings, 'ls-remote', '--tags', flag, 'origin') : own;
    const lines = (listing ?? own ?? '').split('\n');
    const measured = await tagsOfTheWorkingTree(git, lines);
    const tags = lines.map(tagIn).filter((each) => !measured.includes(each));
    // A tag such as "nightly" or "v1" is moved along, and marks no release.
    const tag = [/^v?\d+\.\d/, /\d\.\d/, /\d/, /./].flatMap((form) => tags.find((each) => form.test(each)) ?? [])[0];
    const cause =
      asksOrigin && listing === undefined
        ? 'The tags of origin could not be listed. Keep the checkout\'s credentials, or check out with "fetch-depth: 0"'
        : `There is no ${measured.length > 0 ? 'earlier tag' : 'tag yet'}. Tag a release`;
    const message = `${cause}, so that "since: ${LATEST_TAG}" has something to compare with. Until then nothing limits creep.`;
    return { tag, warnings: tag ? [] : [{ code: 'no-tag', message }] };
  });
}

/** A release that is being made would be compared with itself. */
async function tagsOfTheWorkingTree(git: Git, listing: readonly string[]): Promise<string[]> {
  if (await git('status', '--porcelain', '--untracked-files=no')) return [];
  const head = await git('rev-parse', 'HEAD');
  const own = (await git('tag', '--points-at', 'HEAD'))?.split('\n') ?? [];
  return [...own, ...listing.filter((line) => line.startsWith(`${head}\t`)).map(tagIn)].filter(Boolean);
}

/** ls-remote gives an annotated tag's commit on a second line, which ends in ^{}. */
function tagIn(line: string): string {
  return line.replace(/^\w+\trefs\/tags\/|\^\{\}$/g, '');
}
