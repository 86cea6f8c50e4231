import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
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
const TRACES_ITSELF = /\bset +-\w*x|xtrace/i;
const TRACED_LINE = /^\++ (.*)/gm;
const TELL_BYTES_READ = 'if [ -r /proc/$$/io ]; then : $(</proc/$$/io); fi';

/** The command to run in place of this one, and a way to read once what it did. macOS's Bash 3 leaves no trace. */
export function traced({ scratch }: Host, command: string): { command: string; take(): Trace | undefined } {
  const file = join(scratch, `trace-${randomUUID()}`);
  const start = `exec {BASH_XTRACEFD}>>${quote([file])}; PS4='+ '; trap '${TELL_BYTES_READ}' EXIT; set -x`;
  return {
    command: TRACES_ITSELF.test(command) ? command : `if ((BASH_VERSINFO[0] > 3)); then ${start}; fi; ${command}`,
    take() {
      if (!existsSync(file)) return undefined;
      const text = tailOf(file, 0);
      rmSync(file);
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
