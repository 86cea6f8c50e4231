import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { project } from './project.js';
import { recordingServer } from './recording-server.js';

const MANIFEST = 'application/vnd.docker.distribution.manifest.v2+json';
const digestOf = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`;

/** Serves a local image from a registry on loopback, which Docker can reach and a node cannot. Gives its name by digest. */
export async function serveByDigest(image, atEnd) {
  const folder = project();
  execFileSync('sh', ['-c', 'docker save "$0" | tar -x', image], { cwd: folder });
  const [{ Config, Layers }] = JSON.parse(readFileSync(join(folder, 'manifest.json')));
  const blobs = new Map();
  const describe = (mediaType, bytes) => {
    blobs.set(digestOf(bytes), bytes);
    return { mediaType, size: bytes.length, digest: digestOf(bytes) };
  };
  const read = (file) => readFileSync(join(folder, file));
  const compressed = (bytes) => (bytes[0] === 0x1f ? bytes : gzipSync(bytes, { level: 0 }));
  const manifest = JSON.stringify({
    schemaVersion: 2,
    mediaType: MANIFEST,
    config: describe('application/vnd.docker.container.image.v1+json', read(Config)),
    layers: Layers.map((file) => describe('application/vnd.docker.image.rootfs.diff.tar.gzip', compressed(read(file)))),
  });
  const { digest } = describe(MANIFEST, Buffer.from(manifest));
  const { url } = await recordingServer((request, response) => {
    const body = blobs.get(request.url.split('/').at(-1)) ?? '';
    response.writeHead(200, { 'content-type': MANIFEST, 'content-length': body.length }).end(body);
  }, atEnd);
  return `${new URL(url).host}/pinned:1@${digest}`;
}
