import { megabytes } from '../limits';

export async function textOf(body: AsyncIterable<Buffer>, mostBytes: number): Promise<string> {
  return (await bytesOf(body, mostBytes)).toString();
}

/** An HTTP answer's body. A server may send for ever. */
export async function bytesOf(body: AsyncIterable<Buffer>, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of body) {
    total += chunk.length;
    if (total > mostBytes) throw new RangeError(`the answer is over the limit of ${megabytes(mostBytes)}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_VERIFY_LEAF|UNABLE_TO_GET_ISSUER/;
const ONLY_HTTP_2 = /NO_APPLICATION_PROTOCOL|Expected HTTP\//;

/** For the failures to connect that no waiting would cure. */
export function fixForConnection(error: unknown): string | undefined {
  const { code, message } = error as NodeJS.ErrnoException;
  if (UNTRUSTED.test(String(code)))
    return 'its certificate is not trusted; name the file of its issuer in NODE_EXTRA_CA_CERTS';
  return ONLY_HTTP_2.test(`${code} ${message}`) ? 'it does not speak HTTP/1.1; for HTTP/2 or gRPC, use k6' : undefined;
}
