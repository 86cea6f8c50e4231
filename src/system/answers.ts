import { megabytes } from '../limits';

/** An HTTP answer's text. A server may send for ever. */
export async function textOf(body: AsyncIterable<Buffer>, mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of body) {
    total += chunk.length;
    if (total > mostBytes) throw new RangeError(`the answer is over the limit of ${megabytes(mostBytes)}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
