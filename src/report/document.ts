import type { Row } from '../results/schema';

// A report before it has a format. All of its text is plain, and each renderer escapes it; only the strings of a Prose are Markdown.

export interface Table {
  readonly kind: 'table';
  readonly hasVerdicts?: boolean;
  readonly head: readonly string[];
  readonly align: readonly ('l' | 'r')[];
  readonly rows: readonly (readonly string[])[];
  /** What each line is of, for a format that can draw the change. */
  readonly changes?: readonly Row[];
}

/** The author's own Markdown, with plain text in it. */
export interface Prose {
  readonly kind: 'prose';
  readonly parts: readonly (string | { readonly text: string })[];
}

export type Block =
  | Table
  | Prose
  | { readonly kind: 'heading' | 'paragraph' | 'code'; readonly text: string }
  | { readonly kind: 'warnings' | 'list'; readonly items: readonly string[] };

export interface Section {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface ReportDocument {
  readonly headline: string;
  readonly blocks: readonly Block[];
  /** Every endpoint and cost. Only a page has the room for them. */
  readonly findings?: readonly Section[];
  /** Folded away where the format can. */
  readonly sections: readonly Section[];
}
