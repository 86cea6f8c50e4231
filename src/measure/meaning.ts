import type { FieldReference, Formula } from './formula';
import type { Better } from './units';

/** What is known about a value before anything has run. */
export interface Meaning {
  /** 'ms', 'bytes', '%' for a fraction, a unit of its own such as 'req/s', or '' for a plain count. */
  readonly unit?: string;
  readonly better?: Better;
  readonly isSeries?: boolean;
  /** The source may have a field of its own by this name, in another unit. */
  readonly isAssumed?: boolean;
}

export const TIME: Meaning = { unit: 'ms', better: 'lower' };

export function meaningOf(formula: Formula, ofField: (reference: FieldReference) => Meaning): Meaning {
  switch (formula.kind) {
    case 'number':
      return {};
    case 'field':
      return ofField(formula);
    case 'or':
      return meaningOf(formula.first, ofField);
    case 'total':
      return { ...meaningOf(formula.of, ofField), isSeries: false };
    case 'summary': {
      const { unit, better, isAssumed } = meaningOf(formula.of, ofField);
      if (formula.summary.unit === 'same') return { unit, better, isAssumed };
      if (formula.summary.unit === 'none') return { unit: '' };
      return { unit: '%', better: formula.name === 'cv' ? 'lower' : better };
    }
    case 'arithmetic': {
      const left = meaningOf(formula.left, ofField);
      const right = meaningOf(formula.right, ofField);
      const isSeries = left.isSeries || right.isSeries;
      const keepsUnit = (formula.operator === '+' || formula.operator === '-') && left.unit === right.unit;
      return keepsUnit ? { unit: left.unit, isSeries, isAssumed: left.isAssumed || right.isAssumed } : { isSeries };
    }
  }
}
