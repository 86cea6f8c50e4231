import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Host } from './host';
import { startTimeOf, statOf } from './proc';
import { tryTool } from './run-tool';

/** A container's counters as they are now; undefined once it has ended. */
export interface Cgroup {
  seconds(): number | undefined;
  bytes(): number | undefined;
  /** Like `bytes`, or the top of a spike that has come and gone since it was last asked. */
  peakBytes(): number | undefined;
  processes(): ContainerProcess[];
}

export interface ContainerProcess {
  readonly pid: string;
  /** It descends from the container's first, unlike a health check or another command that was run in it. */
  readonly isOwn: boolean;
}

/** The kernel's record of the peak includes the page cache, so only a large rise is taken from it. */
const SPIKE_FACTOR = 1.5;

/** Bash that puts the CPU counter of each container id in its arguments into `files`. */
export const FIND_COUNTERS = `
counter=cpu.stat root=/sys/fs/cgroup
[[ -e $root/cgroup.controllers ]] || counter=cpuacct.usage root=$root/cpuacct/
files=()
for id; do files+=("$(find "$root" -type d -name "*$id*" -print -quit 2>/dev/null)/$counter"); done`;

/** By container id. Containers' cgroups are this machine's own, unless Docker runs in a virtual machine. */
export async function findCgroups(host: Host, ids: readonly string[]): Promise<Map<string, Cgroup>> {
  const found = await tryTool(host, 'bash', ['-c', `${FIND_COUNTERS}\nprintf '%s\\n' "\${files[@]}"`, 'find', ...ids]);
  const files = found?.split('\n') ?? [];
  const all = ids.map((id, index): [string, Cgroup] => [id, cgroupAt(files[index] ?? '')]);
  return new Map(all.filter(([, cgroup]) => cgroup.seconds() !== undefined));
}

/** `counter` is the file with the CPU time, in version 1 or 2 of cgroups. */
export function cgroupAt(counter: string): Cgroup {
  const isVersion2 = basename(counter) === 'cpu.stat';
  const memory = isVersion2 ? dirname(counter) : dirname(counter).replace('/cpuacct/', '/memory/');
  const [usedFile, peakFile] = isVersion2 ? ['current', 'peak'] : ['usage_in_bytes', 'max_usage_in_bytes'];
  const workingSet = (file: string | undefined): number | undefined => {
    const used = textOf(`${memory}/memory.${file}`);
    const inactive = isVersion2 ? /^inactive_file (\d+)/m : /^total_inactive_file (\d+)/m;
    return used === '' ? undefined : Number(used) - Number(inactive.exec(textOf(`${memory}/memory.stat`))?.[1] ?? 0);
  };
  let lastPeak = Number.POSITIVE_INFINITY;
  return {
    seconds: () => secondsIn(textOf(counter)),
    bytes: () => workingSet(usedFile),
    peakBytes() {
      const [now, peak] = [workingSet(usedFile), Number(textOf(`${memory}/memory.${peakFile}`))];
      const top = peak > lastPeak ? (workingSet(peakFile) ?? 0) : 0;
      lastPeak = peak;
      return now !== undefined && top > SPIKE_FACTOR * now ? top : now;
    },
    processes: () =>
      byDescent(
        textOf(`${dirname(counter)}/cgroup.procs`)
          .split('\n')
          .filter(Boolean),
      ),
  };
}

function byDescent(pids: readonly string[]): ContainerProcess[] {
  const byAge = pids.toSorted(
    (left, right) =>
      Number(startTimeOf(Number(left))) - Number(startTimeOf(Number(right))) || Number(left) - Number(right),
  );
  const family = new Set(byAge.slice(0, 1));
  for (const pid of byAge) if (family.has(statOf(pid)[1] ?? '')) family.add(pid);
  return pids.map((pid) => ({ pid, isOwn: family.has(pid) }));
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

export function secondsIn(counter: string): number | undefined {
  const [, isMicroseconds, digits] = /^(usage_usec )?(\d+)/.exec(counter) ?? [];
  return digits === undefined ? undefined : Number(digits) / (isMicroseconds ? 1e6 : 1e9);
}
