import { KEPT_BYTES } from '../../formats/body-ends';
import { ANSWER_METRIC, SAMPLE_SIZE } from '../../formats/tools/k6-answers';
import { HAS_AN_ID, LONGEST_POLL, POLL_METADATA, TIMED_OUT_METRIC, UNFINISHED } from '../../formats/tools/k6-polls';
import { SYNC_TAG } from '../../formats/tools/k6-samples';
import type { Prelude } from './entry-file';
import { scriptFiles } from './script-text';

/** Paths beyond these share one count, since they hold names that serve as ids. */
const MOST_PATHS = 50;
/** Finding an answer's endpoint slows a busy k6, so it is done only for about this many of the lowest ranks. */
const LOOKED_AT = 2000;
/** How many of a stream's messages a new one is held against. */
const RECENT = 8;
const LONGEST_MESSAGE = 4000;
/** setup() and teardown() run as user 0, and only their first answers are written. */
const MOST_OUTSIDE = 20;

/**
 * A module that puts some of each endpoint's good answers among k6's samples. Those tell nothing of
 * an answer's body, headers or size. Each answer draws a random rank, and is written if it may be among its endpoint's lowest.
 * The ranks have their own generator, so that a script's randomSeed() gives the same numbers as without perf-gate.
 */
const SAMPLER = `
import { md5 } from 'k6/crypto';
import { b64encode } from 'k6/encoding';
import exec from 'k6/execution';
import http from 'k6/http';
import { Counter } from 'k6/metrics';
import ws from 'k6/ws';
const answers = new Counter('${ANSWER_METRIC}');
const counts = new Map();
let seed = 1 + ((Date.now() + __VU * 7919) % 2147483646);
let users = 0;
let total = 0;
let rank;
function draw() {
  if (users === 0 && __VU > 0) users = exec.instance.vusInitialized;
  total += users;
  seed = (seed * 48271) % 2147483647;
  rank = seed / 2147483647;
  return rank * total <= ${LOOKED_AT} && __VU > 0;
}
function kept(body) {
  if (typeof body !== 'string' && !(body instanceof ArrayBuffer)) return {};
  const size = body.byteLength || body.length || 0;
  const ends = [body.slice(0, ${KEPT_BYTES.head}), body.slice(Math.max(${KEPT_BYTES.head}, size - ${KEPT_BYTES.tail}))];
  const start = size > ${KEPT_BYTES.head} ? ${KEPT_BYTES.head - KEPT_BYTES.middle} + (seed % (size - ${KEPT_BYTES.head - KEPT_BYTES.middle})) : size;
  return typeof body === 'string' ? { size, text: ends.join(''), middle: body.slice(start, start + ${KEPT_BYTES.middle}) } : { size, base64: ends.map((end) => b64encode(end)) };
}
function offer(method, url, params, read, kind = '') {
  const name = params && params.tags && params.tags.name;
  const path = kind + (name || method + url.split('?', 1)[0].replace(/\\d+/g, ''));
  const key = counts.size < ${MOST_PATHS} || counts.has(path) ? path : '';
  const count = (counts.get(key) || 0) + users * Math.max(1, total / ${LOOKED_AT});
  counts.set(key, count);
  if (rank * count > ${SAMPLE_SIZE}) return;
  const { body, ...rest } = read();
  const { metadata } = exec.vu.metrics;
  metadata.${ANSWER_METRIC} = JSON.stringify({ rank, method, url, name, poll: metadata.${POLL_METADATA}, ...kept(body), ...rest });
  answers.add(1);
  delete metadata.${ANSWER_METRIC};
}
function userOf({ headers }) {
  return md5(Object.keys(headers).filter((name) => /auth|cookie|user(?!-agent)|tenant|account|api-?key|language/i.test(name)).sort().map((name) => headers[name]).join(), 'hex');
}
function summaryOf(body) {
  return [md5(body, 'hex'), ...(typeof body === 'string' && body.slice(0, 1000).match(/"\\w+": ?\\d[\\d.]*/g) || [])].join(' ');
}
function optionsOf({ headers }) {
  const isOption = (name) => /^(x-|accept-language|range$|user(?!-agent)|tenant)/i.test(name) && !/auth|cookie|key|token|secret|pass|sig|session|csrf|xsrf/i.test(name);
  return Object.keys(headers).filter(isOption).map((name) => String(headers[name])).filter((value) => value.length <= 20 || /^bytes=/.test(value)).join(' ');
}
let written = [];
let answersSinceWrite = 0;
function hasWrite({ request, body, status }) {
  const [url, text] = written;
  const isRead = request.method === 'GET' && request.url === (url && (url.url || url));
  const asksIfChanged = isRead && answersSinceWrite <= 2 && Object.keys(request.headers).some((name) => /^if-(none-match|modified-since)$/i.test(name));
  const values = isRead && typeof text === 'string' && text.slice(0, 1000).match(/: ?("[^"]*"|\\d[\\d.]*)|^[\\w .-]{1,200}$/g);
  if (status === 304) return asksIfChanged ? false : undefined;
  return values && typeof body === 'string' ? values.every((value) => body.includes(value.replace(/^: ?/, ''))) : asksIfChanged || undefined;
}
let deleted = '';
function hasDeleted({ request, body }) {
  const [, list, id] = request.method === 'GET' && typeof body === 'string' && /^([^?]*)\\/([\\w-]*\\d[\\w-]*)(\\?|$)/.exec(deleted.url || deleted) || [];
  return id && list.startsWith(request.url.split('?', 1)[0]) ? new RegExp('[^\\\\w.-]' + id + '[^\\\\w.-]').test(body) : undefined;
}
const isWrite = (method) => !/^(get|head)$/i.test(method);
function noteWrite(method, url, body) {
  if (isWrite(method)) [written, deleted, answersSinceWrite] = [[url, body], /^del/i.test(method) ? url : '', 0];
}
function keptValues(sent, body) {
  const members = (typeof sent === 'string' && typeof body === 'string' && sent.slice(0, 1000).match(/"[a-z_]{1,40}": ?"[^"\\\\]{1,40}"/gi)) || [];
  return members.slice(0, 10).flatMap((member) => {
    const [, key, , value] = member.split('"');
    const found = body.slice(0, ${KEPT_BYTES.head}).match(new RegExp('"' + key + '": ?"[^"]*"', 'g'));
    return found ? [[key, found.every((each) => each.endsWith('"' + value + '"'))]] : [];
  });
}
function lacksAValue({ url, headers }) {
  return /\\b(undefined|NaN|null)\\b|object(%20| )Object/.test([url, ...Object.values(headers)].join());
}
let outside = 0;
function offerResponse(response, params) {
  answersSinceWrite++;
  const isOutside = __VU === 0 && !(params && params.tags && params.tags.${SYNC_TAG}) && outside++ < ${MOST_OUTSIDE};
  if (!draw() && !isOutside) return response;
  const { status, request } = response;
  if (status >= 200 && status < 400)
    offer(request.method, request.url, params, () => ({ status, body: response.body, headers: response.headers, finalUrl: response.url, user: userOf(request), options: optionsOf(request), hasWrite: hasWrite(response), hasDeleted: hasDeleted(response), keptValues: keptValues(request.body, response.body), lacksAValue: lacksAValue(request), isOutside, sent: request.body && summaryOf(request.body) }));
  return response;
}
function follow(name, then) {
  const plain = http[name];
  Reflect.set(http, name, (...args) => then(plain(...args), args));
}
for (const [name, at] of Object.entries({ get: 1, head: 1, post: 2, put: 2, patch: 2, del: 2, options: 2, request: 3 }))
  follow(name, (response, args) => {
    if (at > 1) noteWrite(...(at === 3 ? args : [name, ...args]));
    return offerResponse(response, args[at]);
  });
follow('asyncRequest', (promise, args) => promise.then((response) => {
  noteWrite(...args);
  return offerResponse(response, args[3]);
}));
follow('batch', (responses, [requests]) => {
  const all = Object.keys(responses).map((key) => {
    const each = requests[key];
    return [responses[key], Array.isArray(each) ? each : [each.method || 'GET', each.url, each.body, each.params]];
  });
  const last = all.filter(([, [method]]) => isWrite(method)).pop();
  // A read that is sent beside a write may come before or after it.
  if (last) [written, deleted] = [[], ''];
  for (const [response, request] of all) offerResponse(response, request[3]);
  if (last) noteWrite(...last[1]);
  return responses;
});
function messagesOf(method, url, params, asBody = (message) => message) {
  const recent = [];
  return (message) => {
    if (draw())
      offer(method, url, params, () => {
        const body = asBody(message);
        const earlier = typeof body === 'string' && body.length < ${LONGEST_MESSAGE} && recent.map((each) => asBody(each));
        return earlier ? { body, isRepeat: earlier.includes(body), previous: String(earlier.pop() || '').slice(0, ${LONGEST_MESSAGE}) } : { body };
      });
    if (recent.push(message) > ${RECENT}) recent.shift();
  };
}
const connect = ws.connect;
Reflect.set(ws, 'connect', (url, ...args) =>
  connect(url, ...args.map((arg) => typeof arg !== 'function' ? arg : (socket) => {
    arg(socket);
    for (const event of ['message', 'binaryMessage']) socket.on(event, messagesOf('WS', String(url), args[0]));
    socket.on('close', (closeCode) => draw() && offer('WS', String(url), args[0], () => ({ closeCode }), 'close'));
  })));
`;

