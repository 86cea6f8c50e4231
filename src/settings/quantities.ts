import { ExperimentError } from '../errors';
import { parseDuration } from '../measure/units';

// A setting that names a variable can be read only once that has a value, in the run.

export const isDuration = (written: string): boolean => (parseDuration(written) ?? 0) > 0;
export const isPositive = (written: string): boolean => Number.isFinite(Number(written)) && Number(written) > 0;
export const isCount = (written: string): boolean => isPositive(written) && Number.isSafeInteger(Number(written));
export const DURATION = 'a duration. Write a positive number with its unit, such as 500ms, 30s or 5m';
export const COUNT = 'a count. Write a whole number from 1';

export function milliseconds(written: string): number {
  const parsed = parseDuration(written);
  if (!parsed) throw new ExperimentError(`"${written}" is not ${DURATION}.`);
  return parsed;
}

export function countOf(written: string): number {
  if (!isCount(written)) throw new ExperimentError(`"${written}" is not ${COUNT}.`);
  return Number(written);
}

export function rateOf(written: string): number {
  if (!isPositive(written)) throw new ExperimentError(`"${written}" is not a rate. Give a positive number.`);
  return Number(written);
}
