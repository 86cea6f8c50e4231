import { listed } from '../words';

/** Prints a prompt and gives the line typed, or nothing once the input has ended. */
export type Ask = (prompt: string) => Promise<string | undefined>;

export interface Candidate<T> {
  readonly value: T;
  readonly label: string;
  /** The sum of the evidence for it. */
  readonly score: number;
}

export interface Question {
  /** To ask on a terminal. */
  readonly prompt: string;
  /** What is being chosen, to start a Check line with. */
  readonly subject: string;
}

/** A lead that one weak sign cannot give. */
const CLEAR_LEAD = 2;
const MOST_OFFERED = 9;
const MOST_NAMED = 5;

/** Makes the choices of one `init`, and keeps what its user should check. */
export class Choices {
  readonly doubts: string[] = [];

  constructor(private ask: Ask | undefined) {}

  doubt(text: string): void {
    this.doubts.push(text);
  }

  /** The best candidate. If others come close, the user picks, or is told of them. */
  async choose<T>({ prompt, subject }: Question, candidates: readonly Candidate<T>[]): Promise<T | undefined> {
    const [best, ...others] = ranked(candidates);
    const rivals = others.filter(({ score }) => best && best.score - score < CLEAR_LEAD);
    if (!best || rivals.length === 0) return best?.value;
    const picked = await this.pick(prompt, [best, ...others]);
    if (!picked) this.doubt(`${subject} is ${best.label}, but it could be ${few(labelsOf(rivals), 'or')}.`);
    return (picked ?? best).value;
  }

  /** Undefined if nobody answers. The first is the default. */
  async pick<T extends { readonly label: string }>(prompt: string, all: readonly T[]): Promise<T | undefined> {
    const offered = all.slice(0, MOST_OFFERED);
    const lines = offered.map(({ label }, index) => `  ${index + 1}. ${label}\n`);
    for (let text = `${prompt}\n${lines.join('')}`; this.ask; text = `Type a number from 1 to ${offered.length}.\n`) {
      const answer = (await this.ask(`${text}Number [1]: `))?.trim();
      if (answer === undefined) this.ask = undefined;
      else if (/^\d*$/.test(answer) && offered[Number(answer || 1) - 1]) return offered[Number(answer || 1) - 1];
    }
    return undefined;
  }
}

/** Best first. Equals keep their order. */
export function ranked<T extends { readonly score: number }>(candidates: readonly T[]): T[] {
  return candidates.toSorted((left, right) => right.score - left.score);
}

/** Adds up the points of the signs that hold. */
export function scoreOf(...signs: readonly (readonly [points: number, holds: unknown])[]): number {
  return signs.reduce((total, [points, holds]) => total + (holds ? points : 0), 0);
}

/** A list that fits a line. */
export function few(items: readonly string[], conjunction = 'and'): string {
  const rest = items.length - MOST_NAMED;
  return listed(rest > 1 ? [...items.slice(0, MOST_NAMED), `${rest} more`] : items, conjunction);
}

export function labelsOf(items: readonly { readonly label: string }[]): string[] {
  return items.map(({ label }) => label);
}
