import { expect, test } from 'vitest';
import { waitForDefinitions } from '../../src/rigs/kubernetes/health/definitions';

test('a CRD is waited for while it has no conditions yet', async () => {
  const established = (status) => ({ status: { conditions: [{ type: 'Established', status }] } });
  const answers = [undefined, { status: { conditions: null } }, established('False'), established('True')];
  const api = { find: async () => answers.shift() };
  const objects = ['CustomResourceDefinition', 'ConfigMap'].map((kind) => ({ kind, metadata: { name: 'a' } }));
  await waitForDefinitions(new AbortController(), api, objects);
  expect(answers).toEqual([]);
});
