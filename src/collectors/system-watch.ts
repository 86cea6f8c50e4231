import type { Deployment } from '../deployment/deployment';
import type { ContainerState } from '../deployment/installation';
import type { Processes } from '../deployment/processes';
import { jobsDoneIn, jobsIn, tellsOfARead, workCountedIn } from '../formats/logged-work';
import { failingLinesIn } from '../formats/printed-failures';
import { statusesInText } from '../formats/printed-statuses';
import { groupsOf } from '../groups';
import type { PartCounts, SystemState } from '../measure/system-state';

const LOG_LINES = 2000;
const STREAMS = ['stdout', 'stderr'] as const;

type Part = Omit<ContainerState, 'log'> & { readonly lines: readonly string[] };

/**
 * Call it before the load, since a healthy start may log errors. What it gives tells how the system stands afterwards.
 * What a shared part logs is down to this deployment only if that `isAlone`.
 */
export function watchSystem(
  deployment: Deployment,
  { allowsRestarts, isAlone }: { allowsRestarts: boolean; isAlone: boolean },
): () => Promise<SystemState> {
  const began = Date.now();
  const { processes, sharedProcesses, installation } = deployment;
  const watches = [
    watchProcesses(processes, false),
    ...(isAlone && sharedProcesses ? [watchProcesses(sharedProcesses, true)] : []),
  ];
  return async () => {
    const [containers = [], objects] = await Promise.all([
      installation?.containerStates(LOG_LINES, isAlone),
      installation?.operatedObjects?.(),
    ]);
    const parts = [
      ...containers.map(({ log, ...rest }) => ({ ...rest, lines: linesSince(began, log) })),
      ...watches.flatMap((read) => read()),
    ].map((part) => (part.isShared ? asLogAlone(part) : part));
    const logged = parts.flatMap(({ lines }) => lines);
    return {
      logged: failingLinesIn(logged),
      statuses: statusesInText(logged.join('\n')),
      counts: workCountedIn(logged),
      jobs: jobsDoneIn(logged),
      objects,
      parts: new Map(groupsOf(parts, ({ role }) => role).map((same) => [same[0].role, countsOf(same)])),
      allowsRestarts,
    };
  };
}

function watchProcesses(processes: Processes, isShared: boolean): () => Part[] {
  const offsets = new Map(processes.alive.map((child) => [child, STREAMS.map((stream) => child.sizeOf(stream))]));
  return () =>
    processes.alive.map((child) => {
      const texts = STREAMS.map((stream, at) => child.tail(stream, offsets.get(child)?.[at]));
      const lines = texts.flatMap((text) => text.split('\n')).filter(Boolean);
      return { role: `"${processes.commandOf(child)}"`, isShared, state: 'running', restarts: 0, lines };
    });
}

/** Its state may be that of an earlier run. */
function asLogAlone(part: Part): Part {
  return { ...part, role: `the shared ${part.role}`, state: 'idle', restarts: 0 };
}

function linesSince(ms: number, log: string): string[] {
  return log.split('\n').flatMap((line) => {
    const space = line.indexOf(' ');
    return Date.parse(line.slice(0, space)) >= ms ? line.slice(space + 1) : [];
  });
}

function countsOf(all: readonly Part[]): PartCounts {
  const count = (...states: Part['state'][]): number => all.filter(({ state }) => states.includes(state)).length;
  const lines = all.flatMap((part) => part.lines).filter((line) => !tellsOfARead(line));
  return {
    running: count('running', 'unhealthy'),
    unhealthy: count('unhealthy'),
    failed: count('failed'),
    done: count('done'),
    restarts: all.reduce((total, { restarts }) => total + restarts, 0),
    logLines: lines.length,
    loggedJobs: lines.reduce((total, line) => total + jobsIn(line), 0),
  };
}
