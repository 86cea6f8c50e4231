import type { Moderated } from './steps';

/** The logarithm of a commit's value over that at the start of the history. */
export interface Level {
  readonly log: number;
  readonly variance: number;
  /** How many gaps lie before it. Across one, nothing is known of the change. */
  readonly gaps: number;
}

/** Adds up one metric's paired changes, commit by commit. */
export class Chain {
  private readonly levels = new Map<string, Level>();
  private readonly bases = new Set<string>();
  private last: Level | undefined;

  /** `isOwn` is false for a change that holds those of earlier commits too, as against a fixed baseline. */
  add(
    commit: string,
    base: string,
    change: Moderated,
    release?: Moderated & { commit: string },
  ): { level: Level; isAfterGap: boolean; isOwn: boolean } {
    const { last } = this;
    const isAfterGap = last !== undefined && !this.levels.has(base);
    const from = this.levels.get(base) ?? { log: 0, variance: 0, ...last, gaps: last ? last.gaps + 1 : 0 };
    const isOwn = !this.bases.has(base);
    this.bases.add(base);
    this.levels.set(base, from);
    const chained = { ...from, log: from.log + change.log, variance: from.variance + change.error ** 2 };
    // Both rest on the same runs of the candidate, so a release that is the base tells nothing new.
    const level = release && release.commit !== base ? this.corrected(chained, release) : chained;
    this.levels.set(commit, level);
    this.last = level;
    return { level, isAfterGap, isOwn };
  }

  /** A measurement against a release spans many links at the error of one, so the two are weighed by their variances. */
  private corrected(chained: Level, { commit, log, error }: Moderated & { commit: string }): Level {
    const release = this.levels.get(commit);
    if (!release) {
      const variance = chained.variance + error ** 2;
      this.levels.set(commit, { ...chained, log: chained.log - log, variance });
      return { ...chained, variance: variance + error ** 2 };
    }
    const ofLinks = Math.max(0, chained.variance - release.variance);
    const weight = release.gaps !== chained.gaps || ofLinks + error === 0 ? 1 : ofLinks / (ofLinks + error ** 2);
    return {
      log: chained.log + weight * (release.log + log - chained.log),
      variance: release.variance + weight * error ** 2,
      gaps: release.gaps,
    };
  }
}
