import type { Checks, Work } from './work';

const FULLER_SHARE = 0.9;

/**
 * Reads how many of a run's WebSocket sessions got no message, or under half of what the fuller ones get.
 * Both sides of a round have the same limit, or sessions of random length would fall on either side of it by chance.
 */
export function shortSessionsIn(pairs: readonly (readonly Work[])[]): (work: Work) => Checks {
  const limits = new Map(pairs.flatMap((pair) => pair.map((work) => [work, Math.min(...pair.map(fullerIn)) / 2])));
  return (work) => sessionsWith(work, (messages) => messages === 0 || messages < (limits.get(work) ?? 0));
}

/** Those that got fewer messages than the fuller ones. */
export function partialSessionsOf(work: Work): Checks {
  const fuller = fullerIn(work);
  return sessionsWith(work, (messages) => messages < fuller);
}

function fullerIn(work: Work): number {
  const counts = [...(work.sessionsByMessages?.keys() ?? [])].sort((a, b) => a - b);
  const isFuller = (count: number): boolean => {
    const { total, failed } = sessionsWith(work, (messages) => messages <= count);
    return failed > FULLER_SHARE * total;
  };
  return counts.find(isFuller) ?? 0;
}

function sessionsWith({ sessionsByMessages = new Map() }: Work, isShort: (messages: number) => boolean): Checks {
  let [total, failed] = [0, 0];
  for (const [messages, sessions] of sessionsByMessages) {
    total += sessions;
    if (isShort(messages)) failed += sessions;
  }
  return { total, failed };
}
