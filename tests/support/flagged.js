import { gate } from './project.js';

export const URL = 'http://127.0.0.1:$PORT';
export const SWITCH = [`curl -fsS "${URL}/set/$GATE"`, { wait: { url: `${URL}/flag`, contains: 'flag=$GATE' } }];

/** `answer` sees `on`, and `inARow`, the requests since one last had the flag off. */
export function flagged(answer, config, files) {
  const server = `let [flag, inARow] = [process.env.GATE, 0];
require('fs').appendFileSync('starts', flag + '\\n');
require('http').createServer((request, response) => {
  if (request.url.startsWith('/set/')) flag = request.url.slice(5);
  if (request.url !== '/work') return response.end('flag=' + flag);
  const on = (request.headers['x-flag'] ?? flag) === 'on';
  inARow = on ? inARow + 1 : 0;
  ${answer}
}).listen(process.env.PORT, '127.0.0.1');`;
  const whole = {
    deploy: [{ run: 'node server.cjs', background: true }, { wait: URL }],
    pairing: 'switch',
    switch: SWITCH,
    benchmarks: { b: { http: { url: `${URL}/work`, duration: '600ms', concurrency: 2 } } },
    metrics: { Time: { value: 'b.p50', bar: 'under 50% higher' } },
    ...config,
  };
  return gate(JSON.parse(JSON.stringify(whole)), { files: { 'server.cjs': server, ...files } });
}
