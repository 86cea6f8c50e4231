/** Every character of this has a meaning in a URL or a shell, or is not ASCII. */
export const ODD_FOLDER = "100% of #1? it's %41 é";

const protoset = (name) => Buffer.from([10, name.length + 2, 10, name.length, ...Buffer.from(name)]);

/** Reads a file in each way that k6 has, and sends what it found as the header "found". */
const SCRIPT = `import http from 'k6/http';
import grpc from 'k6/net/grpc';
import csv from 'k6/experimental/csv';
import fs from 'k6/experimental/fs';
import { imported } from './lib/imported.js';
const client = new grpc.Client();
client.loadProtoset('set.pb');
const found: unknown[] = [
  open('./beside.txt'),
  open('../above.txt'),
  imported,
  require('./lib/required.js').required,
  import.meta.resolve('./beside.txt').split('/').slice(-2).join('/'),
  (await csv.parse(await fs.open('rows.csv')))[0][1],
  (await (await fs.open('../../../top.txt')).stat()).size,
  client.load([], 'a.proto')[0].full_method,
  client.load(['../protos'], 'b.proto')[0].full_method,
];
export const options = { vus: 2, iterations: 4 };
export default function (): void { http.get(__ENV.URL + (__ENV.AT || '/' + __ENV.GATE), { headers: { found: found.join() } }); }
export function handleSummary() { return { stdout: 'done', 'out/summary.txt': found.join() }; }`;

export const FOUND = 'beside,above,imported,required,bench/beside.txt,cell,3,/a.S/Get,/b.S/Get';
export const SCRIPT_PATH = `${ODD_FOLDER}/perf/bench/50% #?.ts`;

const proto = (name) => `syntax = "proto3"; package ${name}; message E {} service S { rpc Get(E) returns (E); }`;
const beside = {
  'beside.txt': 'beside',
  '../above.txt': 'above',
  'lib/imported.js': "export const imported = 'imported';",
  'lib/required.js': "exports.required = 'required';",
  'rows.csv': 'a,cell\n',
  'set.pb': protoset('set.proto'),
  'a.proto': proto('a'),
  '../protos/b.proto': proto('b'),
};

/** A project's files for that script. */
export const K6_FILES = {
  [SCRIPT_PATH]: SCRIPT,
  ...Object.fromEntries(Object.entries(beside).map(([name, content]) => [`${ODD_FOLDER}/perf/bench/${name}`, content])),
  'top.txt': 'top',
  'out/.keep': '',
};