/**
 * Marks a request that asks again for a job which was not done. An address that the next iteration asks for too is no job's.
 * A POST has the job's id in its body, and status 202 to it means new work.
 */
const OF_POLLS = `
const timedOut = new Counter('${TIMED_OUT_METRIC}');
for (const method of ['get', 'post']) {
  const send = http[method];
  let asked = {};
  let job = {};
  const isUnfinished = ({ response: { status, body }, address }) => {
    const saysSo = status === 200 && typeof body === 'string' && body.length < ${LONGEST_POLL} && ${UNFINISHED}.test(body);
    return (saysSo || (status === 202 && method === 'get')) && ${HAS_AN_ID}.test(address);
  };
  Reflect.set(http, method, (...args) => {
    if (typeof __ITER === 'undefined' || !args[0]) return send(...args);
    const body = method === 'post' ? args[1] : '';
    const address = (args[0].url || args[0]) + (typeof body === 'string' && body.length < ${LONGEST_POLL} ? '/' + body : '');
    const key = __ITER + ' ' + address;
    const isPoll = key === asked.key && (job.key === key || job.address !== address) && isUnfinished(asked);
    if (isPoll) job = { key, address };
    if (key !== asked.key && asked.isPoll && isUnfinished(asked)) timedOut.add(1);
    if (isPoll) exec.vu.metrics.metadata.${POLL_METADATA} = String(asked.response.status);
    try {
      asked = { key, address, isPoll, response: send(...args) };
    } finally {
      if (isPoll) delete exec.vu.metrics.metadata.${POLL_METADATA};
    }
    return asked.response;
  });
}
`;

