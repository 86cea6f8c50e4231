import { expect, test } from 'vitest';
import { ExperimentError } from '../../src/errors';
import { againIfALayerIsLost } from '../../src/rigs/compose/lost-layer';

const LOST = 'unable to find image "sha256:72"';

test.each([
  [[LOST], 'built'],
  [[LOST, LOST], LOST],
  [['No such image: node:99'], 'No such image: node:99'],
])('a build that fails with %j ends in %s', async (outputs, end) => {
  const left = [...outputs];
  const build = async () => {
    if (left.length > 0) throw new ExperimentError('docker compose build exited with code 1.', left.shift());
    return 'built';
  };
  expect(await againIfALayerIsLost(build).catch(({ output }) => output)).toBe(end);
});
