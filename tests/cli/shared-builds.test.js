import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { costConfig, costRepository } from '../support/costs.js';
import { hasProgram } from '../support/machine.js';
import { cli, project } from '../support/project.js';

const program = (path) => `echo "echo $(cat cost)" > ${path} && chmod +x ${path}`;

test.concurrent.each([
  ['one path', (bin) => [program(`${bin}/shop`), `${bin}/shop`], 3],
  ['a program on PATH', (bin) => [program(`${bin}/shop`), 'shop'], 3],
  ['the working tree', () => [program('$WORKTREE/shop'), '"$WORKTREE/shop"'], 3],
  ['its checkout', () => [program('shop'), './shop'], 0],
  ['its checkout, by its whole path', () => [program('shop'), '$SOURCE/shop'], 0],
  ['a path of its own', (bin) => [program(`${bin}/shop-$REVISION`), `${bin}/shop-$REVISION`], 0],
  ['the same tool each time', (bin) => [`install /bin/true ${bin}/tool`, 'tool'], 0],
  ['a log', (bin) => [`cat cost >> ${bin}/log`, `echo up >> ${bin}/log`], 0],
])('each revision builds into %s', async (_, stepsFor, exit) => {
  const bin = project();
  const [build, deploy] = stepsFor(bin);
  const { folder, commit } = costRepository(costConfig({}, { build, deploy, rounds: 1 }));
  const base = commit(100);
  writeFileSync(join(folder, 'cost'), '90\n');
  const { code, all } = await cli(folder, ['run', '--base', base], { PATH: `${bin}:${process.env.PATH}` });
  expect([code, all.includes('both sides would run the last one')], all).toEqual([exit, exit === 3]);
});

async function twoRevisions(more, files, prepare = () => {}, addToBase = () => {}) {
  const { folder, commit } = costRepository(costConfig({}, { rounds: 1, ...more }), files);
  addToBase(folder);
  const base = commit(100);
  writeFileSync(join(folder, 'cost'), '90\n');
  const result = await cli(folder, ['run', '--base', base], { PWD: folder, ...prepare(folder) });
  return { ...result, said: result.results.warnings.find(({ code }) => code === 'reach-unproved')?.message };
}
const saying = (text) => text && expect.stringContaining(text);
const script = (name, text) => [{ deploy: `: "$WORKTREE/${name}"` }, { [name]: text }];

test.concurrent.each([
  ['a global install', { build: ': npm install -g .' }, {}, 'for the whole machine'],
  ['a global tool', { build: ': npm install -g autocannon' }, {}],
  [
    'a program that setup compiles',
    { setup: `: make all; ${program('shop')}`, deploy: '$WORKTREE/shop' },
    {},
    'setup builds',
  ],
  ['a tool that setup fetches', { setup: program('shop'), deploy: '$WORKTREE/shop' }, {}],
  ['a script that changes to its folder', ...script('ci/start.sh', 'cd "$(dirname "$0")/.."'), 'ci/start.sh'],
  ['a script that imports the code', ...script('bench/run.js', "require('../lib')"), 'bench/run.js'],
  ['such a script at the top', ...script('run.mjs', "import { a } from './lib.mjs'"), 'run.mjs'],
  ['such a script in Python', ...script('b/run.py', 'sys.path.append(Path(__file__).parent.parent)'), 'b/run.py'],
  ['the working tree as a folder', { deploy: ': server --chdir "$WORKTREE"' }, {}, 'The change edits cost'],
  ['an edited file of the working tree', { deploy: ': node $WORKTREE/cost' }, {}, 'The change edits cost'],
  [
    'a script that goes to the working tree',
    { deploy: 'sh up.sh' },
    { 'up.sh': 'cd "$WORKTREE"' },
    'The change edits cost',
  ],
  ['a script that stays in its checkout', { deploy: 'sh up.sh' }, { 'up.sh': 'cd "$SOURCE"; : "$1" /tmp' }],
  ['the folder that it runs in', { deploy: ': docker run -v $PWD:/app shop' }, {}],
  ['an image that setup builds', { setup: ': docker build -t shop . && :' }, {}, 'The change edits cost'],
  ['an image of other files', { setup: ': docker build -t tool tools' }, { 'tools/Dockerfile': '' }],
  ['a script with a helper beside it', ...script('bench/run.js', "require('./timer')")],
  ['a script that stays where it is run', ...script('ci/start.sh', 'exec node server.js')],
])('whether the revisions may share their code through %s', async (_, more, files, text) => {
  expect((await twoRevisions(more, files)).said).toEqual(saying(text));
});

const packageWith = (scripts) => ({ 'package.json': JSON.stringify({ scripts }) });

test.concurrent.each([
  ['a command', { deploy: ': node dist/app.js' }, ['src/app.js'], 'edits src/app.js, but not dist,'],
  ['a package in a workspace', { deploy: ': node ./api/out/app.js' }, ['api/src/app.js'], 'but not api/out,'],
  ['a package script', { deploy: ': npm start' }, ['src/app.js'], 'but not dist,'],
  ['a package script that builds first', { deploy: ': npm run dev' }, ['src/app.js']],
  ['a command, with the output renewed', { deploy: ': node dist/app.js' }, ['src/app.js', 'dist/app.js']],
  ['a command, with only a test edited', { deploy: ': node dist/app.js' }, ['src/app.test.js']],
  ['a command, with another package edited', { deploy: ': node dist/app.js' }, ['api/src/app.js']],
  ['a command that builds first', { deploy: ': npm run build && : node dist/app.js' }, ['src/app.js']],
  ['a command, after a build step', { build: 'true', deploy: ': node dist/app.js' }, ['src/app.js']],
])('whether committed build output may be stale when it is run by %s', async (_, more, edited, text) => {
  const names = ['src/app.js', 'src/app.test.js', 'dist/app.js', 'api/src/app.js', 'api/out/app.js'];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, ''])),
    ...packageWith({ start: 'node dist/app.js', predev: 'tsc', dev: 'node dist/app.js' }),
  };
  const edit = (folder) => {
    for (const name of edited) writeFileSync(join(folder, name), '1');
  };
  expect((await twoRevisions(more, files, edit)).said).toEqual(saying(text));
});

