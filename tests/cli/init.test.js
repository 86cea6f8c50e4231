import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { hasProgram } from '../support/machine.js';
import { cli, DIST, project } from '../support/project.js';

const DOCKERFILE = 'FROM node:24-slim\nEXPOSE 3000\n';
const SCRIPT = `import http from 'k6/http';\nexport default () => http.get(__ENV.BASE_URL);`;
const MANIFEST = `apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
        - {name: web, image: shop, env: [{name: DEBUG, value: "false"}, {name: FAST_CART, value: "false"}]}
---
apiVersion: v1
kind: Service
metadata: {name: front}
spec: {selector: {app: shop}, ports: [{name: grpc, port: 90}, {name: http, port: 81, nodePort: 30081}]}`;

/** A Deployment and its Service. */
function app(name, image, { ports = [{ port: 80 }], ...container } = {}) {
  const template = { metadata: { labels: { name } }, spec: { containers: [{ name, image, ...container }] } };
  return [
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name }, spec: { template } },
    { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { selector: { name }, ports } },
  ]
    .map((object) => `---\n${stringify(object, { lineWidth: 0, aliasDuplicateObjects: false })}`)
    .join('');
}

/** What init writes must validate. */
async function initIn(folder, args = []) {
  const { code, stdout, read } = await cli(folder, ['init', ...args]);
  const checked = await cli(folder, ['validate', ...args]);
  expect([code, checked.code, checked.stdout.match(/Warning: \S+yml:\d+.*/g)], stdout + checked.all).toEqual([
    0,
    0,
    null,
  ]);
  return { stdout, read, config: parse(read(join(...args, 'perf-gate.yml'))) };
}

function withChart(files, edit = (values) => values) {
  const folder = project(files);
  execFileSync('helm', ['create', 'web'], { cwd: folder });
  const values = edit(readFileSync(join(folder, 'web/values.yaml'), 'utf8'));
  cpSync(project({ 'web/values.yaml': values }), folder, { recursive: true });
  return folder;
}

