import { tellsOfQueueLength } from '../measure/field-names';
import { ANY_REQUEST, IN_A_LONG_ANSWER, OF_VARIED_ITEMS } from '../measure/requests';
import { percent, rounded } from '../words';
import { type Difference, FAILURE_FACTOR, FEWEST_EVENTS, MOST_MOVED_SHARE, type Pair } from './difference';

// The ways in which the sampled bodies of two sides' answers can differ.

/** Among many rare fields, one would be missing by chance, so such a field must be gone after many answers. */
const LEAST_USUAL_SHARE = 0.2;
const FEWEST_WITH_A_RARE_FIELD = 20;
/** By how much the values must lose in number: a few will do, if each of the rest is in so many answers. */
const VARIETY = { factor: 10, ofAFew: 3, answersEach: 50 };
/** A short answer may do nothing but name its gate. */
const FEWEST_WORDS = 3;
/** Fewer answers may all say true, or all false, by chance. */
const FEWEST_ALIKE = 100;
const FEWEST_REQUESTS = 10;
const MANY_REQUESTS = 50;
const BY_CHANCE = 1e-4;
const LARGE_SHARE = 0.4;
const SELDOM = 0.25;

/** How far a share must move to count. */
interface Margin {
  readonly share: number;
  readonly standardErrors: number;
}

export const IN_ONE_ROUND: Margin = { share: 0.1, standardErrors: 5 };

function hasMoved(usual: number, own: number, pair: Pair, { share, standardErrors }: Margin): boolean {
  const [before = 0, after = 0] = pair.map(({ contents }) => contents?.answers);
  // Of both samples together, since a small one may have a field in every answer by chance.
  const expected = (usual * before + own * after) / (before + after);
  const variance = expected * (1 - expected) * (1 / before + 1 / after);
  const by = Math.abs(own - usual);
  const count = Math.round(by * after);
  // A probe has too few answers to be so sure.
  const isLarge = by >= LARGE_SHARE && count >= FEWEST_EVENTS;
  const isNew = usual % 1 === 0 && (isLarge || chanceOfAllInOne(count, after, before) < BY_CHANCE);
  return by === 1 || (by > share && (isNew || by > standardErrors * Math.sqrt(variance)));
}

/** Fisher's exact test: that `count` answers of a kind all fell into the sample of `own`, and none into that of `other`. */
function chanceOfAllInOne(count: number, own: number, other: number): number {
  return Array.from({ length: count }, (_, at) => (own - at) / (own + other - at)).reduce((all, each) => all * each, 1);
}

const moreAnswers =
  (key: 'withErrors' | 'malformed', what: string, margin: Margin): Difference =>
  (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(
      ({ contents }) => contents && (contents[key] ?? Number.NaN) / contents.answers,
    );
    const mark = key === 'withErrors' && newMarkIn(pair);
    return second > first && hasMoved(first, second, pair, margin)
      ? [percent(first), `${percent(second)} of the good answers ${what}${mark ? `, going by ${mark},` : ''}`]
      : undefined;
  };

function newMarkIn([{ contents: first }, { contents: second }]: Pair): string | undefined {
  return [...(second?.failureMarks?.keys() ?? [])].find((mark) => !first?.failureMarks?.has(mark));
}

function lossOf(name: string): string {
  if (name.endsWith(OF_VARIED_ITEMS)) return 'hardly differing';
  return name.includes(': ') ? 'changed' : 'empty, zero or missing';
}

/** An answer that was too long to keep may have had the field. */
const emptyField =
  (margin: Margin): Difference =>
  (pair) => {
    const [{ contents: first }, { contents: second }] = pair;
    if (!first || !second) return undefined;
    for (const [name, count] of first.filled) {
      const unknown = name.endsWith(IN_A_LONG_ANSWER) ? second.answers - second.cut : second.cut;
      const [usual, own] = [count / first.answers, ((second.filled.get(name) ?? 0) + unknown) / second.answers];
      // A field that turns true in every answer may only name the gate.
      const isSettled = usual === 1 && count >= FEWEST_ALIKE && (own > 0 || name.endsWith('true'));
      if (/: (true|false)$/.test(name) && !isSettled) continue;
      if (tellsOfQueueLength(name)) continue;
      const isGone =
        own === 0 &&
        !name.includes(': ') &&
        usual * Math.min(first.answers, second.answers) >= FEWEST_WITH_A_RARE_FIELD;
      if (isGone && usual < 0.5) return [`${percent(usual)} of them`, `${name} having a value in none of the answers`];
      if (isGone || (usual > LEAST_USUAL_SHARE && own < usual && hasMoved(usual, own, pair, margin)))
        return [percent(1 - usual), `${name} ${lossOf(name)} in ${percent(1 - own)} of the answers`];
    }
    return undefined;
  };

/** A placeholder or a login page can have the status, the type and the size of the real one. */
export const otherText: Difference = (pair) => {
  const [{ contents: first }, { contents: second }] = pair;
  if (!first?.words || !second) return undefined;
  const usual = [...first.words].filter(([, count]) => count > LEAST_USUAL_SHARE * first.answers);
  const losses = usual.flatMap(([word, count]) => {
    const share = count / first.answers;
    const own = (second.words?.get(word) ?? 0) / second.answers;
    return own < share && hasMoved(share, own, pair, IN_ONE_ROUND) ? 1 - own / share : [];
  });
  return losses.length >= FEWEST_WORDS && losses.length * 2 > usual.length
    ? ['none', `${percent(Math.min(...losses))} of the answers lacking most of the usual words`]
    : undefined;
};

