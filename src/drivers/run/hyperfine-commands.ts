import { parse } from 'shell-quote';
import type { Values } from '../../settings/variables';
import type { Warning } from '../../warnings';
import type { Call } from './shell-trace';

// hyperfine discards what its commands print, and knows only their exit codes.

/** Their values are not timed. */
const TAKES_A_TEXT = /^(-[pscCnS]|--(prepare|setup|cleanup|conclude|command-name|reference-name|shell))$/;
const PIPE = /(?<!\|)\|(?!\|)/;
export const QUOTED = /'[^']*'|"[^"]*"/g;
const STRICT_SHELL = /(-S|--shell)[ =]["'][^"']*pipefail/;
const ONLY_FEEDS = /^ *(cat|echo|printf|seq|yes|head)\b/;
const FAILS_WITHOUT_INPUT = /^ *(grep|cmp|diff|jq -\w*e)\b/;

/** The commands with arguments that one call of hyperfine times. */
export function timedBy([program, ...words]: Call): string[] {
  const isTimed = (word: string, at: number): boolean =>
    /^[^-].* /.test(word) && !TAKES_A_TEXT.test(words[at - 1] ?? '');
  return program === 'hyperfine' ? words.filter(isTimed) : [];
}

/** The same from the text of a command, with its variables left in. */
export function timedIn(command: string): string[] {
  const calls = command.match(/\bhyperfine (?:\$\([^()]*\)|'[^']*'|"(?:[^"\\]|\\.)*"|[^\n;|&'"])*/g) ?? [];
  return calls.flatMap((call) => timedBy(wordsOf(call)));
}

/** shell-quote throws on some of Bash's substitutions, so those stay as text. */
export function wordsOf(command: string, values: Values = {}): string[] {
  const plain = command.replace(/\$\{(?!\w+\})/g, '$\\{');
  return parse(plain, (name) => (Object.hasOwn(values, name) ? values[name] : `$${name}`)).flatMap((word) => {
    if (typeof word === 'string') return word;
    return 'pattern' in word ? word.pattern : [];
  });
}

export function uncheckedPipe(command: string): Warning[] {
  const message = `has hyperfine time a pipeline, which succeeds even if an early command in it fails. Pass --shell "bash -o pipefail" to it.`;
  return timedIn(command).some(hidesAFailure) && !STRICT_SHELL.test(command)
    ? [{ code: 'errors-uncounted', message }]
    : [];
}

function hidesAFailure(timed: string): boolean {
  const stages = timed.replace(QUOTED, '').split(PIPE);
  const isChecked = timed.includes('pipefail') || FAILS_WITHOUT_INPUT.test(stages.at(-1) ?? '');
  return !isChecked && stages.slice(0, -1).some((stage) => !ONLY_FEEDS.test(stage));
}
