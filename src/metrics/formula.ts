import jsep from 'jsep';
import { messageOf, UsageError } from '../errors';
import { suggestion } from '../words';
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
  | { readonly kind: 'or'; readonly first: Formula; readonly fallback: Formula };

const LONGEST_FORMULA = 2000;
const GRAMMAR = 'A formula has BENCHMARK.FIELD, numbers, + - * /, parentheses and functions such as p95().';

export function parseFormula(text: string): Formula {
  if (text.length > LONGEST_FORMULA) throw new UsageError(`Shorten the formula to ${LONGEST_FORMULA} characters.`);
  let tree: jsep.Expression;
  try {
    tree = jsep(text);
  } catch (error) {
    throw new UsageError(`The formula cannot be read: ${messageOf(error)}. ${GRAMMAR}`);
  }
  const formula = convert(tree);
  if (referencesIn(formula).length === 0) throw new UsageError(`The formula measures nothing. ${GRAMMAR}`);
  return formula;
}

export function referencesIn(formula: Formula): FieldReference[] {
  switch (formula.kind) {
    case 'number':
      return [];
    case 'field':
      return [formula];
    case 'arithmetic':
      return [...referencesIn(formula.left), ...referencesIn(formula.right)];
    case 'summary':
      return referencesIn(formula.of);
    case 'or':
      return [...referencesIn(formula.first), ...referencesIn(formula.fallback)];
  }
}

function convert(expression: jsep.Expression): Formula {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number') return { kind: 'number', value: node.value };
  if (node.type === 'Identifier') {
    throw new UsageError(`"${node.name}" is not a field. Write BENCHMARK.FIELD, such as warm.p99.`);
  }
  if (node.type === 'MemberExpression') {
    const [benchmark = '', ...rest] = pathOf(node);
    return { kind: 'field', benchmark, name: rest.join('.') };
  }
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    return { kind: 'arithmetic', operator: '-', left: { kind: 'number', value: 0 }, right: convert(node.argument) };
  }
  if (node.type === 'BinaryExpression' && isOperator(node.operator)) {
    return { kind: 'arithmetic', operator: node.operator, left: convert(node.left), right: convert(node.right) };
  }
  if (node.type === 'CallExpression' && node.callee.type === 'Identifier') {
    return convertCall(String(node.callee.name), node.arguments.map(convert));
  }
  throw new UsageError(`The formula cannot be read. ${GRAMMAR}`);
}

function convertCall(name: string, [first, second, ...extra]: Formula[]): Formula {
  if (name === 'or') {
    if (!first || !second || extra.length > 0) throw new UsageError('Give or() a value and a fallback: or(a.b, 0).');
    return { kind: 'or', first, fallback: second };
  }
  const summary = seriesFunction(name);
  if (!summary) throw new UsageError(`There is no function "${name}". ${suggestion(name, FUNCTION_NAMES)}`);
  if (!first || second) throw new UsageError(`Give ${name}() exactly one series, such as ${name}(warm.latency).`);
  return { kind: 'summary', name, summary, of: first };
}

function pathOf(expression: jsep.Expression): string[] {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'MemberExpression') {
    const property = node.property as jsep.CoreExpression;
    if (!node.computed && property.type === 'Identifier') return [...pathOf(node.object), property.name];
    if (node.computed && property.type === 'Literal') return [...pathOf(node.object), String(property.value)];
  }
  throw new UsageError('Brackets in a field hold a number or a quoted name, such as warm.status[429].');
}

function isOperator(text: string): text is Operator {
  return ['+', '-', '*', '/'].includes(text);
}
