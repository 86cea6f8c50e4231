import { served, URL } from './served.js';

export const FULL = `'{"items":[1,2,3],"total":3}'`;

/** The script has no check, and `at` is the server's URL. */
export function underK6(handler, body, { head = '', options = {}, args, config, before, files } = {}) {
  const script = `import http, { get } from 'k6/http'; import ws from 'k6/ws'; ${head}
    const at = __ENV.AT;
    export const options = ${JSON.stringify({ iterations: 40, ...options })};
    export default async function () { ${body} }`;
  const benchmarks = { b: { k6: { script: 'load.js', env: { AT: URL }, args } } };
  return served(handler, { benchmarks, ...config }, { before, files: { 'load.js': script, ...files } });
}

/** Replies with the message or messages, and closes with the code. k6/experimental/websockets can lose a message that comes unasked. */
export const SESSIONS = (
  message,
  code,
  opcode = 1,
) => `setImmediate(() => server.on('upgrade', ({ headers }, socket) => {
  const key = headers['sec-websocket-key'] + '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';
  const accept = require('crypto').hash('sha1', key, 'base64');
  socket.on('error', () => {}).resume();
  socket.write('HTTP/1.1 101 Switching\\r\\nUpgrade: websocket\\r\\nConnection: Upgrade\\r\\nSec-WebSocket-Accept: ' + accept + '\\r\\n\\r\\n');
  const [texts, code] = [[${message}].flat(), ${code}];
  const frames = texts.flatMap((text) => [0x80 + ${opcode}, text.length, ...Buffer.from(text)]);
  socket.once('data', () => socket.end(Buffer.from([...frames, 0x88, 2, code >> 8, code & 255])));
}));`;
export const SESSION = `ws.connect(at.replace('http', 'ws') + '/feed', {}, (socket) => socket.on('open', () => socket.send('hello')));`;
