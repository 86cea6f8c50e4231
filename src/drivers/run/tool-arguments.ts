import type { Values } from '../../settings/variables';

/** What a flag's value is. Any other word here is the name of a header. */
const ROLES = ['method', 'body', 'bodyFile', 'script', 'targets', 'output'] as const;
type Role = (typeof ROLES)[number];

const LIKE_HEY: Values = { m: 'method', d: 'body', D: 'bodyFile', host: 'host', A: 'accept', T: 'content-type' };
const OF_WRK: Values = { s: 'script', script: 'script' };
const FLAGS: Readonly<Record<string, Values>> = {
  hey: LIKE_HEY,
  oha: { ...LIKE_HEY, method: 'method' },
  ab: { m: 'method', p: 'bodyFile', u: 'bodyFile', C: 'cookie', T: 'content-type' },
  autocannon: { m: 'method', method: 'method', b: 'body', body: 'body', i: 'bodyFile', input: 'bodyFile' },
  vegeta: { targets: 'targets', body: 'bodyFile', output: 'output' },
  wrk: OF_WRK,
  wrk2: OF_WRK,
};
const HEADER_FLAG = /^(H|headers?)$/;
/** A flag that is alone or has an amount says how much load to make. Any other word could change the request or where it goes. */
const AMOUNT = String.raw`(\d+(\.\d+)?[a-zA-Z]{0,2}(/\d*[a-z]+)?|json|csv|text)`;
const SAYS_HOW_MUCH = new RegExp(`^(-[A-Z]|--?[a-z][a-z_-]*)?=?${AMOUNT}?$`);
/** These make a pattern of the URL, send to each of its host's addresses, or are ab's way to send HEAD. */
const CHANGES_THE_REQUEST = /^(-I|-[kq]*i|--id|--rand|--?round)/;

const CONNECTIONS = / (?:-[kq]*c ?|--connections[ =])(\d+)/;
const USUAL_CONNECTIONS: Readonly<Record<string, number>> = { wrk: 10, hey: 50, oha: 50, ab: 1, autocannon: 10 };
const SETS_A_RATE = / (-[qrR] ?\d|--?(rate|overallRate|connectionRate|burst))/;

export interface ToolArguments extends Partial<Record<Role, string>> {
  /** By name in lower case. */
  readonly headers: Values;
  /** The words that are not understood, which include the URL. */
  readonly others: readonly string[];
}

export function argumentsOf(tool: string, given: readonly string[]): ToolArguments {
  const [values, headers, others]: [Partial<Record<Role, string>>, Record<string, string>, string[]] = [{}, {}, []];
  const words = [...given];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, flag = '', attached] = /^--?([a-z]+)(?:=(.*))?$/i.exec(word) ?? [];
    const meaning = HEADER_FLAG.test(flag) ? 'header' : new Map(Object.entries(FLAGS[tool] ?? {})).get(flag);
    const value = meaning && (attached ?? words.shift());
    const role = ROLES.find((each) => each === meaning);
    const [, name, text = ''] =
      /^([\w-]+) *[:=] *(.*)$/.exec(meaning === 'header' ? `${value}` : `${meaning}:${value}`) ?? [];
    if (value === undefined) {
      if (!SAYS_HOW_MUCH.test(word) || CHANGES_THE_REQUEST.test(word)) others.push(word);
    } else if (role) values[role] = value;
    else if (name) headers[name.toLowerCase()] = text;
    else others.push(value);
  }
  const ofAb = given.includes('-u') ? 'PUT' : 'POST';
  return { ...(tool === 'ab' && values.bodyFile && { method: ofAb }), ...values, headers, others };
}

/** How many requests the tool keeps under way, unless it sends them at a rate. */
export function concurrencyOf(tool: string, given: readonly string[]): number | undefined {
  const line = ` ${given.join(' ')}`;
  return SETS_A_RATE.test(line) ? undefined : Number(CONNECTIONS.exec(line)?.[1]) || USUAL_CONNECTIONS[tool];
}