describe.skipIf(!hasProgram('helm'))('with a chart', () => {
  test('and no gate, init compares base and head on the port that the image exposes', async () => {
    const { config } = await initIn(withChart({ Dockerfile: DOCKERFILE, 'load/get.js': SCRIPT }));
    expect(config).toMatchObject({
      images: [{ tag: 'web:$REVISION', build: '.' }],
      variants: { Base: { ref: 'base' } },
      expose: { BASE_URL: 'web:3000' },
      pairing: 'interleave',
      benchmarks: { warm: { k6: 'load/get.js' } },
    });
  });

  test("init takes the program's switch for the gate, and not the deployment's", async () => {
    const folder = withChart({}, (values) => `${values}\nlazy: false\nfeatures: {routeCache: {enabled: false}}\n`);
    cpSync(
      project({
        'web/templates/gates.yaml':
          'kind: ConfigMap\nmetadata: {name: "a{{ .Values.features.routeCache.enabled }}{{ .Values.lazy }}"}',
      }),
      folder,
      { recursive: true },
    );
    const { config, read, stdout } = await initIn(folder);
    expect(stdout).toContain('No Dockerfile was found, so a change to the code will not be measured');
    expect([config.gates, config.deploy[0].helm.set]).toEqual([
      { GATE_ROUTE_CACHE: [false, true] },
      { 'features.routeCache.enabled': '$GATE_ROUTE_CACHE' },
    ]);
    expect(read('perf-gate.yml')).toContain('Other possible gates, best first:\n#   lazy: [false, true]');
    expect(stdout).toContain('Compares: features.routeCache.enabled, off and on');
    cpSync(project({ 'perf-gate.yml': read('perf-gate.yml').replace('[ false, true ]', '[off, on]') }), folder, {
      recursive: true,
    });
    expect((await cli(folder, ['validate'])).stdout).toContain('"off" is text. Use [false, true].');
  });

  test('init finds the values of an image by trying them, and builds what shares its tag', async () => {
    const image = (key) => `{{ .Values.repository }}/{{ .Values.${key} }}:{{ .Values.imageTag }}`;
    const { config, stdout } = await initIn(
      project({
        'chart/Chart.yaml': { apiVersion: 'v2', name: 'all', version: '1.0.0' },
        'chart/values.yaml': `repository: reg.example.test
image: acme/bundle
reportImage: acme/reporter
imageTag: v1
disableOwners: false
useEncodedPath: false
index:
  # Experimental: serves requests from memory.
  mode: off
unused: {enabled: false}`,
        'chart/templates/all.yaml': [
          app('webhook', image('image')),
          app('router', image('image'), {
            args: ['{{ .Values.disableOwners }}', '{{ .Values.useEncodedPath }}', '{{ .Values.index.mode }}'],
          }),
          app('storage', image('reportImage')),
        ].join(''),
        'cmd/builder/Dockerfile': DOCKERFILE,
        'cmd/bundle/Dockerfile': 'FROM scratch\nCOPY $TARGETPLATFORM/bundle /\nCMD ["/bundle"]',
        'cmd/reporter/Dockerfile': DOCKERFILE,
      }),
    );
    expect([config.images.toSorted((a, b) => a.tag.localeCompare(b.tag)), config.deploy[0], config.expose]).toEqual([
      [
        { tag: 'reg.example.test/acme/bundle:$REVISION', build: 'cmd/bundle' },
        { tag: 'reg.example.test/acme/reporter:$REVISION', build: 'cmd/reporter' },
      ],
      { helm: { chart: 'chart', 'set-string': { imageTag: '$REVISION' } } },
      { URL: 'router:80' },
    ]);
    expect(config.variants).toEqual({ Base: { ref: 'base' }, Head: {} });
    expect(stdout).toContain('best first: index.mode, useEncodedPath and disableOwners.');
    expect(stdout).toContain('copies $TARGETPLATFORM/bundle, which the repository does not hold');
    expect(stdout).toContain('will not be measured: cmd/builder/Dockerfile.');
  });

  test('init patches the image in where its value would change an image that is not built', async () => {
    const { config } = await initIn(
      project({
        'chart/Chart.yaml': { apiVersion: 'v2', name: 'all', version: '1.0.0' },
        'chart/values.yaml': { image: { repo: 'acme', version: 'v1' } },
        'chart/templates/all.yaml': ['web', 'ledger']
          .map((name) => app(name, `{{ .Values.image.repo }}/${name}:{{ .Values.image.version }}`))
          .join(''),
        'web/Dockerfile': DOCKERFILE,
      }),
    );
    expect(config.deploy.slice(0, 2)).toEqual([
      { helm: { chart: 'chart' } },
      expect.stringMatching(/^kubectl patch deployment web --patch[\s\S]*image: 'web:\$REVISION'/),
    ]);
  });

  test('and no tools, init guesses and validate says what it could not check', async () => {
    const folder = withChart({ Dockerfile: DOCKERFILE });
    const env = { PATH: project() };
    expect((await cli(folder, ['init'], env)).stdout).toContain('web:3000 under expose is a guess');
    expect(await cli(folder, ['validate'], env)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(
        /Docker is needed[\s\S]*helm is not on PATH[\s\S]*Not checked: .*since helm is not on PATH/,
      ),
    });
  });
});

test('init reads manifests, and leaves out a script whose address is fixed', async () => {
  const script = SCRIPT.replace('__ENV.BASE_URL', "'https://shop.example.test'");
  const files = { 'build/shop.Dockerfile': DOCKERFILE, 'k8s/shop.yaml': MANIFEST, 'load.js': script };
  const { config, stdout } = await initIn(project(files));
  expect(config).toMatchObject({
    images: [{ file: 'build/shop.Dockerfile' }],
    variants: { Base: { ref: 'base' } },
    expose: { URL: 'front:81' },
    pairing: 'flip',
    benchmarks: { warm: { http: {} } },
  });
  expect(stdout).toContain('load.js is not used');
  expect(stdout).toContain('Possible gates, best first: FAST_CART.');
});

