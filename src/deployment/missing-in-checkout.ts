import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { ExperimentError } from '../errors';

export interface Folders {
  /** The config's folder in a variant's own checkout. */
  readonly folder: string;
  /** The same in the working tree. */
  readonly configFolder: string;
}

/** Adds to a failure that it names a file which the working tree has and the variant's commit lacks, if it does. */
export function explainedByCheckout<Thrown>(
  error: Thrown,
  { folder, configFolder }: Folders,
): Thrown | ExperimentError {
  if (folder === configFolder || !(error instanceof ExperimentError) || error.message.includes('$WORKTREE/'))
    return error;
  const words = `${error.message} ${error.output}`.match(/[\w./@+~-]*[\w@+~-]/g) ?? [];
  const lacking = words
    .map((word) => relative(folder, resolve(folder, word)))
    .find((path) => !existsSync(resolve(folder, path)) && existsSync(resolve(configFolder, path)));
  if (lacking === undefined) return error;
  return new ExperimentError(
    `${error.message.replace(/\.$/, '')}. ${lacking} is in the working tree, but not in the commit that this variant runs from. To use the working tree's, write $WORKTREE/${lacking}. If it is generated, make it under "build".`,
    error.output,
  );
}
