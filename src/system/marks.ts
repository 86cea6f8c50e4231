import { crc32 } from 'node:zlib';
import { groupOf, processIds, procFile } from './proc';

// A daemon leaves its process group, so it is known by a mark that it inherits. The mark is in its environment, which nginx
// and Redis overwrite, and in its limit on file locks, which Linux hands down and never enforces.

const numberOf = (text: string): string => String(1e8 + (crc32(text) % 8e8));

/** `marker` names the gate, and `owner` the run within it. */
export function markFor(marker: string, owner: string): string {
  return numberOf(marker) + numberOf(owner);
}

/** To go before a command in bash, on the same line. */
export function settingLimit(marker: string): string {
  return `ulimit -S -x "$${marker}" 2>/dev/null || :; `;
}

/** Undefined for a process that the gate did not start, and where there is no /proc. */
export function markOn(marker: string, id: number): string | undefined {
  const inEnvironment = new RegExp(`(?:^|\\0)${marker}=(\\d+)`).exec(procFile(id, 'environ'))?.[1];
  const mark = inEnvironment ?? /^Max file locks +(\d{18}) /m.exec(procFile(id, 'limits'))?.[1];
  // A process that has ended keeps its limits until it is reaped.
  return mark?.startsWith(numberOf(marker)) && groupOf(id) !== undefined ? mark : undefined;
}

/** The gate's processes: all of them, those of one owner, or all but those. */
export function markedProcesses(
  marker: string,
  { only, except, among = processIds() }: { only?: string; except?: string; among?: readonly number[] } = {},
): number[] {
  const [wanted, spared] = [only, except].map((owner) => (owner === undefined ? undefined : markFor(marker, owner)));
  return among.filter((id) => {
    const mark = markOn(marker, id);
    return mark !== undefined && id !== process.pid && mark === (wanted ?? mark) && mark !== spared;
  });
}
