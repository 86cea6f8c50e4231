import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { contentsOf, KEPT_BYTES } from '../../formats/answer-contents';
import { MOST_BYTES } from '../../limits';
import type { Contents } from '../../measure/requests';

const SIZE = 200;

export interface KeptAnswer {
  readonly chunks: Buffer[];
  readonly encoding: string | undefined;
  /** From a header or a trailer, as gRPC-Web and gateways send it. */
  grpcStatus: string | undefined;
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
    return contentsOf(this.answers.map(textOf));
  }
}

function textOf({ chunks, encoding = '', grpcStatus = '0' }: KeptAnswer): string {
  if (grpcStatus !== '0') return `grpc-status: ${grpcStatus}`;
  const body = Buffer.concat(chunks);
  const isCut = body.length >= KEPT_BYTES;
  const [unpack, flush] =
    encoding === 'br' ? [brotliDecompressSync, constants.BROTLI_OPERATION_FLUSH] : [unzipSync, constants.Z_SYNC_FLUSH];
  const options = { maxOutputLength: MOST_BYTES.answer, ...(isCut && { finishFlush: flush }) };
  try {
    const isPacked = body.length > 0 && /^(br|gzip|deflate)$/.test(encoding);
    return (isPacked ? unpack(body, options) : body).toString('latin1', 0, KEPT_BYTES);
  } catch {
    return 'error: the body cannot be unpacked';
  }
}
