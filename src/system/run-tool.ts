import { createInterface } from 'node:readline';
import { ExperimentError } from '../errors';
import { type Child, describeExit, type Exit } from './child';
import type { CleanupCommand } from './cleanup-list';
import { requireRoom } from './files';
import { type Host, unlessStopped, withDeadline } from './host';
import type { StartOptions } from './programs';

export interface ToolOptions extends StartOptions {
  /** What it is doing, to start an error message with. */
  readonly what?: string;
  readonly timeoutMs?: number;
}

/** Load pods send a sign of life far more often. */
const SILENCE_MS = 120_000;
const DEFAULT_TIMEOUT_MS = 10 * 60_000;

/** Waits for a child to end, and ends it if the host is stopped first. */
export async function waitFor(host: Host, child: Child): Promise<Exit> {
  try {
    const exit = await unlessStopped(host, child.exited);
    if (exit.code !== 0) requireRoom(host.scratch);
    return exit;
  } catch (error) {
    await child.stop();
    throw error;
  }
}

/** Answers those lines of an interactive child that `hear` has an answer for, until its output ends. */
export async function answerLines(
  host: Host,
  child: Child,
  hear: (line: string) => Promise<string | undefined>,
): Promise<void> {
  const { stdin, stdout } = child.process;
  const lines = stdout ? createInterface({ input: stdout }) : undefined;
  for await (const line of lines ? whileAlive(host, lines, 'A load pod') : []) {
    const answer = await unlessStopped(host, hear(line));
    if (answer !== undefined) stdin?.write(`${answer}\n`);
  }
}

/** A connection to a frozen engine or API server neither ends nor fails. */
export function nextWithin<T>(host: Host, source: AsyncIterator<T>, who: string): Promise<IteratorResult<T>> {
  const late = (): Error =>
    new ExperimentError(`${who} has been silent for ${SILENCE_MS / 1000} s. Is the cluster still running?`);
  return withDeadline(host, SILENCE_MS, late, (limited) => unlessStopped(limited, source.next()));
}

export async function* whileAlive<T>(host: Host, source: AsyncIterable<T>, who: string): AsyncGenerator<T> {
  const items = source[Symbol.asyncIterator]();
  for (let next = await nextWithin(host, items, who); !next.done; next = await nextWithin(host, items, who))
    yield next.value;
}

/** Runs a program to its end and gives its stdout. Failing is an ExperimentError with the program's own words. */
export function runTool(
  host: Host,
  program: string,
  args: readonly string[],
  options: ToolOptions = {},
): Promise<string> {
  return runToEnd(host, program, args, options, (child) => (child.sizeOf('stdout') === 0 ? '' : child.read('stdout')));
}

async function runToEnd<T>(
  host: Host,
  program: string,
  args: readonly string[],
  options: ToolOptions,
  resultOf: (child: Child) => T,
): Promise<T> {
  const { what = `${program} ${args[0]}`, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  host.signal.throwIfAborted();
  const child = host.programs.start(program, args, options);
  try {
    const late = (): Error =>
      new ExperimentError(`${what} did not end within ${timeoutMs / 1000} s.`, child.outputTail());
    const exit = await withDeadline(host, timeoutMs, late, (limited) => waitFor(limited, child));
    if (exit.code !== 0) throw new ExperimentError(`${what} ${describeExit(exit)}.`, child.outputTail());
    return resultOf(child);
  } finally {
    child.discardOutput();
  }
}

/** As `runTool`, for questions to which failing is an answer. */
export async function tryTool(...call: Parameters<typeof runTool>): Promise<string | undefined> {
  try {
    return await runTool(...call);
  } catch (error) {
    call[0].signal.throwIfAborted();
    if (error instanceof ExperimentError) return undefined;
    throw error;
  }
}

/** It is tried once: a command that has failed would fail in the cleanup process too. */
export async function runCleanup(host: Host, cleanup: CleanupCommand): Promise<void> {
  // Its output is left unread, since reading is refused on a full disk.
  await runToEnd(host, cleanup.program, cleanup.args, cleanup, () => {}).finally(
    () => host.signal.aborted || host.cleanupList.remove(cleanup),
  );
}
