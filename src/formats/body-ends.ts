/** Of a longer body, the two ends are kept, and a random piece between them. A page or a stream that breaks off tells of it last. */
export const KEPT_BYTES = { head: 32_000, middle: 16_000, tail: 2000 };

export const isLong = ({ length }: string): boolean => length >= KEPT_BYTES.head;

/** One character for each byte. */
export function endsOf(body: Buffer): string {
  const { head, tail } = KEPT_BYTES;
  return body.toString('latin1', 0, head) + body.toString('latin1', Math.max(head, body.length - tail));
}

/** Every byte is as likely to be in it as any other. */
export function middleOf(body: Buffer): string {
  const end = Math.ceil(Math.random() * (body.length + KEPT_BYTES.middle));
  return body.toString('latin1', Math.max(0, end - KEPT_BYTES.middle), end);
}

/** Keeps the ends of a body that comes in chunks. */
export class BodyEnds {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private middleChunk: Buffer | undefined;
  private headBytes = 0;
  private tailBytes = 0;
  size = 0;

  add(chunk: Buffer): void {
    this.size += chunk.length;
    if (Math.random() * (this.size - KEPT_BYTES.head) < chunk.length) this.middleChunk = chunk;
    if (this.headBytes < KEPT_BYTES.head) {
      this.head.push(chunk);
      this.headBytes += chunk.length;
      return;
    }
    this.tail.push(chunk);
    this.tailBytes += chunk.length;
    while (this.tailBytes - (this.tail[0]?.length ?? 0) >= KEPT_BYTES.tail)
      this.tailBytes -= this.tail.shift()?.length ?? 0;
  }

  /** With no gap in it, so that it can be unpacked. */
  start(): Buffer {
    return Buffer.concat(this.head);
  }

  middle(): string | undefined {
    return this.middleChunk && this.size > KEPT_BYTES.head ? middleOf(this.middleChunk) : undefined;
  }

  text(): string {
    return endsOf(Buffer.concat([...this.head, ...this.tail]));
  }
}
