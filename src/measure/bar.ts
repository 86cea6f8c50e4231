import { UsageError } from '../errors';
import { type Better, parseUnit } from './units';

export type Scale = 'relative' | 'difference' | 'absolute';

/** One side of a bar. */
export interface Limit {
  /** 1 when the candidate must stay below the limit, -1 when above. */
  readonly side: 1 | -1;
  /** Whether landing exactly on the limit fails. */
  readonly strict: boolean;
  /** B/A - 1, B - A or B, as the bar's scale says. */
  readonly at: number;
}

export interface Bar {
  readonly text: string;
  /** The short form for tables, such as "≥20% lower". */
  readonly label: string;
  readonly scale: Scale;
  readonly limits: readonly Limit[];
  /** An invariant: checked in every run, with no statistics. */
  readonly everyRun: boolean;
  /** The bars that were joined to it by "or". It holds if any of them does. */
  readonly or?: readonly Bar[];
  readonly isFloor?: boolean;
}

type Comparison = '≥' | '≤' | '<' | '>' | '=' | '±';

/** A bar as written, before its metric gives the words a meaning. */
export interface BarWords {
  readonly text: string;
  readonly comparison: Comparison;
  readonly quantity: string;
  readonly amount: number;
  readonly unit: string;
  readonly direction: string;
  /** It is a difference that "or" joins to a percentage, to excuse changes that are too small to matter. */
  readonly isFloor?: boolean;
}

export interface BarContext {
  /** The metric's unit as written; undefined when nobody said. */
  readonly unit?: string;
  readonly better?: Better;
  readonly everyRun?: boolean;
}

const COMPARISONS: Record<string, Comparison> = {
  'at least': '≥',
  'at most': '≤',
  under: '<',
  over: '>',
  exactly: '=',
  within: '±',
  '>=': '≥',
  '<=': '≤',
  '≥': '≥',
  '≤': '≤',
  '<': '<',
  '>': '>',
  '=': '=',
  '±': '±',
  // As a file in Windows-1252 has it.
  '\uFFFD': '±',
};
const NUMBER = String.raw`[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)?(?:\.\d+)?(?:e[-+]?\d+)?`;
const DIRECTION = 'lower|higher|better|worse|regression|of baseline';
const GRAMMAR = new RegExp(
  `^(${Object.keys(COMPARISONS).join('|')}) ?((${NUMBER}) ?([^\\s\\d,.]\\S*)??)(?: (${DIRECTION}))?$`,
  'i',
);
const DIRECTION_WORD = new RegExp(`^(${DIRECTION})$`, 'i');

/** The bars of "A or B", or the one. */
export function readAlternatives(text: string): BarWords[] {
  const all = text.split(/\s+or\s+/i).map(readBarWords);
  const hasPercentage = all.some((words) => scaleOf(words) === 'relative');
  return all.map((words) => (hasPercentage && scaleOf(words) === 'difference' ? { ...words, isFloor: true } : words));
}

export function resolveAlternatives(all: readonly BarWords[], context: BarContext): Bar {
  const [first, ...or] = all.map((words) => resolveBar(words, context));
  if (!first) throw new RangeError('A bar has no words.');
  return or.length > 0 ? { ...first, or } : first;
}

export function alternativesOf(bar: Bar): Bar[] {
  return [bar, ...(bar.or ?? [])];
}

export function readBarWords(text: string): BarWords {
  const [, comparisonWord = '', quantity = '', digits = '', word = '', lastWord = ''] =
    GRAMMAR.exec(text.trim().replace(/\s+/g, ' ')) ?? [];
  const comparison = COMPARISONS[comparisonWord.toLowerCase()];
  const amount = Number(digits.replaceAll(',', ''));
  if (!comparison || !/\d/.test(digits) || !Number.isFinite(amount)) {
    throw new UsageError(
      `The bar "${text}" cannot be read. Start with at least, at most, under, over, exactly or within, give a quantity, ` +
        'and end with lower, higher, better, worse, regression, of baseline or nothing: "under 10% higher", "under 200ms".',
    );
  }
  // In "at most 5 higher" the only word after the number is the direction.
  if (!lastWord && DIRECTION_WORD.test(word)) {
    return { text, comparison, quantity: digits, amount, unit: '', direction: word.toLowerCase() };
  }
  const unit = /^[×\uFFFD]$/.test(word) ? 'x' : word;
  return { text, comparison, quantity: quantity.trim(), amount, unit, direction: lastWord.toLowerCase() };
}

/** The unit that a bar's own words imply for its metric, such as "ms" for "under 200ms". */
export function impliedUnit(words: BarWords): string | undefined {
  if (words.unit === 'pp') return '%';
  return words.unit === '' || scaleOf(words) === 'relative' ? undefined : words.unit;
}

