import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { WARNING_CODES } from '../../src/warnings';
import { PAGES, YAML_BLOCKS } from '../support/docs.js';
import { git } from '../support/git.js';
import { ROOT } from '../support/machine.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const schema = JSON.parse(read('perf-gate.schema.json'));
const fits = new Ajv({ allowUnionTypes: true, strictTuples: false }).compile(schema);
const configs = [
  ...git(ROOT, 'ls-files', '*/perf-gate.yml', ':!.github')
    .split('\n')
    .map((file) => [file, read(file)]),
  ...YAML_BLOCKS.filter(([, text]) => !/^jobs:/m.test(text)),
];

test('the schema and the generated docs are up to date', () => {
  const checked = spawnSync(process.execPath, ['scripts/generate.js', '--check'], { cwd: ROOT, encoding: 'utf8' });
  expect(checked).toMatchObject({ stderr: '', status: 0 });
});

test.each(configs)('the schema takes the config in %s', (_, text) => {
  fits(parse(text));
  expect(fits.errors).toBeNull();
});

test.each([
  { titel: 'x' },
  { pairing: 'both' },
  { deploy: [{ helm: { chrat: 'x' } }] },
  { benchmarks: { b: { http: { url: ['a'] } } } },
  { metrics: undefined },
])('the schema refuses %j', (mistake) => {
  const config = { gates: { A: [1, 2] }, benchmarks: { b: { run: 'true' } }, metrics: { Time: 'b.duration' } };
  expect([fits(config), fits({ ...config, ...mistake })]).toEqual([true, false]);
});

test('every key has a description', () => {
  const keys = [schema, ...Object.values(schema.definitions)].flatMap(({ properties }) => Object.entries(properties));
  expect([keys.length > 100, keys.filter(([, { description }]) => !description)]).toEqual([true, []]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsIn = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, file)) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every warning is explained', () => {
  const explained = [...read('docs/warnings.md').matchAll(/^- \*\*`(.+?)`/gm)].map(([, code]) => code);
  expect(explained.sort()).toEqual(WARNING_CODES);
});
