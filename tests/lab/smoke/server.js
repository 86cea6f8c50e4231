// Burns WORK hash rounds a request, so a known change in WORK is a known change in cost.
const { createHash } = require('node:crypto');
const work = Number(process.env.WORK ?? 100);
require('node:http')
  .createServer((_request, response) => {
    const digest = Buffer.alloc(4096);
    for (let i = 0; i < work; i++) createHash('sha512').update(digest).digest().copy(digest);
    response.end(`work=${work}\n`);
  })
  .listen(8080);
process.on('SIGTERM', () => process.exit());
