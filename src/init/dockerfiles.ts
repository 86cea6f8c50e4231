import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Choices, few, scoreOf } from './choices';
import { hasWord, isAuxiliary, likeness } from './names';
import type { Survey } from './survey';

export interface Dockerfile {
  readonly path: string;
  /** The folder that its COPY lines start from. */
  readonly context: string;
  /** What its image is probably called, the likeliest first. */
  readonly names: readonly string[];
  /** It is at the top of the repository, or named after it. */
  readonly isMain: boolean;
  readonly ports: readonly number[];
  /** How likely it is to build the system, by itself. */
  readonly score: number;
  /** Why it may not build as it is. */
  readonly doubts: readonly string[];
}

const FILE_NAME = /^(?:(.+)[.-])?(?:docker|container)file(?:[._-](.+))?$/i;
const NOT_A_DOCKERFILE = /\.(dockerignore|md|txt|go|[jt]s|py|rb|sh|json|ya?ml|tmpl|tpl|j2|in)$/;
/** Folders that hold a Dockerfile without saying what it builds. */
const PLACEHOLDER =
  /^(\.?docker(files?)?|build|deploy(ments?)?|packag(e|ing)|images?|containers?|rootfs|src|cmd|ops|infra|\.)$/i;
const SPECIAL_BUILD =
  /^(dev|development|debug|tests?|ci|e2e|integration|lint|docs?|base|builder|tools|windows|arm\w*|profile|(go)?releaser?)$/;
const FLAVOUR = /^(build|prod|production|local|alpine|distroless|scratch|static|ubi|slim|amd64|xx)$/;
const PROJECT_FILE =
  /^(go\.mod|package\.json|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml|pyproject\.toml|requirements\.txt|Gemfile|composer\.json|mix\.exs|.*\.csproj)$/;

export function dockerfilesIn(found: Survey): Dockerfile[] {
  const projects = new Set(found.files.filter((path) => PROJECT_FILE.test(basename(path))).map(dirname));
  return found.files
    .filter((path) => FILE_NAME.test(basename(path)) && !NOT_A_DOCKERFILE.test(path))
    .map((path) => dockerfileAt(found, path, projects));
}

