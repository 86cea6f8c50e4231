import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Host } from '../../system/host';
import { tryTool } from '../../system/run-tool';

/** Gives the first line of each container's CPU counter as it is now; an empty one where there is none. */
export interface CounterReader {
  readonly isInstant: boolean;
  read(): Promise<string[]>;
  close(): Promise<void>;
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

/** A kind node is a container, so its cgroups are this machine's own, unless Docker runs in a virtual machine. */
export async function counterReader(host: Host, node: string, ids: readonly string[]): Promise<CounterReader> {
  const found = await tryTool(host, 'bash', ['-c', `${FIND_COUNTERS}\nprintf '%s\\n' "\${files[@]}"`, 'find', ...ids]);
  const files = found?.trim().split('\n') ?? [];
  if (files.length !== ids.length || !files.every((file) => existsSync(file))) return throughDocker(host, node, ids);
  return { isInstant: true, read: async () => files.map(firstLineOf), close: async () => {} };
}

function firstLineOf(file: string): string {
  try {
    return readFileSync(file, 'latin1').split('\n', 1)[0] ?? '';
  } catch {
    // The container has ended.
    return '';
  }
}

/** Each reading wakes several daemons, which is felt in the slowest requests. */
function throughDocker(host: Host, node: string, ids: readonly string[]): CounterReader {
  const args = ['exec', '-i', node, 'bash', '-c', ANSWER_FOREVER, 'reader', ...ids];
  const reader = host.programs.start('docker', args, { interactive: true });
  const { stdin, stdout } = reader.process;
  const lines = stdout ? createInterface({ input: stdout })[Symbol.asyncIterator]() : undefined;
  return {
    isInstant: false,
    async read() {
      stdin?.write('\n');
      return String((await lines?.next())?.value ?? '').split(',');
    },
    async close() {
      stdin?.end();
      await reader.stop();
    },
  };
}
