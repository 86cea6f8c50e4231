/** Which sides an answer proves. */
export interface Proven {
  readonly isOwn: boolean;
  /** Another side's text that it has. */
  readonly other: string | undefined;
}

export function provenBy(answer: string, own: string, others: readonly string[]): Proven {
  // "pool=1" is part of "pool=16".
  const withoutLonger = others.reduce(
    (rest, text) => (text.includes(own) ? rest.replaceAll(text, '\0') : rest),
    answer,
  );
  // "cache=on" is part of "dns_cache=on", which will do only if no side's text begins a word.
  const hasWords = [own, ...others].some((text) => beginsAWord(answer, text));
  const has = (whole: string, text: string): boolean => (hasWords ? beginsAWord(whole, text) : whole.includes(text));
  return {
    isOwn: has(withoutLonger, own),
    other: others.find((text) => has(own.includes(text) ? answer.replaceAll(own, '\0') : answer, text)),
  };
}

/** "ready" is part of "not ready", and "healthy" of "unhealthy". */
export function isAffirmed(answer: string, text: string): boolean {
  const textsBefore = answer.split(text).slice(0, -1);
  return textsBefore.some((before) => !/\b(not[ _-]?|un|in|dis)$/i.test(before.slice(-5)));
}

function beginsAWord(whole: string, text: string): boolean {
  const textsBefore = whole.split(text).slice(0, -1);
  return textsBefore.some((before) => !/^\w\w$/.test(before.slice(-1) + text.charAt(0)));
}
