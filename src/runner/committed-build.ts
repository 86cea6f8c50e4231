import { join, posix, relative } from 'node:path';
import type { Config } from '../config/config';
import { withScripts } from '../deployment/scripts';
import { changedFiles, gitIn } from '../system/git';
import type { Host } from '../system/host';
import { systemCommands } from './command-words';
import type { Layout, PlacedVariant } from './layout';

const OUTPUT_FOLDER = /(?<![\w./$}-])((?:[\w.@-]+\/)*?(?:dist|build|out))\/[\w./-]+/g;
const MAY_BUILD = /\b(build|bundle|compile|tsc|esbuild|webpack|rollup|babel|make)(?![\w/.-])/;
const NO_CODE = /\.(md|txt)$|[./_](test|spec)s?[./]/;

/** Build output that is committed stays as it was, unless the change or `build` renews it. */
export async function staleBuild(
  host: Host,
  config: Config,
  layout: Layout,
  sides: readonly PlacedVariant[],
): Promise<string | undefined> {
  const { root, folder } = layout.checkouts.workingTree;
  const base = sides.find(({ checkout }) => checkout.root !== root)?.checkout;
  const commands = withScripts(systemCommands(config), folder);
  if (!base || config.build.length > 0 || MAY_BUILD.test(commands)) return undefined;
  const git = gitIn(host, root);
  for (const [, named = ''] of commands.matchAll(OUTPUT_FOLDER)) {
    const output = relative(base.root, join(base.folder, named));
    if (!(await git('ls-files', '--', output))) continue;
    const edited = await changedFiles(git, base.commit);
    const source = edited.find((name) => name.startsWith(posix.join(output, '../src/')) && !NO_CODE.test(name));
    if (source && !edited.some((name) => name.startsWith(`${output}/`)))
      return `The change edits ${source}, but not ${output}, which is committed and is what runs. Make it under "build".`;
  }
  return undefined;
}
