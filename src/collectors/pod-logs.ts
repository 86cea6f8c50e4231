import { ExperimentError } from '../errors';
import { pathTo } from '../rig/cluster/api';
import type { Pod } from '../rig/cluster/objects';
import { lifeOf, type PodSelection } from './pod-selection';

interface Log {
  readonly pod: Pod;
  readonly container: string;
}

/** A line's time on its node's own clock, which the runner's may differ from. */
interface Bookmark {
  readonly stamp: string;
  readonly isInWindow: boolean;
}

/** The pods' logs are fetched after the window, since following them would take CPU from it. */
export class PodLogs {
  private readonly selection: PodSelection;
  private readonly bookmarks = new Map<string, Bookmark>();
  private watched: Pod[] = [];

  constructor(selection: PodSelection) {
    this.selection = selection;
  }

  async mark(): Promise<void> {
    this.watched = await this.selection.running();
    await Promise.all(logsOf(this.watched).map((log) => this.bookmark(log, { tailLines: '1' }, false)));
  }

  /** A log that was empty needs a first line, by whose loss its rotation can be seen. */
  async sample(): Promise<void> {
    const empty = logsOf(this.watched).filter((log) => !this.bookmarks.has(keyOf(log)));
    await Promise.all(empty.map((log) => this.bookmark(log, { limitBytes: '64' }, true)));
  }

  async read(): Promise<string[]> {
    const pods = await this.selection.running();
    const lost = this.watched.find((earlier) => !pods.some((pod) => lifeOf(pod) === lifeOf(earlier)));
    if (lost)
      throw new ExperimentError(`${lost.metadata.name} restarted or went away in the window, and its log with it`);
    if (pods.length === 0) throw this.selection.noneMatched();
    const lines = (await Promise.all(logsOf(pods).map((log) => this.linesSinceBookmark(log)))).flat();
    return lines.sort().map((line) => line.slice(line.indexOf(' ') + 1));
  }

  private async linesSinceBookmark(log: Log): Promise<string[]> {
    const bookmark = this.bookmarks.get(keyOf(log));
    const lines = await this.fetch(log, bookmark ? { sinceTime: bookmark.stamp } : {});
    if (!bookmark) return lines;
    const isMarked = (line: string): boolean => line.startsWith(`${bookmark.stamp} `);
    if (!lines.some(isMarked)) {
      throw new ExperimentError(
        `the log of ${log.pod.metadata.name} was rotated in the window, so its first lines are gone; log less, or shorten the load`,
      );
    }
    return bookmark.isInWindow ? lines : lines.slice(lines.findLastIndex(isMarked) + 1);
  }

  private async bookmark(log: Log, query: Record<string, string>, isInWindow: boolean): Promise<void> {
    const [stamp] = (await this.fetch(log, query))[0]?.split(' ') ?? [];
    if (stamp) this.bookmarks.set(keyOf(log), { stamp, isInWindow });
  }

  private async fetch({ pod, container }: Log, query: Record<string, string>): Promise<string[]> {
    const search = new URLSearchParams({ container, timestamps: 'true', ...query });
    return (await this.selection.api.text(`${pathTo(pod)}/log?${search}`)).split('\n').filter(Boolean);
  }
}

function logsOf(pods: readonly Pod[]): Log[] {
  return pods.flatMap((pod) => (pod.spec.containers ?? []).map(({ name }) => ({ pod, container: name })));
}

function keyOf({ pod, container }: Log): string {
  return `${pod.metadata.uid} ${container}`;
}