test('init gives a host to a script that adds the scheme itself, and makes a namespace that is lacking', async () => {
  const script = SCRIPT.replace('__ENV.BASE_URL', '`http://${__ENV.TARGET_HOST}/?${__ENV.API_TOKEN}`');
  const manifest = MANIFEST.replace(/metadata: \{name: \w+/g, '$&, namespace: store');
  const { config, stdout } = await initIn(project({ 'k8s/shop.yaml': manifest, 'load.js': script }));
  expect([config.expose, config.benchmarks.warm.k6.env, config.deploy[0]]).toEqual([
    { ORIGIN: 'store/front:81' },
    { TARGET_HOST: '$ORIGIN_HOST:$ORIGIN_PORT' },
    expect.stringContaining('kubectl create namespace store'),
  ]);
  expect(stdout).toContain('load.js also reads API_TOKEN');
});

test.each([
  ['only a Dockerfile', { Dockerfile: DOCKERFILE }, /kubectl expose deployment \S+ --port 3000/],
  ['nothing', {}, /Put the command to time/],
])('init makes do with %s', async (_, files, text) => {
  expect((await initIn(project(files))).read('perf-gate.yml')).toMatch(text);
});

test("init puts the workflow at the repository's top, and overwrites nothing", async () => {
  const { read } = await initIn(project({ '.git/HEAD': '', 'api/Dockerfile': DOCKERFILE }), ['api']);
  expect(read('.github/workflows/perf.yml')).toContain('config: api/perf-gate.yml');
  const mine = { 'perf-gate.yml': 'mine', '.github/workflows/perf.yml': 'mine too' };
  const again = await cli(project(mine), ['init']);
  expect([Object.keys(mine).map(again.read), again.stdout.match(/^Left/gm).length]).toEqual([Object.values(mine), 2]);
});

test.concurrent.each([
  ['a well-known agent', 'grafana/alloy:v1'],
  ['an unknown one', 'acme/lookout:v1'],
])('init passes over %s and a browser script', async (_, image) => {
  const { config, stdout } = await initIn(
    project({
      Dockerfile: DOCKERFILE,
      'k8s/agent/all.yaml': app('agent', image, { ports: [{ port: 4318 }] }),
      'k8s/shop/all.yaml': app('shop', 'shop:dev', { ports: [{ port: 3000 }] }),
      'k6/a/home.js': `import { browser } from 'k6/browser';\n${SCRIPT}`,
      'k6/b/home.js': SCRIPT,
    }),
  );
  expect([config.deploy[0], config.expose, config.benchmarks.warm.k6]).toEqual([
    { apply: 'k8s/shop' },
    { BASE_URL: 'shop:3000' },
    'k6/b/home.js',
  ]);
  expect(stdout).toContain('Check: Not deployed: k8s/agent.');
});

test.concurrent('init gives the image to every workload that runs it, and the gate to those that read it', async () => {
  const env = [{ name: 'FEATURE_BATCH', value: '0' }];
  const { config, stdout } = await initIn(
    project({
      'go.mod': 'module example.test/acme/pizza/v2\n',
      Dockerfile: DOCKERFILE,
      'k8s/all.yaml': [
        app('catalog', 'acme/pizza:1'),
        app('copy', 'acme/pizza:1'),
        app('db', 'postgres:18', { envFrom: [{ secretRef: { name: 'login' } }] }),
        app('ledger', 'acme/ledger:1'),
        app('public-api', 'acme/pizza:1', { env }),
      ].join(''),
    }),
  );
  expect([config.gates, config.expose]).toEqual([{ GATE_FEATURE_BATCH: ['0', '1'] }, { URL: 'public-api:80' }]);
  const patches = config.deploy.slice(1, -1).map((command) => parse(command.split('"')[1]).spec.template.spec);
  const built = { image: 'pizza:$REVISION', imagePullPolicy: 'IfNotPresent' };
  expect(patches.flatMap(({ containers }) => containers)).toEqual([
    { name: 'catalog', ...built },
    { name: 'copy', ...built },
    { name: 'public-api', ...built, env: [{ name: 'FEATURE_BATCH', value: '$GATE_FEATURE_BATCH' }] },
  ]);
  expect(stdout).toContain('Pods need Secret login');
  expect(stdout).toContain('No Dockerfile was matched to acme/ledger');
});

test.concurrent("init takes no test's manifest, and builds from the folder that holds what is copied", async () => {
  const { config, stdout } = await initIn(
    project({
      'go.mod': 'module example.test/mirror\n',
      'cmd/proxy/Dockerfile': 'FROM scratch\r\nARG PORT=3000\r\nCOPY go.mod \\\r\n  /\r\nEXPOSE $PORT\r\n',
      'test/Dockerfile': DOCKERFILE,
      'test/provisioner.yaml': app('provisioner', 'acme/provisioner:1'),
      'compose.yaml': '',
      'k8s/broken.yaml': 'kind: Deployment\nmetadata: *missing\n',
      'load.js': SCRIPT.replace('__ENV.BASE_URL', "(__ENV.PREFIX_URL || 'http://shop.test/v2') + __ENV.URLS_PATH"),
    }),
  );
  expect([config.images, config.expose, config.benchmarks.warm.k6.env]).toEqual([
    [{ tag: 'proxy:$REVISION', build: '.', file: 'cmd/proxy/Dockerfile' }],
    { ORIGIN: 'proxy:3000' },
    { PREFIX_URL: '$ORIGIN/v2' },
  ]);
  expect(stdout).toContain('which compose.yaml may show');
  expect(stdout).toContain('k8s was passed over, since its workload is not valid YAML');
});

describe('where the evidence is even', () => {
  const ports = [
    { name: 'one', port: 81 },
    { name: 'two', port: 82 },
  ];
  const files = {
    'result/Dockerfile': DOCKERFILE,
    'vote/Dockerfile': DOCKERFILE,
    'k8s/all.yaml': app('result', 'acme/result:1', { ports }) + app('vote', 'acme/vote:1', { ports }),
  };

  test.concurrent('init names the alternatives', async () => {
    const { config, stdout } = await initIn(project(files));
    expect([config.expose, config.images.map(({ build }) => build)]).toEqual([
      { URL: 'result:81' },
      ['result', 'vote'],
    ]);
    expect(stdout).toContain('Check: The Service that gets the load is result, but it could be vote.');
    expect(stdout).toContain('Check: The port is result:81 (one), but it could be result:82 (two).');
  });

  /** Types each of `keys` once its prompt has shown. */
  async function onTerminal(keys) {
    const folder = project(files);
    const command = `exec "${process.execPath}" "${join(DIST, 'cli.js')}" init`;
    const child = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], { cwd: folder });
    let [screen, typed] = ['', 0];
    child.stdout.setEncoding('utf8').on('data', (text) => {
      screen += text;
      if (screen.split('Number [1]: ').length - 1 > typed) child.stdin.write(keys[typed++] ?? '');
    });
    const [code] = await once(child, 'close');
    const file = join(folder, 'perf-gate.yml');
    return { code, screen, expose: existsSync(file) ? parse(readFileSync(file, 'utf8')).expose : undefined };
  }

  test.skipIf(process.platform !== 'linux' || !hasProgram('script')).concurrent.each([
    [
      'asks until it has an answer',
      ['7\n', '2\n', '\n'],
      0,
      { URL: 'vote:81' },
      /2\. vote[\s\S]*from 1 to 2(?![\s\S]*could be)/,
    ],
    [
      'falls back to Check lines at the end of input',
      ['\x04'],
      0,
      { URL: 'result:81' },
      /could be vote[\s\S]*could be result:82/,
    ],
    ['writes nothing after Ctrl-C', ['\x03'], 130, undefined, /Interrupted by SIGINT\.\s*$/],
  ])('init on a terminal %s', async (_, keys, code, expose, screen) => {
    expect(await onTerminal(keys)).toEqual({ code, expose, screen: expect.stringMatching(screen) });
  });
});

