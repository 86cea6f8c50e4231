import * as z from 'zod';
import { FORMAT_NAMES } from '../../formats/formats';
import { compilePattern } from '../../formats/regex';
import type { Keys } from '../../settings/kinds';
import { exactlyOneOf } from '../../settings/rules';
import { count, filledText, fixedDuration, readableBy, section, shortFor } from '../../settings/values';
import { warmup } from '../description';
import { aroundEach } from '../iteration';

const parse = section({
  format: z
    .enum(FORMAT_NAMES)
    .meta({ or: [{ type: 'object', required: ['regex'] }] })
    .optional()
    .describe('The format, or the tool that wrote it.'),
  regex: readableBy(compilePattern).optional().describe('Instead of a format: each named group is a field.'),
  from: filledText.optional().describe('`stdout` (default), `stderr`, or a file that the command writes.'),
})
  .superRefine(exactlyOneOf(['format', 'regex'], 'parse'))
  .meta({ id: 'parse' });

/** `{format: {regex}}` is the long way to write `{regex}`. */
function liftRegex(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('format' in value)) return value;
  const { format, ...rest } = value;
  return typeof format === 'object' && format !== null && 'regex' in format ? { ...rest, ...format } : value;
}

export const besideRun = {
  parse: z.preprocess(liftRegex, shortFor('format', parse)).optional().describe("How to read `run`'s output."),
  repeat: count.optional().describe('How often `run` runs in one run. Default 1.'),
  timeout: fixedDuration.optional().describe('For one repeat of `run`. Default `1h`.'),
  ...aroundEach,
  warmup,
};

export type RunSettings = Keys<typeof besideRun>;
export type ParseSettings = z.output<typeof parse>;
