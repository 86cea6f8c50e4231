import type { WriteStream } from 'node:tty';
import stringWidth from 'string-width';
import { FoldedDisplay } from '../commands/job-log';
import { type Display, type Status, statusLine } from '../commands/progress';
import { printable } from '../words';

export function displayFor(stream: WriteStream, environment: NodeJS.ProcessEnv): Display {
  if (environment.GITHUB_ACTIONS) return new FoldedDisplay((line) => stream.write(`${line}\n`));
  if (stream.isTTY && !environment.CI && environment.TERM !== 'dumb')
    return new LiveDisplay(stream, !environment.NO_COLOR);
  const log = (message: string): void => void stream.write(`${clock()} ${printable(message)}\n`);
  return { log, show: (status) => log(statusLine(status)), close: () => {} };
}

function clock(): string {
  return `[${process.uptime().toFixed(0).padStart(3)} s]`;
}

/** Keeps the status under the messages, and redraws it only when it changes. */
class LiveDisplay implements Display {
  private status: readonly string[] = [];

  constructor(
    private readonly stream: WriteStream,
    private readonly hasColour: boolean,
  ) {}

  log(message: string): void {
    this.redraw(`${this.styled(2, clock())} ${printable(message)}\n`, this.status);
  }

  show({ cell, turn, soFar, timeLeft }: Status): void {
    this.redraw(
      '',
      [cell, turn, soFar && `So far: ${soFar}`, timeLeft].flatMap((line) => line || []),
    );
  }

  close(): void {
    this.redraw('', []);
  }

  private redraw(above: string, status: readonly string[]): void {
    const erase = this.status.length > 0 ? `\x1b[${this.status.length}A\r\x1b[J` : '';
    this.stream.write(erase + above + status.map((line) => `${this.styled(1, this.fitted(line))}\n`).join(''));
    this.status = status;
  }

  /** A line that wrapped could not be erased. */
  private fitted(line: string): string {
    const room = (this.stream.columns || 80) - 1;
    const characters = [...printable(line).replace(/\s/g, ' ')];
    if (stringWidth(characters.join('')) <= room) return characters.join('');
    const kept = characters.slice(0, room);
    while (kept.length > 0 && stringWidth(kept.join('')) >= room) kept.pop();
    return `${kept.join('')}…`;
  }

  private styled(code: number, text: string): string {
    return this.hasColour ? `\x1b[${code}m${text}\x1b[0m` : text;
  }
}
