import { hasNews } from '../analysis/news';
import { DEFAULT_GATE } from '../github/artifact-name';
import type { Client } from '../github/client';
import { COMMENT_CHARACTERS, StickyComments } from '../github/comment';
import type { WorkflowRun } from '../github/event';
import { CommitStatus, type StatusState } from '../github/status';
import { gistOf } from '../report/headline';
import { renderMarkdownWithin } from '../report/markdown';
import type { Results } from '../results/schema';
import type { ReportingInputs } from './inputs';

export function measuringNotice({ url }: WorkflowRun): string {
  return `### ⏳ Measuring the latest commit\n\nFollow [the run](${url}).\n`;
}

export function unfinishedNotice({ url }: WorkflowRun): string {
  return `### 🚨 The gate did not finish\n\n[The run](${url}) was cancelled or ended early, so there is no verdict on the latest commit.\n`;
}

/** Each is a warning, or undefined if all went well. */
export interface PostingErrors {
  readonly comment: string | undefined;
  readonly status: string | undefined;
}

/** What one gate shows on the pull request: its comment and its commit status, as far as there are any. */
export class Notices {
  private readonly gate: string;
  private readonly comments: StickyComments | undefined;
  private readonly status: CommitStatus | undefined;
  private readonly fail: boolean;
  private readonly isQuiet: boolean;

  constructor(
    client: Client | undefined,
    private readonly run: WorkflowRun,
    { gate, comment, status, fail, shard, mode }: ReportingInputs,
  ) {
    this.gate = gate;
    this.fail = fail;
    this.isQuiet = comment === 'changes';
    if (!client || shard || mode === 'bisect') return;
    if (comment && run.pullRequest !== undefined) this.comments = new StickyComments(client, run, run.pullRequest);
    const context = gate === DEFAULT_GATE ? 'perf-gate' : `perf-gate: ${gate}`;
    if (status && run.headSha) this.status = new CommitStatus(client, run, run.headSha, context);
  }

  /** An earlier commit's verdict must not stand while this one is being measured. */
  open(): Promise<PostingErrors> {
    return this.put({ markdown: measuringNotice(this.run), ifAbsent: 'skip' }, 'pending', 'Measuring');
  }

  conclude(
    results: Results,
    artifactUrl: string | undefined,
    isFailure = this.fail && results.blocking,
  ): Promise<PostingErrors> {
    const { url, headSha } = this.run;
    const rest = `They are in the summary of [the run](${url}).`;
    const links = [
      ...(artifactUrl ? [`[Charts and raw results](${artifactUrl})`] : []),
      `[The run](${url})${headSha ? ` on ${headSha.slice(0, 7)}` : ''}`,
    ];
    const markdown = `${renderMarkdownWithin(results, { characters: COMMENT_CHARACTERS, rest })}\n${links.join(' · ')}\n`;
    const ifAbsent = (results.skipped || this.isQuiet) && !hasNews(results) ? 'skip' : 'create';
    const state = !isFailure ? 'success' : results.verdict === 'error' ? 'error' : 'failure';
    return this.put({ markdown, ifAbsent }, state, gistOf(results));
  }

  abandonComment(): Promise<string | undefined> | undefined {
    return this.comments?.put(this.gate, unfinishedNotice(this.run), 'skip');
  }

  abandonStatus(): Promise<string | undefined> | undefined {
    return this.status?.put('error', 'The gate did not finish');
  }

  private async put(
    { markdown, ifAbsent }: { markdown: string; ifAbsent: 'create' | 'skip' },
    state: StatusState,
    description: string,
  ): Promise<PostingErrors> {
    const [comment, status] = await Promise.all([
      this.comments?.put(this.gate, markdown, ifAbsent),
      this.status?.put(state, description),
    ]);
    return { comment, status };
  }
}