test.concurrent.each([
  ['a copy that replaces the last', 'cp app.js OUT', 'cd OUT', true],
  ['a copy that keeps the first', 'test -e OUT/app.js || cp -a app.js OUT/', 'cd OUT/', true],
  ['a folder within it', 'mkdir -p OUT/dist; cp app.js OUT/dist', ': server --root=OUT', true],
  ['a folder for each revision', 'mkdir -p OUT OUT/$REVISION; cp app.js OUT/$REVISION', 'cd OUT; cd $REVISION', false],
  ['data', 'cp cost OUT', 'cd OUT', false],
  ['tools that were there', ': OUT/tool.js', 'cd OUT', false],
])('a shared folder with %s', async (_, build, deploy, isSaid) => {
  const folder = project({ 'tool.js': '' });
  const steps = { build: build.replaceAll('OUT', folder), deploy: deploy.replaceAll('OUT', folder) };
  const { said } = await twoRevisions(steps, { 'app.js': '' });
  expect(said).toEqual(isSaid ? saying(`build writes to ${folder}.`) : undefined);
});

test.concurrent.each([
  ['ln -s', 'leads to packages/core in the working tree'],
  ['cp -a', undefined],
])("the working tree's node_modules, taken with %s", async (command, text) => {
  const build = `test -e node_modules || ${command} "$WORKTREE/node_modules" node_modules`;
  const { said } = await twoRevisions({ build }, { 'packages/core/index.js': '' }, (folder) => {
    mkdirSync(join(folder, 'node_modules/@shop/other'), { recursive: true });
    symlinkSync('../../packages/core', join(folder, 'node_modules/@shop/core'));
  });
  expect(said).toEqual(saying(text));
});

test.concurrent.each([
  ['an edited file', (folder) => join(folder, 'cost'), 'The link current leads'],
  ['the working tree', (folder) => folder, 'The link current leads'],
  ['an edited file, by a relative path', () => 'cost'],
  ['a file that is not edited', (folder) => join(folder, 'data')],
  ['nothing', (folder) => join(folder, 'gone')],
])('a committed link to %s', async (_, targetIn, text) => {
  const add = (folder) => symlinkSync(targetIn(folder), join(folder, 'current'));
  expect((await twoRevisions({}, { data: '' }, undefined, add)).said).toEqual(saying(text));
});

test.concurrent.each([
  ['site.conf', 'include ROOT/cost;', 'A path in site.conf leads'],
  ['app.env', 'APP_HOME=ROOT', 'A path in app.env leads'],
  ['app.env', 'DATA=ROOT/data', undefined],
  ['app.env', 'OTHER=ROOT-old/cost', undefined],
  ['app.js.map', '{"sources": ["ROOT/cost"]}', undefined],
  ['README.md', 'Edit ROOT/cost', undefined],
])('a committed %s with %s', async (name, text, said) => {
  const add = (folder) => writeFileSync(join(folder, name), `${text.replace('ROOT', folder)}\n`);
  expect((await twoRevisions({}, { data: '' }, undefined, add)).said).toEqual(saying(said));
});

test.runIf(hasProgram('python3')).concurrent.each([
  ['is active', 'python3 -V', true, 'installed in python3'],
  ['is named by its whole path', '$WORKTREE/.venv/bin/python -V', false, '.venv/bin/python, which'],
  ['each checkout has its own of', ': .venv/bin/python', true],
  ['is not in use', 'python3 -V', false],
])('a project that is installed in a virtual environment which %s', async (_, deploy, isActive, text) => {
  const { said } = await twoRevisions({ deploy }, { 'pyproject.toml': '' }, (folder) => {
    execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: folder });
    const packages = execFileSync(join(folder, '.venv/bin/python'), [
      '-c',
      'import site; print(site.getsitepackages()[0])',
    ]);
    const record = join(String(packages).trim(), 'shop-1.dist-info');
    mkdirSync(record);
    writeFileSync(join(record, 'direct_url.json'), JSON.stringify({ url: `file://${folder}` }));
    return isActive ? { PATH: `${folder}/.venv/bin:${process.env.PATH}` } : {};
  });
  expect(said).toEqual(saying(text));
});

test.concurrent.each([
  ['PYTHONPATH', (folder) => `${folder}:/nowhere`, {}, 'cat "${PYTHONPATH%%:*}/cost"'],
  [
    'CARGO_TARGET_DIR',
    () => project(),
    { build: 'mkdir -p $CARGO_TARGET_DIR; cp cost $CARGO_TARGET_DIR' },
    'cat $CARGO_TARGET_DIR/cost',
  ],
])('each revision finds its own code through an inherited %s', async (name, valueFor, more, run) => {
  const benchmarks = { b: { run, parse: { regex: '(?<ms>.+)' } } };
  const { row } = await twoRevisions({ ...more, benchmarks }, {}, (folder) => ({ [name]: valueFor(folder) }));
  expect(row('Time').values).toEqual({ Base: 100, Head: 90 });
});

test.concurrent("a command that spells out the working tree's CARGO_TARGET_DIR", async () => {
  const { said } = await twoRevisions({ deploy: ': /cache/release/shop' }, {}, () => ({ CARGO_TARGET_DIR: '/cache' }));
  expect(said).toContain('Write $CARGO_TARGET_DIR');
});
