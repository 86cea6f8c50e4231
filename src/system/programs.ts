import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Child, type ChildOptions } from './child';
import type { CleanupList, ProcessGroup } from './cleanup-list';
import { markedProcesses, markFor, markOn, settingLimit } from './marks';
import { endAll, signal } from './orphans';
import { groupOf, hasProc, membersOf, processesFromNow, startTimeOf } from './proc';

export interface StartOptions extends Omit<ChildOptions, 'env'> {
  readonly env?: Readonly<Record<string, string>>;
  /** The run that it belongs to, with whatever it forks. */
  readonly owner?: string;
}

/** The owner whose daemons live until teardown. */
export const SETUP = 'setup';

/** With these a benchmark could act as the workflow: use its token, or set its outputs. */
const WITHHELD = /^(INPUT_.*TOKEN|ACTIONS_.*|GH_TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/;
const SHORTEST_TOKEN = 8;

/** The workflow's own credentials. */
export function tokensIn(environment: NodeJS.ProcessEnv): string[] {
  return Object.entries(environment).flatMap(([name, value = '']) =>
    WITHHELD.test(name) && name.endsWith('TOKEN') && value.length >= SHORTEST_TOKEN ? [value] : [],
  );
}

export function withoutCredentials(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const tokens = tokensIn(environment);
  const isHarmless = ([name, value]: [string, string | undefined]): boolean =>
    !WITHHELD.test(name) && !tokens.some((token) => value?.includes(token));
  return Object.fromEntries(Object.entries(environment).filter(isHarmless));
}

/** Starts every child process, so that none outlives the gate. */
export class Programs {
  private readonly environment: NodeJS.ProcessEnv;
  private readonly groups = new Map<Child, ProcessGroup>();
  private readonly newProcesses = processesFromNow();
  private started = 0;

  constructor(
    environment: NodeJS.ProcessEnv,
    private readonly scratch: string,
    private readonly cleanupList: CleanupList,
  ) {
    this.environment = withoutCredentials(environment);
  }

  addToPath(folder: string): void {
    this.environment.PATH = [folder, this.environment.PATH].filter(Boolean).join(delimiter);
  }

  has(program: string): boolean {
    return this.pathOf(program) !== undefined;
  }

  pathOf(program: string): string | undefined {
    return (this.environment.PATH ?? '')
      .split(delimiter)
      .map((folder) => join(folder, program))
      .find(isExecutable);
  }

  inherits(name: string): boolean {
    return this.inherited(name) !== undefined;
  }

  inherited(name: string): string | undefined {
    return this.environment[name];
  }

  start(program: string, args: readonly string[], { owner = '', ...options }: StartOptions = {}): Child {
    const { marker } = this.cleanupList;
    // Only a shell sets PWD by itself. With ours, "${PWD}" in the base's compose file would be the working tree.
    const env = {
      ...this.environment,
      ...(options.cwd && { PWD: options.cwd }),
      ...options.env,
      [marker]: markFor(marker, owner),
    };
    const child = new Child(program, args, { ...options, env }, join(this.scratch, `child-${++this.started}`));
    const { pid: id } = child.process;
    if (id !== undefined) this.groups.set(child, { id, startedAt: startTimeOf(id), owner });
    this.recordGroups();
    // Only /proc can tell a group from a later one with its id, so without it the cleanup list must be up to date.
    if (!hasProc()) child.process.once('exit', () => this.recordGroups());
    return child;
  }

  /** Those that have left their process group, as a daemon does. One that kept its port would answer for the next run. */
  stopOrphans(owner?: string): Promise<void> {
    return endAll(() => (owner === undefined ? markedProcesses(this.cleanupList.marker) : this.processesOf(owner)));
  }

  /** The process groups of an owner's daemons, which have left those that were started for it. */
  detachedGroupsOf(owner: string): number[] {
    const started = [...this.groups.values()].map(({ id }) => id);
    const all = this.processesOf(owner).flatMap((id) => groupOf(id) ?? []);
    return [...new Set(all)].filter((group) => !started.includes(group));
  }

  /** Whether anything that an ended child started still runs, in its group or as a daemon. */
  hasLeftRunning(child: Child): boolean {
    const { owner = '', startedAt } = this.groups.get(child) ?? {};
    const isNew = (group: number): boolean =>
      membersOf([group]).every((pid) => Number(startTimeOf(Number(pid))) >= Number(startedAt));
    return child.isAlive() || this.detachedGroupsOf(owner).some(isNew);
  }

  owns(owner: string, pid: number): boolean {
    const { marker } = this.cleanupList;
    return markOn(marker, pid) === markFor(marker, owner);
  }

  /** A command for bash, all of whose processes can be found again. */
  marking(command: string): string {
    return hasProc() ? settingLimit(this.cleanupList.marker) + command : command;
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.groups.keys()].map((child) => child.stop()));
    await this.stopOrphans();
  }

  /** For when there is no time left to ask nicely. */
  killAllBut(spared?: string): void {
    for (const [child, { owner }] of this.groups) if (owner !== spared) child.signal('SIGKILL');
    for (const id of markedProcesses(this.cleanupList.marker, { except: spared })) signal(id, 'SIGKILL');
    this.recordGroups();
  }

  private processesOf(owner: string): number[] {
    return markedProcesses(this.cleanupList.marker, { only: owner, among: this.newProcesses() });
  }

  private recordGroups(): void {
    for (const child of this.groups.keys()) if (!child.isAlive()) this.groups.delete(child);
    this.cleanupList.record({ groups: [...this.groups.values()], path: this.environment.PATH });
  }
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
