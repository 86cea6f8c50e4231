import { lifeOf, noneMatched, type Replica, runningIn, type Selection } from '../deployment/selection';
import { ExperimentError } from '../errors';

/** Gives the lines written between `mark` and `read`. */
export interface LogSource {
  mark(): Promise<void>;
  sample?(): Promise<void>;
  read(): Promise<string[]>;
}

interface Log {
  readonly replica: Replica;
  readonly container: string;
  readonly key: string;
}

/** Logs are fetched after the window, since following them would take CPU from it. */
export class ReplicaLogs implements LogSource {
  /** A line's time on its machine's own clock, which the runner's may differ from. */
  private readonly bookmarks = new Map<string, { stamp: string; isInWindow: boolean }>();
  private watched: Replica[] = [];

  constructor(private readonly selection: Selection) {}

  async mark(): Promise<void> {
    this.watched = await runningIn(this.selection);
    await Promise.all(logsOf(this.watched).map((log) => this.bookmark(log, 'last')));
  }

  /** A log that was empty needs a first line, by whose loss its rotation can be seen. */
  async sample(): Promise<void> {
    const empty = logsOf(this.watched).filter(({ key }) => !this.bookmarks.has(key));
    await Promise.all(empty.map((log) => this.bookmark(log, 'first')));
  }

  async read(): Promise<string[]> {
    const replicas = await runningIn(this.selection);
    const lost = this.watched.find((earlier) => !replicas.some((each) => lifeOf(each) === lifeOf(earlier)));
    if (lost) throw new ExperimentError(`${lost.name} restarted or went away in the window, and its log with it`);
    if (replicas.length === 0) throw noneMatched(this.selection);
    const lines = (await Promise.all(logsOf(replicas).map((log) => this.linesSinceBookmark(log)))).flat();
    return lines.sort().map((line) => line.slice(line.indexOf(' ') + 1));
  }

  private async linesSinceBookmark({ replica, container, key }: Log): Promise<string[]> {
    const bookmark = this.bookmarks.get(key);
    const lines = await this.selection.logLines(replica, container, { since: bookmark?.stamp });
    if (!bookmark) return lines;
    const isMarked = (line: string): boolean => line.startsWith(`${bookmark.stamp} `);
    if (!lines.some(isMarked)) {
      throw new ExperimentError(
        `the log of ${replica.name} was rotated in the window, so its first lines are gone; log less, or shorten the load`,
      );
    }
    return bookmark.isInWindow ? lines : lines.slice(lines.findLastIndex(isMarked) + 1);
  }

  private async bookmark({ replica, container, key }: Log, part: 'first' | 'last'): Promise<void> {
    const [stamp] = (await this.selection.logLines(replica, container, part))[0]?.split(' ') ?? [];
    if (stamp) this.bookmarks.set(key, { stamp, isInWindow: part === 'first' });
  }
}

function logsOf(replicas: readonly Replica[]): Log[] {
  return replicas.flatMap((replica) =>
    replica.containers.map((container) => ({ replica, container, key: `${replica.id} ${container}` })),
  );
}
