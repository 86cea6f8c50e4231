import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { served, URL } from '../support/served.js';

describe.concurrent('a cost that leaves a part of the system out is named', () => {
  test.skipIf(process.platform !== 'linux')('a launcher whose server is none of its processes', async () => {
    const servers = [];
    const relay = createServer(({ url }, response) => {
      servers.push(createServer((_, r) => r.end()).listen(url.slice(1), '127.0.0.1', () => response.end()));
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    const run = `curl -s 127.0.0.1:${relay.address().port}/$PORT; sleep 60`;
    const config = { deploy: [{ run, background: true }, { wait: URL }], metrics: { M: 'b.peak_memory' } };
    const [launched, own] = await Promise.all([
      served('', config),
      served('(_, r) => r.end()', { metrics: config.metrics }),
    ]);
    for (const server of [relay, ...servers]) server.close();
    expect([launched, own].map(({ warnings }) => warnings.includes('cost-left-out'))).toEqual([true, false]);
  });

  test.each([
    [': docker compose run --rm batch', 'b.peak_memory', true],
    ['bash job.sh', 'b.peak_memory', true],
    [': kubectl -n a run job', 'b.peak_memory', true],
    [': docker compose exec web job', 'b.peak_memory', false],
    [": hyperfine 'docker exec web job'", 'b.user', true],
    [": hyperfine 'docker exec web job'", 'b.memory', true],
    [": hyperfine 'docker exec web job'", 'b.mean', false],
    [': docker exec web hyperfine job', 'b.user', false],
    [": hyperfine 'redis-cli ping'", 'b.user', true],
    [": hyperfine 'bash query.sh'", 'b.user', true],
    [": bash query.sh; : hyperfine './job a'", 'b.user', false],
    [': /usr/bin/time -f %M docker run job', 'b.kb', true],
    [': docker run job /usr/bin/time -f %M job', 'b.kb', false],
  ])('whether "%s" leaves its container out of %s', async (command, M, isLeftOut) => {
    const b = { run: `${command}; echo '{"user": 1, "memory": 1, "mean": 1, "kb": 1}'`, parse: 'json' };
    const files = { 'job.sh': ': docker compose \\\n  run --rm batch', 'query.sh': 'set -e\n: psql -f q.sql' };
    const { warnings } = await served('(_, r) => r.end()', { benchmarks: { b }, metrics: { M } }, { files });
    expect(warnings.includes('cost-left-out')).toBe(isLeftOut);
  });

  test('a cost that leaves out the backend', async () => {
    const setup = [{ run: 'sleep 600', background: true }];
    const { stdout } = await served('(_, r) => r.end()', {
      setup,
      metrics: { CPU: 'b.cpu_per_request', Time: 'b.p50' },
    });
    expect(stdout).toContain('b.cpu_per_request leaves out what setup started');
  });

  test.each([
    ['docker run -d --rm side', true],
    ['docker run --rm migrate; : curl -d x', false],
    ['bash up.sh; printf "%s run -d side" docker > up.sh', true],
  ])('a cost beside the deploy step %s', async (command, isLeftOut) => {
    const deploy = [`: ${command}`, { run: 'node server.cjs', background: true }, { wait: URL }];
    const { warnings } = await served('(_, r) => r.end()', { deploy, metrics: { M: 'b.peak_memory' } });
    expect(warnings.includes('cost-left-out')).toBe(isLeftOut);
  });

  test.skipIf(process.platform !== 'linux')('memory in a process that has detached', async () => {
    const before = `if (!process.argv[2]) { require('child_process').spawn(process.execPath, [__filename, 1], { detached: true, stdio: 'ignore' }); return setInterval(() => {}, 1000); }
globalThis.kept = Buffer.alloc(on ? 200e6 : 0, 1);`;
    const benchmarks = { b: { run: 'true', collect: { p: { process: true } } } };
    const metrics = { Memory: { value: 'max(b.p.memory)', bar: 'under 50% higher' } };
    expect((await served('(_, r) => r.end()', { benchmarks, metrics }, { before })).code).toBe(1);
  });
});
