import { hash } from 'node:crypto';

// JMeter and ">>" add to a file that is already there. Its earlier results would mix the sides.

/** In ms since 1970. Text with such times does not come out the same twice. */
const TIMESTAMP = /\b1\d{12}\b/;
/** JMeter's times may have any format. */
const OF_JMETER = /^timeStamp\W+elapsed\b/;
/** The lines before the first with a number. A column may be called "p95" or "95%". */
const HEADER = /^(?:(?!.*(?<![\w.])\d+(?![\d.]*%)).*\r?\n)*/;

/** What the executions of commands have left in one place. */
export class AppendedOutput {
  private last = { length: 0, hash: '' };
  /** By side, the most that one execution added since the text was last replaced. */
  private readonly added = new Map<string, number>();
  private mostWritten = 0;
  private isAppendedTo = false;

  constructor(leftOver = '') {
    this.remember(leftOver);
  }

  /** The header, and what this side's execution added. */
  ownPart(text: string, side: string): string {
    const earlier = text.slice(0, this.last.length);
    const isLonger = text.length > earlier.length && earlier.endsWith('\n') && hash('sha1', earlier) === this.last.hash;
    const own = text.slice(earlier.length);
    this.remember(text);
    if (!isLonger) {
      this.added.clear();
      [this.mostWritten, this.isAppendedTo] = [text.length, false];
      return text;
    }
    // A list that is written anew may begin like the last one too, but one side does not add a whole report to it twice.
    const usual = this.added.get(side);
    const hasGrownAgain = usual !== undefined && own.length > Math.max(usual / 2, this.mostWritten / 4);
    const hasTimes = OF_JMETER.test(earlier) || (TIMESTAMP.test(earlier) && TIMESTAMP.test(own));
    this.isAppendedTo ||= hasGrownAgain || hasTimes;
    this.added.set(side, Math.max(usual ?? 0, own.length));
    this.mostWritten = Math.max(this.mostWritten, own.length);
    if (!this.isAppendedTo) return text;
    const header = HEADER.exec(earlier)?.[0] ?? '';
    return own.startsWith(header) ? own : header + own;
  }

  private remember(text: string): void {
    this.last = { length: text.length, hash: hash('sha1', text) };
  }
}
