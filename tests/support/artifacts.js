import { recordingServer } from './recording-server.js';

const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** GitHub's artifact service for one run: its Twirp calls, and the blob store behind them. */
export async function fakeArtifacts(atEnd) {
  const artifacts = [];
  const named = (name) => artifacts.find((each) => each.name === name);
  const add = (name, zip, size = zip.length) => artifacts.push({ id: 500 + artifacts.length, name, zip, size });
  const blobUrl = (name) => `${server.url}/account/container/${name}`;
  const drafts = new Map();
  const calls = {
    CreateArtifact: ({ name }) => {
      if (named(name)) return [409, { msg: 'an artifact with this name already exists on the workflow run' }];
      drafts.set(name, []);
      return [200, { ok: true, signed_upload_url: blobUrl(name) }];
    },
    FinalizeArtifact: ({ name }) => {
      add(name, Buffer.concat(drafts.get(name)));
      return [200, { ok: true, artifact_id: named(name).id }];
    },
    ListArtifacts: ({ id_filter: wanted }) => {
      const found = artifacts.filter(({ id }) => wanted === undefined || id === Number(wanted));
      return [200, { artifacts: found.map(({ id, name, size }) => ({ database_id: id, name, size })) }];
    },
    GetSignedArtifactURL: ({ name }) => [200, { signed_url: blobUrl(name) }],
  };
  const server = await recordingServer(({ method, url, body, bytes }, response) => {
    const { pathname, searchParams } = new URL(url, server.url);
    const last = pathname.split('/').pop();
    if (method === 'GET') return response.writeHead(200, { 'content-type': 'application/zip' }).end(named(last).zip);
    if (method === 'PUT') {
      if (searchParams.get('comp') === 'block') drafts.get(last).push(bytes);
      return response.writeHead(201).end();
    }
    const [status, answer] = calls[last](JSON.parse(body));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
  }, atEnd);
  const environment = {
    ACTIONS_RESULTS_URL: server.url,
    ACTIONS_RUNTIME_TOKEN: `${part({ alg: 'none' })}.${part({ scp: 'Actions.Results:run:job' })}.`,
  };
  return { all: artifacts, names: () => artifacts.map(({ name }) => name), add, blobUrl, environment };
}
