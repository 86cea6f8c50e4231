import { afterEach, expect, test, vi } from 'vitest';
import { pinnedImage } from '../../src/rigs/kubernetes/kind-images';
import { Contents } from '../../src/rigs/kubernetes/removal/contents';

afterEach(() => vi.restoreAllMocks());

test.each([
  ['postgres@sha256:ab', 'docker.io/library/postgres@sha256:ab'],
  ['docker.io/postgres:16@sha256:ab', 'docker.io/library/postgres@sha256:ab'],
  ['team/app:1@sha256:ab', 'docker.io/team/app@sha256:ab'],
  ['localhost:5000/app@sha256:ab', 'localhost:5000/app@sha256:ab'],
  ['registry.test/team/app:1@sha256:ab', 'registry.test/team/app@sha256:ab'],
  ['app:1', undefined],
])('the kubelet knows %s as %s', (written, name) => {
  expect(pinnedImage(written)?.fullName).toBe(name);
});

test('a finalizer that nobody lifts is an error that names it, and is waited for only once', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const api = {
    json: async (path) =>
      path === '/apis'
        ? { groups: [{ name: 'a.test', preferredVersion: { groupVersion: 'a.test/v1' } }] }
        : { resources: path === '/api/v1' ? [] : [{ name: 'widgets', namespaced: true, verbs: ['list', 'delete'] }] },
    async listMetadata() {
      now += 50_000;
      return [{ name: 'w', namespace: 'own', uid: '1', finalizers: ['a.test/held'] }];
    },
    remove: vi.fn(),
  };
  const contents = new Contents(api, 'own');
  const host = { log: () => {}, signal: new AbortController().signal };
  const stuck = 'widgets/w (finalizer a.test/held) would not go';
  await expect(contents.removeOperated(host)).rejects.toThrow(stuck);
  const gaveUpAt = now;
  await expect(contents.empty(host)).rejects.toThrow(stuck);
  expect([now - gaveUpAt, api.remove.mock.calls]).toEqual([50_000, [['/apis/a.test/v1/namespaces/own/widgets/w', 1]]]);
});
