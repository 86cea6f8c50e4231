import * as z from 'zod';
import { messageOf } from '../errors';
import { parseDuration, parseShare } from '../measure/units';
import { COUNT, DURATION, isCount, isDuration, isPositive } from './quantities';
import { namesIn } from './variables';

// Checked settings keep the shape they were written in, so they can be checked again once variables have values.

export const KNOWN_KEYS_SEPARATOR = ' ';

// JSON Schema cannot see what a preprocess accepts. So `or` lists the other forms, and `orItem` marks a list whose item may stand alone.
export const SCALAR = { type: ['string', 'number', 'boolean'] };
export const NOTHING = { type: 'null' };

/** A map with fixed keys. Zod's issue for a stray key has no other room for the right ones than its message. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape).join(KNOWN_KEYS_SEPARATOR);
  return z.strictObject(shape, { error: (issue) => (issue.code === 'unrecognized_keys' ? known : undefined) });
}

function isScalar(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

function scalarAs<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (isScalar(value) ? String(value) : value), schema).meta(SCALAR);
}

export const text = scalarAs(z.string());
export const filledText = scalarAs(z.string().regex(/\S/, 'This is empty. Fill it in or remove it.'));
export const textMap = z.record(z.string(), text);

export function filledMap<Value extends z.ZodType>(
  key: z.ZodType<string>,
  value: Value,
): z.ZodType<Record<string, z.output<Value>>> {
  return z.record(key, value).refine((map) => Object.keys(map).length > 0, 'This is empty. Add at least one entry.');
}

function textLike(isValid: (written: string) => boolean, wanted: string): z.ZodType<string> {
  return scalarAs(z.string().refine(isValid, { error: ({ input }) => `"${input}" is not ${wanted}.` }));
}

/** Text that names a variable is let through, to be checked again once that has a value. */
export function templateLike(isValid: (written: string) => boolean, wanted: string): z.ZodType<string> {
  return textLike((written) => namesIn(written).length > 0 || isValid(written), wanted);
}

/** Text that `read` accepts; what it throws is the message. */
export function readableBy(read: (written: string) => unknown): z.ZodType<string> {
  return scalarAs(
    z.string().superRefine((written, context) => {
      try {
        read(written);
      } catch (error) {
        context.addIssue({ code: 'custom', message: messageOf(error) });
      }
    }),
  );
}

export const fixedDuration = textLike(isDuration, DURATION);
export const duration = templateLike(isDuration, DURATION);
export const moment = templateLike(
  (written) => parseDuration(written) !== undefined,
  'a time. Write it with its unit, such as 0s or 30s',
);
export const countFromZero = templateLike(
  (written) => /^\d{1,9}$/.test(written),
  'a count. Write a whole number from 0',
);
export const count = templateLike(isCount, COUNT);
export const rate = templateLike(isPositive, 'a rate. Write the requests a second as a number, such as 300');
export const share = textLike((written) => parseShare(written) !== undefined, 'a share. Write 1% or 0.01, up to 100%');
export const url = textLike(
  (written) =>
    written.startsWith('$') ||
    (/^https?(:\/\/|\$)/i.test(written) && (namesIn(written).length > 0 || URL.canParse(written))),
  'a URL. Start it with http:// or https://, or use a variable such as $URL',
);
export const identifier = textLike(
  (written) => /^[A-Za-z_]\w*$/.test(written),
  'usable as a name. Use letters, digits and _, and do not start with a digit',
);

export function wholeNumber(least: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string =>
    `Write a whole number from ${least}${typeof input === 'string' && /^\d+$/.test(input) ? ', without quotes' : ''}.`;
  return z.int({ error }).min(least, { error });
}

/** Lets a bare value stand for `{key: value}`. */
export function shortFor<Schema extends z.ZodType>(key: string, schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (isScalar(value) ? { [key]: value } : value), schema).meta({ or: [SCALAR] });
}

/** Lets one item stand for a list of one. */
export function listOf<Schema extends z.ZodType>(item: Schema): z.ZodType<z.output<Schema>[]> {
  return z
    .preprocess((value) => (Array.isArray(value) || value === null ? value : [value]), z.array(item))
    .meta({ orItem: true });
}
