import { stripVTControlCharacters } from 'node:util';
import { parseJson } from './json';
import { FormatError, type Parsed } from './parsed';
import { compilePattern, parseWithRegex } from './regex';

const FORMATS = { json: parseJson } satisfies Record<string, (text: string) => Parsed>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as [FormatName, ...FormatName[]];

export function parseOutput(
  output: string,
  { format = 'json', regex }: { format?: FormatName; regex?: string },
): Parsed {
  const text = stripVTControlCharacters(output).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new FormatError('is empty');
  return regex === undefined ? FORMATS[format](text) : parseWithRegex(text, compilePattern(regex));
}
