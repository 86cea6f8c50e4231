import * as z from 'zod';
import { settings } from './schema';

/** For editors. It knows the keys and their types; what they mean together is for `validate` to check. */
export function jsonSchema(): unknown {
  return widened({ title: 'perf-gate.yml', ...z.toJSONSchema(settings, { io: 'input', target: 'draft-7' }) });
}

/** Spells out the short forms that values.ts has marked. */
function widened(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(widened);
  if (typeof node !== 'object' || node === null) return node;
  // That of a map only says that its keys are text.
  const { propertyNames: _, ...inner } = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, widened(value)]),
  );
  const { or = [], orItem, description, ...long } = inner;
  const shortForms = [...(or as unknown[]), ...(orItem ? [long.items] : [])];
  return shortForms.length > 0 ? { description, anyOf: [long, ...shortForms] } : inner;
}
