import { ExperimentError } from '../errors';
import { type Child, describeExit } from '../system/child';

interface Entry {
  readonly child: Child;
  readonly command: string;
  /** Started with `background`, and so meant to stay. What a plain command forks may end when it likes. */
  readonly mustLive: boolean;
}

/** The processes that one run, or `setup`, has left running. */
export class Processes {
  private entries: Entry[] = [];

  get alive(): Child[] {
    return this.entries.map(({ child }) => child).filter((child) => child.isAlive());
  }

  get isEmpty(): boolean {
    return this.alive.length === 0;
  }

  commandOf(child: Child): string | undefined {
    return this.entries.find((entry) => entry.child === child)?.command;
  }

  add(child: Child, command: string, mustLive: boolean): void {
    this.entries.push({ child, command, mustLive });
  }

  /** The first background process that has ended, if any. */
  incident(): ExperimentError | undefined {
    const dead = this.entries.find(
      ({ child, mustLive }) => mustLive && child.exit && (child.exit.code !== 0 || !child.isAlive()),
    );
    if (!dead?.child.exit) return undefined;
    const output = dead.child.outputTail();
    const cause = /EADDRINUSE|address already in use/i.test(output)
      ? ' because its port is taken (listen on $PORT, which each side has its own of)'
      : '';
    return new ExperimentError(
      `The background process "${dead.command}" ${describeExit(dead.child.exit)}${cause}`,
      output,
    );
  }

  /** Those that have ended are no longer held against the run. */
  ignoreEnded(): void {
    this.entries = this.entries.map((entry) => ({ ...entry, mustLive: entry.mustLive && !entry.child.exit }));
  }

  /** Ends them all, and gives what they printed. */
  async stop(): Promise<string> {
    const entries = this.entries.splice(0);
    await Promise.all(entries.map(({ child }) => child.stop()));
    const logs = entries.map(({ child, command }) => transcript(command, child));
    for (const { child } of entries) child.discardOutput();
    return logs.join('');
  }
}

const MOST_LOG_CHARACTERS = 2e6;

/** A log keeps its end. */
export function extended(log: string, more: string): string {
  return (log + more).slice(-MOST_LOG_CHARACTERS);
}

export function transcript(command: string, child: Child): string {
  return `$ ${command}\n${child.tail('stdout')}${child.tail('stderr')}`;
}

/** A command short enough to name in a message. */
export function shortCommand(command: string): string {
  const [first = '', ...rest] = command.trim().split('\n');
  return first.length > 60 || rest.length > 0 ? `${first.slice(0, 60)} …` : first;
}
