import { expect, test } from 'vitest';
import { missedTarget } from '../../src/drivers/k6/validate';
import { isolated } from '../../src/rigs/compose/isolate';
import { baseImagesOf } from '../../src/rigs/image-reference';
import { checkSettingsAreRead } from '../../src/rigs/kubernetes/validate/settings';
import { Diagnostics } from '../../src/settings/diagnostics';
import { project } from '../support/project.js';

test.each([
  ['__ENV.BASE_URL || "http://web.staging"', {}, true],
  ['__ENV.BASE_URL', { BASE_URL: '$URL' }, false],
  ['__ENV.URL || __ENV.BASE_URL', {}, false],
  ['"http://web/" + __ENV.USERS', {}, false],
])('whether a script that loads %s, with the env %j, misses what is exposed', (target, env, misses) => {
  const folder = project({ 'b.js': `export default () => http.get(${target});` });
  const around = { folder, variables: ['URL'], exposed: ['URL'], isInherited: () => false };
  expect(missedTarget({ script: 'b.js', env }, around) !== undefined).toBe(misses);
});

test.each([
  [['ConfigMap'], [], 1],
  [['Secret', 'ConfigMap'], [{ key: 'sleep' }], 1],
  [['ConfigMap', 'Deployment'], [], 0],
  [['ConfigMap'], [{ key: 'restart' }], 0],
  [['ConfigMap'], [{ key: 'wait', proof: {} }], 0],
  [['ConfigMap'], [], 0, 'own'],
])('a deploy of %j and then %j has %d doubts', (kinds, more, count, namespace = 'shop') => {
  const [step, found] = [{ key: 'apply' }, new Diagnostics()];
  const objects = kinds.map((kind) => ({ kind, metadata: { name: 'flags', namespace } }));
  const [system, variables] = [{ setup: [], deploy: [step, ...more] }, { expandIfKnown: () => 'own' }];
  checkSettingsAreRead({ system, variables, renderings: [{ step, objects }] }, found);
  expect(found.warnings).toHaveLength(count);
});

test.each(['shop', 'shop:latest', 'docker.io/library/shop'])(
  'a service with the image %s runs the build of shop',
  (image) => {
    const services = { web: { build: {}, image: 'shop' }, api: { image } };
    expect(isolated({ services }, { project: 'p', labels: {}, exposed: [] }).services.api.image).toBe('p-web');
  },
);

test('a stage of a Dockerfile is no image', () => {
  const dockerfile =
    'FROM --platform=linux lib:dev AS builder\nFROM builder\nCOPY --from=builder a a\nCOPY --from=tools b b';
  expect(baseImagesOf(dockerfile)).toEqual(['lib:dev', 'tools']);
});
