import { WebSocket } from 'undici';
import { ExperimentError } from '../errors';
import { readCpuProfile } from '../formats/profiles/cpuprofile';
import { selectorIn } from '../rigs/rigs';
import { type Host, unlessStopped } from '../system/host';
import type { ProfilerKind, TakenProfile } from './profiler';
import { fetchBytes, type Target, targetSchema, urlsOf } from './target';

type Call = (method: string) => Promise<{ profile?: unknown } | undefined>;

/**
 * V8 charges a loop that it optimised before the profiler started to the caller of its function. Turning coverage on
 * throws all optimised code away, and the warm-up then makes it again.
 */
const START = ['Profiler.enable', 'Profiler.startPreciseCoverage', 'Profiler.stopPreciseCoverage', 'Profiler.start'];

export const inspectorProfiler: ProfilerKind<Target> = {
  key: 'node',
  schema: targetSchema.describe("Node's inspector, such as `127.0.0.1:$INSPECT_PORT`, or `{pods, port}`."),
  describe: (target) => ({
    extension: 'cpuprofile',
    isTimed: false,
    needs: selectorIn(target),
    templates: { node: target },
    async start(host, deployment) {
      const sessions = await Promise.all((await urlsOf(host, deployment, target, '')).map((url) => connect(host, url)));
      for (const method of START) await Promise.all(sessions.map((call) => call(method)));
      const take = async (call: Call, skippedMs: number): Promise<TakenProfile> => {
        const { profile } = (await call('Profiler.stop')) ?? {};
        return { ...readCpuProfile(profile, skippedMs), raw: JSON.stringify(profile) };
      };
      return { stop: (skippedMs) => Promise.all(sessions.map((call) => take(call, skippedMs))) };
    },
  }),
};

/** The session ends with the host. A Node process does not exit while one is open. */
async function connect(host: Host, address: string): Promise<Call> {
  const list = new URL('/json/list', address.replace(/^ws/, 'http'));
  // The address in the list is the one that the process sees, which may be inside a container.
  const [, id] = /"webSocketDebuggerUrl": *"[^"]*\/([\w-]+)"/.exec((await fetchBytes(host, list)).toString()) ?? [];
  if (!id) throw new ExperimentError(`${list.host} is no Node inspector; start the program with --inspect`);
  const socket = new WebSocket(`ws://${list.host}/${id}`);
  host.signal.addEventListener('abort', () => socket.close());
  const waiting: ((result: Awaited<ReturnType<Call>>) => void)[] = [];
  const closed = new Promise<never>((_, reject) => {
    socket.addEventListener('close', () => reject(new ExperimentError(`the inspector at ${list.host} hung up`)));
  });
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(String(data));
    waiting[message.id]?.(message.result);
  });
  const unlessClosed = <T>(promise: Promise<T>): Promise<T> => unlessStopped(host, Promise.race([promise, closed]));
  await unlessClosed(new Promise((resolve) => socket.addEventListener('open', resolve)));
  return (method) =>
    unlessClosed(new Promise((resolve) => socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method }))));
}
