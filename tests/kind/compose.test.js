import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { commitAll } from '../support/git.js';
import { ROOT } from '../support/machine.js';
import { cli, project, startCli, withDefaults, written } from '../support/project.js';

const ASKING = { benchmarks: { b: { run: 'curl -fsS $URL', parse: 'json' } }, metrics: { Starts: 'b.starts' } };
const everything = () =>
  ['ps --all', 'network ls', 'volume ls', 'images --filter reference=perf-gate-*'].flatMap((command) =>
    execFileSync('docker', [...command.split(' '), '--quiet'], { encoding: 'utf8' })
      .split('\n')
      .sort(),
  );
const before = everything();
afterAll(() => expect(everything()).toEqual(before));

function folderWith(config, files) {
  const base = { cluster: 'compose', rounds: 1, deploy: { compose: 'compose.yaml' }, expose: { URL: 'web:8000' } };
  const folder = project({ 'perf-gate.yml': withDefaults({ ...base, ...ASKING, ...config }), ...files });
  cpSync(join(ROOT, 'tests/fixtures/compose'), folder, { recursive: true });
  return folder;
}

test.concurrent.each(['flip', 'interleave'])(
  'under %s each run has its own database and empty volumes',
  async (pairing) => {
    const folder = folderWith({ pairing, rounds: 2, metrics: { Starts: 'b.starts', Own: 'b.isOwnDb' } });
    const { code, all, results } = await cli(folder, ['run']);
    const ones = { 'Gates off': [1, 1], 'Gates on': [1, 1] };
    expect([code, results.pairing, results.rows.map(({ samples }) => samples)], all).toEqual([
      0,
      pairing,
      [ones, ones],
    ]);
    expect(existsSync(join(folder, 'not-there'))).toBe(false);
  },
);

test.concurrent('a candidate that lives on a mounted folder that the baseline fills is measured alone', async () => {
  // The baseline answers on a socket in that folder, for as long as it runs.
  const server = `if (process.env.GATE === 'off') { fs.rmSync('/cache/up', { force: true }); net.createServer((c) => c.end()).listen('/cache/up'); }
    http.createServer((_, r) => net.connect('/cache/up', () => r.end('{"ms":10}')).on('error', () => r.end('{"ms":100}'))).listen(8000)`;
  const web = {
    image: 'node:24-slim',
    init: true,
    command: ['node', '-e', server],
    environment: ['GATE'],
    volumes: ['./cache:/cache'],
  };
  const config = {
    deploy: [{ compose: 'cached.yaml' }, { wait: '$URL' }],
    pairing: 'interleave',
    rounds: { min: 1, max: 1, discard: 1 },
    metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
  };
  const folder = folderWith(config, { 'cached.yaml': { services: { web } }, 'cache/.keep': '' });
  const { code, warnings, all } = await cli(folder, ['run']);
  expect([code, warnings], all).toEqual([1, expect.arrayContaining(['slices-disagree'])]);
});

test.concurrent("a service that starts from another's image gets that of its own side", async () => {
  const files = {
    'layered.yaml': {
      services: {
        web: { build: { dockerfile: 'web.Dockerfile' }, init: true },
        common: {
          build: { dockerfile: 'common.Dockerfile', args: ['GATE'] },
          image: 'common:dev',
          profiles: ['build'],
        },
      },
    },
    'common.Dockerfile': 'FROM node:24-slim\nARG GATE\nENV BUILT=$GATE\n',
    'web.Dockerfile': `FROM common:dev
CMD ["node", "-e", "http.createServer((_, r) => r.end(JSON.stringify({ starts: process.env.BUILT.length }))).listen(8000)"]`,
  };
  const { row, all } = await cli(folderWith({ deploy: { compose: 'layered.yaml' } }, files), ['run']);
  expect(row('Starts').values, all).toEqual({ 'Gates off': 3, 'Gates on': 2 });
});

test.concurrent('a container that starts under load is part of the cost', async () => {
  const burn = 'while (process.cpuUsage().user < 1e6); console.log(1); setInterval(Date, 1e3)';
  const files = {
    'late.yaml': { services: { late: { image: 'node:24-slim', init: true, command: ['node', '-e', burn] } } },
  };
  const run = `docker compose -f late.yaml up --detach >&2
until docker compose -f late.yaml logs --no-log-prefix late | grep -q 1; do sleep 0.2; done
hey -n 10 -c 1 $URL`;
  const config = {
    variants: { Only: null },
    benchmarks: { b: { run, parse: 'hey' } },
    metrics: { CPU: 'b.cpu_per_request' },
  };
  const { row, all } = await cli(folderWith(config, files), ['run']);
  expect(row('CPU').values.Only, all).toBeGreaterThan(90);
});

