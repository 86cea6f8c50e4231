import { type Content, element, type Markup } from '../markup';

/** Every chart is drawn this wide, about a phone's width, and scaled to its card. */
export const WIDTH = 340;

export function card(title: string, note: string, ...content: Content[]): Markup {
  return element('figure', {}, element('figcaption', {}, element('b', {}, title), note), content);
}

export function canvas(height: number, description: string, ...content: Content[]): Markup {
  return element('svg', { viewBox: `0 0 ${WIDTH} ${height}`, role: 'img', 'aria-label': description }, content);
}

export function label(x: number, y: number, text: string, anchor = 'middle', style?: string): Markup {
  return element('text', { x, y, 'text-anchor': anchor, class: style }, text);
}

export function rule(style: string, [x1, y1]: [number, number], [x2, y2]: [number, number]): Markup {
  return element('line', { class: style, x1, y1, x2, y2 });
}

/** The least and the greatest, apart even when all are one value. */
export function extentOf(values: readonly number[]): [number, number] {
  const low = values.reduce((least, value) => Math.min(least, value));
  const high = values.reduce((most, value) => Math.max(most, value));
  return low < high ? [low, high] : [low, low + (Math.abs(low) || 1)];
}
