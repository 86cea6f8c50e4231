import type { Host } from '../system/host';
import { tryTool } from '../system/run-tool';

/** It runs in the container, since only root could read these files from outside. */
const PRINT_OPEN_LOGS = String.raw`ls -l /proc/[0-9]*/fd 2>/dev/null | sed -En 's,^l.w.* -> (/.*(\.log|\.err|_log))$,\1,p' | sort -u |
while read -r file; do [ ! -f "$file" ] || tail -c 1000000 "$file" | grep -I ''; done; :`;

/** The ends of the logs that the processes of a Docker container hold open. Empty if it has no shell. */
export async function logFilesIn(host: Host, id: string): Promise<string> {
  return (await tryTool(host, 'docker', ['exec', id, 'sh', '-c', PRINT_OPEN_LOGS])) ?? '';
}