test.concurrent('what goes wrong in containers that answer no request is seen', async () => {
  const service = (code, more) => ({ image: 'node:24-slim', init: true, command: ['node', '-e', code], ...more });
  const worker = `const child = child_process.spawn('sleep', ['600']);
http.createServer((_, answer) => {
  if ('\${GATE}' !== 'on') return answer.end();
  child.kill();
  child_process.spawnSync('node', ['-e', 'Buffer.alloc(2e8, 1)']);
  answer.end();
}).listen(8000)`;
  const batch = service("process.exit(Number('${GATE}' === 'on'))", { profiles: ['job'] });
  const files = { 'jobs.yaml': { services: { web: service(worker), batch } } };
  const run = 'docker compose --profile job up batch >&2 || true; hey -n 1 -c 1 $URL';
  const benchmarks = { b: { run, parse: 'hey', collect: { web: { service: 'web' } } } };
  const metrics = { Memory: 'max(b.web.memory)', Time: { value: 'b.mean', bar: 'under 1h' } };
  const config = { deploy: { compose: 'jobs.yaml' }, benchmarks, metrics };
  const { code, all, row } = await cli(folderWith(config, files), ['run']);
  expect([code, all]).toEqual([3, expect.stringContaining('the container batch ended with an error')]);
  expect(all).toContain('1 of its processes ending under load');
  expect(row('Memory').samples['Gates on'][0], all).toBeGreaterThan(1.5e8);
});

test.concurrent.each([
  ['its name', '--name job-$PORT', '>/dev/null', 'job-$PORT'],
  ['the id that is printed', '', '', '"docker run -d'],
])('a container of "docker run -d" is watched by %s', async (_, name, redirect, role) => {
  const deploy = `docker run -d -l gate=$PORT -e GATE ${name} node:24-slim sh -c 'test $GATE = off' ${redirect}`;
  const containers = '$(docker ps -aqf label=gate=$PORT)';
  const config = withDefaults({
    rounds: 1,
    deploy,
    undeploy: `docker rm -f ${containers}`,
    benchmarks: { b: { run: `docker wait ${containers} >/dev/null` } },
    metrics: { Time: { value: 'b.duration', bar: 'under 1h' } },
  });
  const { code, all } = await cli(project({ 'perf-gate.yml': config }), ['run']);
  expect([code, all]).toEqual([3, expect.stringContaining(`the container ${role}`)]);
});

test.concurrent.each(['after', 'after-each'])('a container that %s removes is still read', async (key) => {
  const service = (code, more) => ({ image: 'node:24-slim', init: true, command: ['node', '-e', code], ...more });
  const batch = service("process.exit(Number('${GATE}' === 'on'))", { profiles: ['job'] });
  const files = { 'jobs.yaml': { services: { web: service('http.createServer().listen(8000)'), batch } } };
  const compose = 'docker compose --profile job';
  const b = { run: `${compose} up batch &>/dev/null || true`, [key]: `${compose} rm -f batch` };
  const metrics = { Time: { value: 'b.duration', bar: 'under 1h' } };
  const { code, all } = await cli(folderWith({ deploy: { compose: 'jobs.yaml' }, benchmarks: { b }, metrics }, files), [
    'run',
  ]);
  expect([code, all]).toEqual([3, expect.stringContaining('the container batch ended with an error')]);
});

test.concurrent('a command that leaves its work or a child running in a container is named', async () => {
  const length = '$([ $GATE = on ] && echo 60 || echo 0)';
  const benchmarks = {
    a: { run: `docker compose exec -T $([ $GATE = on ] && echo -d) web sleep ${length}` },
    b: { run: `docker compose exec -T web sh -c "setsid sleep ${length} >/dev/null 2>&1 &"` },
  };
  const { all } = await cli(folderWith({ benchmarks, metrics: { A: 'a.duration', B: 'b.duration' } }), ['run']);
  for (const name of ['a', 'b'])
    expect(all).toMatch(new RegExp(`${name} on Gates on .* processes that outlived the command against none`));
});

