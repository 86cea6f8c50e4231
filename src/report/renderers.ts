import type { Results } from '../results/schema';
import { renderMarkdown } from './markdown';
import { renderText } from './text';

export const RENDERERS = {
  text: renderText,
  markdown: renderMarkdown,
  json: (results) => `${JSON.stringify(results, null, 2)}\n`,
} satisfies Record<string, (results: Results) => string>;

export type ReportFormat = keyof typeof RENDERERS;
