import { stripVTControlCharacters } from 'node:util';
import type { Deployment } from '../deployment/deployment';
import type { ContainerState, Installation } from '../deployment/installation';
import type { Processes } from '../deployment/processes';
import { LOG_LINES } from '../deployment/seen-containers';
import {
  isDebugLine,
  jobsDoneIn,
  jobsIn,
  outcomesIn,
  pathsIn,
  tellsOfARead,
  tellsOfAWrite,
  workCountedIn,
} from '../formats/logged-work';
import { failingLinesIn, hasFailure } from '../formats/printed-failures';
import { namedStatusesIn, statusesInText } from '../formats/printed-statuses';
import { startLogOf } from '../formats/start-logs';
import { groupsOf } from '../groups';
import type { PartCounts, SystemState } from '../measure/system-state';
import type { Host } from '../system/host';
import { watchDataFiles } from './data-files';
import { watchLogFiles } from './log-files';

const STREAMS = ['stdout', 'stderr'] as const;

interface Part extends Omit<ContainerState, 'id' | 'log' | 'logFiles'> {
  /** Since the load began. */
  readonly lines: readonly string[];
  /** Those before it, unless they are lost. */
  readonly startLines?: readonly string[];
}

export interface WatchPlan {
  readonly allowsRestarts: boolean;
  /** No other deployment has load meanwhile, so what a shared part logs is down to this one. */
  readonly isAlone: boolean;
  /** It has had no load before. */
  readonly isFresh: boolean;
}

/** Call it before the load. What it gives tells how the system stands afterwards. */
export async function watchSystem(
  host: Host,
  deployment: Deployment,
  plan: WatchPlan,
): Promise<() => Promise<SystemState>> {
  const { processes, sharedProcesses, installation } = deployment;
  const webhooks = await watchWebhooks(installation);
  const began = Date.now();
  const stored = watchDataFiles(deployment, plan.isAlone);
  const watches = [
    watchProcesses(processes, false),
    watchProcesses(sharedProcesses, true),
    watchFiles(host, deployment, plan),
  ];
  return async () => {
    const [containers, objects, bypassed, failedOpen] = await Promise.all([
      deployment.containers.states(host),
      installation?.operatedObjects?.(),
      installation?.bypassed?.(),
      webhooks(),
    ]);
    const all = [...containers.map((each) => partOf(each, began)), ...watches.flatMap((read) => read())];
    const shared = all.filter(({ isShared }) => isShared).map(asLogAlone);
    const parts = [...all.filter(({ isShared }) => !isShared), ...(plan.isAlone ? shared : [])];
    const logged = [...parts.flatMap(({ lines }) => lines), ...failedOpen];
    return {
      logged: failingLinesIn(logged),
      loggedInFiles: plan.isFresh ? failingLinesIn(await linesInFiles(host, containers)) : undefined,
      statuses: statusesInText(logged.join('\n')),
      counts: workCountedIn(logged),
      jobs: jobsDoneIn(logged),
      outcomes: outcomesIn(logged),
      paths: pathsIn(logged),
      sharedFailures: plan.isAlone ? undefined : shared.flatMap(({ lines }) => lines.filter(tellsOfAFailure)).length,
      stored: stored(),
      objects,
      bypassed,
      parts: new Map(groupsOf(parts, ({ role }) => role).map((same) => [same[0].role, countsOf(same, plan)])),
      allowsRestarts: plan.allowsRestarts,
    };
  };
}

async function linesInFiles(host: Host, containers: readonly ContainerState[]): Promise<string[]> {
  const own = containers.filter(({ isShared, state }) => !isShared && state === 'running');
  return (await Promise.all(own.map((each) => each.logFiles?.(host)))).flatMap((text) => text?.split('\n') ?? []);
}

/** A webhook that may be ignored fails with no error for the client. Each such failure is given as a line of a log. */
async function watchWebhooks(installation: Installation | undefined): Promise<() => Promise<string[]>> {
  const before = await installation?.failedOpen?.();
  return async () =>
    [...((before?.size && (await installation?.failedOpen?.())) || [])].flatMap(([name, count]) => {
      const length = Math.min(LOG_LINES, count - (before?.get(name) ?? count));
      return Array.from({ length }, () => `the webhook ${name} failed, and was ignored`);
    });
}

function watchProcesses(processes: Processes | undefined, isShared: boolean): () => Part[] {
  const linesIn = (texts: readonly string[]): string[] => texts.flatMap((text) => text.split('\n')).filter(Boolean);
  const starts = new Map(
    processes?.alive.map((child) => [
      child,
      {
        offsets: STREAMS.map((stream) => child.sizeOf(stream)),
        lines: isShared ? undefined : linesIn(STREAMS.map((stream) => child.tail(stream))),
      },
    ]),
  );
  return () =>
    processes?.alive.map((child) => {
      const { offsets, lines: startLines } = starts.get(child) ?? {};
      const lines = linesIn(STREAMS.map((stream, at) => child.tail(stream, offsets?.[at])));
      return { role: `"${processes.commandOf(child)}"`, isShared, state: 'running', restarts: 0, lines, startLines };
    }) ?? [];
}

/** Their names may hold a port, so they count as one part. */
function watchFiles(host: Host, deployment: Deployment, { isAlone }: WatchPlan): () => Part[] {
  const read = watchLogFiles(host, deployment);
  return () =>
    read().map(({ mayBeShared, lines }) => ({
      role: 'its files',
      isShared: mayBeShared && !isAlone,
      state: 'idle',
      restarts: 0,
      lines,
    }));
}

function partOf({ log, ...rest }: ContainerState, began: number): Part {
  const all = stripVTControlCharacters(log)
    .split('\n')
    .map((line) => {
      const space = line.indexOf(' ');
      return { at: Date.parse(line.slice(0, space)), text: line.slice(space + 1) };
    });
  const lines = all.flatMap(({ at, text }) => (at >= began ? text : []));
  const startLines = all.flatMap(({ at, text }) => (at < began ? text : []));
  return { ...rest, lines, startLines: all.length < LOG_LINES ? startLines : undefined };
}

/** Its state and its start may be those of an earlier run. */
function asLogAlone({ role, lines }: Part): Part {
  return { role: `the shared ${role}`, isShared: true, state: 'idle', restarts: 0, lines };
}

function tellsOfAFailure(line: string): boolean {
  return hasFailure(line) || namedStatusesIn(line).some((status) => status >= 400);
}

function countsOf(all: readonly Part[], { isFresh }: WatchPlan): PartCounts {
  const count = (...states: Part['state'][]): number => all.filter(({ state }) => states.includes(state)).length;
  const logged = all.flatMap((part) => part.lines).filter((line) => !isDebugLine(line));
  const lines = logged.filter((line) => !tellsOfARead(line));
  const hasStart = isFresh && all.every(({ startLines }) => startLines);
  return {
    running: count('running', 'unhealthy'),
    unhealthy: count('unhealthy'),
    failed: count('failed'),
    done: count('done'),
    restarts: all.reduce((total, { restarts }) => total + restarts, 0),
    logLines: lines.length,
    readLines: logged.length - lines.length,
    writeLines: lines.filter(tellsOfAWrite).length,
    loggedJobs: lines.reduce((total, line) => total + jobsIn(line), 0),
    start: hasStart ? startLogOf(all.flatMap(({ startLines = [] }) => startLines)) : undefined,
  };
}
