import * as z from 'zod';
import type { Work } from '../../measure/work';
import { contentsOf } from '../answer-contents';
import { AnswerKinds } from '../answer-kinds';
import { endsOf } from '../body-ends';

const SAMPLE_SIZE = 200;
const result = z.object({
  seq: z.number(),
  code: z.number(),
  bytes_in: z.number(),
  body: z.base64(),
  headers: z.record(z.string(), z.array(z.string())).nullish(),
});

/** "vegeta encode" prints each answer with its headers and body. Empty for any other JSON. */
export function answersInResults(documents: readonly unknown[]): Pick<Work, 'contents' | 'kinds'> {
  const isSampled = (): boolean => Math.random() * documents.length < SAMPLE_SIZE;
  const kinds = new AnswerKinds();
  const answers = documents.filter(isSampled).flatMap((document) => {
    const { code = 0, bytes_in: size, body = '', headers: written } = result.safeParse(document).data ?? {};
    if (code < 200 || code >= 400) return [];
    const headers = new Map(Object.entries(written ?? {}).map(([name, all]) => [name.toLowerCase(), all.join(', ')]));
    kinds.add(headers, code >= 300 ? headers.get('location') : undefined);
    // With -max-body, or an Accept-Encoding of the user's, the body is not what its type says.
    const bytes = Buffer.from(body, 'base64');
    const isAsTyped = !headers.has('content-encoding') && String(bytes.length) === headers.get('content-length');
    if (!isAsTyped) headers.delete('content-type');
    return { body: endsOf(bytes), size, headers };
  });
  return answers.length > 0 ? { contents: contentsOf(answers), kinds: kinds.counts } : {};
}