function dockerfileAt(found: Survey, path: string, projects: ReadonlySet<string>): Dockerfile {
  const lines = found
    .read(path)
    .replace(/^[ \t]*#.*\n/gm, '')
    .replace(/\\[ \t]*\n/g, ' ');
  const argumentsOf = (instruction: string): string[] =>
    [...lines.matchAll(new RegExp(`^[ \\t]*(?:${instruction})[ \\t]+(.*)`, 'gim'))].map(([, rest = '']) => rest.trim());
  const defaults = new Map(
    argumentsOf('ARG|ENV').flatMap((text) =>
      [...text.matchAll(/(\w+)=["']?([^\s"']+)/g)].map(([, name, value]) => [name, value]),
    ),
  );
  const filled = (text: string): string =>
    text.replace(/\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)/g, (all, braced, fallback, bare) => {
      return defaults.get(braced ?? bare) ?? fallback ?? all;
    });

  const copied = argumentsOf('COPY|ADD').map(filled).flatMap(sourcesOf);
  const { context, missing } = contextOf(found, path, copied, projects);
  const untracked = [
    ...missing,
    ...copied.filter((source) => !missing.includes(source) && isIgnored(found, join(context, source))),
  ];
  const unset = argumentsOf('FROM').flatMap((text) => /\$\{?(\w+)/.exec(filled(text).replace(/--\S+/g, ''))?.[1] ?? []);
  const ports = argumentsOf('EXPOSE').flatMap((text) => filled(text).match(/\b\d+\b(?!\/udp)/g) ?? []);

  const [, prefix, suffix] = FILE_NAME.exec(basename(path)) ?? [];
  const qualifier = prefix ?? suffix ?? '';
  const isSpecial = hasWord(qualifier, SPECIAL_BUILD);
  const folderName = dirname(path)
    .split('/')
    .findLast((part) => !PLACEHOLDER.test(part));
  const isQualified = qualifier !== '' && !isSpecial && !hasWord(qualifier, FLAVOUR);
  const ownName = isQualified ? qualifier : folderName;
  const program = /[\w.-]+(?=["'\s\]]|$)/.exec(
    argumentsOf('ENTRYPOINT').at(-1) ?? argumentsOf('CMD').at(-1) ?? '',
  )?.[0];
  const names = ownName ? [ownName] : found.names;
  const isMain = !ownName || found.names.some((name) => likeness(ownName, name) === 3);
  return {
    path,
    context,
    isMain,
    names: [...names, ...(program && found.names.some((name) => likeness(program, name)) ? [program] : [])],
    ports: [...new Set(ports.map(Number))],
    score: scoreOf(
      [-5, isAuxiliary(dirname(path))],
      [-3, isSpecial],
      [-1, qualifier !== ''],
      [-1, missing.length > 0],
      [-2, argumentsOf('ENTRYPOINT|CMD|EXPOSE').length === 0],
      [2, isMain],
    ),
    doubts: [
      untracked.length > 0 &&
        `${path} copies ${few(untracked)}, which the repository does not hold. Make that in a "build" step, and point the image's "build" at the folder that has it.`,
      unset.length > 0 && `${path} has no default for ${few([...new Set(unset)])}. Give it under the image's "args".`,
    ].flatMap((doubt) => doubt || []),
  };
}

/** By the plain names in the top .gitignore. Such a file is not in a checkout of the base. */
function isIgnored({ read }: Survey, path: string): boolean {
  const lines = read('.gitignore')
    .split('\n')
    .map((line) => line.trim());
  const names = lines.map((line) => line.replace(/^\/|\/$/g, '')).filter((name) => name !== '');
  return (
    !lines.some((line) => line.startsWith('!') && line.includes(basename(path))) &&
    names.some((name) => `${path}/`.startsWith(`${name}/`))
  );
}

/** What one COPY or ADD takes from the context. */
function sourcesOf(text: string): string[] {
  if (/--from=|<</.test(text)) return [];
  const words = text.replace(/--\S+/g, '').match(/"[^"]*"|[^\s[\],]+/g) ?? [];
  return words.slice(0, -1).flatMap((word) => (/:\/\/|^git@/.test(word) ? [] : word.replaceAll('"', '')));
}

/** Of the Dockerfile's folder and those above it, the one that holds the most of what it copies. */
function contextOf(
  { folder }: Survey,
  path: string,
  copied: readonly string[],
  projects: ReadonlySet<string>,
): { context: string; missing: string[] } {
  const folders = [dirname(path)];
  for (const each of folders) if (each !== '.') folders.push(dirname(each));
  // Of a pattern, only the folders before it are looked for.
  const fixedPartOf = (source: string): string => source.replace(/[^/]*[*?[].*/, '');
  const tried = folders.map((context) => ({
    context,
    missing: [...new Set(copied)].filter((source) => !existsSync(join(folder, context, fixedPartOf(source)))),
  }));
  const fewest = Math.min(...tried.map(({ missing }) => missing.length));
  const best = tried.filter(({ missing }) => missing.length === fewest);
  // "COPY . ." fits everywhere, and means the folder with the source code.
  const takesAll = copied.some((source) => /^\.?\/?$/.test(fixedPartOf(source)));
  const isForRoot = PLACEHOLDER.test(basename(dirname(path)));
  const likeliest = best.find(({ context }) => projects.has(context)) ?? (isForRoot ? best.at(-1) : undefined);
  return (takesAll && likeliest) || best[0] || { context: '.', missing: [] };
}

export function chooseDockerfile(
  dockerfiles: readonly Dockerfile[],
  choices: Choices,
): Promise<Dockerfile | undefined> {
  return choices.choose(
    { prompt: 'Which Dockerfile builds the system?', subject: 'The Dockerfile' },
    dockerfiles.map((value) => ({
      value,
      label: value.path,
      score: value.score + scoreOf([1, value.ports.length > 0]),
    })),
  );
}
