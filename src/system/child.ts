import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { ExperimentError } from '../errors';
import { MOST_BYTES, megabytes } from '../limits';
import { lastLines } from '../words';
import { decodeText, requireRoom } from './files';
import { GRACE_MS, signal } from './orphans';
import { everyoneIn, runsIn } from './proc';

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface ChildOptions {
  readonly cwd?: string;
  readonly env: NodeJS.ProcessEnv;
  /** Talk to it through `process.stdin` and `process.stdout`. */
  readonly interactive?: boolean;
  readonly input?: string | Buffer;
}

export type Stream = 'stdout' | 'stderr';

const TAIL_BYTES = 1e6;

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}

/**
 * A program and everything that it forks, in a process group of their own.
 * Output goes straight to files: a daemon cannot hold a pipe open, and a chatty server costs the load generator nothing.
 */
export class Child {
  readonly process: ChildProcess;
  readonly exited: Promise<Exit>;
  exit: Exit | undefined;
  private isGone = false;
  /** One that it forked, and that still ran when last looked at. */
  private survivor: number | undefined;

  constructor(
    program: string,
    args: readonly string[],
    options: ChildOptions,
    private readonly filePrefix: string,
  ) {
    const { cwd, env, interactive, input } = options;
    const stdout = openSync(this.fileOf('stdout'), 'a');
    const stderr = openSync(this.fileOf('stderr'), 'a');
    try {
      const stdin = interactive || input !== undefined ? 'pipe' : 'ignore';
      this.process = spawn(program, args, {
        cwd,
        env,
        detached: true,
        stdio: [stdin, interactive ? 'pipe' : stdout, stderr],
      });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'E2BIG' ? tooLargeToStart(program, env) : error;
    } finally {
      closeSync(stdout);
      closeSync(stderr);
    }
    // A program that ends without reading its input reports that through its exit code.
    this.process.stdin?.on('error', () => {});
    if (input !== undefined) this.process.stdin?.end(input);
    this.exited = new Promise((resolve, reject) => {
      this.process.once('error', ({ message }) =>
        reject(new ExperimentError(`${program} could not be started: ${message}`)),
      );
      this.process.once('exit', (code, signal) => {
        this.exit = { code, signal };
        resolve(this.exit);
      });
    });
    this.exited.catch(() => {});
  }

  /** Whether the program, or anything that it forked, still runs. */
  isAlive(): boolean {
    // One may fork and end while the processes are listed, so a second look must agree.
    return this.signal(0) && !(this.exit && this.hasOnlyZombies() && this.hasOnlyZombies());
  }

  signal(name: NodeJS.Signals | 0): boolean {
    // Once the group is gone, its id may belong to somebody else.
    this.isGone ||= this.process.pid === undefined || !signal(-this.process.pid, name);
    return !this.isGone;
  }

  async stop(): Promise<void> {
    const deadline = performance.now() + GRACE_MS;
    this.signal('SIGTERM');
    while (this.isAlive() && performance.now() < deadline) await delay(5);
    this.signal('SIGKILL');
    await this.exited.catch(() => {});
  }

  sizeOf(stream: Stream): number {
    return statSync(this.fileOf(stream)).size;
  }

  read(stream: Stream, fromByte = 0): string {
    return readWhole(this.fileOf(stream), `The ${stream}`, fromByte);
  }

  tail(stream: Stream, fromByte = 0): string {
    return tailOf(this.fileOf(stream), fromByte);
  }

  /** The end of what it printed, for an error message. */
  outputTail(): string {
    return [lastLines(this.tail('stdout'), 10), lastLines(this.tail('stderr'))].filter(Boolean).join('\n');
  }

  discardOutput(): void {
    for (const stream of ['stdout', 'stderr'] as const) rmSync(this.fileOf(stream), { force: true });
  }

  /** A container's first process may never reap those that it adopts, and a signal still reaches them. */
  private hasOnlyZombies(): boolean {
    const group = this.process.pid ?? Number.NaN;
    if (this.survivor && runsIn(group, this.survivor)) return false;
    const members = everyoneIn(group);
    this.survivor = members.find((pid) => runsIn(group, pid));
    return members.length > 0 && !this.survivor;
  }

  private fileOf(stream: Stream): string {
    return `${this.filePrefix}.${stream}`;
  }
}

function tooLargeToStart(program: string, env: NodeJS.ProcessEnv): ExperimentError {
  const [name, value = ''] = Object.entries(env).sort(([, a = ''], [, b = '']) => b.length - a.length)[0] ?? [];
  return new ExperimentError(
    `${program} could not be started, since its command or its environment is too large. The largest variable is ${name}, with ${megabytes(value.length)}. Put the data in a file.`,
  );
}

export function readWhole(file: string, what: string, fromByte = 0): string {
  if (statSync(file).size - fromByte > MOST_BYTES.output)
    throw new ExperimentError(
      `${what} is over ${megabytes(MOST_BYTES.output)}, which is too much to read. Print less.`,
    );
  requireRoom(dirname(file));
  return readEnd(file, MOST_BYTES.output, fromByte);
}

/** Without colour codes, which end in a letter and would hide the word after them. */
export function tailOf(file: string, fromByte: number): string {
  return stripVTControlCharacters(readEnd(file, TAIL_BYTES, fromByte));
}

function readEnd(file: string, mostBytes: number, fromByte = 0): string {
  const { size } = statSync(file);
  const bytes = Buffer.allocUnsafe(Math.min(size - fromByte, mostBytes));
  const descriptor = openSync(file, 'r');
  try {
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, size - bytes.length)));
  } finally {
    closeSync(descriptor);
  }
}