/** Only require() gives the exports that named imports read, and there a function would turn into one that cannot construct. */
const OF_GRPC = `
import grpc from 'k6/net/grpc';
const clients = new WeakMap();
function construct(name, make) {
  const Plain = grpc[name];
  const proxy = new Proxy(Plain, { construct: (_, args) => make(Plain, ...args) });
  for (const exported of [grpc, require('k6/net/grpc')]) Reflect.set(exported, name, proxy);
}
const urlOf = (method) => 'grpc://host/' + method.replace(/^\\//, '');
construct('Client', (Client) => {
  const plain = new Client();
  const offerReply = (reply, [method, request, params]) => {
    if (draw() && reply.status === grpc.StatusOK)
      offer('gRPC', urlOf(method), params, () => ({ body: JSON.stringify(reply.message), sent: request && summaryOf(JSON.stringify(request)), keptValues: keptValues(JSON.stringify(request), JSON.stringify(reply.message)) }));
    return reply;
  };
  const client = {
    ...plain,
    invoke: (...args) => offerReply(plain.invoke(...args), args),
    asyncInvoke: (...args) => plain.asyncInvoke(...args).then((reply) => offerReply(reply, args)),
  };
  clients.set(client, plain);
  return client;
});
construct('Stream', (Stream, client, ...args) => {
  const stream = new Stream(clients.get(client) || client, ...args);
  stream.on('data', messagesOf('gRPC', urlOf(args[0]), args[1], (message) => JSON.stringify(message)));
  return stream;
});
`;

/** These exports cannot be changed, so the script imports them from here. k6 reuses a trap's list of arguments once it has returned. */
const ofWebSockets = (specifier: string): string => `
import { Blob as PlainBlob, WebSocket as Plain } from '${specifier}';
export const Blob = PlainBlob;
export const WebSocket = new Proxy(Plain, {
  construct(_, [url, protocols, params]) {
    const socket = new Plain(url, protocols, params);
    const offerMessage = messagesOf('WS', String(url), params);
    socket.addEventListener('message', ({ data }) => {
      if (!data.arrayBuffer) return offerMessage(data);
      if (!draw()) return;
      const drawn = rank;
      data.arrayBuffer().then((body) => {
        rank = drawn;
        offer('WS', String(url), params, () => ({ body }));
      });
    });
    socket.addEventListener('close', ({ code }) => code && draw() && offer('WS', String(url), params, () => ({ closeCode: code }), 'close'));
    return socket;
  },
});
`;

const WEBSOCKETS_IMPORT =
  /(?<=\bimport\s*\{[\s,]*(?:(?:WebSocket|Blob)(?:\s+as\s+\w+)?[\s,]*)+\}\s*from\s*["'])k6\/(?:experimental\/)?websockets(?=["'])/;

/** It imports only what the script does, since k6's versions differ in their modules and each adds metrics. */
export function answerSampler(script: string): Prelude {
  const files = [...scriptFiles(script)];
  const importers = files.filter(([, text]) => WEBSOCKETS_IMPORT.test(text));
  const [websockets] = WEBSOCKETS_IMPORT.exec(importers[0]?.[1] ?? '') ?? [];
  const usesGrpc = files.some(([, text]) => text.includes('k6/net/grpc'));
  return {
    text: SAMPLER + OF_POLLS + (usesGrpc ? OF_GRPC : '') + (websockets ? ofWebSockets(websockets) : ''),
    replaces: new RegExp(WEBSOCKETS_IMPORT, 'g'),
    importers: importers.map(([path]) => path),
  };
}
