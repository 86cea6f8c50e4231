import { tally } from '../../groups';

interface User {
  heardAt?: number;
  /** When its latest iteration ended, if that one did not finish. */
  cutOffAt?: number;
  /** In the iteration under way. */
  sessions: number;
  messages: number;
  /** Of the first message that it has sent since it last got one. */
  sentAt?: number;
}

/** What became of each of k6's virtual users. One that is stuck or hung up on leaves no failure in the samples. */
export class K6Users {
  readonly replies = { count: 0, ms: 0 };
  private readonly byId = new Map<string, User>();
  /** The longest that a user was silent and then went on: before its first sign of life, and after. */
  private readonly longestGap = { first: 0, later: 0 };
  private start: number | undefined;
  private readonly messagesBySession: number[] = [];

  get sessionsByMessages(): Map<number, number> {
    return tally(this.messagesBySession);
  }

  /** `id` is undefined in samples without the system tag "vu". */
  add(metric: string, id: string | undefined, at: number, value: number): void {
    if (id === undefined) return;
    this.start ??= at;
    const user = this.byId.get(id) ?? { sessions: 0, messages: 0 };
    this.byId.set(id, user);
    if (metric.endsWith('_msgs_sent')) {
      user.sentAt ??= at;
      return;
    }
    if (metric.endsWith('_msgs_received') && user.sentAt !== undefined) {
      this.replies.count++;
      this.replies.ms += at - user.sentAt;
      user.sentAt = undefined;
    }
    if (metric === 'data_received') user.cutOffAt = at;
    else {
      const kind = user.heardAt === undefined ? 'first' : 'later';
      this.longestGap[kind] = Math.max(this.longestGap[kind], at - (user.heardAt ?? this.start));
      user.heardAt = at;
    }
    if (metric === 'ws_connecting') user.sessions++;
    else if (metric === 'ws_msgs_received') user.messages += value;
    else if (metric === 'iteration_duration') {
      for (let each = 0; each < user.sessions; each++) this.messagesBySession.push(user.messages / user.sessions);
      this.byId.set(id, { heardAt: at, sessions: 0, messages: 0 });
    }
  }

  /**
   * The users that had been silent for over `leastMs` when k6 cut them off. One may have been idle until just before, so it
   * counts only if no other was silent nearly that long, or if there are more than can just have begun.
   */
  stuck(leastMs: number, justBegun: number): number {
    const silent = [...this.byId.values()].flatMap(({ heardAt, cutOffAt = 0 }) => {
      const ms = cutOffAt - (heardAt ?? this.start ?? 0);
      return ms > leastMs ? { ms, usualMs: this.longestGap[heardAt === undefined ? 'first' : 'later'] } : [];
    });
    return Math.max(silent.filter(({ ms, usualMs }) => ms > 2 * usualMs).length, silent.length - justBegun);
  }
}
