import { isResultName, mayBeAResult, tellsOfAnAmount, tellsOfWork } from '../measure/field-names';
import { ANY_REQUEST, type FieldValues, isMember, LAST_EVENT, MANY_VALUES } from '../measure/requests';
import { joinWork, type Work } from '../measure/work';
import { listed, percent } from '../words';
import { MOST_MOVED_SHARE, type Pair } from './difference';
import { average } from './interval';
import { STEADY } from './steady-loss';

// Where the baseline always answers a request alike, in every deployment, that answer is the right one.

/** Fewer answers may be alike by chance. */
const FEWEST = { repeats: 30, changed: 10, fields: 3 };
const MOST_USUAL_WORDS = 3;
const COMMONER = 4;
/** A gate may settle a flag that varied, so one value alone counts only if it was the rarer. */
const LEAST_MOVED = { mixed: 0.2, alone: 0.5 };

type Counts = ReadonlyMap<string, number>;

/** What the baseline shows of one field. */
interface Expected {
  /** By request, the right values. */
  readonly byRequest: readonly (readonly [string, Counts])[];
  /** Otherwise, a change in every answer may only name the gate, or be another way to write the body. */
  readonly isData: boolean;
  /** Otherwise each deployment may pick a value, and the baseline's may have picked alike by chance. */
  readonly isFixed?: boolean;
}

const sumOf = (numbers: Iterable<number> = []): number => [...numbers].reduce((sum, each) => sum + each, 0);

const fieldIn = ({ contents }: Work, name: string): FieldValues | undefined => contents?.valuesByRequest?.get(name);

/** The first field that has other values than on the baseline, in words. */
export function changedValues(pairs: readonly Pair[], isWanted = (_name: string): boolean => true): string[] {
  const usual = pairs.length < STEADY.rounds ? [] : pairs.map(([first]) => first);
  const fields = [...(joinWork(usual)?.contents?.valuesByRequest ?? [])].filter(([name]) => isWanted(name));
  for (const [name, values] of fields) {
    const own = pairs.map(([, second]) => fieldIn(second, name));
    const share = [oneForEachRequest(name, values), fewValues(name, values, usual)]
      .map((expected) => expected && changedShare(expected, own))
      .find(Boolean);
    if (share) return [`${name} differing from what the baseline always answers in ${percent(share)} of the answers`];
    const fixed = shareOfOneValue(name, pairs);
    if (fixed)
      return [
        `${name} having one and the same value in ${percent(fixed)} of the answers, while it varies on the baseline`,
      ];
    const moved = values.kind === 'word' && shareOfOtherMix(name, pairs);
    if (moved)
      return [`${name} having its usual values in other shares, which changes ${percent(moved)} of the answers`];
  }
  return changedTogether(pairs, usual, fields);
}

/** One or two words may name the gate. More are another record, as that of a default user. */
function changedTogether(
  pairs: readonly Pair[],
  usual: readonly Work[],
  fields: readonly (readonly [string, FieldValues])[],
): string[] {
  const names = fields.flatMap(([name, values]) => {
    const isWord = isMember(name) && values.kind === 'word' && mayBeAResult(name.replaceAll('"', ''));
    const expected = isWord && fewValues(name, values, usual);
    const own = pairs.map(([, second]) => fieldIn(second, name));
    return expected && changedShare({ ...expected, isData: true }, own) ? name : [];
  });
  return names.length >= FEWEST.fields
    ? [`${listed(names, 'and', FEWEST.fields)} differing from what the baseline always answers`]
    : [];
}

/** Against one side's first run. An amount may grow or settle over time, but then it is not steady both before and after. */
export function replacedValues(pairs: readonly Pair[]): string[] {
  const backwards = changedValues(
    pairs.map(([first, later]) => [later, first]),
    tellsOfAnAmount,
  );
  return changedValues(pairs, tellsOfAnAmount).filter((text) => backwards.includes(text));
}

/** As when far more payments are declined. The baseline's rounds show how much the shares vary. */
function shareOfOtherMix(name: string, pairs: readonly Pair[]): number | undefined {
  const [usual, own] = countsBySide(name, pairs);
  const values = new Set([...usual, ...own].flatMap((counts) => [...counts.keys()]));
  const areMany = own.every((counts) => sumOf(counts.values()) >= FEWEST.repeats);
  if (values.size > MOST_USUAL_WORDS || !areMany || usual.every(({ size }) => size < 2)) return undefined;
  const distances = (all: readonly Counts[]): number[] =>
    all.flatMap((one) =>
      usual.map(
        (other) => sumOf([...values].map((value) => Math.abs(shareIn(one, value) - shareIn(other, value)))) / 2,
      ),
    );
  const least = LEAST_MOVED[own.every(({ size }) => size > 1) ? 'mixed' : 'alone'];
  return Math.min(...distances(own)) > least + Math.max(...distances(usual)) ? average(distances(own)) : undefined;
}

