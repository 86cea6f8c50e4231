import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A command that undoes something. */
export interface CleanupCommand {
  /** What it does, to start a message with. */
  readonly what: string;
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly input?: string;
  readonly timeoutMs?: number;
}

export interface ProcessGroup {
  readonly id: number;
  /** Tells its leader from a later process with the same id. Undefined where there is no /proc. */
  readonly startedAt: string | undefined;
  readonly owner: string;
}

/** All that another process needs to clean up after this one. */
export interface CleanupState {
  /** The variable that is in the environment of every process that the gate started, and of theirs. */
  readonly marker: string;
  readonly groups: readonly ProcessGroup[];
  /** With the tools that were downloaded. */
  readonly path: string | undefined;
  /** Oldest first. */
  readonly commands: readonly CleanupCommand[];
}

const STATE_FILE = 'cleanup.json';

/** What is still to be undone. It is kept on disk, because a process that is killed cannot say. */
export class CleanupList {
  private readonly file: string;
  private state: CleanupState;

  constructor(scratch: string, marker: string) {
    this.file = join(scratch, STATE_FILE);
    this.state = { marker, groups: [], path: undefined, commands: [] };
    this.record({});
  }

  get marker(): string {
    return this.state.marker;
  }

  get isEmpty(): boolean {
    return this.state.commands.length === 0;
  }

  /** To be called before the thing is made, which it prevents by throwing if it cannot be written down. */
  add(...commands: CleanupCommand[]): void {
    this.write({ ...this.state, commands: [...this.state.commands, ...commands] });
  }

  remove(...commands: (CleanupCommand | undefined)[]): void {
    this.record({ commands: this.state.commands.filter((cleanup) => !commands.includes(cleanup)) });
  }

  record(change: Partial<CleanupState>): void {
    this.state = { ...this.state, ...change };
    try {
      this.write(this.state);
    } catch {
      // A full disk must not stop this process from cleaning up itself.
    }
  }

  private write(state: CleanupState): void {
    writeFileSync(`${this.file}.tmp`, JSON.stringify(state), { mode: 0o600 });
    renameSync(`${this.file}.tmp`, this.file);
    this.state = state;
  }
}

/** Undefined when the gate has left nothing. */
export function readCleanupState(scratch: string): CleanupState | undefined {
  try {
    return JSON.parse(readFileSync(join(scratch, STATE_FILE), 'utf8'));
  } catch {
    return undefined;
  }
}
