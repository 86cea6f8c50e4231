import { firstOfEach, groupsOf } from '../groups';
import type { Results } from '../results/schema';
import type { Warning } from '../warnings';
import { listed, plural } from '../words';
import { arrangeRows } from './arrange';
import { outcomeOf, resultsWithoutARun } from './outcome';

export interface Part {
  readonly path: string;
  readonly results: Results;
}

/** The results of a whole sweep from those of its shards. Anything but exactly one of each is an ERROR. */
export function mergeShards(parts: readonly Part[]): Results {
  const shards = parts.map(({ results }) => results).sort((left, right) => indexOf(left) - indexOf(right));
  const [first] = shards;
  const objection = objectionTo(parts);
  if (objection || !first) {
    const refusal = resultsWithoutARun({
      stage: 'merging the shards',
      message: objection ?? 'There are no shards.',
      output: '',
    });
    return { ...refusal, title: first?.title ?? refusal.title };
  }
  if (first.skipped) return { ...first, shard: undefined };
  const rows = arrangeRows(
    shards.flatMap((shard) => shard.rows),
    first.cells ?? [],
    true,
  );
  const complete = shards.every((shard) => shard.complete);
  const broken = shards.find((shard) => shard.error || !shard.complete);
  const cause = broken?.error ?? { stage: 'the run', message: 'It did not finish.', output: '' };
  const error = broken ? { ...cause, stage: `${cause.stage}, in shard ${indexOf(broken)}` } : null;
  const warnings = shards.flatMap((shard) => shard.warnings).filter(({ code }) => code !== 'shard');
  return {
    ...first,
    shard: undefined,
    acceptedBy: undefined,
    complete,
    ...outcomeOf(rows, complete && !error),
    error,
    pairing: listed([...new Set(shards.map(({ pairing }) => pairing))]),
    cannotInterleave: shards.some(({ cannotInterleave }) => cannotInterleave) || undefined,
    rows,
    warnings: [...otherEdits(parts), ...firstOfEach(warnings, ({ message }) => message)],
    rig: [...rigOf(shards), ['Shards', `${shards.length}, whose times are added up below`]],
    phases: groupsOf(
      shards.flatMap(({ phases }) => phases),
      ({ name }) => name,
    ).map((same) => ({
      name: same[0].name,
      ms: same.reduce((total, { ms }) => total + ms, 0),
    })),
    figures: shards.flatMap(({ figures = [] }) => figures),
    endpoints: shards.flatMap(({ endpoints = [] }) => endpoints),
    costs: shards.flatMap(({ costs = [] }) => costs),
    profiles: shards.flatMap(({ profiles = [] }) => profiles),
    command: first.command?.replace(/ --shard \S+/, ''),
    advice: undefined,
    calibration: first.calibration && shards.flatMap(({ calibration = [] }) => calibration),
    files: [],
  };
}

/** It is no ERROR, since a build may stamp a tracked file differently on each runner. */
function otherEdits([first, ...others]: readonly Part[]): Warning[] {
  const odd = others.find(({ results }) => results.origin?.edits !== first?.results.origin?.edits);
  const message = `${odd?.path} ran with other uncommitted edits than ${first?.path}. If they can change the result, run all the shards again.`;
  return odd ? [{ code: 'other-experiment', message }] : [];
}

function indexOf({ shard }: Results): number {
  return shard?.index ?? 1;
}

function objectionTo(parts: readonly Part[]): string | undefined {
  const [first] = parts;
  const neverRan = parts.find(({ results }) => !results.origin && !results.skipped);
  if (neverRan) {
    const { error } = neverRan.results;
    return error
      ? `${neverRan.path} ended with an error in ${error.stage}: ${error.output || error.message}`
      : `${neverRan.path} is no shard of a sweep.`;
  }
  const traits = {
    command: ({ origin }: Results) => origin?.command,
    commit: ({ origin }: Results) => [origin?.commit, origin?.refs].join(),
    'config, or other flags,': ({ origin }: Results) => origin?.config,
    'number of shards': ({ shard }: Results) => shard?.count ?? 1,
  };
  for (const [trait, of] of Object.entries(traits)) {
    const odd = first && parts.find(({ results }) => of(results) !== of(first.results));
    if (odd) return `${odd.path} is from another ${trait} than ${first.path}. Run all the shards alike.`;
  }
  const [twins] = groupsOf(parts, ({ results }) => String(indexOf(results))).filter((same) => same.length > 1);
  if (twins)
    return `Shard ${indexOf(twins[0].results)} is there more than once: ${listed(twins.map(({ path }) => path))}. Keep one.`;
  const count = first?.results.shard?.count ?? 1;
  const lacking = Array.from({ length: count }, (_, at) => at + 1).filter((index) =>
    parts.every(({ results }) => indexOf(results) !== index),
  );
  return lacking.length > 0
    ? `Of ${plural(count, 'shard')}, there are no results from ${listed(lacking.map(String))}. Run what is missing.`
    : undefined;
}

/** A line on which the shards differ, such as the runner, is given for each. */
function rigOf(shards: readonly Results[]): Results['rig'] {
  const lines = shards.flatMap((shard) => shard.rig.map(([name, text]) => ({ name, text, shard: indexOf(shard) })));
  return groupsOf(lines, ({ name }) => name).flatMap((same): Results['rig'] =>
    same.every(({ text }) => text === same[0].text)
      ? [[same[0].name, same[0].text]]
      : same.map(({ name, text, shard }): [string, string] => [`${name}, shard ${shard}`, text]),
  );
}
