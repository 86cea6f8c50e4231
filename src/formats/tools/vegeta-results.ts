import * as z from 'zod';
import type { Contents } from '../../measure/requests';
import { contentsOf } from '../answer-contents';
import { endsOf } from '../body-ends';

const SAMPLE_SIZE = 200;
const result = z.object({ seq: z.number(), code: z.number(), bytes_in: z.number(), body: z.base64() });

/** "vegeta encode" prints each answer with its body. Undefined for any other JSON. */
export function contentsOfResults(documents: readonly unknown[]): Contents | undefined {
  const isSampled = (): boolean => Math.random() * documents.length < SAMPLE_SIZE;
  const answers = documents.filter(isSampled).flatMap((document) => {
    const { code = 0, bytes_in: size, body = '' } = result.safeParse(document).data ?? {};
    return code >= 200 && code < 400 ? { body: endsOf(Buffer.from(body, 'base64')), size } : [];
  });
  return answers.length > 0 ? contentsOf(answers) : undefined;
}
