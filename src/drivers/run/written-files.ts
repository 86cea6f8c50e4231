import { lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Deployment } from '../../deployment/deployment';
import { tailOf } from '../../system/child';

const WORD = /[^\s"'`=,;|&<>()]+/g;
const REDIRECTION = /(>>?|\btee(?: -a)? ) *((?:"[^"]*"|'[^']*'|[^\s"';|&<>()])+)/g;
const REPORT_OF_HYPERFINE = /--export-\w+[ =]([^\s;|&]+)/g;
const OF_THE_SYSTEM = /^\/(dev\/(?!shm)|proc\/|sys\/)/;
/** Their size goes by the time, and is no result. */
const OF_THE_RUN = /(\b|_)(log|prof(ile)?|pprof|cpuprofile|trace|stacks|err)s?(\b|_)[^/]*$/i;
const NO_OUTPUT = /^\.|cache|^(node_modules|tmp|temp|perf-gate-results)$/i;
const MOST_ENTRIES = 5000;

/** The size of the files that a command names or has put in $ARTIFACTS, or else of the folders that it wrote. Made before it runs. */
export function writtenBytesOf(command: string, deployment: Deployment): () => number | undefined {
  const { folder, isRunning, hasSharedBackend, variables } = deployment;
  const artifacts = variables.environment().ARTIFACTS;
  const named = (command.match(WORD) ?? []).map((word) => pathOf(word, deployment));
  const reports = Array.from(command.matchAll(REPORT_OF_HYPERFINE), ([, word = '']) => pathOf(word, deployment));
  const isAround = (path: string): boolean =>
    [folder, tmpdir(), artifacts].some((each) => `${each}/`.startsWith(join(path, '/')));
  const isResult = (path: string): boolean => !OF_THE_RUN.test(path) && !reports.includes(path) && !isAround(path);
  const known = (): string[] => [...named, ...(artifacts ? entriesOf(artifacts) : [])].filter(isResult);
  // What turns up beside the config may as well be a server's.
  const all = (): string[] => [
    ...known(),
    ...(isRunning || hasSharedBackend ? [] : outputsIn(folder).filter(isResult)),
  ];
  const before = new Map(all().map((path) => [path, statsOf(path)?.ctimeMs]));
  const isWritten = (path: string): boolean => !OF_THE_SYSTEM.test(path) && before.get(path) !== statsOf(path)?.ctimeMs;
  return () => {
    const own = known().filter((path) => isWritten(path) && statsOf(path)?.isFile());
    const files = new Set(own.length > 0 ? own : all().filter(isWritten).flatMap(filesAt).filter(isResult));
    return files.size > 0 ? [...files].reduce((total, file) => total + (statsOf(file)?.size ?? 0), 0) : undefined;
  };
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    // It is not there, or belongs to a container's user.
    return [];
  }
}

function outputsIn(folder: string): string[] {
  return entriesOf(folder).filter((path) => !NO_OUTPUT.test(basename(path)));
}

/** All of them, since a faster program may rightly leave those that are up to date. None if they are very many. */
function filesAt(top: string): string[] {
  const [found, files]: [string[], string[]] = [[top], []];
  for (const path of found) {
    if (found.length > MOST_ENTRIES) return [];
    const stats = statsOf(path, lstatSync);
    if (stats?.isDirectory()) found.push(...outputsIn(path).slice(0, MOST_ENTRIES));
    else if (stats?.isFile()) files.push(path);
  }
  return files;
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
function statsOf(file: string, read: (path: string) => Stats = statSync): Stats | undefined {
  try {
    return read(file);
  } catch {
    return undefined;
  }
}
