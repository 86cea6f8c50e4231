// node functions.mjs create|delete PREFIX COUNT. A function that is created is also called once.
const [action, prefix, count] = process.argv.slice(2);

async function call(method, path) {
  const response = await fetch(`${process.env.URL}${path}`, { method });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
}

for (let index = 0; index < Number(count); index++) {
  await call(action === 'create' ? 'PUT' : 'DELETE', `/functions/${prefix}-${index}`);
  if (action === 'create') await call('GET', `/fn/${prefix}-${index}`);
}