test.concurrent.each([
  ['a restart by its own step', 'docker compose restart -t 0 web', 0],
  ['a crash', 'curl -s $URL/crash || true', 3],
  [
    'a crash, and then a restart',
    'if [ $ITERATION = 1 ]; then curl -s $URL/crash || true; else docker compose restart -t 0 web; fi',
    3,
  ],
])('a probe after %s', async (_, step, exit) => {
  const server = "http.createServer((q, r) => (q.url === '/crash' ? process.exit(1) : r.end())).listen(8000)";
  const web = { image: 'node:24-slim', init: true, restart: 'always', command: ['node', '-e', server] };
  const config = {
    variants: { Only: null },
    deploy: { compose: 'cold.yaml' },
    benchmarks: { b: { probe: { url: '$URL', count: 2, 'before-each': step } } },
    metrics: { Time: 'b.p50' },
  };
  const { code, all } = await cli(folderWith(config, { 'cold.yaml': { services: { web } } }), ['run']);
  expect([code, all.includes('web-1 restarted')], all).toEqual([exit, exit === 3]);
});

test.concurrent('a container that comes and goes between two readings leaves its usage missing', async () => {
  const files = { 'job.yaml': { services: { job: { image: 'node:24-slim', command: ['true'] } } } };
  const run = 'docker compose -f job.yaml up >&2; hey -n 10 -c 1 $URL';
  const config = {
    variants: { Only: null },
    benchmarks: { b: { run, parse: 'hey', collect: { job: { service: 'job' } } } },
    metrics: { Requests: 'b.requests', CPU: 'or(b.job.cpu_seconds, 0)', Memory: 'or(max(b.job.memory), 0)' },
  };
  const { row, all } = await cli(folderWith(config, files), ['run']);
  expect(row('CPU').missing?.Only, all).toContain('job-1 restarted or went away');
  expect(row('Memory').missing?.Only, all).toContain('job-1 ended too soon');
});

test.concurrent("the collectors see a service's CPU, memory, log and metrics", async () => {
  const collect = {
    web: { service: 'web' },
    log: { logs: { service: 'web' }, values: { served: 'served' } },
    app: { scrape: { service: 'web', port: 8000 }, values: { served: 'served_total' } },
    typo: { service: 'wbe' },
  };
  const benchmarks = {
    b: { before: 'curl -fsS $URL/work', http: { url: '$URL/work', requests: 40, concurrency: 1 }, collect },
  };
  const metrics = {
    CPU: 'b.web.cpu_seconds',
    Memory: { value: 'max(b.web.memory)', bar: 'under 100% higher' },
    Logged: 'count(b.log.served)',
    Scraped: 'b.app.served',
    Typo: 'b.typo.cpu_seconds',
  };
  const { code, all, row } = await cli(folderWith({ pairing: 'interleave', benchmarks, metrics }), ['run']);
  const added = (metric) => row(metric).values['Gates on'] - row(metric).values['Gates off'];
  expect([code, row('Memory').verdict], all).toEqual([1, 'fail']);
  expect(added('Memory') / 200e6).toBeCloseTo(1, 0);
  expect(added('CPU')).toBeGreaterThan(0.8);
  for (const metric of ['Logged', 'Scraped']) expect(row(metric).values).toEqual({ 'Gates off': 40, 'Gates on': 40 });
  expect(row('Typo').missing['Gates on']).toContain('no running container of the service wbe');
});

test.concurrent('base and head each run their own build, with the same untracked .env, and commands reach the project', async () => {
  const benchmarks = {
    b: { ...ASKING.benchmarks.b, before: 'docker compose exec -T web sh -c "printf . >> /data/starts"' },
  };
  const variants = { Base: { ref: 'HEAD' }, Head: null };
  const metrics = { Build: 'b.build', Note: 'b.note', Starts: 'b.starts' };
  const folder = folderWith(
    { variants, pairing: 'interleave', benchmarks, metrics },
    { '.gitignore': '.env', '.env': 'NOTE=7' },
  );
  commitAll(folder);
  const server = join(folder, 'server.mjs');
  writeFileSync(server, readFileSync(server, 'utf8').replace('build: 1', 'build: 2'));
  const { results, all } = await cli(folder, ['run']);
  expect(
    results.rows.map(({ values }) => Object.values(values)),
    all,
  ).toEqual([
    [1, 2],
    [7, 7],
    [2, 2],
  ]);
});

