export interface Frame {
  readonly name: string;
  readonly file?: string;
  readonly line?: number;
  /** It is the user's code, and not that of the runtime or a library. */
  readonly isOwn: boolean;
}

export interface Stack {
  /** The outermost first. */
  readonly frames: readonly Frame[];
  readonly samples: number;
}

export interface Profile {
  readonly stacks: readonly Stack[];
  /** The CPU time that a sample stands for, where the profiler says. */
  readonly sampleMs?: number;
}

/** One side's profile, with the requests that it covers. */
export interface LoadProfile extends Profile {
  readonly requests: number;
}

/** What the profile round found for one benchmark. */
export interface ProfileRecord {
  readonly benchmark: string;
  readonly byVariant: ReadonlyMap<string, LoadProfile>;
  /** Why there is no profile of some side. */
  readonly failure?: string;
}

export function samplesIn({ stacks }: Profile): number {
  return stacks.reduce((total, { samples }) => total + samples, 0);
}

/** The same function in two revisions, which lie in different folders and may have it on different lines. */
export function keyOf({ name, file = '' }: Frame): string {
  return `${name}\n${file.split('/').slice(-1)}`;
}
