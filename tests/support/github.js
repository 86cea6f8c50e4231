import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { expect, onTestFinished } from 'vitest';
import { fakeArtifacts } from './artifacts.js';
import { recordingServer } from './recording-server.js';

const description = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json'), 'utf8'),
);
const strict = new Ajv({ strict: false, validateFormats: false });
const coercing = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });
const LONGEST_COMMENT = 65_536;

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
/** As a fault: the request is never answered. */
export const SILENCE = [];
export const TOKEN = 'token-for-tests';

const ROUTES = Object.entries(description.paths).map(([template, operations]) => ({
  operations,
  pattern: new RegExp(`^${template.replace(/\{([^}]+)\}/g, (_, name) => `(?<${name.replaceAll('-', '_')}>[^/]+)`)}$`),
}));
/** By operation. Ajv compiles a schema once, if it is given the same object again. */
const schemas = new Map();

function schemasOf(operation) {
  if (!schemas.has(operation)) {
    const declared = (operation.parameters ?? []).map((each) =>
      each.$ref ? description.components.parameters[each.$ref.split('/').pop()] : each,
    );
    const properties = Object.fromEntries(declared.map(({ name, schema }) => [name, schema]));
    const body = operation.requestBody?.content['application/json'].schema;
    schemas.set(operation, [
      { properties, additionalProperties: false },
      body && { ...body, additionalProperties: false },
    ]);
  }
  return schemas.get(operation);
}

/** Finds the request's operation in GitHub's published description, and throws if the request does not fit it. */
function checked({ method, url, body }) {
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const fits = ROUTES.flatMap(({ pattern, operations }) => {
    const [match, operation] = [pattern.exec(pathname), operations[method.toLowerCase()]];
    return match && operation ? [{ operation, inPath: match.groups ?? {} }] : [];
  });
  const [found] = fits.sort((left, right) => Object.keys(left.inPath).length - Object.keys(right.inPath).length);
  if (!found) throw new Error(`GitHub has no ${method} ${pathname}`);
  const [ofParameters, ofBody] = schemasOf(found.operation);
  const parameters = { ...found.inPath, ...Object.fromEntries(searchParams) };
  if (!coercing.validate(ofParameters, parameters)) throw new Error(`${url}: ${coercing.errorsText()}`);
  const payload = body ? JSON.parse(body) : undefined;
  if (ofBody && !strict.validate(ofBody, payload)) throw new Error(`${url}: ${strict.errorsText()}`);
  return { name: found.operation.operationId, parameters, payload };
}

/** GitHub's API for pull request 7 of org/app. `fault` may answer in its place, before or after the deed. */
export async function fakeGitHub({
  comments = [],
  user = BOT,
  files = [],
  labels = [],
  inBase = {},
  pulls = [],
  fault = () => undefined,
  atEnd = onTestFinished,
} = {}) {
  const artifacts = await fakeArtifacts(atEnd);
  const statuses = [];
  const violations = [];
  const bodies = [];
  const operations = {
    'users/get-authenticated': () =>
      user === BOT ? [403, { message: 'Resource not accessible by integration' }] : [200, user],
    'issues/list-comments': ({ page = 1, per_page: asked = 30 }) => {
      const size = Math.min(asked, 100);
      const next = `<${server.url}/repos/org/app/issues/7/comments?per_page=${size}&page=${page + 1}>; rel="next"`;
      return [200, comments.slice((page - 1) * size, page * size), page * size < comments.length ? { link: next } : {}];
    },
    'issues/list-labels-on-issue': () => [200, labels.map((name) => ({ name }))],
    'actions/list-workflow-run-artifacts': () => [
      200,
      {
        total_count: artifacts.all.length,
        artifacts: artifacts.all.map(({ id, name, size }) => ({ id, name, size_in_bytes: size })),
      },
    ],
    'actions/download-artifact': ({ artifact_id: wanted }) => [
      302,
      {},
      { location: artifacts.blobUrl(artifacts.all.find(({ id }) => id === wanted).name) },
    ],
    'pulls/list': ({ head }) => [200, pulls.filter((pull) => pull.head.label === head)],
    'pulls/list-files': () => [200, files],
    'repos/compare-commits-with-basehead': () => [200, { files }],
    'repos/get-content': ({ path }) =>
      path in inBase ? [200, { content: btoa(inBase[path]) }] : [404, { message: 'Not Found' }],
    'repos/list-commit-statuses-for-ref': ({ ref }) => [200, statuses.filter(({ sha }) => sha === ref).reverse()],
    'repos/create-commit-status': ({ sha }, status) => [201, statuses.push({ sha, ...status })],
    'issues/create-comment': (_, { body }) => {
      comments.push({ id: 9000 + comments.length, user, body });
      return [201, comments.at(-1)];
    },
    'issues/update-comment': ({ comment_id: id }, { body }) => [
      200,
      Object.assign(
        comments.find((each) => each.id === id),
        { body },
      ),
    ],
  };
  const handle = (request) => {
    const { name, parameters, payload } = checked(request);
    if (request.headers.authorization !== `token ${TOKEN}`) return [401, { message: 'Bad credentials' }];
    if (parameters.owner && `${parameters.owner}/${parameters.repo}#${parameters.issue_number ?? 7}` !== 'org/app#7')
      return [404, { message: 'Not Found' }];
    if (payload?.body?.length > LONGEST_COMMENT) return [422, { message: 'Body is too long' }];
    if (payload?.body) bodies.push(payload.body);
    const perform = () => operations[name](parameters, payload);
    return fault(name, perform) ?? perform();
  };
  const server = await recordingServer((request, response) => {
    let answer = [400, { message: 'Not as described' }];
    try {
      answer = handle(request);
    } catch (error) {
      violations.push(error.message);
    }
    if (answer === SILENCE) return;
    const [status, body, headers] = answer;
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  }, atEnd);
  atEnd(() => expect(violations).toEqual([]));
  return { ...server, comments, bodies, statuses, violations, artifacts };
}

/** Pull request 7 as it comes from a fork, and the event that tells the repository about its run. */
export const fromFork = (sha) => ({
  number: 7,
  head: { sha, label: 'visitor:change', repo: { full_name: 'visitor/app' } },
});
export const afterRun = (id, sha, more) => ({
  workflow_run: {
    ...{ id, workflow_id: 3, name: 'perf', event: 'pull_request', status: 'completed', pull_requests: [] },
    ...{ head_sha: sha, head_branch: 'change', head_repository: { full_name: 'visitor/app' } },
    ...more,
  },
});
