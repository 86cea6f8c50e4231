import jsep from 'jsep';
import { messageOf, UsageError } from '../errors';
import { MOST } from '../limits';
import { nearestName, suggestion } from '../words';
import { FUNCTION_NAMES, type SeriesFunction, seriesFunction } from './functions';

export type Operator = '+' | '-' | '*' | '/';

export interface FieldReference {
  readonly kind: 'field';
  readonly benchmark: string;
  readonly name: string;
}

export type Formula =
  | { readonly kind: 'number'; readonly value: number }
  | FieldReference
  | { readonly kind: 'arithmetic'; readonly operator: Operator; readonly left: Formula; readonly right: Formula }
  | { readonly kind: 'summary'; readonly name: string; readonly summary: SeriesFunction; readonly of: Formula }
  | { readonly kind: 'total'; readonly of: Formula }
  | { readonly kind: 'or'; readonly first: Formula; readonly fallback: Formula };

const GRAMMAR = 'A formula has fields, numbers, + - * /, parentheses and functions such as p95().';

/** `only` names the one source that every field is from, where there are no benchmarks to choose among. */
export function parseFormula(text: string, only?: string): Formula {
  if (text.length > MOST.formulaCharacters)
    throw new UsageError(`Shorten the formula to ${MOST.formulaCharacters} characters.`);
  let tree: jsep.Expression;
  try {
    tree = jsep(text);
  } catch (error) {
    throw new UsageError(`The formula cannot be read: ${messageOf(error)}. ${GRAMMAR}`);
  }
  const formula = convert(tree, only);
  if (referencesIn(formula).length === 0) throw new UsageError(`The formula measures nothing. ${GRAMMAR}`);
  const totals = totalsIn(formula);
  if (totals.length > 0 && totals.flatMap(referencesIn).length !== referencesIn(formula).length) {
    throw new UsageError(
      'total() is one number for the whole gate. Put every field of this formula in exactly one total().',
    );
  }
  return formula;
}

/** The formula and all of its parts. */
function partsOf(formula: Formula): Formula[] {
  const parts: Formula[] = [];
  rewrite(formula, (part) => void parts.push(part));
  return parts;
}

export function referencesIn(formula: Formula): FieldReference[] {
  return partsOf(formula).filter((part) => part.kind === 'field');
}

/** What each total() in the formula adds up. */
export function totalsIn(formula: Formula): Formula[] {
  return partsOf(formula).flatMap((part) => (part.kind === 'total' ? [part.of] : []));
}

/** What each drift() and slope() in the formula follows. */
export function trendsIn(formula: Formula): Formula[] {
  return partsOf(formula).flatMap((part) => (part.kind === 'summary' && part.summary.needsOrder ? [part.of] : []));
}

/** A copy in which each part that `replace` gives another for is replaced, from left to right. */
export function rewrite(formula: Formula, replace: (part: Formula) => Formula | undefined): Formula {
  const replaced = replace(formula);
  if (replaced) return replaced;
  switch (formula.kind) {
    case 'number':
    case 'field':
      return formula;
    case 'arithmetic':
      return { ...formula, left: rewrite(formula.left, replace), right: rewrite(formula.right, replace) };
    case 'summary':
    case 'total':
      return { ...formula, of: rewrite(formula.of, replace) };
    case 'or':
      return { ...formula, first: rewrite(formula.first, replace), fallback: rewrite(formula.fallback, replace) };
  }
}

function convert(expression: jsep.Expression, only: string | undefined): Formula {
  const node = expression as jsep.CoreExpression;
  const inner = (part: jsep.Expression): Formula => convert(part, only);
  if (node.type === 'Literal' && typeof node.value === 'number') return { kind: 'number', value: node.value };
  if (only !== undefined && ['Identifier', 'MemberExpression', 'Literal'].includes(node.type)) {
    return { kind: 'field', benchmark: only, name: pathOf(node).join('.') };
  }
  if (node.type === 'Identifier') {
    throw new UsageError(`"${node.name}" is not a field. Write BENCHMARK.FIELD, such as warm.p99.`);
  }
  if (node.type === 'MemberExpression') {
    const [benchmark = '', ...rest] = pathOf(node);
    return { kind: 'field', benchmark, name: rest.join('.') };
  }
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    return { kind: 'arithmetic', operator: '-', left: { kind: 'number', value: 0 }, right: inner(node.argument) };
  }
  if (node.type === 'BinaryExpression' && isOperator(node.operator)) {
    return { kind: 'arithmetic', operator: node.operator, left: inner(node.left), right: inner(node.right) };
  }
  if (node.type === 'CallExpression' && node.callee.type === 'Identifier') {
    const name = String(node.callee.name);
    if (only !== undefined && !seriesFunction(name) && !nearestName(name, FUNCTION_NAMES))
      throw new UsageError(
        `There is no function "${name}". Put a field with spaces or brackets in its name in double quotes.`,
      );
    return convertCall(name, node.arguments.map(inner));
  }
  const fix = node.type === 'CallExpression' ? 'Write a percentile as warm.p95, or as p95(warm.latency).' : GRAMMAR;
  throw new UsageError(`The formula cannot be read. ${fix}`);
}

function convertCall(name: string, [first, second, ...extra]: Formula[]): Formula {
  if (name === 'or') {
    if (!first || !second || extra.length > 0) throw new UsageError('Give or() a value and a fallback: or(a.b, 0).');
    return { kind: 'or', first, fallback: second };
  }
  const summary = seriesFunction(name);
  if (!summary && name !== 'total')
    throw new UsageError(`There is no function "${name}". ${suggestion(name, FUNCTION_NAMES)}`);
  if (!first || second) throw new UsageError(`Give ${name}() exactly one series, such as ${name}(warm.latency).`);
  return summary ? { kind: 'summary', name, summary, of: first } : { kind: 'total', of: first };
}

function pathOf(expression: jsep.Expression): string[] {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'Literal') return [String(node.value)];
  if (node.type === 'MemberExpression') {
    const property = node.property as jsep.CoreExpression;
    if (property.type === (node.computed ? 'Literal' : 'Identifier'))
      return [...pathOf(node.object), ...pathOf(property)];
  }
  throw new UsageError('Brackets in a field hold a number or a quoted name, such as warm.status[429].');
}

function isOperator(text: string): text is Operator {
  return ['+', '-', '*', '/'].includes(text);
}
