// Finds the route for a path: by trying every pattern in turn, or, with CACHE=on, by remembering the answer.
import { createServer } from 'node:http';

const routes = Array.from({ length: 100_000 }, (_, id) => ({ id, pattern: `/shops/${id}/*` }));
const cache = new Map();

function matches(pattern, path) {
  const parts = path.split('/');
  return pattern.split('/').every((part, index) => part === '*' || part === parts[index]);
}

function scan(path) {
  return routes.find(({ pattern }) => matches(pattern, path));
}

function cached(path) {
  if (!cache.has(path)) cache.set(path, scan(path));
  return cache.get(path);
}

const findRoute = process.env.CACHE === 'on' ? cached : scan;

createServer((request, response) => {
  const route = findRoute(request.url);
  response.statusCode = route ? 200 : 404;
  // The wait stands in for the service that the route leads to.
  setTimeout(() => response.end(JSON.stringify({ route: route?.id })), 10);
}).listen(8080);

process.on('SIGTERM', () => process.exit());
