import { expect, test } from 'vitest';
import { volumeOverCode } from '../../src/runner/shared-volume';
import { project } from '../support/project.js';

const folder = project({
  Dockerfile: 'FROM go AS build\nCOPY . /src\nFROM node\nWORKDIR /srv/app\nCOPY --from=build /src/out .\n',
});

test.each([
  ['-v data:/srv/app shop:$REVISION', true],
  ['--volume=data:/srv:ro shop:$REVISION', true],
  ['--mount type=volume,source=data,target=/srv/app/ shop:$REVISION', true],
  ['-v data:/srv/app/uploads shop:$REVISION', false],
  ['-v data:/src shop:$REVISION', false],
  ['-v data-$REVISION:/srv/app shop:$REVISION', false],
  ['-v ./out:/srv/app shop:$REVISION', false],
  ['-v data:/srv postgres', false],
  ['-v data:/srv/app shop:$REVISION', false, 'docker volume rm data'],
])('whether "docker run %s" keeps the code of the first side (%#)', (args, isKept, undeploy = 'true') => {
  const steps = { deploy: [{ run: `docker run -d ${args}` }], undeploy: [{ run: undeploy }] };
  const config = { folder, images: [{ tag: 'shop:$REVISION', build: '.' }], benchmarks: [], ...steps };
  expect(volumeOverCode(config)).toEqual(isKept ? expect.stringContaining('The volume data covers') : undefined);
});
