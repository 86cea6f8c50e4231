import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withOwnBases } from '../../src/rigs/compose/base-images';
import { isolated } from '../../src/rigs/compose/isolate';
import { withTextFilledIn } from '../../src/rigs/kubernetes/steps/kustomized';
import { Variables } from '../../src/settings/variables';
import { project } from '../support/project.js';

const variables = new Variables().with({ G: 'on', N: '8', Q: 'a: "b"' });
const filled = (text) => parse(variables.expandManifest(withTextFilledIn(text, variables)), { version: '1.1' });

test.each([
  ['data:\n  G: ${{ G }}\n  M: ${{ N }}', { data: { G: 'on', M: '8' } }],
  ['data:\n  f: |\n    x=${{ N }}\n  q: ${{ Q }}\nkind: X', { data: { f: 'x=8\n', q: 'a: "b"' }, kind: 'X' }],
  ['spec:\n  replicas: ${{ N }}\n  paused: ${{ G }}', { spec: { replicas: 8, paused: true } }],
  ['s:\n  env:\n  - value: ${{ G }}\n  args:\n  - ${{ N }}', { s: { env: [{ value: 'on' }], args: ['8'] } }],
  ['metadata:\n  labels:\n    size: ${{ N }}', { metadata: { labels: { size: '8' } } }],
  [`data:\n  G: ${btoa('${{ G }}')}\nkind: Secret`, { data: { G: btoa('on') }, kind: 'Secret' }],
  ['data:\n  G: /w==\nkind: Secret', { data: { G: '/w==' }, kind: 'Secret' }],
])("kustomize's %j", (text, expected) => expect(filled(text)).toEqual(expected));

function planFor(dockerfile, build = {}) {
  const context = project({ Dockerfile: dockerfile, Middle: 'FROM common', Common: 'FROM common' });
  const services = {
    web: { build: { context, ...build } },
    middle: { build: { context, dockerfile: 'Middle' }, image: 'org/middle:dev', profiles: ['build'] },
    common: { build: { context, dockerfile: 'Common' }, image: 'common:latest', profiles: ['build'] },
  };
  const own = isolated({ services }, { project: 'p', labels: {}, exposed: [] });
  const { model, bases } = withOwnBases({ services }, own, project());
  const { dockerfile: copy, args } = model.services.web.build;
  return { bases, text: copy && readFileSync(copy, 'utf8'), args };
}

test.each([
  ['FROM common', 'FROM p-common', ['common']],
  ['FROM --platform=x docker.io/org/middle:dev AS a', 'FROM --platform=x p-middle AS a', ['common', 'middle']],
  ['FROM node\nCOPY --from=common /a /', 'FROM node\nCOPY --from=p-common /a /', ['common']],
  ['ARG BASE=common\nFROM ${BASE}', 'ARG BASE=p-common\nFROM ${BASE}', ['common']],
  ['ARG PART=common\nFROM node', undefined, []],
  ['FROM node AS common\nFROM common', undefined, []],
  ['FROM common:1', undefined, []],
])('a service that is built with %j', (dockerfile, text, bases) => {
  expect(planFor(dockerfile)).toEqual({ text, bases });
});

test('a base image that a build argument names', () => {
  const { args, bases } = planFor('ARG BASE\nFROM $BASE', { args: { BASE: 'common', PART: 'common' } });
  expect([args, bases]).toEqual([{ BASE: 'p-common', PART: 'common' }, ['common']]);
});
