import { UsageError } from '../errors';
import { MOST } from '../limits';
import type { Cell } from '../settings/cells';
import type { Problem } from '../settings/problems';
import type { Values } from '../settings/variables';
import { listed, suggestion } from '../words';
import type { Overrides } from './config';
import type { Settings } from './schema';
import type { Source } from './source';

/** Each label along it, with the variables that it sets. */
type Axis = ReadonlyMap<string, Values>;

export const FIXED_DIMENSIONS = ['metric', 'variant', 'stage'];

/** Every combination that `exclude` leaves, the first axis slowest. Without a sweep there is one cell. */
export function resolveCells(
  settings: Settings,
  { source, overrides }: { source: Source; overrides: Overrides },
  variants: { all: readonly string[]; measured: readonly string[] },
  problems: Problem[],
): Cell[] {
  const written = axesIn(settings, source, problems);
  const axes = new Map([...written, ...givenAxes(settings, written, overrides)]);
  const size = [...axes.values()].reduce((product, axis) => product * axis.size, 1);
  if (size > MOST.cells)
    throw new UsageError(`The sweep has ${size} cells, and the most is ${MOST.cells}. Shorten an axis.`);
  const { exclude = [] } = settings;
  const labelsOf = (name: string): string[] =>
    name === 'variant' ? [...variants.all] : [written, axes].flatMap((some) => [...(some.get(name)?.keys() ?? [])]);
  for (const [index, match] of exclude.entries())
    checkMatch(match, ['exclude', index], ['variant', ...written.keys()], labelsOf, problems);

  let cells: Omit<Cell, 'excluded'>[] = [{ labels: {}, vars: {} }];
  for (const [name, axis] of axes) {
    cells = cells.flatMap((cell) =>
      [...axis].map(([label, vars]) => ({
        labels: { ...cell.labels, [name]: label },
        vars: { ...cell.vars, ...vars },
      })),
    );
  }
  const isExcluded = (place: Values): boolean =>
    exclude.some((match) => Object.entries(match).every(([name, label]) => place[name] === label));
  const left = cells
    .map((cell) => ({ ...cell, excluded: variants.all.filter((variant) => isExcluded({ ...cell.labels, variant })) }))
    .filter(
      ({ excluded }) =>
        variants.measured.length === 0 || variants.measured.some((variant) => !excluded.includes(variant)),
    );
  if (left.length === 0)
    problems.push({ path: ['exclude'], atKey: true, message: 'exclude leaves nothing to run. Narrow it.' });
  return left;
}

/** A value that is data, as a template that expands to it. */
function literal(text: string): string {
  return text.replaceAll('$', () => '$$');
}

function axesIn({ sweep = {} }: Settings, source: Source, problems: Problem[]): Map<string, Axis> {
  const owners = new Map<string, string>();
  const entries = Object.entries(sweep).map(([name, values]): [string, Axis] => {
    const object = (message: string): number => problems.push({ path: ['sweep', name], atKey: true, message });
    const points = Array.isArray(values)
      ? values.map((value): [string, Values] => [value, { [name]: value }])
      : source
          .inOrder(['sweep', name], values)
          .map(([label, vars]): [string, Values] => [label, { [name]: literal(label), ...vars }]);
    const axis = new Map(points);
    if (FIXED_DIMENSIONS.includes(name)) object(`"${name}" already means something in tables. Rename the axis.`);
    if (axis.size < points.length) object(`${name} has a value twice. Keep one.`);
    for (const variable of new Set(points.flatMap(([, vars]) => Object.keys(vars)))) {
      if (owners.has(variable))
        object(`${variable} is already set by the axis ${owners.get(variable)}. Rename one of the two.`);
      owners.set(variable, name);
    }
    return [name, axis];
  });
  return new Map(entries);
}

/** An axis with labels can only be narrowed; one of plain values, or a name under `vars`, takes any. */
function givenAxes(
  { sweep = {}, vars = {} }: Settings,
  written: ReadonlyMap<string, Axis>,
  overrides: Overrides,
): [string, Axis][] {
  return Object.entries(overrides.sweep ?? {}).map(([name, labels]) => {
    const known = [...written.keys(), ...Object.keys(vars)];
    if (!known.includes(name)) {
      const fix = known.length > 0 ? suggestion(name, known) : 'Give it a default under vars.';
      throw new UsageError(`${name} cannot be swept: it is neither an axis nor under vars. ${fix}`);
    }
    const labelled = Array.isArray(sweep[name]) ? undefined : written.get(name);
    const points = labels.map((label): [string, Values] => {
      const own = labelled ? labelled.get(label) : { [name]: literal(label) };
      if (!own)
        throw new UsageError(`The axis ${name} has no "${label}". Use ${listed([...(labelled?.keys() ?? [])], 'or')}.`);
      return [label, own];
    });
    return [name, new Map(points)];
  });
}

/** Each key must be one of the `dimensions`, and each value one of its labels. */
export function checkMatch(
  match: Values,
  path: Problem['path'],
  dimensions: readonly string[],
  labelsOf: (dimension: string) => readonly string[],
  problems: Problem[],
): void {
  for (const [name, label] of Object.entries(match)) {
    const [isKnown, labels] = [dimensions.includes(name), [...new Set(labelsOf(name))]];
    if (isKnown && labels.includes(label)) continue;
    const message = isKnown
      ? `There is no ${name} "${label}". ${suggestion(label, labels)}`
      : `There is no axis "${name}". ${suggestion(name, dimensions)}`;
    problems.push({ path: [...path, name], atKey: !isKnown, message, unknownName: isKnown ? label : name });
  }
}
