import { UsageError } from '../errors';

export type Path = readonly PropertyKey[];

/** Something wrong in the config, said with its fix. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
  /** Points at the key rather than its value. */
  readonly atKey?: boolean;
  /** A name that was not found, which may only be the echo of another mistake. */
  readonly unknownName?: string;
  /** A file that is not there, which `build` may yet make. */
  readonly isMissingFile?: boolean;
}

export interface LocatedProblem {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export function describeProblem({ file, line, column, message }: LocatedProblem): string {
  return `${file}:${line}:${column}: ${message}`;
}

export class ConfigError extends UsageError {
  readonly problems: readonly LocatedProblem[];

  constructor(problems: readonly LocatedProblem[]) {
    const sorted = problems.toSorted((left, right) => left.line - right.line || left.column - right.column);
    const byText = new Map(sorted.map((each) => [describeProblem(each), each]));
    super([...byText.keys()].join('\n'));
    this.problems = [...byText.values()];
  }
}

/** Runs `read`, and files what it objects to as a problem at `path`. */
export function attempt<T>(problems: Problem[], path: Path, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    problems.push({ path, message: error.message });
    return undefined;
  }
}

/** A file that a setting names, and that must be there. */
export interface FileUse {
  /** Of the setting, within its section. */
  readonly path: Path;
  readonly name: string | undefined;
  /** After a command like this, the name may mean something other than a file. */
  readonly unlessAfter?: RegExp;
  /** Gives the files at that place in which `${{ NAME }}` is a variable. */
  readonly templatesAt?: (place: string) => string[];
}
