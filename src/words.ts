import { stripVTControlCharacters } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 25;

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function listed(items: readonly string[], conjunction = 'and', most = MOST_LISTED): string {
  if (items.length > most) return `${items.slice(0, most).join(', ')} ${conjunction} ${items.length - most} more`;
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** The known name that `typed` is probably a slip for. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lowered = known.map((name) => name.toLowerCase());
  const best = closest(typed.toLowerCase(), lowered);
  const allowed = Math.min(typed.length - 1, best.length - 1, Math.max(2, Math.floor(typed.length / 3)));
  return distance(typed.toLowerCase(), best) <= allowed ? known[lowered.indexOf(best)] : undefined;
}

/** The fix for an unknown name: the nearest one, or else all of them. */
export function suggestion(typed: string, known: readonly string[]): string {
  const nearest = nearestName(typed, known);
  return nearest === undefined ? `Use ${listed(known, 'or')}.` : `Did you mean "${nearest}"?`;
}

export function lastLines(text: string, count = 20): string {
  return text.trimEnd().split(/\r?\n/).slice(-count).join('\n').slice(-4000);
}

/** Without what would move a terminal's cursor, change its state, or turn the text around. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

/** A rough range of times. */
export function showSpan(seconds: readonly number[]): string {
  const show = (value: number): string => (value < 120 ? `${Math.round(value)} s` : `${Math.round(value / 60)} min`);
  return [...new Set(seconds.map(show))].join(' to ');
}

/** To two significant digits. */
export function rounded(value: number): string {
  return Number(value.toPrecision(2)).toLocaleString('en-US');
}

export function percent(share: number): string {
  const isNearlyAll = share > 0.995 && share < 0.9995;
  return `${isNearlyAll ? (share * 100).toFixed(1) : rounded(share * 100)}%`;
}

/** A command that can be pasted into a shell. */
export function shellWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w./=:,@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}
