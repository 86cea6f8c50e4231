import { contentsOf, KEPT_BYTES } from '../../formats/answer-contents';
import type { Contents } from '../../measure/requests';

const SIZE = 200;

/** A reservoir sample of the answers' bodies. They are read only after the load, so as not to slow it. */
export class BodySample {
  private offered = 0;
  private readonly bodies: Buffer[] = [];

  /** Whether to keep the next answer. */
  wantsNext(): boolean {
    return Math.random() * ++this.offered < SIZE;
  }

  add(chunks: readonly Buffer[]): void {
    const body = Buffer.concat(chunks).subarray(0, KEPT_BYTES);
    this.bodies[this.bodies.length < SIZE ? this.bodies.length : Math.floor(Math.random() * SIZE)] = body;
  }

  contents(): Contents {
    return contentsOf(this.bodies.map((body) => body.toString('latin1')));
  }
}
