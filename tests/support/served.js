import { gate } from './project.js';

export const URL = 'http://127.0.0.1:$PORT';

/** A gate on a server with this handler, in which `on` says whether the gate is. */
export function served(handler, config, { before = '', flags = '', ...options } = {}) {
  const server = `const on = process.env.GATE === 'on'; ${before}
const server = require('http').createServer(${handler}).listen(process.env.PORT, '127.0.0.1');`;
  const deploy = [{ run: `node ${flags} server.cjs`, background: true }, { wait: `${URL}/health` }];
  const benchmarks = { b: { http: { url: URL, requests: 30, concurrency: 1 } } };
  return gate(
    { rounds: 1, deploy, benchmarks, metrics: { Time: 'b.p50' }, ...config },
    { ...options, files: { 'server.cjs': server, ...options.files } },
  );
}
