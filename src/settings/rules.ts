import type * as z from 'zod';
import { listed } from '../words';

export type Rule = (settings: Record<string, unknown>, context: z.RefinementCtx) => void;

export function exactlyOneOf(keys: readonly string[], what: string): Rule {
  return (settings, context) => {
    // A stray key is most likely the missing one misspelt, and has its own message.
    if (context.issues.length > 0) return;
    const [first, second] = keys.filter((key) => settings[key] !== undefined);
    if (first === undefined) context.addIssue({ code: 'custom', message: `${what} needs ${listed(keys, 'or')}.` });
    if (second === undefined) return;
    context.addIssue({ code: 'custom', path: [second], message: `${what} has both ${first} and ${second}. Keep one.` });
  };
}

export function atMostOneOf(keys: readonly string[]): Rule {
  return (settings, context) => {
    const [first, second] = keys.filter((key) => settings[key] !== undefined);
    if (second === undefined) return;
    context.addIssue({
      code: 'custom',
      path: [second],
      message: `${first} and ${second} do not go together. Keep one.`,
    });
  };
}

export function onlyBeside(owner: string | readonly string[], keys: readonly string[]): Rule {
  const owners = [owner].flat();
  return (settings, context) => {
    if (owners.some((each) => settings[each] !== undefined) || hasStrayKey(context)) return;
    for (const key of keys.filter((each) => settings[each] !== undefined)) {
      const message = `${key} only goes beside ${listed(owners, 'or')}. Move or remove it.`;
      context.addIssue({ code: 'custom', path: [key], message });
    }
  };
}

export function needsBeside(owner: string, key: string, what: string): Rule {
  return (settings, context) => {
    if (settings[owner] === undefined || settings[key] !== undefined || hasStrayKey(context)) return;
    context.addIssue({ code: 'custom', message: `${owner} needs "${key}" beside it, ${what}. Add it.` });
  };
}

function hasStrayKey({ issues }: z.RefinementCtx): boolean {
  return issues.some(({ code }) => code === 'unrecognized_keys');
}
