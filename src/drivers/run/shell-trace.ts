import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, quote } from 'shell-quote';
import { tailOf } from '../../system/child';
import type { Host } from '../../system/host';

// Bash knows best what a command ran, with its variables, loops and conditions worked out.

/** A program and its arguments. */
export type Call = readonly string[];

export interface Trace {
  readonly calls: readonly Call[];
  /** On Linux, what the command's programs read from files, pipes and sockets. */
  readonly readBytes: number | undefined;
}

/** Its trace would no longer reach its stderr. */
const TRACES_ITSELF = /\b(set|sh) +-\w*x|xtrace/i;
const TRACED_LINE = /^\++ (.*)/gm;
const TELL_BYTES_READ = 'if [ -r /proc/$$/io ]; then : $(</proc/$$/io); fi';

export interface Tracing {
  /** To run in place of the one that was given. */
  readonly command: string;
  /** Reads the trace once. macOS's Bash 3 leaves none. */
  take(): Trace | undefined;
}

/** `whole` is the command with the scripts that it names. */
export function traced({ scratch }: Host, command: string, whole: string): Tracing | undefined {
  if (TRACES_ITSELF.test(whole)) return undefined;
  const file = join(scratch, `trace-${randomUUID()}`);
  const start = `exec {BASH_XTRACEFD}>>${quote([file])}; PS4='+ '`;
  const ifAble = (text: string): string => `if ((BASH_VERSINFO[0] > 3)); then ${text}; set -x; fi`;
  // Bash runs the file in BASH_ENV before any script. The user may have one of their own.
  writeFileSync(`${file}.sh`, ifAble(start));
  const inScripts =
    whole.length > command.length ? `[ -n "$BASH_ENV" ] || export BASH_ENV=${quote([`${file}.sh`])}` : ':';
  return {
    command: `${ifAble(`${start}; ${inScripts}; trap '${TELL_BYTES_READ}' EXIT`)}; ${command}`,
    take() {
      const text = existsSync(file) ? tailOf(file, 0) : undefined;
      for (const each of [file, `${file}.sh`]) rmSync(each, { force: true });
      if (text === undefined) return undefined;
      const bytes = /^\++ : rchar: (\d+)/m.exec(text)?.[1];
      return { calls: [...text.matchAll(TRACED_LINE)].flatMap(callIn), readBytes: bytes ? Number(bytes) : undefined };
    },
  };
}

/** Bash quotes every word that needs it, so anything but plain words is a keyword's line or a part of a longer one. */
function callIn([, line = '']: RegExpMatchArray): Call[] {
  const outsideQuotes = line.replace(/\\.|'[^']*'/g, '');
  const words = /['"$]/.test(outsideQuotes) ? [] : parse(line);
  return words.length > 0 && words.every((word) => typeof word === 'string') ? [words] : [];
}