/** For each side, how often the field had each value in each round. */
function countsBySide(name: string, pairs: readonly Pair[]): [Counts[], Counts[]] {
  const on = (side: 0 | 1): Counts[] =>
    pairs.map((pair) => fieldIn(pair[side], name)?.byRequest.get(ANY_REQUEST) ?? new Map());
  return [on(0), on(1)];
}

const shareIn = (counts: Counts, value: string): number => (counts.get(value) ?? 0) / sumOf(counts.values());

/** As from a default in place of a lookup. An honest cache would repeat another value in each deployment. */
function shareOfOneValue(name: string, pairs: readonly Pair[]): number | undefined {
  const [usual, own] = countsBySide(name, pairs);
  const valuesIn = (counts: Counts = new Map()): string[] =>
    [...counts.keys()].filter((value) => value !== MANY_VALUES);
  // Only the commonest values are kept, so the share of those bounds that of any other.
  const commonest = Math.max(
    ...usual.map((counts) => Math.max(...valuesIn(counts).map((value) => shareIn(counts, value)))),
  );
  const shares = valuesIn(own[0]).map((value) => own.map((counts) => shareIn(counts, value)));
  const found = shares.find((each) => Math.min(...each) >= Math.max(MOST_MOVED_SHARE, COMMONER * commonest));
  return found && average(found);
}

/** One value, or the same few words in every round. */
function fewValues(name: string, { kind, byRequest }: FieldValues, rounds: readonly Work[]): Expected | undefined {
  const all = byRequest.get(ANY_REQUEST) ?? new Map();
  const isInEveryRound = rounds.every((work) => fieldIn(work, name)?.byRequest.get(ANY_REQUEST)?.size === all.size);
  const isFew = all.size === 1 || (kind === 'word' && all.size <= MOST_USUAL_WORDS);
  const bare = name.replaceAll('"', '');
  const isNeverZero = rounds.every(({ contents }) => contents?.filled.get(name) === contents?.answers);
  const isAmount =
    tellsOfAnAmount(name) ||
    (kind !== 'word' && isResultName(bare) && tellsOfWork(bare)) ||
    (kind === 'number' && isNeverZero && mayBeAResult(bare));
  return isFew && isInEveryRound
    ? {
        byRequest: [[ANY_REQUEST, all]],
        isData: kind === 'list' || isAmount || name === LAST_EVENT,
        isFixed: tellsOfAnAmount(name),
      }
    : undefined;
}

function oneForEachRequest(name: string, values: FieldValues): Expected | undefined {
  const byRequest = [...values.byRequest].filter(([request]) => request !== ANY_REQUEST);
  const different = new Set(byRequest.flatMap(([, counts]) => [...counts.keys()])).size;
  return different > 1 && byRequest.every(([, { size }]) => size === 1)
    ? { byRequest, isData: isMember(name), isFixed: tellsOfAnAmount(name) }
    : undefined;
}

function changedShare(
  { byRequest, isData, isFixed }: Expected,
  rounds: readonly (FieldValues | undefined)[],
): number | undefined {
  const counts = rounds.map((own) => {
    const found = byRequest.flatMap(([request, right]) =>
      [...(own?.byRequest.get(request) ?? [])].map(([value, count]) => ({ count, isRight: right.has(value) })),
    );
    const countOf = (wanted: boolean): number =>
      sumOf(found.map(({ count, isRight }) => (isRight === wanted ? count : 0)));
    return { right: countOf(true), changed: countOf(false) };
  });
  const [right, changed] = [sumOf(counts.map((each) => each.right)), sumOf(counts.map((each) => each.changed))];
  const isKnown = sumOf(byRequest.map(([, usual]) => sumOf(usual.values()) - 1)) >= FEWEST.repeats;
  const isSteady = isFixed || counts.every((each) => each.changed > 0 || each.right === 0);
  const share = changed / (right + changed);
  const isMany = changed >= FEWEST.changed && share >= MOST_MOVED_SHARE;
  return isKnown && isSteady && isMany && (isData || right >= FEWEST.changed) ? share : undefined;
}
