// Finds the route for a path: by trying every pattern in turn, or, with CACHE=on, by remembering the answer.
import { createServer } from 'node:http';

const routes = Array.from({ length: 15_000 }, (_, id) => ({ id, pattern: new RegExp(`^/shops/${id}/orders/\\d+$`) }));
const cache = new Map();

function scan(path) {
  return routes.find(({ pattern }) => pattern.test(path));
}

function cached(path) {
  if (!cache.has(path)) cache.set(path, scan(path));
  return cache.get(path);
}

const findRoute = process.env.CACHE === 'on' ? cached : scan;

createServer((request, response) => {
  const route = findRoute(request.url);
  response.statusCode = route ? 200 : 404;
  response.end(JSON.stringify({ route: route?.id, lookup: findRoute.name }));
}).listen(process.env.PORT, '127.0.0.1');
