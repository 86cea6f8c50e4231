/** Spelt so that neither a terminal nor a runner's log finds a command in it, and nothing has to be taken out. */
export function renderJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/(?<=##)\[|[\x7f-\x9f]/g, escaped)}\n`;
}
