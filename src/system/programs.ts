import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Child, type ChildOptions } from './child';

export interface StartOptions extends Omit<ChildOptions, 'env'> {
  readonly env?: Readonly<Record<string, string>>;
}

/** With these a benchmark could act as the workflow: use its token, or set its outputs. */
const WITHHELD = /^(INPUT_.*|STATE_.*|ACTIONS_.*|GH_TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/;

/** Starts every child process, so that none outlives the gate. */
export class Programs {
  private readonly environment: NodeJS.ProcessEnv;
  private readonly scratch: string;
  private children: Child[] = [];
  private started = 0;

  constructor(environment: NodeJS.ProcessEnv, scratch: string) {
    this.scratch = scratch;
    this.environment = Object.fromEntries(Object.entries(environment).filter(([name]) => !WITHHELD.test(name)));
  }

  addToPath(folder: string): void {
    this.environment.PATH = [folder, this.environment.PATH].filter(Boolean).join(delimiter);
  }

  has(program: string): boolean {
    return (this.environment.PATH ?? '').split(delimiter).some((folder) => isExecutable(join(folder, program)));
  }

  inherits(name: string): boolean {
    return this.environment[name] !== undefined;
  }

  start(program: string, args: readonly string[], options: StartOptions = {}): Child {
    const env = { ...this.environment, ...options.env };
    const child = new Child(program, args, { ...options, env }, join(this.scratch, `child-${++this.started}`));
    this.children = [...this.children.filter((each) => each.isAlive()), child];
    return child;
  }

  async stopAll(): Promise<void> {
    await Promise.all(this.children.map((child) => child.stop()));
  }

  /** For when there is no time left to ask nicely. */
  killAll(): void {
    for (const child of this.children) child.signal('SIGKILL');
  }
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
