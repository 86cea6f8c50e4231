import type * as z from 'zod';
import type { Path, Problem } from '../settings/problems';
import { KNOWN_KEYS_SEPARATOR } from '../settings/values';
import { listed, nearestName, suggestion } from '../words';
import { type Settings, settings } from './schema';

export interface Shape {
  /** Whatever could be read; undefined when too little could. */
  readonly settings?: Settings;
  readonly problems: Problem[];
  /** The entries left out for their mistakes, as text. */
  readonly leftOut: string;
}

const KIND_NAMES: Record<string, string> = {
  string: 'a single value',
  boolean: 'true or false',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
  array: 'a list',
};

/** Checks keys and types. Broken entries are left out, so that the rest can still be checked for meaning. */
export function checkShape(written: unknown): Shape {
  const parsed = settings.safeParse(written, { reportInput: true });
  if (parsed.success) return { settings: parsed.data, problems: [], leftOut: '' };
  const problems = withoutEchoes(parsed.error.issues.flatMap((issue) => explain(issue, [])));
  if (!isMap(written)) return { problems, leftOut: '' };

  const rest = structuredClone(written);
  const leftOut = problems.map(({ path }) => leaveOut(rest, path));
  return { settings: settings.safeParse(rest).data, problems, leftOut: JSON.stringify(leftOut) };
}

function isMap(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function leaveOut(written: Record<PropertyKey, unknown>, [key = '', entry]: Path): unknown {
  const part = written[key];
  if (Array.isArray(part) && typeof entry === 'number') return part.splice(entry, 1, 'placeholder');
  const [owner, name] = isMap(part) && typeof entry === 'string' ? [part, entry] : [written, key];
  const removed = [name, owner[name]];
  delete owner[name];
  return removed;
}

interface ShapeProblem extends Problem {
  /** The key that a stray one was probably meant to be. */
  readonly meant?: Path;
}

/** A misspelt key is also a missing one, which need not be said twice. */
function withoutEchoes(problems: readonly ShapeProblem[]): Problem[] {
  const meant = new Set(problems.map((problem) => problem.meant?.join('\n')));
  return problems.filter(({ path }) => !meant.has(path.join('\n')));
}

function explain(issue: z.core.$ZodIssue, parent: Path): ShapeProblem[] {
  const path = [...parent, ...issue.path];
  const name = String(path.findLast((part) => typeof part === 'string') ?? 'The config');
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => strayKey(key, issue.message.split(KNOWN_KEYS_SEPARATOR), path));
    case 'invalid_key':
      return issue.issues.map(({ message }) => ({ path, atKey: true, message }));
    case 'invalid_value': {
      const fix = suggestion(String(issue.input), issue.values.map(String));
      return [{ path, message: `${name} cannot be ${JSON.stringify(issue.input)}. ${fix}` }];
    }
    case 'invalid_union': {
      const wantsMap = (branch: z.core.$ZodIssue[]): boolean =>
        branch.some((each) => each.path.length > 0 || each.code === 'unrecognized_keys');
      const branch = (isMap(issue.input) ? issue.errors.find(wantsMap) : issue.errors[0]) ?? [];
      return branch.flatMap((each) => explain(each, path));
    }
    case 'invalid_type':
      return [{ path, message: wrongType(name, issue) }];
    default:
      return [{ path, message: issue.message }];
  }
}

function strayKey(key: string, known: readonly string[], parent: Path): ShapeProblem {
  const nearest = nearestName(key, known);
  const fix =
    fixForMisplaced(key, known, parent) ??
    (nearest ? `Did you mean "${nearest}"?` : `The keys here are ${listed(known)}.`);
  const meant = nearest ? [...parent, nearest] : undefined;
  return { path: [...parent, key], atKey: true, message: `Unknown key "${key}". ${fix}`, meant };
}

function fixForMisplaced(key: string, known: readonly string[], parent: Path): string | undefined {
  if (key.includes(' ') && known.includes('run')) return 'Quote a command that holds ": ".';
  const isInsideStep = parent.length > 2 && typeof parent.at(-2) === 'number';
  return key === 'timeout' && isInsideStep
    ? `It goes beside "${String(parent.at(-1))}", and not inside it.`
    : undefined;
}

function wrongType(name: string, { expected, input, message }: z.core.$ZodIssueInvalidType): string {
  const wanted = KIND_NAMES[expected];
  if (input === undefined) return `"${name}" is missing here. Add it.`;
  if (!wanted) return message;
  if (input === null) return `${name} is empty. Give it ${wanted}${expected === 'string' ? ', or "" for none' : ''}.`;
  const found = Array.isArray(input) ? 'a list' : isMap(input) ? 'a map' : JSON.stringify(input);
  return `${name} must be ${wanted}, not ${found}.`;
}
