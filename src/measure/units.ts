export type Better = 'lower' | 'higher';

/** How a written unit maps to the one that results are kept in: ms, bytes, fractions ("%") or itself. */
export interface Unit {
  readonly base: string;
  readonly factor: number;
}

export const NS_PER_MS = 1e6;

/** U+FFFD is how the µ of a file in Windows-1252 reads. */
const TIME = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, '\uFFFDs': 1e-3, ms: 1, s: 1e3, min: 6e4, h: 3.6e6 };
const SIZE = { B: 1, bytes: 1, kB: 1e3, KB: 1e3, MB: 1e6, GB: 1e9, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };
/** As Kubernetes writes them. */
const QUANTITY = { Ki: SIZE.KiB, Mi: SIZE.MiB, Gi: SIZE.GiB };

const KNOWN = new Map<string, Unit>([
  ...Object.entries(TIME).map(([name, factor]): [string, Unit] => [name, { base: 'ms', factor }]),
  ...Object.entries({ ...SIZE, ...QUANTITY }).map(([name, factor]): [string, Unit] => [
    name,
    { base: 'bytes', factor },
  ]),
  ['rps', { base: 'req/s', factor: 1 }],
]);

export function parseUnit(name: string): Unit {
  return KNOWN.get(name) ?? { base: name, factor: 1 };
}

/** Times and sizes are costs, and rates are gains; other units say nothing. */
export function betterFor(base: string | undefined): Better | undefined {
  if (base === 'ms' || base === 'bytes') return 'lower';
  return base?.endsWith('/s') ? 'higher' : undefined;
}

const DURATION_PART = /(\d+(?:\.\d+)?)\s*(ms|s|min|m|h)\s*/gy;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Milliseconds in `500ms`, `5s` or `1m30s`; undefined for anything else. */
export function parseDuration(text: string): number | undefined {
  const parts = [...text.matchAll(DURATION_PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== text) return undefined;
  const total = parts.reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * parseUnit(unit === 'm' ? 'min' : unit).factor,
    0,
  );
  return total <= LONGEST_TIMER_MS ? total : undefined;
}

/** The fraction in `1%` or `0.01`; undefined outside 0 to 1. */
export function parseShare(text: string): number | undefined {
  const match = /^(\d*\.?\d+)\s*(%?)$/.exec(text);
  if (!match) return undefined;
  const share = Number(match[1]) / (match[2] ? 100 : 1);
  return share <= 1 ? share : undefined;
}
