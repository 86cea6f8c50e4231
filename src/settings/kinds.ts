import * as z from 'zod';
import { atMostOneOf, exactlyOneOf, onlyBeside, type Rule } from './rules';
import { section } from './values';

/** One of the things that a section of the config can be, such as a benchmark's driver. The section chooses it by its key. */
export interface Kind<Description, Own = unknown, Section = object, Context = void> {
  readonly key: string;
  readonly schema: z.ZodType<Own>;
  /** More keys of the section, which are refused unless a kind that lists them is chosen. */
  readonly beside?: z.ZodRawShape;
  readonly rules?: readonly Rule[];
  /** Tells the rest of the program what it needs to know, so that nothing else names this kind. */
  describe(own: Own, section: Section, context: Context): Description;
}

export type Keys<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

type Choice = Pick<Kind<unknown>, 'key' | 'schema' | 'beside' | 'rules'>;

/** A section with the keys of `common`, and exactly one of the kinds unless `what` is left out. */
export function sectionOf<Common extends z.ZodRawShape>(
  kinds: readonly Choice[],
  what: string | undefined,
  common: Common,
): z.ZodType<Keys<Common>> {
  const own = Object.fromEntries(kinds.map(({ key, schema }) => [key, schema.optional()]));
  const beside: z.ZodRawShape = Object.assign({}, ...kinds.map((kind) => kind.beside));
  const ownersOf = (name: string): string[] => kinds.flatMap((kind) => (kind.beside?.[name] ? kind.key : []));
  const rules = [
    what ? exactlyOneOf(Object.keys(own), what) : atMostOneOf(Object.keys(own)),
    ...Object.keys(beside).map((name) => onlyBeside(ownersOf(name), [name])),
    ...new Set(kinds.flatMap((kind) => kind.rules ?? [])),
  ];
  const schema: z.ZodType = section({ ...own, ...beside, ...common }).superRefine((written, context) => {
    for (const rule of rules) rule(written, context);
  });
  return schema as z.ZodType<Keys<Common>>;
}

/** Zod transforms a section that has a stray key too, and that key may be the kind's own, misspelt. */
export function onceChecked<Written, Described>(
  describe: (written: Written) => Described,
): (written: Written, context: z.RefinementCtx) => Described {
  return (written, { issues }) => (issues.length > 0 ? z.NEVER : describe(written));
}

/** Of the kind that a checked section has chosen. */
export function describeChosen<Description, Context>(
  kinds: readonly Kind<Description, unknown, object, Context>[],
  written: object,
  context: Context,
): Description & { readonly key: string } {
  const kind = kinds.find(({ key }) => Reflect.get(written, key) !== undefined);
  if (!kind) throw new Error('A section got past the config checks without a kind.');
  return { ...kind.describe(Reflect.get(written, kind.key), written, context), key: kind.key };
}
