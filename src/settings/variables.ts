import { ExperimentError, UsageError } from '../errors';
import { MOST } from '../limits';
import { plural } from '../words';

export const BUILT_IN_VARIABLES = [
  'VARIANT',
  'NAMESPACE',
  'SETUP_NAMESPACE',
  'PORT',
  'SOURCE',
  'REVISION',
  'ROUND',
  'ITERATION',
] as const;

/** Built in too, unless the config has a variable of its own with the name. */
export const DEFAULT_VARIABLES = ['WORKTREE', 'ARTIFACTS'] as const;

export type Values = Readonly<Record<string, string>>;

const IN_CONFIG = /\$(?:\$|\{([A-Za-z_]\w*)\}|([A-Za-z_]\w*))/g;
const IN_MANIFEST = /\$\{\{\s*([A-Za-z_]\w*)\s*\}\}/g;

export function namesIn(text: string): string[] {
  return [...text.matchAll(IN_CONFIG)].flatMap(([, braced, bare]) => braced ?? bare ?? []);
}

export function namesInManifest(text: string): string[] {
  return [...text.matchAll(IN_MANIFEST)].flatMap(([, name]) => name ?? []);
}

/** The three variables that one `expose` entry defines. */
export function exposedNames(name: string): string[] {
  return [name, `${name}_HOST`, `${name}_PORT`];
}

/** Whether a program's text could be reading the variable. */
export function mentions(text: string, name: string): boolean {
  return new RegExp(`\\b${name}\\b`).test(text);
}

export function mapStrings<T>(
  value: T,
  change: (text: string, path: PropertyKey[]) => string,
  path: PropertyKey[] = [],
): T {
  if (typeof value === 'string') return change(value, path) as T;
  if (Array.isArray(value)) return value.map((item, index) => mapStrings(item, change, [...path, index])) as T;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, mapStrings(item, change, [...path, key])]);
  return Object.fromEntries(entries) as T;
}

/** What is known at one point of a run. Templates come from the config and may name other variables; values are data. */
export class Variables {
  /** Templates that name each other twice over would otherwise take exponential time. */
  private readonly expanded = new Map<string, string>();

  constructor(
    private readonly templates: ReadonlyMap<string, string> = new Map(),
    private readonly values: ReadonlyMap<string, string> = new Map(),
  ) {}

  withTemplates(templates: Values): Variables {
    const values = [...this.values].filter(([name]) => !Object.hasOwn(templates, name));
    return new Variables(new Map([...this.templates, ...Object.entries(templates)]), new Map(values));
  }

  with(values: Values): Variables {
    return new Variables(this.templates, new Map([...this.values, ...Object.entries(values)]));
  }

  /** Every name that `text` draws on, directly or through other variables. */
  namesBehind(text: string): Set<string> {
    const names = new Set(namesIn(text));
    for (const name of names) {
      if (!this.values.has(name)) for (const inner of namesIn(this.templates.get(name) ?? '')) names.add(inner);
    }
    return names;
  }

  /** The names that must get a value before `text` can be expanded. */
  lackedBy(text: string): string[] {
    return [...this.namesBehind(text)].filter((name) => !this.values.has(name) && !this.templates.has(name));
  }

  /** Empty if it needs a variable that has no value yet. */
  readonly expandIfKnown = (text: string): string => (this.lackedBy(text).length === 0 ? this.expand(text) : '');

  expand<T>(settings: T): T {
    return mapStrings(settings, (text) =>
      text.replace(IN_CONFIG, (_, braced?: string, bare?: string) => {
        const name = braced ?? bare;
        return name === undefined ? '$' : this.get(name);
      }),
    );
  }

  expandManifest(text: string): string {
    return text.replace(IN_MANIFEST, (_, name: string) => this.get(name));
  }

  environment(): Values {
    const names = [...this.templates.keys(), ...this.values.keys()];
    const ready = names.filter((name) => this.lackedBy(`$${name}`).length === 0);
    return Object.fromEntries(ready.map((name) => [name, this.get(name)]));
  }

  private get(name: string): string {
    const value = this.values.get(name) ?? this.expanded.get(name);
    if (value !== undefined) return value;
    const template = this.templates.get(name);
    if (template === undefined) throw new ExperimentError(`$${name} has no value yet. Set it in an earlier step.`);
    const length = namesIn(template).reduce((total, inner) => total + this.get(inner).length, template.length);
    if (length > MOST.expandedCharacters)
      throw new UsageError(
        `$${name} comes to over ${plural(MOST.expandedCharacters, 'character')}. Put the data in a file.`,
      );
    const text = this.expand(template);
    this.expanded.set(name, text);
    return text;
  }
}

/** Bash would read `$$` and names that are not the config's in its own way, so those stay. */
export function filledIn(command: string, variables: Variables): string {
  const known = variables.environment();
  return command.replace(/\$\{(\w+)\}|\$(\w+)/g, (written, braced?: string, bare?: string) =>
    Object.hasOwn(known, braced ?? bare ?? '') ? String(known[braced ?? bare ?? '']) : written,
  );
}
