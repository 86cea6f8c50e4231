import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { contentsOf, type SampledAnswer, statedSizeIn } from '../../formats/answer-contents';
import { type BodyEnds, endsOf, KEPT_BYTES, middleOf } from '../../formats/body-ends';
import { MOST_BYTES } from '../../limits';
import type { Contents } from '../../measure/requests';

const SIZE = 200;

export interface KeptAnswer {
  readonly ends: BodyEnds;
  /** With the trailers, once it has ended. */
  readonly headers: Map<string, string>;
  readonly sent: unknown;
  readonly isHead: boolean;
}

/** A reservoir sample of the answers' bodies. They are read only after the load, so as not to slow it. */
export class BodySample {
  private offered = 0;
  private readonly answers: KeptAnswer[] = [];

  /** Whether to keep the next answer. */
  wantsNext(): boolean {
    return Math.random() * ++this.offered < SIZE;
  }

  add(answer: KeptAnswer): void {
    this.answers[this.answers.length < SIZE ? this.answers.length : Math.floor(Math.random() * SIZE)] = answer;
  }

  contents(): Contents {
    return contentsOf(
      this.answers.map((answer) => ({ ...unpacked(answer), headers: answer.headers, request: String(answer.sent) })),
    );
  }
}

function unpacked({
  ends,
  headers,
  isHead,
}: KeptAnswer): Pick<SampledAnswer, 'body' | 'middle' | 'size' | 'isGarbled'> {
  if (isHead) return { body: '', size: statedSizeIn(headers) };
  const [body, encoding = ''] = [ends.start(), headers.get('content-encoding')];
  if (body.length === 0 || !/^(br|gzip|deflate)$/.test(encoding))
    return { body: ends.text(), middle: ends.middle(), size: encoding ? undefined : ends.size };
  const isCut = body.length >= KEPT_BYTES.head;
  const [unpack, flush] =
    encoding === 'br' ? [brotliDecompressSync, constants.BROTLI_OPERATION_FLUSH] : [unzipSync, constants.Z_SYNC_FLUSH];
  const options = { maxOutputLength: MOST_BYTES.answer, ...(isCut && { finishFlush: flush }) };
  try {
    const whole = unpack(body, options);
    return {
      body: endsOf(whole),
      middle: middleOf(whole.subarray(KEPT_BYTES.head)),
      size: isCut ? undefined : whole.length,
    };
  } catch {
    return { body: '', isGarbled: true };
  }
}
