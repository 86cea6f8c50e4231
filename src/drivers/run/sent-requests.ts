import { firstOfEach } from '../../groups';
import type { Values } from '../../settings/variables';
import { curlRequestsIn } from './curl';
import { loadToolsIn } from './load-tools';
import type { Call } from './shell-trace';
import { argumentsOf, concurrencyOf } from './tool-arguments';

const IS_A_PIPE = /^(stdin$|\/dev\/)/;
const SETS_A_PROXY = /^\w*proxy=/i;
/** A whole statement of a script for wrk that only says what to send. */
const LUA_SETTING =
  /^wrk\.(?:(method|body)|headers\[["']([\w-]+)["']\]) *= *(?:"((?:[^"\\]|\\")*)"|'([^'\\]*)'|\[\[(.*)\]\]);?$/;

export interface SentRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Values;
  readonly body?: string;
  readonly concurrency?: number;
  /** Although it is a GET, as curl's `/reset` may. */
  readonly mayWrite?: boolean;
}

export interface Surroundings {
  /** Undefined if the file cannot be read as text. */
  read(file: string): string | undefined;
  /** The file that the command redirects to a program's stdin. */
  readonly input?: string;
  /** How long the command took, if it only times curl. */
  readonly curlMs?: number;
  /** The variables of the run. */
  readonly values: Values;
  isOfTheSystem(url: URL): boolean;
}

type Details = Partial<SentRequest>;

/** The requests that these calls' load tools are known to have sent. */
export function sentRequestsIn(calls: readonly Call[], around: Surroundings): SentRequest[] {
  if (calls.flat().some((word) => SETS_A_PROXY.test(word))) return [];
  const all = loadToolsIn(calls).flatMap(([tool = '', ...words]): SentRequest[] => {
    const { method = 'GET', headers, bodyFile, script, targets, others, ...rest } = argumentsOf(tool, words);
    const body = bodyFile === undefined ? rest.body : around.read(bodyFile);
    const [url, another] = others;
    if (!url || another || tool === 'ghz' || (bodyFile !== undefined && body === undefined)) return [];
    const fromFile = targets !== undefined && !IS_A_PIPE.test(targets);
    const ofVegeta = (): Details[] =>
      fromFile ? targetsIn(around.read(targets) ?? '', around) : pipedTargets(calls, around);
    const details = url === 'attack' ? ofVegeta() : script === undefined ? [{}] : settingsIn(around.read(script));
    const concurrency = concurrencyOf(tool, words);
    return details.map((each) => ({
      method,
      url,
      body,
      concurrency,
      ...each,
      headers: { ...headers, ...each.headers },
    }));
  });
  const ofCurl = around.curlMs === undefined ? [] : curlRequestsIn(calls, around.curlMs, around.values);
  // A lighter load may come first, as a warm-up.
  return firstOfEach([...all, ...ofCurl].toReversed(), ({ concurrency: _, ...each }) => JSON.stringify(each))
    .toReversed()
    .filter((each) => isHttp(each.url) && (onlyReads(each) || around.isOfTheSystem(new URL(each.url))));
}

export function onlyReads({ method, mayWrite }: SentRequest): boolean {
  return method === 'GET' && !mayWrite;
}

function isHttp(url: string): boolean {
  return /^https?:\/\//.test(url) && URL.canParse(url);
}

/** Nothing if the script does more. */
function settingsIn(lua: string | undefined): Details[] {
  const lines = lua?.split(/[\r\n]/).filter((line) => !/^\s*(--|$)/.test(line));
  const found = lines?.map((line) => LUA_SETTING.exec(line.trim()) ?? []);
  if (!found?.every(({ length }) => length > 0)) return [];
  const settings = found.map(([, key, header, double, single, long]) => ({
    key,
    header: header?.toLowerCase(),
    value: double?.replaceAll('\\"', '"') ?? single ?? long ?? '',
  }));
  const entriesBy = (name: 'key' | 'header'): Values =>
    Object.fromEntries(settings.flatMap((each) => (each[name] ? [[each[name], each.value]] : [])));
  return [{ ...entriesBy('key'), headers: entriesBy('header') }];
}

/** A trace does not show pipes, so what was echoed may only have been a message. */
function pipedTargets(calls: readonly Call[], around: Surroundings): Details[] {
  const { read, input, isOfTheSystem } = around;
  const texts = calls.flatMap(([program, ...words]) => {
    if (program === 'cat') return words.map(read);
    return program === 'echo' ? words.join(' ').replace(/^-e /, '').replaceAll('\\n', '\n') : [];
  });
  const all = targetsIn([...texts, input && read(input)].join('\n'), around);
  return all.filter(({ url = '' }) => isHttp(url) && isOfTheSystem(new URL(url)));
}

/** In vegeta's format, a request's line is followed by its headers, and then by "@" and the file of its body. */
function targetsIn(text: string, { read }: Surroundings): Details[] {
  return text
    .replace(/^[ \t]+|[ \t]+$/gm, '')
    .split(/^(?=[A-Z]+ )/m)
    .flatMap((target) => {
      const [, method, url] = /^([A-Z]+) (\S+)/.exec(target) ?? [];
      const headers = [...target.matchAll(/^([\w-]+): *(.*)/gm)].map(([, name = '', value]) => [
        name.toLowerCase(),
        value,
      ]);
      const file = /^@(.*)/m.exec(target)?.[1];
      const body = file && read(file);
      const isKnown = url && (!file || body !== undefined);
      return isKnown ? { method, url, headers: Object.fromEntries(headers), ...(file && { body }) } : [];
    });
}
