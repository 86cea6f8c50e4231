const MOST_DECIMALS = 15;
const SIZES: readonly [number, string][] = [
  [1e9, 'GB'],
  [1e6, 'MB'],
  [1e3, 'kB'],
  [0, 'B'],
];
const TIMES: readonly [number, string][] = [
  [1e4, 's'],
  [0.1, 'ms'],
  [1e-3, 'µs'],
  [0, 'ns'],
];
const TIME_FACTORS: Record<string, number> = { s: 1e3, ms: 1, µs: 1e-3, ns: 1e-6 };

/** `limits` are values that the number must not be rounded onto or across. */
export function showValue(value: number, unit: string | null, limits: readonly number[] = []): string {
  if (unit === '%')
    return `${digits(value * 100, shareDecimals(value * 100), [0, 100, ...limits.map((limit) => limit * 100)])}%`;
  const [factor, name] = scaleFor(Math.abs(value), unit ?? '');
  const scaled = value / factor;
  const size = Math.abs(scaled);
  const decimals = size >= 100 ? Number(name === 'ms') : size >= 10 ? 1 : 2 - Math.floor(Math.log10(size || 1));
  const isTiny = size > 0 && size < 1e-4;
  const scaledLimits = limits.map((limit) => limit / factor);
  const text = isTiny ? tiny(scaled, scaledLimits) : digits(scaled, decimals, [0, ...scaledLimits]);
  return `${text} ${name}`.trim();
}

/** B/A - 1 as a signed percentage, without the % sign. */
export function showChange(change: number, limits: readonly number[] = []): string {
  const percent = change * 100;
  const decimals = Math.abs(percent) >= 100 ? 0 : 1;
  return signed(change, digits(percent, decimals, [0, -100, ...limits.map((limit) => limit * 100)], decimals));
}

/** B/A - 1 as a factor, without the × sign. */
export function showRatio(change: number, limits: readonly number[] = []): string {
  return showValue(change + 1, '', [1, ...limits.map((limit) => limit + 1)]);
}

export function showDifference(difference: number, unit: string | null, limits: readonly number[] = []): string {
  return signed(difference, showValue(difference, unit, limits).replace('%', ' pp'));
}

export function showSeconds(ms: number): string {
  return `${digits(ms / 1000, ms < 10_000 ? 1 : 0, [], ms < 10_000 ? 1 : 0)} s`;
}

function signed(value: number, text: string): string {
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

function scaleFor(size: number, unit: string): [number, string] {
  if (unit === 'bytes') {
    const [factor, name] = SIZES.find(([least]) => size >= least) ?? [1, 'B'];
    return [factor || 1, name];
  }
  if (unit !== 'ms' || size === 0) return [1, unit];
  const [, name = 'ms'] = TIMES.find(([least]) => size >= least) ?? [];
  return [TIME_FACTORS[name] ?? 1, name];
}

/** Near 0% and 100% it is the small remainder that matters, so that keeps two digits. */
function shareDecimals(percent: number): number {
  const remainder = Math.min(Math.abs(percent), Math.abs(100 - percent));
  return remainder < 1e-9 || remainder >= 1 ? 1 : 1 - Math.floor(Math.log10(remainder));
}

/** Floating point leaves dust, and a value within it of a limit is on that limit. */
function sideOf(value: number, limit: number): number {
  return Math.abs(value - limit) <= 1e-10 * Math.max(Math.abs(limit), 1e-2) ? 0 : Math.sign(value - limit);
}

function digits(value: number, fewestDecimals: number, limits: readonly number[], paddedTo = 0): string {
  let decimals = Math.min(fewestDecimals, MOST_DECIMALS);
  const misleads = (): boolean =>
    limits.some((limit) => sideOf(Number(value.toFixed(decimals)), limit) !== sideOf(value, limit));
  while (decimals < MOST_DECIMALS && misleads()) decimals++;
  const [whole = '', fraction = ''] = Math.abs(value).toFixed(decimals).split('.');
  const kept = fraction.replace(/0+$/, '').padEnd(paddedTo, '0');
  const text = `${whole.replace(/\B(?=(\d{3})+$)/g, ',')}${kept && `.${kept}`}`;
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

function tiny(value: number, limits: readonly number[]): string {
  let decimals = 2;
  const misleads = (): boolean =>
    limits.some((limit) => Math.sign(Number(value.toExponential(decimals)) - limit) !== Math.sign(value - limit));
  while (decimals < MOST_DECIMALS && misleads()) decimals++;
  return Number(value.toExponential(decimals)).toExponential().replace(/^-/, '−');
}
