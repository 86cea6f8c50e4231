// Finds the stored words that are nearest to a query. With UPSTREAM set, it is a proxy to another copy instead.
import { createServer, request } from 'node:http';

const { UPSTREAM, PORT } = process.env;
const words = Array.from({ length: 500 }, (_, id) => `item-${(id * 7919).toString(36)}`);

async function search(incoming, response) {
  const { query = '' } = JSON.parse((await incoming.toArray()).join('') || '{}');
  const score = (word) => [...query].filter((letter) => word.includes(letter)).length;
  response.end(JSON.stringify(words.filter((word) => score(word) === query.length).slice(0, 10)));
}

// It opens a new connection for every request, which is what makes it costly.
function proxy(incoming, response) {
  const onward = request(UPSTREAM, { method: incoming.method, agent: false }, (answer) => answer.pipe(response));
  incoming.pipe(onward.on('error', () => response.writeHead(502).end()));
}

createServer(UPSTREAM ? proxy : search).listen(PORT, '127.0.0.1');
