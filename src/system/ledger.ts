import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A command that undoes something. */
export interface Debt {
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
export interface Accounts {
  /** The variable that is in the environment of every process that the gate started, and of theirs. */
  readonly marker: string;
  readonly groups: readonly ProcessGroup[];
  /** With the tools that were downloaded. */
  readonly path: string | undefined;
  /** Oldest first. */
  readonly debts: readonly Debt[];
}

const LEDGER_FILE = 'ledger.json';

/** What is still to be undone. It is kept on disk, because a process that is killed cannot say. */
export class Ledger {
  private readonly file: string;
  private accounts: Accounts;

  constructor(scratch: string, marker: string) {
    this.file = join(scratch, LEDGER_FILE);
    this.accounts = { marker, groups: [], path: undefined, debts: [] };
    this.record({});
  }

  get marker(): string {
    return this.accounts.marker;
  }

  get isSettled(): boolean {
    return this.accounts.debts.length === 0;
  }

  /** To be called before the thing is made, which it prevents by throwing if it cannot be written down. */
  owe(...debts: Debt[]): void {
    this.write({ ...this.accounts, debts: [...this.accounts.debts, ...debts] });
  }

  settle(...debts: (Debt | undefined)[]): void {
    this.record({ debts: this.accounts.debts.filter((debt) => !debts.includes(debt)) });
  }

  record(change: Partial<Accounts>): void {
    this.accounts = { ...this.accounts, ...change };
    try {
      this.write(this.accounts);
    } catch {
      // A full disk must not stop this process from cleaning up itself.
    }
  }

  private write(accounts: Accounts): void {
    writeFileSync(`${this.file}.tmp`, JSON.stringify(accounts), { mode: 0o600 });
    renameSync(`${this.file}.tmp`, this.file);
    this.accounts = accounts;
  }
}

/** Undefined when the gate has left nothing. */
export function readAccounts(scratch: string): Accounts | undefined {
  try {
    return JSON.parse(readFileSync(join(scratch, LEDGER_FILE), 'utf8'));
  } catch {
    return undefined;
  }
}
