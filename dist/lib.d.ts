export interface JudgeInput {
    /** One number a round: times in ms, sizes in bytes, shares as fractions. May be empty for an absolute bar. */
    readonly baseline: readonly number[];
    readonly candidate: readonly number[];
    /** Such as "under 10% higher" or "at least 99%". */
    readonly bar: string;
    /** Needed only by bars that say better, worse or regression. */
    readonly better?: 'lower' | 'higher';
    /** The most rounds that would have been run. Default: the length of the arrays. */
    readonly maxRounds?: number;
    /** How many bars the whole gate has. Default: 1. */
    readonly bars?: number;
}
export interface Judgement {
    readonly verdict: 'pass' | 'fail' | 'inconclusive' | 'error';
    readonly blocking: boolean;
    /** Candidate / baseline - 1; null where there is none. */
    readonly delta: number | null;
    /** Of the relative change, the difference or the candidate's value, as the bar asks; null below three rounds. */
    readonly interval: readonly [number, number] | null;
    /** The rounds that the gate would have used. */
    readonly rounds: number;
    /** Why the verdict is "error"; else null. */
    readonly reason: string | null;
}
/**
 * Judges paired rounds as the gate would, with an interim analysis after each.
 * Throws on a bar or arguments that make no sense; missing or unusable numbers give the verdict "error".
 */
export declare function judge(input: JudgeInput): Judgement;
