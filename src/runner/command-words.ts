import { type Config, commandsIn } from '../config/config';
import type { Variables } from '../settings/variables';
import type { Host } from '../system/host';

const WORD = /[^\s"'`=,;:|&<>()]+/g;

/** Beside a deployed system, a benchmark's program only makes load. */
export function systemCommands(config: Config): string {
  const steps = [...config.deploy, ...config.benchmarks.flatMap(({ before = [] }) => before)];
  return commandsIn(steps, config.deploy.length > 0 ? [] : config.benchmarks)
    .join('\n')
    .replaceAll('\\\n', ' ');
}

/** Those that are the same on every side, with their variables filled in. */
export function wordsIn({ programs }: Host, commands: string, variables: Variables): string[] {
  const inherited = (word: string): string =>
    word
      .replace(/^~(?=\/)/, '$$HOME')
      .replace(
        /^\$\{?(\w+)\}?/,
        (whole, name: string) => (variables.lackedBy(whole).length > 0 && programs.inherited(name)) || whole,
      );
  return (commands.match(WORD) ?? [])
    .filter((word) => !/\$\{?(SOURCE|PWD)\b/.test(word))
    .map((word) => variables.expandIfKnown(inherited(word)));
}
