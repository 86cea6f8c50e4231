import type { Results } from '../results/schema';
import { renderCsv } from './exports/csv';
import { renderBencher, renderGitHubActionBenchmark } from './exports/history';
import { renderJunit } from './exports/junit';
import { renderHtml } from './html/page';
import { renderJson } from './json';
import { renderMarkdown } from './markdown';
import { renderText } from './text';

export const RENDERERS = {
  text: renderText,
  markdown: renderMarkdown,
  json: renderJson,
  html: renderHtml,
  csv: renderCsv,
  junit: renderJunit,
  'github-action-benchmark': renderGitHubActionBenchmark,
  bencher: renderBencher,
} satisfies Record<string, (results: Results) => string>;

export type ReportFormat = keyof typeof RENDERERS;
