import type { Work } from '../measure/work';

/** How programs tell of a failure, but not `"failed": 0`, `0 errors` or `timeout 30s`. */
const FAILURE =
  /(?<!\b0 )\b(?:errors?(?:_?count)?|x?fail(?:ed|ures?)?|timed out|timeouts?(?!\W{1,3}(?:of )?[\d.]+ ?m?s\b)|refused|denied|rejected|skipp(?:ed|ing)|dropp(?:ed|ing)|giving up|unable to|could not|unavailable|aborted|throttled|rate.limited|limiting requests|abnormal|unexpected|non-zero exit|panic|exception|traceback|fatal|died|crashed|sig(?:kill|segv|abrt)|out of memory)\b(?!"? *[:=] *(?:0(?![.\d])|null|false|""|\[\]))|\b(?:ok|success|passed|ready|valid|healthy|accepted|saved|completed?)"? *[:=] *false|(?<=[a-z])(?:error|exception): |"level": ?[56]0\b|^[EF]\d{4} \d\d:|\[(?:err|eror|crit|alert|emerg)\]|level=(?:err|eror|crit)\b|^curl: \(|grpc-status: ?[1-9]/gim;

export function failuresIn(...texts: readonly string[]): Work['logged'] {
  const all = texts.flatMap((text) => [...text.matchAll(FAILURE)]);
  const { input = '', index = 0 } = all[0] ?? {};
  return { count: all.length, example: quotable(input.slice(input.lastIndexOf('\n', index) + 1)) };
}

export function failingLinesIn(lines: readonly string[]): Work['logged'] {
  const failing = lines.filter((line) => line.search(FAILURE) >= 0);
  return { count: failing.length, example: quotable(failing.at(-1)) };
}

/** Its first line, if that is short. A line that was cut could end in part of a secret, which no mask would find. */
export function quotable(text = ''): string | undefined {
  return /^(.{1,100})(\n|$)/.exec(text)?.[1]?.trim();
}