export function resolveBar(words: BarWords, context: BarContext): Bar {
  const scale = scaleOf(words);
  const limits = limitsOf(words, scale, context);
  if (scale !== 'absolute' && context.everyRun) {
    throw new UsageError(`every-run needs an absolute bar such as "under 200ms", and "${words.text}" is a comparison.`);
  }
  // No amount of sampling shows that a share is exactly 0% or 100%, so such a bar can only be an invariant.
  const isPerfectShare = context.unit === '%' && limits.every(({ side, at }) => at === (side === 1 ? 0 : 1));
  const everyRun = scale === 'absolute' && (words.comparison === '=' || isPerfectShare || context.everyRun === true);
  // Values are shown in whichever unit suits them, so a bare number must say which it is in.
  const implied = words.unit === '' && parseUnit(context.unit ?? '').factor !== 1 ? ` ${context.unit}` : '';
  const label = `${words.comparison}${words.quantity}${implied} ${words.direction}`.trim();
  return { text: words.text, label, scale, limits, everyRun, isFloor: words.isFloor };
}

/** Only the last bits of a float may differ: a count that is off by one must fail. */
const TOLERANCE = 1e-12;

/** Whether one value is within an absolute bar. */
export function meets({ limits }: Pick<Bar, 'limits'>, value: number): boolean {
  return limits.every(({ side, at, strict }) =>
    Math.abs(value - at) <= TOLERANCE * Math.abs(at) ? !strict : side * (value - at) < 0,
  );
}

function scaleOf({ comparison, direction, unit }: BarWords): Scale {
  if (direction === '' && comparison !== '±') return 'absolute';
  return unit === '%' || unit === 'x' ? 'relative' : 'difference';
}

function limitsOf(words: BarWords, scale: Scale, context: BarContext): Limit[] {
  const { text, comparison, direction, unit } = words;
  const amount = amountOf(words, scale, context);
  if (scale !== 'absolute' && amount < 0) {
    throw new UsageError(`Write "${text}" without the minus sign: the words lower and higher give the direction.`);
  }
  if (comparison === '=' && scale !== 'absolute') {
    throw new UsageError(`"${text}" can never be shown: no change is exact. Use "within 5%" or the like.`);
  }
  if (comparison === '=') return both(amount, amount);
  if (comparison === '±') {
    if (unit === 'x' || (direction !== '' && direction !== 'of baseline')) {
      throw new UsageError(`"within" already looks both ways: write "within 5%" or "within 5ms", not "${text}".`);
    }
    return both(-amount, amount);
  }

  const side = comparison === '≤' || comparison === '<' ? 1 : -1;
  const strict = comparison === '<' || comparison === '>';
  if (scale === 'absolute') return [{ side, strict, at: amount }];
  if (direction === 'of baseline') {
    if (scale !== 'relative') throw new UsageError(`In "${text}", give a share or a factor: 50% or 2x of baseline.`);
    return [{ side, strict, at: amount - 1 }];
  }
  if (unit === 'x' && amount < 1) throw new UsageError(`Write "${text}" as a factor "of baseline".`);
  if (wayOf(words, context.better) === 'higher') return [{ side, strict, at: unit === 'x' ? amount - 1 : amount }];
  if (unit === '%' && amount > 1)
    throw new UsageError(`Nothing is over 100% lower. Use a factor, as in "at least 2x lower".`);
  return [{ side: side === 1 ? -1 : 1, strict, at: unit === 'x' ? 1 / amount - 1 : 0 - amount }];
}

function both(least: number, most: number): Limit[] {
  return [
    { side: 1, strict: false, at: most },
    { side: -1, strict: false, at: least },
  ];
}

function wayOf({ text, direction }: BarWords, better: Better | undefined): Better {
  if (direction === 'lower' || direction === 'higher') return direction;
  if (!better) {
    throw new UsageError(
      `"${text}" does not say which way is good. Add "better: lower" or "better: higher", or write lower or higher in the bar.`,
    );
  }
  if (direction === 'better') return better;
  return better === 'lower' ? 'higher' : 'lower';
}

/** The quantity as a plain factor on the relative scale, else in the metric's base unit. */
function amountOf({ text, amount, unit }: BarWords, scale: Scale, context: BarContext): number {
  if (scale === 'relative') return unit === '%' ? amount / 100 : amount;
  const ofMetric = parseUnit(context.unit ?? '');
  if (unit === '') {
    if (ofMetric.base === '%' && Math.abs(amount) > 1) throw new UsageError(`Add % or pp to the number in "${text}".`);
    return amount * ofMetric.factor;
  }
  if (scale === 'absolute' && (unit === 'pp' || (unit === 'x' && context.unit !== 'x'))) {
    throw new UsageError(`"${text}" needs a direction: add lower, higher${unit === 'x' ? ' or of baseline' : ''}.`);
  }
  const ofBar = unit === '%' || unit === 'pp' ? { base: '%', factor: 1 } : parseUnit(unit);
  if (context.unit === undefined) {
    throw new UsageError(
      `The bar is in ${unit}, but the metric's unit is not known. Add "unit:" with the value's unit.`,
    );
  }
  if (ofBar.base !== ofMetric.base) {
    const fix = ofBar.base === '%' ? 'For a change, add lower or higher.' : 'Change one to match the other.';
    throw new UsageError(`"${text}" is in ${unit}, but the metric is in ${context.unit || 'plain numbers'}. ${fix}`);
  }
  return ofBar.base === '%' ? amount / 100 : amount * ofBar.factor;
}
