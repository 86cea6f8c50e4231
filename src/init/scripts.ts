import { basename, dirname, join } from 'node:path';
import { scriptText, variablesReadBy } from '../drivers/k6/script-text';
import { isDuration, milliseconds } from '../settings/quantities';
import { ranked, scoreOf } from './choices';
import { hasWord } from './names';
import type { Survey } from './survey';

/** A k6 script. */
export interface Script {
  readonly path: string;
  /** Why the first config cannot use it. */
  readonly obstacle: string | undefined;
  /** The variable that it takes its address from. */
  readonly target: string;
  /** It puts http:// before that itself. */
  readonly wantsHost: boolean;
  /** Of the address that it has without the variable: the port, and all that follows. */
  readonly fallback: { readonly port: string; readonly rest: string } | undefined;
  /** It requests the variable as it is, and adds no path. */
  readonly wantsWholeUrl: boolean;
  readonly otherVariables: readonly string[];
  /** Those of them with no default. */
  readonly requiredVariables: readonly string[];
  /** The sum of the durations in its options. */
  readonly seconds: number;
  readonly sleeps: boolean;
  readonly score: number;
}

export const LONG_SECONDS = 60;
const ADDRESS = /^(url|uri|baseurl|target|endpoint|base|host|hostname|origin|address|addr|server)$/;
const OTHER_ADDRESS = /^(path|file|port|db|database|redis|prometheus|otlp|otel|influx|auth|token|ws|grpc|proxy)$/;

export function scriptsIn(found: Survey): Script[] {
  return found.files
    .filter((path) => /\.m?[jt]s$/.test(path) && isK6Script(found.read(path)))
    .map((path) => scriptAt(found.folder, path));
}

function isK6Script(text: string): boolean {
  return /["']k6(\/[\w/-]+)?["']/.test(text) && /export\s+(default|(const|let|var) options)\b/.test(text);
}

function scriptAt(folder: string, path: string): Script {
  const text = scriptText(join(folder, path)).replace(/^\s*\/\/.*/gm, '');
  const names = [...new Set(variablesReadBy(text).names)];
  const defaultOf = (name: string): string | undefined =>
    new RegExp(`\\b${name}["'\\]\\s]*(?:\\|\\||\\?\\?|=(?!=))\\s*["'\`]?([^"'\`\\s;,]*)`).exec(
      text.replace(/=\s*\(?__ENV/g, ' __ENV'),
    )?.[1];
  const addresses = names
    .filter((name) => hasWord(name, ADDRESS))
    .map((name) => ({
      name,
      score: scoreOf(
        [2, /^https?:/.test(defaultOf(name) ?? '')],
        [1, hasWord(name, /^(url|uri)$/)],
        [1, hasWord(name, /^(base|target)$/)],
        [-5, hasWord(name, OTHER_ADDRESS)],
      ),
    }));
  const target = ranked(addresses).find(({ score }) => score >= 0)?.name ?? '';
  const [url, port = '', rest = ''] = /^https?:\/\/[^/:]+(?::(\d+))?(\/[^$]*)?$/.exec(defaultOf(target) ?? '') ?? [];
  const fallback = url ? { port, rest } : undefined;
  const followsScheme = new RegExp(`://(\\$\\{|["'] *\\+ *)\\(?(__ENV\\.)?${target}\\b`, 'i').test(text);
  const otherVariables = names.filter((name) => name !== target && !name.startsWith('K6_'));
  const requiredVariables = otherVariables.filter((name) => defaultOf(name) === undefined);
  const durations = [...text.matchAll(/\bduration["']?\s*:\s*["'](\w+)["']/g)];
  const seconds = durations.reduce(
    (total, [, time = '']) => total + (isDuration(time) ? milliseconds(time) / 1000 : 0),
    0,
  );
  const sleeps = /\bsleep\(/.test(text);
  return {
    path,
    obstacle: obstacleIn(text, target),
    target,
    wantsHost: followsScheme || (/HOST/i.test(target) && /:\/\/(\$\{|["'])/.test(text) && !fallback),
    fallback,
    wantsWholeUrl: new RegExp(`http\\.\\w+\\((\`\\$\\{)?__ENV\\.${target}(\\}\`)?\\s*[,)]`).test(text),
    otherVariables,
    requiredVariables,
    seconds,
    sleeps,
    score: scoreOf(
      [2, hasWord(path, /^(load|loadtest|perf|performance|bench|benchmarks?)$/)],
      [-2, hasWord(basename(path), /^(stress|soak|spike|burst|breakpoint|smoke)$/)],
      [-2, hasWord(dirname(path), /^(examples?|docs?|testdata|fixtures?)$/)],
      [-2, requiredVariables.length > 0],
      [-2, seconds > LONG_SECONDS],
      [-1, sleeps],
      [-1, /from\s*["']https:/.test(text)],
    ),
  };
}

function obstacleIn(text: string, target: string): string | undefined {
  if (/["']k6\/(experimental\/)?browser["']/.test(text)) return 'it drives a browser';
  if (/["']k6\/x\//.test(text)) return 'it needs a k6 extension';
  if (!/["']k6\/http["']|jslib\.k6\.io\/httpx/.test(text))
    return 'it makes no HTTP request, so it needs metrics of its own';
  // It would load whatever address it holds.
  return target === '' ? 'it must take its address from __ENV.URL' : undefined;
}
