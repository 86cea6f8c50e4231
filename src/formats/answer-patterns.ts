import { firstOfEach, groupsOf, tally } from '../groups';
import { tellsOfAnAmount } from '../measure/field-names';
import type { Pattern } from '../measure/requests';
import type { Answer as WithValues } from './answer-values';

// What holds of a field although its values never repeat: a list is sorted or has no repeats, a total adds up, or a value fits what was asked for or written.

const MOST_PATTERNS = 200;
/** "item17" names /items/17, but the parts of a hash name nothing. */
const NUMBERED = /^[a-z]+(?=\d+$)/;
const PERCENT_ENCODED = /%[\da-f]{2}/gi;
const BOUND =
  /[?&"]((?:min|max)[\w.]{0,30}|[\w.]{0,30}(?:min|max|[_.][gl]te?|from|to))(?:=|": ?)(\d+(?:\.\d+)?)(?=[&\s,}])/gi;
const PARAMETER = /[?&](\w{1,40})=([\w.-]{1,40})(?=[&\s])/g;
const IS_LOWER = /^min|(min|gte?|from)$/i;
/** Any other value may come twice by chance, and then stay in a list of the latest items. */
const IS_AN_ID = /(["._-](u?u?ids?|sku|key|slug)|[a-z](Id|ID)s?)"$/;
/** By chance, a long text has any short word. */
const LONGEST_VALUE = 300;
const CENT = 0.01;

interface Answer extends WithValues {
  readonly options?: string;
  readonly hasWrite?: boolean;
  readonly hasDeleted?: boolean;
  readonly keptValues?: readonly (readonly [string, boolean])[];
  readonly isRepeat?: boolean;
  /** Those of the message before it. */
  readonly previousFields: WithValues['fields'];
}

interface Case {
  readonly name: string;
  /** An answer that is repeated is no new evidence. */
  readonly id: string;
  readonly holds: boolean;
}

/** By what it would mean if the pattern broke. */
export function patternsIn(answers: readonly Answer[]): Map<string, Pattern> {
  const patterns = groupsOf(
    [
      ...answers.flatMap(againstTheLast),
      ...echoes(answers.map(withOptions)),
      ...answers.flatMap(bounds),
      ...answers.flatMap(parameters),
      ...answers.flatMap(sentValues),
      ...orders(answers),
      ...answers.flatMap(totals),
    ],
    ({ name }) => name,
  ).map((same) => {
    const cases = firstOfEach(same, ({ id }) => id);
    return [same[0].name, { cases: cases.length, held: cases.filter(({ holds }) => holds).length }] as const;
  });
  return new Map(patterns.slice(0, MOST_PATTERNS));
}

const withOptions = (answer: Answer): Answer => ({ ...answer, request: `${answer.request} ${answer.options}` });

/** An answer against the write before it, and a message against those before it. */
function againstTheLast({ hasWrite, hasDeleted, isRepeat, fields, previousFields }: Answer, at: number): Case[] {
  const frozen = previousFields.map(({ name, text }): [string, boolean | undefined] => [
    `${name} staying as it was in the message before`,
    text === undefined ? undefined : fields.some((own) => own.name === name && own.text === text),
  ]);
  const unordered = previousFields.flatMap(({ name, text }): [string, boolean][] => {
    const step = Number(fields.find((own) => own.name === name)?.text) - Number(text);
    return step
      ? [
          [`${name} no longer rising from message to message`, step < 0],
          [`${name} no longer falling from message to message`, step > 0],
        ]
      : [];
  });
  const faults: [string, boolean | undefined][] = [
    ['what was just written missing', hasWrite === undefined ? undefined : !hasWrite],
    ['what was just deleted still being there', hasDeleted],
    ['a message coming a second time', isRepeat],
    ...frozen,
    ...unordered,
  ];
  return faults.flatMap(([name, isBroken]) =>
    isBroken === undefined ? [] : { name, id: String(at), holds: !isBroken },
  );
}

function orders(answers: readonly Answer[]): Case[] {
  return answers
    .flatMap(({ fields }) => fields)
    .flatMap(({ name, items = [] }) => {
      const steps = items
        .slice(1)
        .map((item, at) => Number(item > (items[at] ?? item)) - Number(item < (items[at] ?? item)));
      const id = items.join();
      return steps.some(Boolean)
        ? [
            { name: `${name} no longer in rising order`, id, holds: !steps.includes(-1) },
            { name: `${name} no longer in falling order`, id, holds: !steps.includes(1) },
            ...(IS_AN_ID.test(name)
              ? [{ name: `${name} coming twice in a list`, id, holds: new Set(items).size === items.length }]
              : []),
          ]
        : [];
    });
}

function totals({ fields }: Answer): Case[] {
  const amounts = fields.filter(({ name, isList }) => !isList && tellsOfAnAmount(name));
  return (amounts.length > 0 ? fields : []).flatMap(({ name: list, items = [] }) => {
    const [id, sum] = [items.join(), items.reduce<number>((total, item) => total + Number(item), 0)];
    return (items.length > 1 && !Number.isNaN(sum) ? amounts : []).map(({ name, text }) => ({
      name: `${name} no longer being the sum of ${list}`,
      id,
      holds: Math.abs(Number(text) - sum) < CENT,
    }));
  });
}

function parameters({ request, fields }: Answer): Case[] {
  return [...request.matchAll(PARAMETER)].flatMap(([, parameter, value = '']) =>
    fields
      .filter(({ name }) => name === `"${parameter}"` || name.endsWith(`.${parameter}"`))
      .map(({ name, text = '' }) => ({
        name: `${name} differing from the request's ${parameter}`,
        id: request,
        holds: text
          .toLowerCase()
          .split(',')
          .every((each) => each === value.toLowerCase()),
      })),
  );
}

function sentValues({ request, keptValues = [] }: Answer): Case[] {
  return keptValues.map(([key, holds]) => ({ name: `"${key}" differing from the request's`, id: request, holds }));
}

function bounds({ request, fields }: Answer): Case[] {
  return [...request.matchAll(BOUND)].flatMap(([, parameter = '', limit]) =>
    fields.flatMap(({ name, items = [] }) => {
      const isWithin = (item: string | number): boolean =>
        IS_LOWER.test(parameter) ? Number(item) >= Number(limit) : Number(item) <= Number(limit);
      const id = items.join();
      return items.length > 0
        ? { name: `${name} lying beyond the request's ${parameter}`, id, holds: items.every(isWithin) }
        : [];
    }),
  );
}

function echoes(answers: readonly Answer[]): Case[] {
  const asked = new Map(answers.map(({ request }) => [request, wordsOf(request.replace(PERCENT_ENCODED, ' '))]));
  const counts = tally([...asked.values()].flat());
  const isInEveryRequest = (word: string): boolean => counts.get(word) === asked.size;
  return answers.flatMap(({ request, fields }) => {
    const own = new Set(asked.get(request)?.filter((word) => !isInEveryRequest(word)));
    return (own.size > 0 ? fields : []).flatMap(({ name, text = '', isList }) => {
      const values = isList ? text.split(',') : [text.slice(0, LONGEST_VALUE)];
      const holds = values.every((value) => wordsOf(value).some((word) => own.has(word)));
      // The 1 of /v1/items/1 may well be the id.
      const isUnclear = !holds && values.every((value) => isInEveryRequest(wordsOf(value).join()));
      return isUnclear ? [] : { name: `${name} no longer naming what was asked for`, id: request, holds };
    });
  });
}

function wordsOf(text: string): string[] {
  return [
    ...new Set(
      text
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.map((word) => word.replace(NUMBERED, '')),
    ),
  ];
}
