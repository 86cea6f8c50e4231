import type { Deployment } from '../deployment/deployment';
import type { ContainerState } from '../deployment/installation';
import { workCountedIn } from '../formats/printed-counts';
import { failingLinesIn } from '../formats/printed-failures';
import { statusesInText } from '../formats/printed-statuses';
import { groupsOf } from '../groups';
import type { PartCounts, SystemState } from '../measure/system-state';

const LOG_LINES = 2000;
/** A cache saves reads on purpose, so fewer of these lines are no work left undone. */
const OF_A_READ = /\b(GET|HEAD|SELECT|[Qq]uery|[Ll]ookup|miss|MISS)\b/;
const STREAMS = ['stdout', 'stderr'] as const;

type Part = Omit<ContainerState, 'log'> & { readonly lines: readonly string[] };

/** Call it before the load, since a healthy start may log errors. What it gives tells how the system stands afterwards. */
export function watchSystem(deployment: Deployment, allowsRestarts: boolean): () => Promise<SystemState> {
  const began = Date.now();
  const { processes, installation } = deployment;
  const offsets = new Map(processes.alive.map((child) => [child, STREAMS.map((stream) => child.sizeOf(stream))]));
  return async () => {
    const containers = (await installation?.containerStates(LOG_LINES)) ?? [];
    const parts: Part[] = [
      ...containers.map(({ log, ...rest }) => ({ ...rest, lines: linesSince(began, log) })),
      ...processes.alive.map((child): Part => {
        const texts = STREAMS.map((stream, at) => child.tail(stream, offsets.get(child)?.[at]));
        const lines = texts.flatMap((text) => text.split('\n')).filter(Boolean);
        return { role: `"${processes.commandOf(child)}"`, state: 'running', restarts: 0, lines };
      }),
    ];
    const logged = parts.flatMap(({ lines }) => lines);
    return {
      logged: failingLinesIn(logged),
      statuses: statusesInText(logged.join('\n')),
      counts: workCountedIn(logged),
      parts: new Map(groupsOf(parts, ({ role }) => role).map((same) => [same[0].role, countsOf(same)])),
      allowsRestarts,
    };
  };
}

function linesSince(ms: number, log: string): string[] {
  return log.split('\n').flatMap((line) => {
    const space = line.indexOf(' ');
    return Date.parse(line.slice(0, space)) >= ms ? line.slice(space + 1) : [];
  });
}

function countsOf(all: readonly Part[]): PartCounts {
  const count = (...states: Part['state'][]): number => all.filter(({ state }) => states.includes(state)).length;
  return {
    running: count('running', 'unhealthy'),
    unhealthy: count('unhealthy'),
    failed: count('failed'),
    done: count('done'),
    restarts: all.reduce((total, { restarts }) => total + restarts, 0),
    logLines: all.reduce((total, { lines }) => total + lines.filter((line) => !OF_A_READ.test(line)).length, 0),
  };
}
