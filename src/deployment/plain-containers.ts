import type { Host } from '../system/host';
import { tryTool } from '../system/run-tool';
import { logFilesIn } from './container-log-files';
import { type ContainerState, stateAfterExit } from './installation';
import { shortCommand } from './processes';

// No rig knows of a container that a step starts with "docker run -d". One in the foreground logs through its client.

const PRINTED_ID = /^[\da-f]{64}$/gm;
const DETACHED_RUN = /\bdocker\b[^\n;&|]* run\b[^\n;&|]* (?:-[it]*d[it]*|--detach)\b[^\n;&|]*/g;
const NAME = / --name[ =]["']?([\w.${}-]+)/;
const FORMAT = '{{.Id}} {{.State.Status}} {{.State.ExitCode}} {{.State.OOMKilled}} {{.RestartCount}}';

/** `printed` has each step's output by its command. */
export async function plainContainerStates(
  host: Host,
  printed: ReadonlyMap<string, string>,
  expand: (text: string) => string,
  logLines: number,
): Promise<ContainerState[]> {
  const all = [...printed].flatMap(([command, output]) => {
    const runs = command.replaceAll('\\\n', ' ').match(DETACHED_RUN) ?? [];
    const names = runs.flatMap((run) => NAME.exec(run)?.[1] ?? []);
    if (names.length > 0 && names.length === runs.length) return names.map((role) => ({ role, ref: expand(role) }));
    const ids = runs.length > 0 || /\.(ba)?sh\b|\bmake\b/.test(command) ? (output.match(PRINTED_ID) ?? []) : [];
    return ids.map((ref) => ({ role: `"${shortCommand(command)}"`, ref }));
  });
  const states = all.map(async ({ role, ref }): Promise<ContainerState[]> => {
    const found = await tryTool(host, 'docker', ['container', 'inspect', '--format', FORMAT, ref]);
    if (found === undefined) return [];
    const [id = '', status, code, ranOutOfMemory, restarts] = found.trim().split(' ');
    const args = ['-c', 'docker logs "$@" 2>&1', 'logs', '--timestamps', '--tail', String(logLines), id];
    const other = status === 'running' ? status : 'idle';
    const state = status === 'exited' ? stateAfterExit(Number(code), ranOutOfMemory === 'true') : other;
    const log = (await tryTool(host, 'bash', args)) ?? '';
    return [
      { id, role, isShared: false, state, restarts: Number(restarts), log, logFiles: (later) => logFilesIn(later, id) },
    ];
  });
  return (await Promise.all(states)).flat();
}
