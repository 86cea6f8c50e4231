// Each is well above what a real gate brings, and low enough to be refused quickly and in little memory.

export const MOST_BYTES = {
  config: 1e6,
  template: 1e6,
  /** What a command prints to be parsed, and any other file of the user's. */
  output: 256e6,
  /** Linux passes no longer variable to a program. */
  saved: 128e3,
  /** A scrape, or an answer that is waited for. */
  headers: 1e6,
  answer: 64e6,
  /** A list of objects or a pod's log. */
  apiAnswer: 128e6,
  artifact: 500e6,
  resultsInArtifact: 32e6,
} as const;

export const MOST = {
  configDepth: 50,
  /** With every alias spelt out. */
  configValues: 200_000,
  variables: 500,
  expandedCharacters: 1e6,
  formulaCharacters: 2000,
  cells: 1000,
  rows: 20_000,
} as const;

/** For a regex of the user's, and as much again for each 25 MB that it searches. */
export const REGEX_MS = 5000;

export function megabytes(bytes: number): string {
  return bytes < 1e6 ? `${bytes / 1e3} kB` : `${bytes / 1e6} MB`;
}
