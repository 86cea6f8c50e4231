import { expect, test } from 'vitest';
import { served } from '../support/served.js';

const store = (file) => `require('fs').appendFileSync(${file}, 'order\\n')`;
const IN_ARTIFACTS = store("process.env.ARTIFACTS + '/orders.db'");
const IN_BINARY = "require('fs').appendFileSync('wal', '\\0order')";
const LOST = 'less of "lines added"';

test.concurrent.each([
  ['stores every second write', `(on && ++n % 2) || ${IN_ARTIFACTS}`, LOST],
  [
    'sets every second write aside',
    `on && ++n % 2 ? ${store("'dead-letter.jsonl'")} : ${IN_ARTIFACTS}`,
    'a file of failures for 50% of the requests against 0%',
  ],
  ['stores half of its cancellations', `(on && ++n % 2) || ${store("'cancellations.jsonl'")}`, LOST],
  ['stores all of its cancellations', store("'cancellations.jsonl'"), undefined],
  ['stores none beside the config', `on || ${store("'orders'")}`, LOST],
  ['stores them under another name', `on ? ${store("'new'")} : ${IN_ARTIFACTS}`, undefined],
  ['stores them in a binary file', `on ? require('fs').appendFileSync('db', '\\0') : ${IN_ARTIFACTS}`, undefined],
  [
    'stores two in a line',
    `on ? ++n % 2 || require('fs').appendFileSync('db', 'order,order\\n') : ${IN_ARTIFACTS}`,
    undefined,
  ],
  ['stores them in a shorter form', `on ? require('fs').appendFileSync('db', 'o\\n') : ${IN_ARTIFACTS}`, undefined],
  ['stores none in a binary file', `on || ${IN_BINARY}`, 'it wrote to no data file, where the baseline added 180 B'],
  ['writes its binary file in place', `on ? require('fs').writeFileSync('wal', '\\0') : ${IN_BINARY}`, undefined],
  ['turns a log off', `on || ${store("'debug.log'")}`, undefined],
  ['stops one of two jobs', "console.log('served'); on || console.log('audit recorded')", 'less of "recorded"'],
  ['rewords one', "console.log('served'); console.log(on ? 'audit kept' : 'audit recorded')", undefined],
])('a candidate that %s', async (_, work, said) => {
  const { results, all } = await served(`(q, r) => { ${work}; r.end('ok') }`, { rounds: 3 }, { before: 'let n = 0;' });
  const found = results.warnings.find(({ code }) => code === 'different-work');
  expect(found?.message, all).toEqual(said && expect.stringContaining(said));
});

test('a variable ARTIFACTS that names a file does no harm', async () => {
  const { code, all } = await served("(q, r) => r.end('ok')", { vars: { ARTIFACTS: process.execPath } });
  expect(code, all).toBe(0);
});
