import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import type { Host } from '../../system/host';
import { nextWithin, tryTool } from '../../system/run-tool';

/** A container's counters as they are now; undefined once it has ended. */
export interface Cgroup {
  seconds(): number | undefined;
  bytes(): number | undefined;
}

const FIND_COUNTERS = `
counter=cpu.stat root=/sys/fs/cgroup
[[ -e $root/cgroup.controllers ]] || counter=cpuacct.usage root=$root/cpuacct/
files=()
for id; do files+=("$(find "$root" -type d -name "*$id*" -print -quit 2>/dev/null)/$counter"); done`;

/** Answers every line that it is sent, and starts no process to do so. */
const ANSWER_FOREVER = `${FIND_COUNTERS}
while read -r; do
  for file in "\${files[@]}"; do line=; read -r line 2>/dev/null <"$file"; printf '%s,' "$line"; done
  echo
done`;

/** By container id. A kind node's cgroups are this machine's own, unless Docker runs in a virtual machine. */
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
  return {
    seconds: () => secondsIn(textOf(counter)),
    bytes() {
      const used = textOf(`${memory}/${isVersion2 ? 'memory.current' : 'memory.usage_in_bytes'}`);
      const inactive = isVersion2 ? /^inactive_file (\d+)/m : /^total_inactive_file (\d+)/m;
      return used === '' ? undefined : Number(used) - Number(inactive.exec(textOf(`${memory}/memory.stat`))?.[1] ?? 0);
    },
  };
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

function secondsIn(counter: string): number | undefined {
  const [, isMicroseconds, digits] = /^(usage_usec )?(\d+)/.exec(counter) ?? [];
  return digits === undefined ? undefined : Number(digits) / (isMicroseconds ? 1e6 : 1e9);
}

export interface CounterReader {
  /** Each container's CPU seconds. */
  read(): Promise<(number | undefined)[]>;
  close(): Promise<void>;
}

/** Each reading wakes several daemons, which is felt in the slowest requests. */
export function readerInNode(host: Host, node: string, ids: readonly string[]): CounterReader {
  const args = ['exec', '-i', node, 'bash', '-c', ANSWER_FOREVER, 'reader', ...ids];
  const reader = host.programs.start('docker', args, { interactive: true });
  const { stdin, stdout } = reader.process;
  const lines = stdout ? createInterface({ input: stdout })[Symbol.asyncIterator]() : undefined;
  return {
    async read() {
      stdin?.write('\n');
      return String((lines && (await nextWithin(host, lines, 'Docker')).value) ?? '')
        .split(',')
        .map(secondsIn);
    },
    async close() {
      stdin?.end();
      await reader.stop();
    },
  };
}
