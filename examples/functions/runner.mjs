// Runs functions, and works out where one belongs: by hashing its name against every slot.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';

const SLOTS = 1500;

function slotFor(name) {
  const scores = Array.from({ length: SLOTS }, (_, slot) =>
    createHash('md5').update(`${name} ${slot}`).digest().readUInt32BE(),
  );
  return scores.indexOf(Math.max(...scores));
}

createServer(({ url }, response) => {
  const [, action, name] = url.split('/');
  response.end(action === 'resolve' ? String(slotFor(name)) : `hello from slot ${name}`);
}).listen(8080);

process.on('SIGTERM', () => process.exit());