test.concurrent.each([
  ['a mount of $PWD', { image: 'node:24-slim', volumes: ['${PWD}:/app:ro'] }, {}, '"Base":1,"Head":2'],
  [
    'one tag from build',
    { image: 'one-tag' },
    { build: 'docker build -qt one-tag .' },
    'makes the image one-tag:latest',
  ],
  [
    'one tag that the Dockerfile starts from',
    { build: { context: '.', dockerfile: 'on-top' }, image: 'under-it' },
    { build: 'docker build -qt under-it:lib .' },
    'makes the image under-it:lib',
  ],
  [
    'an image that Compose finds',
    { build: '.', image: 'found-again' },
    { deploy: 'docker compose -f job.yaml up --detach' },
    'Compose builds found-again only if',
  ],
])('base and head do not share their code in silence, with %s', async (name, service, more, said) => {
  const folder = project({
    'perf-gate.yml': withDefaults({
      ...{ cluster: 'compose', rounds: 1, variants: { Base: { ref: 'HEAD' }, Head: null } },
      deploy: { compose: 'job.yaml' },
      benchmarks: { b: { run: 'docker compose -f job.yaml exec -T job cat /app/build', parse: 'json' } },
      metrics: { Build: 'b.build' },
      ...more,
    }),
    'job.yaml': { services: { job: { ...service, init: true, network_mode: 'none', command: 'sleep 600' } } },
    // Equal images have one id, and Docker would not remove one that another test is running.
    Dockerfile: `FROM node:24-slim\nLABEL test='${name}'\nCOPY build /app/`,
    'on-top': 'FROM under-it:lib',
    build: '{"build": 1}',
  });
  commitAll(folder);
  writeFileSync(join(folder, 'build'), '{"build": 2}');
  const { results, all } = await cli(folder, ['run'], { PWD: folder });
  const made = more.build?.split(' ')[3] ?? (service.build && service.image);
  if (made) execFileSync('docker', ['rmi', made]);
  expect(all + JSON.stringify(results.rows)).toContain(said);
});

test.concurrent.each([
  ['only a public image', { image: 'node:24-slim' }, {}, 'No service is built'],
  ['a mount', { image: 'node:24-slim', volumes: ['.:/app:ro'] }, {}],
  [
    "the working tree's compose file",
    { image: 'node:24-slim', volumes: ['.:/app:ro'] },
    { deploy: { compose: '$WORKTREE/web.yaml' } },
    'The change edits code, but Base takes it from the working tree',
  ],
  [
    'a mount in setup',
    { image: 'node:24-slim', volumes: ['.:/app:ro'] },
    { setup: { compose: 'web.yaml' } },
    'The change edits code',
  ],
])('whether a change reaches a service with %s', async (_, service, more, said) => {
  const command = ['node', '-e', 'http.createServer((_, answer) => answer.end()).listen(8000)'];
  const config = {
    variants: { Base: { ref: 'HEAD' }, Head: null },
    deploy: { compose: 'web.yaml' },
    benchmarks: { b: { http: { url: '$URL', requests: 5 } } },
    metrics: { Time: 'b.mean' },
    ...more,
  };
  const folder = folderWith(config, {
    'web.yaml': { services: { web: { ...service, init: true, command } } },
    code: '1',
  });
  commitAll(folder);
  writeFileSync(join(folder, 'code'), '2');
  const { results } = await cli(folder, ['run']);
  const warnings = results.warnings.filter(({ code }) => code === 'reach-unproved').map(({ message }) => message);
  expect(warnings).toEqual(said ? [expect.stringContaining(said)] : []);
});

test.concurrent.each([
  ['a service that gets no load', ['search'], true],
  ['the loaded service too', ['search', 'web'], false],
])('whether a gate that reaches %s is named', async (_, gated, isNamed) => {
  const server = 'http.createServer((_, answer) => answer.end(crypto.randomBytes(2e5))).listen(8000)';
  const serviceOf = (name, command) => [
    name,
    { image: 'node:24-slim', init: true, command, environment: gated.includes(name) ? ['GATE'] : [] },
  ];
  const services = Object.fromEntries([serviceOf('web', ['node', '-e', server]), serviceOf('search', 'sleep 600')]);
  const config = {
    deploy: [{ compose: 'two.yaml' }, { wait: '$URL' }],
    benchmarks: { b: { http: { url: '$URL', requests: 100 } } },
    metrics: { Time: 'b.mean' },
  };
  const { code, all } = await cli(folderWith(config, { 'two.yaml': { services } }), ['run']);
  expect([code, all.includes('Gates on changes only search, which stayed idle')], all).toEqual([0, isNamed]);
});

test.concurrent('errors in a log file within a container are named', async () => {
  const server = `const log = fs.openSync('/tmp/error.log', 'a');
    http.createServer((_, r) => r.end(void fs.writeSync(log, process.env.GATE === 'on' ? 'ERROR disk\\n' : 'fine\\n'))).listen(8000)`;
  const web = { image: 'node:24-slim', init: true, command: ['node', '-e', server], environment: ['GATE'] };
  const config = {
    deploy: [{ compose: 'web.yaml' }, { wait: '$URL' }],
    benchmarks: { b: { http: { url: '$URL', requests: 20 } } },
    metrics: { Time: 'b.mean' },
  };
  const { all } = await cli(folderWith(config, { 'web.yaml': { services: { web } } }), ['run']);
  expect(all).toMatch(/The system on Gates on differs.*"ERROR disk"/);
});

