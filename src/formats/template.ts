export interface Placeholder {
  readonly kind: 'verdict' | 'table' | 'value' | 'delta' | 'unknown';
  readonly names: readonly string[];
  readonly text: string;
  readonly line: number;
}

/** How many names each may take. */
const SHAPES = new Map<string, readonly number[]>([
  ['verdict', [0]],
  ['table', [0, 1]],
  ['value', [2]],
  ['delta', [1]],
]);

/** Prose, and the placeholders in it. Those of other tools, such as `{{ .Values.x }}` and `${{ x }}`, are prose. */
export function splitTemplate(template: string): (string | Placeholder)[] {
  let line = 1;
  return template.split(/((?<!\$)\{\{ *[a-z][^{}\n]*\}\})/).map((text, index) => {
    if (index % 2 === 0) {
      line += text.split('\n').length - 1;
      return text;
    }
    const [, word = '', quoted = ''] = /^\{\{ *(\w+)((?: +"[^"]*")*) *\}\}$/.exec(text) ?? [];
    const names = [...quoted.matchAll(/"([^"]*)"/g)].map(([, name = '']) => name);
    return {
      kind: SHAPES.get(word)?.includes(names.length) ? (word as Placeholder['kind']) : 'unknown',
      names,
      text,
      line,
    };
  });
}
