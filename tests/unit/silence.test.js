import { once } from 'node:events';
import { createServer } from 'node:net';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../src/drivers/http/connection';
import { Tally } from '../../src/drivers/http/tally';
import { answerLines } from '../../src/system/run-tool';

test('a TLS handshake that is never answered counts as time waited, as an unanswered request does', async () => {
  const server = createServer((socket) => socket.on('error', () => {}).resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const tally = new Tally(undefined);
  const connection = await new Promise((onFree) => {
    const target = { origin: `https://127.0.0.1:${server.address().port}`, timeoutMs: 200 };
    new Connection(target, tally, onFree).send({ method: 'GET', path: '/' });
  });
  await connection.close();
  expect(tally).toMatchObject({ requests: 1, errors: 1, unansweredMs: 200 });
});

test('a load pod may talk for any time, but is given up after two minutes of silence', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [stdout, heard, ended] = [new PassThrough(), [], vi.fn()];
  const host = { signal: new AbortController().signal };
  answerLines(host, { process: { stdout } }, async (line) => void heard.push(line)).then(ended, ended);
  for (const line of ['one', 'two', 'three']) {
    stdout.write(`${line}\n`);
    await vi.advanceTimersByTimeAsync(119_000);
  }
  expect([heard, ended.mock.calls]).toEqual([['one', 'two', 'three'], []]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(String(ended.mock.calls)).toContain('A load pod has been silent for 120 s');
});