describe('with a compose file and no chart', () => {
  const draft = async (files) => {
    const { stdout, read } = await cli(project(files), ['init']);
    return { stdout, config: parse(read('perf-gate.yml')) };
  };

  test('init deploys the file with its override, and loads the service that is built', async () => {
    const { config, stdout } = await draft({
      Dockerfile: DOCKERFILE,
      'docker-compose.yml': `x-common: &common {environment: ["CACHE=\${FEATURE_CACHE:-false}"]}
services:
  db: {image: "postgres:16", ports: ["5432:5432"]}
  app: {<<: *common, build: ., depends_on: [db], healthcheck: {test: curl -f http://localhost:8000/ready}}`,
      'docker-compose.override.yml': { services: { app: { ports: ['9229:9229', '127.0.0.1:${PORT:-80}:8000'] } } },
    });
    expect(config).toMatchObject({
      cluster: 'compose',
      gates: { FEATURE_CACHE: ['false', 'true'] },
      deploy: [{ compose: ['docker-compose.yml', 'docker-compose.override.yml'] }, { wait: '$URL/ready' }],
      expose: { URL: 'app:8000' },
      pairing: 'interleave',
    });
    expect(stdout).not.toMatch(/could be|published/);
  });

  test('init builds an image that a variable names, and says when nothing is built', async () => {
    const withImage = (image) =>
      draft({
        Dockerfile: DOCKERFILE,
        'go.mod': 'module shop',
        'compose.yaml': { services: { web: { image, ports: [3000], network_mode: 'host' } } },
      });
    expect((await withImage('${IMAGE:-acme/shop:1}')).config).toMatchObject({
      images: [{ tag: 'shop:$REVISION', build: '.' }],
      vars: { IMAGE: 'shop:$REVISION' },
      pairing: 'flip',
    });
    expect((await withImage('acme/shop:1')).stdout).toContain('Check: Both sides run the same published image for web');
  });
});
