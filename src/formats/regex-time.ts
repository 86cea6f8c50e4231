import { runInNewContext } from 'node:vm';
import { ExperimentError } from '../errors';
import { REGEX_MS } from '../limits';

/** A regex that backtracks can take years, and only a script's timeout can interrupt one. */
export function withinRegexTime<T>(pattern: string, characters: number, search: () => T): T {
  const timeout = Math.round(REGEX_MS * (1 + characters / 25e6));
  try {
    return runInNewContext('search()', { search }, { timeout });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new ExperimentError(
      `The regex in ${pattern} took over ${Math.round(timeout / 1000)} s. Remove repeats within repeats, such as (a+)+.`,
    );
  }
}