test.concurrent('a worker that was begun with exec, and ends under load, is named', async () => {
  const config = {
    deploy: [{ compose: 'compose.yaml' }, "docker compose exec -d web sh -c 'echo $$ > /data/pid; exec sleep 600'"],
    benchmarks: { b: { run: `sleep 1; [ $GATE = off ] || docker compose exec -T web sh -c 'kill $(cat /data/pid)'` } },
    metrics: { Time: 'b.duration' },
  };
  expect((await cli(folderWith(config), ['run'])).all).toContain('1 of its processes ending under load');
});

test.concurrent.each([
  [
    'a container that cannot start',
    { gates: { GATE: ['crash', 'on'] } },
    /web-1 exited with code 1[\s\S]*the licence file is missing/,
  ],
  [
    'a container that ends under load',
    { benchmarks: { b: { run: 'curl -s $URL/exit || true' } }, metrics: { Time: 'b.duration' } },
    /web-1 exited with code 5 on Gates off/,
  ],
  [
    'a gate that the file does not use',
    { gates: { OTHER: [1, 2] }, benchmarks: { b: { http: '$URL' } }, metrics: { Time: 'b.p50' } },
    /The gate OTHER reaches nothing/,
  ],
  [
    'a data folder that both sides would write',
    { pairing: 'interleave' },
    /both would use the folder \S+not-there/,
    { 'not-there/rows': '' },
  ],
])('%s is an ERROR that says so', async (_, config, message, files) => {
  const { code, stdout } = await cli(folderWith(config, files), ['run']);
  expect([code, stdout]).toEqual([3, expect.stringMatching(message)]);
});

test.concurrent('validate names a mistyped service, and a fault in the file', async () => {
  const mistyped = await cli(folderWith({ expose: { URL: 'webb:8000' } }), ['validate']);
  expect([mistyped.code, mistyped.all]).toEqual([2, expect.stringContaining('Did you mean "web"?')]);
  const files = { 'more.yaml': { services: { web: { prots: [] } } } };
  const broken = await cli(folderWith({ deploy: { compose: ['compose.yaml', 'more.yaml'] } }, files), ['validate']);
  expect([broken.code, broken.all]).toEqual([2, expect.stringMatching(/does not render.*prots/)]);
});

test.concurrent.each(['SIGINT', 'SIGKILL'])('%s under load leaves nothing', async (signal) => {
  const config = { benchmarks: { b: { run: 'echo $NAMESPACE > began; sleep 300' } }, metrics: { Time: 'b.duration' } };
  const [folder, temporary] = [folderWith(config), project()];
  const { child, ended } = startCli(folder, ['run'], { TMPDIR: temporary });
  const filter = `label=com.docker.compose.project=${(await written(folder, 'began')).trim()}`;
  const containers = () => execFileSync('docker', ['ps', '--all', '--quiet', '--filter', filter], { encoding: 'utf8' });
  expect(containers().trim().split('\n')).toHaveLength(3);
  child.kill(signal);
  await ended;
  await vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), { timeout: 120_000 });
  expect(containers()).toBe('');
});

test.concurrent.each([
  ['another version of the build', { image: 'shop:stable' }, true],
  ['a version that Compose builds', { image: 'shop:tools', build: '.' }, false],
  ['another image', { image: 'node:24-slim' }, false],
])('whether a service beside the build that runs %s is named', async (_, worker, isNamed) => {
  const folder = project({
    'perf-gate.yml': {
      cluster: 'compose',
      images: [{ tag: 'shop:$REVISION', build: '.' }],
      gates: { GATE: ['off', 'on'] },
      deploy: { compose: 'web.yaml' },
      expose: { URL: 'web:8000' },
      benchmarks: { b: { http: { url: '$URL', requests: 5 } } },
      metrics: { Time: 'b.mean' },
    },
    'web.yaml': JSON.stringify({ services: { web: { image: 'shop:$REVISION', environment: ['GATE'] }, worker } }),
    Dockerfile: 'FROM node:24-slim',
  });
  const { code, all } = await cli(folder, ['validate']);
  expect([code, all.includes(`run ${worker.image} in place of shop:$REVISION`)], all).toEqual([0, isNamed]);
});
