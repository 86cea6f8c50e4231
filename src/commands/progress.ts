import type { Config } from '../config/config';
import type { CellRecord } from '../measure/observations';
import { absoluteInterval, deltaCell, valueCell } from '../report/cells';
import { type Row, worstFirst } from '../results/schema';
import type { Turn } from '../runner/events';
import { cellsOf, describeCell } from '../settings/cells';
import { showSpan } from '../words';

/** Where the gate has got to, in parts that a display can cut to fit. */
export interface Status {
  /** Empty without a sweep. */
  readonly cell: string;
  /** The round, and the sides that are about to run. */
  readonly turn: string;
  readonly soFar: string | undefined;
  readonly timeLeft: string | undefined;
}

/** Is told things only between runs, so that it costs the measurement nothing. */
export interface Display {
  log(message: string): void;
  show(status: Status): void;
  /** There is no more progress to show. */
  close(): void;
}

/** Works out the status from the rounds so far. */
export class Progress {
  private readonly start = performance.now();
  private measuringSince: number | undefined;
  private roundsBegun = 0;
  private lastRound = '';
  private roundMs: number | undefined;

  constructor(private readonly config: Config) {}

  /** `rows` are the cell's own. */
  statusAt({ round, variants }: Turn, cell: CellRecord, rows: readonly Row[]): Status {
    const place = describeCell(cell.labels);
    this.noteRound(`${place} ${round.name}`);
    const indexes = cellsOf([...this.config.cells.keys()], this.config.shard);
    const number = indexes.indexOf(cell.index) + 1;
    return {
      cell: indexes.length > 1 ? `${place} (cell ${number} of ${indexes.length})` : place,
      turn: `${round.name}: ${variants.join(' and ')}`,
      soFar: cell.rounds > 0 ? soFar(rows) : undefined,
      timeLeft:
        round.purpose === 'profiles' || round.purpose === 'confirmation'
          ? undefined
          : this.timeLeft(cell.rounds, indexes.length - number, round.number === 0),
    };
  }

  private noteRound(round: string): void {
    if (round === this.lastRound) return;
    this.lastRound = round;
    this.measuringSince ??= performance.now();
    if (this.roundsBegun > 0) this.roundMs = (performance.now() - this.measuringSince) / this.roundsBegun;
    this.roundsBegun++;
  }

  /** From stopping at the first look to using every round. */
  private timeLeft(done: number, laterCells: number, isDiscarded: boolean): string | undefined {
    const { roundMs, config } = this;
    const { min, max, discard } = config.rounds;
    if (roundMs === undefined) return undefined;
    const budgetLeft = Math.max(0, (config.budgetMs ?? Number.POSITIVE_INFINITY) - (performance.now() - this.start));
    const secondsFor = (rounds: number): number => {
      const left = Math.max(1, rounds - done) + Number(isDiscarded) + laterCells * (rounds + discard);
      return Math.min(left * roundMs, budgetLeft) / 1000;
    };
    return `${showSpan([secondsFor(min), secondsFor(max)])} left`;
  }
}

/** Of the rows that the gate is waiting for, the one that has moved most. */
function soFar(rows: readonly Row[]): string | undefined {
  const byChange = rows.toSorted((left, right) => Math.abs(right.delta ?? 0) - Math.abs(left.delta ?? 0));
  const [row] = worstFirst(byChange.filter(({ total }) => !total));
  if (!row) return undefined;
  const change = row.scale === 'absolute' ? absoluteInterval(row) : deltaCell(row);
  return `${row.metric} ${change || valueCell(row, row.candidate ?? '')}`;
}

export function statusLine({ cell, turn, soFar, timeLeft }: Status): string {
  return [cell ? `${cell}: ${turn}` : turn, soFar, timeLeft].filter(Boolean).join(' · ');
}
