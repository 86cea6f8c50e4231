import { printable } from '../words';
import { type Display, type Status, statusLine } from './progress';

/** The runner obeys "::" at the start of a line and "##[" anywhere in one, whoever wrote them. */
export function defused(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** Plain lines in a job's log, folded into a group for the preparations, each cell and the cleanup. */
export class FoldedDisplay implements Display {
  private group: string | undefined;
  private hasMeasured = false;

  constructor(private readonly write: (line: string) => void) {}

  log(message: string): void {
    this.enter(this.group ?? (this.hasMeasured ? 'Cleaning up' : 'Preparing'));
    this.write(defused(message));
  }

  show(status: Status): void {
    this.hasMeasured = true;
    this.enter(`Measuring ${status.cell}`.trim());
    this.log(statusLine({ ...status, cell: '' }));
  }

  close(): void {
    if (this.group !== undefined) this.write('::endgroup::');
    this.group = undefined;
  }

  private enter(group: string): void {
    if (group === this.group) return;
    this.close();
    this.group = group;
    this.write(`::group::${defused(group).replace(/\s+/g, ' ').replaceAll('%', '%25')}`);
  }
}
