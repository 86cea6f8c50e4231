import { basename } from 'node:path';
import { type ParseEntry, parse } from 'shell-quote';
import type { Values } from '../../settings/variables';

const TOOLS = /^(wrk2?|ab|hey|oha|autocannon|vegeta)$/;
const HEADER_FLAG = /^(-H|--?headers?)$/;
/** A flag that is alone or has an amount says how much load to make. Any other word could change the request or where it goes. */
const AMOUNT = String.raw`(\d+(\.\d+)?[a-zA-Z]{0,2}(/\d*[a-z]+)?|json|csv|text)`;
const SAYS_HOW_MUCH = new RegExp(`^(-[A-Z]|--?[a-z][a-z_-]*)?=?${AMOUNT}?$`);
/** These make a pattern of the URL, send to each of its host's addresses, or are ab's way to send HEAD. */
const CHANGES_THE_REQUEST = /^(-I|-[kq]*i|--id|--rand|--?round)/;
const AFTER_THE_LOAD = ['|', '>', '>>', '>&', '&>'];

export interface PlainGet {
  readonly url: string;
  readonly headers: Values;
}

/** The request, if the command is one load tool that sends the same GET over and over. */
export function plainGetOf(command: string, variables: Values): PlainGet | undefined {
  const line = command.replaceAll('\\\n', ' ').trim();
  const entries = /[\n`]|\$[({]\W|\$\(|\$\{\w*[^\w}]/.test(line) ? [] : parse(line, (name) => variables[name] ?? '`');
  const [first = [], second = []] = pipelineOf(entries);
  const target = first[0] === 'echo' ? /^GET (\S+)$/.exec(first.slice(1).join(' '))?.[1] : undefined;
  const [tool = '', ...words] = target ? [...second.filter((word) => word !== 'attack'), target] : first;
  if (!TOOLS.test(basename(tool === 'npx' ? (words.shift() ?? '') : tool))) return undefined;
  const isHeader = (at: number): boolean => HEADER_FLAG.test(words[at - 1] ?? '');
  const headers = words.flatMap((word, at) => (isHeader(at) ? [/^([\w-]+) *[:=] *(.*)$/.exec(word) ?? []] : []));
  const [url = '', ...others] = words.filter(
    (word, at) => !isHeader(at) && (!SAYS_HOW_MUCH.test(word) || CHANGES_THE_REQUEST.test(word)),
  );
  const isKnown = others.length === 0 && !words.join().includes('`') && headers.every(({ length }) => length > 0);
  return isKnown && /^https?:\/\//.test(url) && URL.canParse(url)
    ? { url, headers: Object.fromEntries(headers.map(([, name, value]) => [name, value])) }
    : undefined;
}

/** The words of each part, or none if there is more to the line than pipes and redirects of its output. */
function pipelineOf(entries: readonly ParseEntry[]): string[][] {
  const parts: string[][] = [[]];
  for (const entry of entries) {
    if (typeof entry === 'string') parts.at(-1)?.push(entry);
    else if ('pattern' in entry) parts.at(-1)?.push(entry.pattern);
    else if ('op' in entry && !AFTER_THE_LOAD.includes(entry.op)) return [];
    else parts.push([]);
  }
  return parts;
}
