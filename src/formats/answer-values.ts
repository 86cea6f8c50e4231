import { hash } from 'node:crypto';
import { groupsOf, sumsOf, tally } from '../groups';
import { tellsOfSaving } from '../measure/field-names';
import { ANY_REQUEST, type Contents, type FieldValues, isMember, MANY_VALUES } from '../measure/requests';
import type { FieldValue } from './answer-fields';

// Which value each field had in the answers to each request, so that the baseline can show what is right.

const HASH_DIGITS = 8;
/** Rarer keys are likely to be ids. */
export const LEAST_SHARE = 0.02;
const MOST = { entries: 600, fields: 30, values: 4, characters: 100 };
const FEWEST_WORDS = 2;
/** Each side has its own. */
const ADDRESS = /\/\/[\w.:-]+|\b(localhost|[\d.]{7,15}):\d+/g;

/** Hashes are saved with the run, since no mask would find a part of a secret. */
export const shortHash = (text: string): string => hash('sha1', text).slice(0, HASH_DIGITS);

export interface Answer {
  /** The same on every side for the same request. */
  readonly request: string;
  readonly fields: readonly FieldValue[];
}

export function valuesOfFields(answers: readonly Answer[]): Required<Pick<Contents, 'values' | 'valuesByRequest'>> {
  const all = answers.flatMap(({ request, fields }) => {
    const asked = shortHash(request);
    return [...fields, ...fields.flatMap(wordingOf)].flatMap(({ name, text, isList }) =>
      text === undefined
        ? []
        : {
            asked,
            name,
            kind: kindOf(text, isList),
            value: text.replace(ADDRESS, ''),
            isOfACache: tellsOfSaving(text.length > MOST.characters ? name : name + text),
          },
    );
  });
  const fields = groupsOf(all, ({ name }) => name).filter(({ length }) => length >= LEAST_SHARE * answers.length);
  const compared = fields.filter((same) => !same.some(({ isOfACache }) => isOfACache)).slice(0, MOST.fields);
  // The lowest hashes, so that both sides keep the same requests.
  const requests = [...new Set(all.map(({ asked }) => asked))].sort().slice(0, MOST.entries / compared.length);
  return {
    values: new Map(
      fields.flatMap((same) =>
        isMember(same[0].name) ? [[same[0].name, new Set(same.map(({ value }) => value)).size]] : [],
      ),
    ),
    valuesByRequest: new Map(
      compared.map((same) => {
        const kept = groupsOf(same, ({ asked }) => asked).filter(([{ asked }]) => requests.includes(asked));
        const byRequest = new Map(kept.map((own) => [own[0].asked, countsOf(own)]));
        return [same[0].name, { kind: same[0].kind, byRequest: byRequest.set(ANY_REQUEST, countsOf(same)) }];
      }),
    ),
  };
}

/** A message such as "Order booked as 17" differs in every answer, and its words do not. */
function wordingOf({ name, text = '', isList }: FieldValue): FieldValue[] {
  const words = text.length > MOST.characters || isList || !isMember(name) ? [] : text.split(' ');
  const kept = words.filter((word) => !/\d/.test(word));
  return kept.length >= FEWEST_WORDS && kept.length < words.length
    ? [{ name: `the wording of ${name}`, text: kept.join(' '), isList }]
    : [];
}

function kindOf(text: string, isList: boolean): FieldValues['kind'] {
  if (isList) return 'list';
  if (/^-?\d+(\.\d+)?$/.test(text)) return 'number';
  return /^\D{1,40}$/.test(text) ? 'word' : 'other';
}

/** The rarer values share one count. */
function countsOf(found: readonly { readonly value: string }[]): Map<string, number> {
  const counts = [...tally(found.map(({ value }) => value))].sort((left, right) => right[1] - left[1]);
  return sumsOf(counts.map(([value, count], at) => [at < MOST.values ? shortHash(value) : MANY_VALUES, count]));
}
