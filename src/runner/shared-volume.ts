import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { type Config, commandsIn } from '../config/config';
import { withScripts } from '../deployment/scripts';
import { readText } from '../system/files';
import { isWithin } from './checkout-environment';
import { systemCommands } from './command-words';

const DOCKER_RUN = /\bdocker (?:run|create)\b[^\n;&|]*/g;
/** A name with a variable in it may be a side's own. */
const NAMED_VOLUME =
  /(?: (?:-v|--volume)[ =]["']?|\b(?:source|src)=)(\w[\w.-]*)(?::|,(?:target|destination|dst)=)(\/[\w./-]*)/g;
const INSTRUCTION = /^(FROM|WORKDIR|COPY|ADD) .*?(\S+) *$/gim;

/** Docker fills a named volume from the first image that it is mounted in, and never again. */
export function volumeOverCode(config: Config): string | undefined {
  const commands = withScripts(systemCommands(config), config.folder);
  if ([commands, ...commandsIn(config.undeploy)].some((each) => /\bvolume (rm|prune)\b/.test(each))) return undefined;
  for (const { tag, build, file = `${build}/Dockerfile` } of config.images) {
    const dockerfile = resolve(config.folder, file);
    const copied = build && existsSync(dockerfile) ? copiedPathsIn(readText(dockerfile)) : [];
    const runs = (commands.match(DOCKER_RUN) ?? []).filter((run) => run.includes(tag.split('$')[0] ?? tag));
    for (const [, name = '', target = ''] of runs.join('\n').matchAll(NAMED_VOLUME)) {
      if (copied.some((path) => isWithin(posix.resolve(target), path)))
        return `The volume ${name} covers the image's files in ${target}, and keeps those of the first side. Mount it at a folder that holds only data.`;
    }
  }
  return undefined;
}

/** In the last stage, which is the one that runs. */
function copiedPathsIn(dockerfile: string): string[] {
  let [folder, paths]: [string, string[]] = ['/', []];
  for (const [, instruction = '', last = ''] of dockerfile.matchAll(INSTRUCTION)) {
    const path = posix.resolve(folder, last.replace(/["\]]/g, ''));
    if (/FROM/i.test(instruction)) [folder, paths] = ['/', []];
    else if (/WORKDIR/i.test(instruction)) folder = path;
    else paths.push(path);
  }
  return paths;
}
