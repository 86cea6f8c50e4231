import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitAll } from '../support/git.js';
import { cli, gate, project, withDefaults } from '../support/project.js';
import { URL } from '../support/served.js';

const SERVER = `require('http').createServer((_, r) => r.end('gate=' + process.env.GATE)).listen(process.env.PORT, '127.0.0.1');`;
const LOAD = { rounds: 1, benchmarks: { b: { http: { url: URL, requests: 3 } } }, metrics: { Time: 'b.p50' } };
const starting = (run) => [{ run, background: true }, { wait: URL }];

function expectDoubt({ code, results, all }, text) {
  const doubts = results.warnings.filter((each) => each.code === 'reach-unproved').map(({ message }) => message);
  expect([code, doubts], all).toEqual([0, text ? [expect.stringContaining(text)] : []]);
}

describe.skipIf(process.platform !== 'linux').concurrent('what the processes really run', () => {
  test.each([
    ['set -a; . ./.env; node server.cjs', 'runs with GATE=off'],
    ['env $(cat .env) node server.cjs; :', 'runs with GATE=off'],
    ['. ./.env; OTHER_GATE=1 GATE=$GATE node server.cjs', 'runs with GATE=off'],
    ['node server.cjs'],
    ['GATE=off node server.cjs'],
    ['env $(cat .env) sleep 60 & node server.cjs; :'],
  ])('the gate after %s', async (run, text) => {
    const files = { 'server.cjs': SERVER, '.env': 'GATE=off' };
    expectDoubt(await gate({ ...LOAD, deploy: starting(run) }, { files }), text);
  });

  test.each([
    ['a variable leads to the working tree', 'cd "$APP"; exec node server.cjs', 'A process of Base'],
    ['a shared copy is kept', 'cp -n server.cjs "$SHARED"; exec node "$SHARED/server.cjs"', 'copy of server.cjs'],
    ['a shared copy is replaced', 'cp server.cjs "$SHARED"; cd "$SHARED"; exec node server.cjs'],
    ['a tool in the working tree is not edited', '(cd "$APP/tools"; exec sleep 60) & exec node server.cjs'],
    ['each side stays in its checkout', 'exec node server.cjs'],
  ])('the code when %s', async (_, start, text) => {
    const config = { ...LOAD, variants: { Base: { ref: 'HEAD' }, Head: null }, deploy: starting('./start') };
    const files = { 'server.cjs': SERVER, start: `#!/bin/sh\n${start}`, 'tools/data': '' };
    const folder = project({ 'perf-gate.yml': withDefaults(config), ...files });
    commitAll(folder);
    writeFileSync(join(folder, 'server.cjs'), `${SERVER}\n`);
    expectDoubt(await cli(folder, ['run'], { APP: folder, SHARED: project() }), text);
  });

  test.each([
    ['only writes a file', { deploy: 'echo GATE=$GATE > .env' }, 'what setup started'],
    ['proves its change', { deploy: ['true', { wait: { url: '$SETUP_URL', contains: 'gate=' } }] }],
    ['starts a part of its own', { deploy: { run: 'sleep 60', background: true } }],
    [
      'leaves the gate to the load',
      { deploy: 'true', benchmarks: { b: { http: { url: '$SETUP_URL/$GATE', requests: 3 } } } },
    ],
  ])('beside a server from setup, a deploy that %s', async (_, more, text) => {
    const setup = [...starting('node server.cjs'), { run: `echo ${URL}`, save: 'SETUP_URL' }];
    const benchmarks = { b: { http: { url: '$SETUP_URL', requests: 3 } } };
    expectDoubt(await gate({ ...LOAD, setup, benchmarks, ...more }, { files: { 'server.cjs': SERVER } }), text);
  });
});
