import { readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Deployment } from '../../deployment/deployment';
import { tailOf } from '../../system/child';

const WORD = /[^\s"'`=,;|&<>()]+/g;
const REDIRECTION = /(>>?|\btee(?: -a)? ) *((?:"[^"]*"|'[^']*'|[^\s"';|&<>()])+)/g;
const REPORT_OF_HYPERFINE = /--export-\w+[ =]([^\s;|&]+)/g;
const OF_THE_SYSTEM = /^\/(dev\/(?!shm)|proc\/|sys\/)/;
/** Their size goes by the time, and is no result. */
const OF_THE_RUN = /(\b|_)(log|prof(ile)?|pprof|cpuprofile|trace|stacks|err)s?(\b|_)[^/]*$/i;

/** The size of the files that a command names or has put in $ARTIFACTS, if it wrote them. Made before it runs. */
export function writtenBytesOf(command: string, deployment: Deployment): () => number | undefined {
  const artifacts = deployment.variables.environment().ARTIFACTS;
  const named = (command.match(WORD) ?? []).map((word) => pathOf(word, deployment));
  const reports = Array.from(command.matchAll(REPORT_OF_HYPERFINE), ([, word = '']) => pathOf(word, deployment));
  const filesNow = (): Map<string, Stats> => {
    const inArtifacts = artifacts && statsOf(artifacts)?.isDirectory() ? readdirSync(artifacts) : [];
    return new Map(
      [...named, ...inArtifacts.map((name) => join(artifacts ?? '', name))].flatMap((file) => {
        const stats = OF_THE_RUN.test(file) || reports.includes(file) ? undefined : statsOf(file);
        return stats?.isFile() ? [[file, stats]] : [];
      }),
    );
  };
  const before = filesNow();
  return () => {
    const written = [...filesNow()].filter(([file, { ctimeMs }]) => before.get(file)?.ctimeMs !== ctimeMs);
    return written.length > 0 ? written.reduce((total, [, { size }]) => total + size, 0) : undefined;
  };
}

/** The ends of the text that a command sends to files other than its report. Made before it runs. */
export function redirectedOutputOf(command: string, deployment: Deployment, report = ''): () => string[] {
  const targets = Array.from(command.matchAll(REDIRECTION), ([, operator = '', word = '']) => {
    const file = pathOf(word, deployment);
    return [file, { before: statsOf(file), appends: />>|-a/.test(operator) }] as const;
  }).filter(([file]) => file !== pathOf(report, deployment));
  return () =>
    [...new Map(targets.toReversed())].flatMap(([file, { before, appends }]) => {
      const stats = statsOf(file);
      if (!stats?.isFile() || stats.ctimeMs === before?.ctimeMs || OF_THE_SYSTEM.test(file)) return [];
      return textIn(file, appends && before && before.size <= stats.size ? before.size : 0);
    });
}

function pathOf(word: string, { folder, variables }: Deployment): string {
  return resolve(folder, variables.expandIfKnown(word.replace(/["']/g, '')));
}

function textIn(file: string, fromByte: number): string[] {
  try {
    const text = tailOf(file, fromByte);
    return text.includes('\0') ? [] : [text];
  } catch {
    // It is gone already, or belongs to a container's user.
    return [];
  }
}

/** Most words are no path, and some cannot be one. */
function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}