/** A page's frame has most of its words. Those that are gone from every answer may only be reworded. */
export const lostPart: Difference = (pair) => {
  const [{ contents: first }, { contents: second }] = pair;
  // The cut of a long page moves with its length.
  if (!first?.words || !second || first.answers < FEWEST_ALIKE || second.cut > 0) return undefined;
  const losses = [...first.words].flatMap(([word, count]) => {
    const own = (second.words?.get(word) ?? 0) / second.answers;
    return count === first.answers && own > 0 && hasMoved(1, own, pair, IN_ONE_ROUND) ? 1 - own : [];
  });
  return losses.length >= FEWEST_WORDS
    ? [
        'none',
        `${percent(Math.min(...losses))} of the answers lacking ${losses.length} words that the baseline always has`,
      ]
    : undefined;
};

/** As from a cache whose key lacks a part of the request. */
const sameAnswers: Difference = ([{ contents: first }, { contents: second }]) => {
  const [usual = Number.NaN, own = Number.NaN] = [first, second].map((each) => {
    const { distinctRequests = 0, distinctBodies = 0 } = each ?? {};
    return distinctRequests >= FEWEST_REQUESTS ? 1 - distinctBodies / distinctRequests : undefined;
  });
  const isSure = usual === 0 && (second?.distinctRequests ?? 0) >= MANY_REQUESTS;
  return own - usual > (isSure ? LEAST_USUAL_SHARE : 0.5)
    ? [percent(usual), `${percent(own)} of the requests getting the same answer as a different one`]
    : undefined;
};

/** As from a cache that ignores who asks, a default in place of a lookup, or a total after writes that were dropped. */
export const sameValue: Difference = ([{ contents: first }, { contents: second }]) => {
  if (!first || !second) return undefined;
  for (const [name, usual] of first.values ?? []) {
    const own = second.values?.get(name) ?? Number.NaN;
    const [before = Number.NaN, after = Number.NaN] = [first, second].map(({ filled }) => filled.get(name));
    const fewerAnswers = Math.max(1, before / after);
    const factor = after >= VARIETY.answersEach * own ? VARIETY.ofAFew : VARIETY.factor;
    if (usual >= factor * own * fewerAnswers)
      return [`${rounded(usual / own)} times as many different values`, `${name} hardly changing,`];
  }
  return undefined;
};

/** As from a count of open jobs that no longer goes down. A constant that starts to vary may only be a new id. */
export const runawayValue: Difference = ([{ contents: first }, { contents: second }]) => {
  if (!first || !second) return undefined;
  for (const [name, usual] of first.values ?? []) {
    const own = second.values?.get(name) ?? Number.NaN;
    const isSometimesZero = (first.filled.get(name) ?? 0) < first.answers;
    const varies = isSometimesZero || (first.valuesByRequest?.get(name)?.byRequest.get(ANY_REQUEST)?.size ?? 0) > 1;
    if (varies && own >= VARIETY.factor * usual * Math.max(1, second.answers / first.answers))
      return ['a few', `${name} taking ever new values`];
  }
  return undefined;
};

/** Only a part of a long answer is read, so the true share may be larger. */
export const newFailureMark =
  (margin: Margin): Difference =>
  (pair) => {
    const [{ contents: first }, { contents: second }] = pair;
    if (!first?.failureMarks || !second) return undefined;
    for (const [mark, count] of second.failureMarks ?? []) {
      const [usual, own] = [(first.failureMarks.get(mark) ?? 0) / first.answers, count / second.answers];
      if (own > FAILURE_FACTOR * usual && hasMoved(usual, own, pair, margin))
        return [percent(usual), `${mark} in ${second.cut > 0 ? 'at least ' : ''}${percent(own)} of the good answers`];
    }
    return undefined;
  };

/** The baseline shows the pattern by never breaking it, or by seldom breaking one that the other side hardly keeps. */
export const brokenPattern: Difference = ([{ contents: first }, { contents: second }]) => {
  for (const [name, usual] of first?.patterns ?? []) {
    const { cases = 0, held = 0 } = second?.patterns?.get(name) ?? {};
    const [broken, share] = [cases - held, 1 - held / cases];
    const usualShare = 1 - usual.held / usual.cases;
    const isNew =
      usualShare === 0 && share >= MOST_MOVED_SHARE && chanceOfAllInOne(broken, cases, usual.cases) < BY_CHANCE;
    const isReversed = usualShare < SELDOM && share > 1 - SELDOM && Math.min(cases, usual.cases) >= MANY_REQUESTS;
    if (isNew || isReversed) return [percent(usualShare), `${name} in ${percent(share)} of the answers`];
  }
  return undefined;
};

export const inContents = (margin: Margin): Difference[] => [
  moreAnswers('withErrors', 'telling of an error', margin),
  moreAnswers('malformed', 'being cut off, blank or not what their headers say', margin),
  emptyField(margin),
  sameAnswers,
];
