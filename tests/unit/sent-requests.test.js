import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withScripts } from '../../src/deployment/scripts';
import { requestsOf } from '../../src/drivers/run/answer-sample';
import { uncheckedCurl } from '../../src/drivers/run/curl';
import { uncheckedPipe } from '../../src/drivers/run/hyperfine-commands';
import { hidesAnswers, loadToolNamedIn } from '../../src/drivers/run/load-tools';
import { traced } from '../../src/drivers/run/shell-trace';
import { concurrencyOf } from '../../src/drivers/run/tool-arguments';
import { filteredReport, repeatedFailure } from '../../src/drivers/run/uncounted-failures';
import { project } from '../support/project.js';

const URL = 'http://127.0.0.1:8';
const VALUES = { URL, USERS: '4', TOKEN: 'a b' };
// Only the words of a call are read, so these programs do nothing.
const PROGRAMS = [
  'wrk',
  'ab',
  'hey',
  'oha',
  'autocannon',
  'vegeta',
  'ghz',
  'npx',
  'docker',
  'ssh',
  'curl',
  'hyperfine',
];
const folder = project({
  ...Object.fromEntries(PROGRAMS.map((name) => [name, '#!/bin/sh\ncat >/dev/null; echo report'])),
  'body.json': '{"a":1}',
  'photo.bin': 'a\0b',
  'post.lua': '-- An order.\nwrk.method = "POST"\nwrk.body = "{\\"a\\":1}"\nwrk.headers["X-User"] = \'ann\'\n',
  'paths.lua': 'wrk.method = "POST"\nrequest = function() return wrk.format(nil, "/b") end',
  'targets.txt': `# The shop.\nGET ${URL}/a\nX-User: ann\n\nPOST ${URL}/b\n@body.json\n\nPUT ${URL}/c\n@photo.bin\n`,
  'load/bench.sh': 'set -eu\ncd "$(dirname "$0")"\nwrk "$URL/$1"',
  'loud.sh': 'set -x\nwrk $URL',
  'padded.txt': ` GET ${URL}/a \r\n X-User: ann \r\n`,
  'cr.lua': '-- A user.\rwrk.headers["X-User"] = "ann"\r',
  'load/one.txt': `GET ${URL}/one`,
});
for (const name of PROGRAMS) chmodSync(join(folder, name), 0o755);

function run(command) {
  const tracing = traced({ scratch: folder }, command, withScripts(command, folder));
  const env = { ...VALUES, PATH: `${folder}:${process.env.PATH}` };
  const options = { cwd: folder, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] };
  const ended = spawnSync('bash', ['-eo', 'pipefail', '-c', tracing?.command ?? command], options);
  return { ...ended, calls: [], ...tracing?.take() };
}

function sentBy(command) {
  expect(loadToolNamedIn(withScripts(command, folder))).toBeTypeOf('string');
  const variables = { environment: () => VALUES, expandIfKnown: (text) => text };
  const { calls, status } = run(command);
  expect(status).toBe(0);
  return requestsOf(command, calls, { folder, variables }).map(({ concurrency: _, ...request }) => request);
}
const get = (path, headers = {}) => ({ method: 'GET', url: URL + path, headers });

test.each([
  ['wrk -t1 -c $USERS --latency --duration 5s "$URL/a?b=1&c=2"', '/a?b=1&c=2'],
  ['./ab -kq -n 100 $URL/a?b=1 > out.txt 2>&1', '/a?b=1'],
  ['hey -z 1m -o csv \\\n  $URL | tee out.csv\n', ''],
  ['oha -z 2s --no-tui --output-format json $URL/', '/'],
  ['npx autocannon --json --duration=2 $URL/a', '/a'],
  ['echo "GET $URL/a" | vegeta attack -rate=100/1s -duration 2s | vegeta report -type json', '/a'],
  ['ulimit -n 512; A=b nice -n 1 timeout 9s wrk -t$(echo 2) "$URL/${PAGE:-home}"', '/home'],
  ['out=$(wrk $URL/a); echo "$out"', '/a'],
  ['if [ $USERS = 4 ]; then wrk $URL/a; else wrk $URL/b; fi', '/a'],
  ['wrk -d1s $URL/a >/dev/null\nwrk -d9s $URL/a', '/a'],
  ['cd load && vegeta attack -targets=one.txt -output all.bin', '/one'],
  ['bash load/bench.sh a', '/a'],
  ['vegeta attack < load/one.txt', '/one'],
  ['cat load/one.txt | vegeta attack', '/one'],
  ['vegeta attack -targets <(echo "GET $URL/a")', '/a'],
])('%j sends one GET', (command, path) => {
  expect(sentBy(command)).toEqual([get(path)]);
});

test.each([
  ['wrk -H "Authorization: $TOKEN" $URL', { authorization: 'a b' }],
  ['autocannon $URL -H "Authorization=$TOKEN"', { authorization: 'a b' }],
  ['hey -host shop.test -A text/csv $URL', { host: 'shop.test', accept: 'text/csv' }],
  ['ab -C user=ann $URL', { cookie: 'user=ann' }],
  ['echo "GET $URL" | vegeta attack -header="A: b"', { a: 'b' }],
])('the headers of %s are sent too', (command, headers) => expect(sentBy(command)).toEqual([get('', headers)]));

test.each([
  [`hey -m POST -d '{"a":1}' $URL`, 'POST', {}],
  ['oha --method=PUT -D body.json $URL', 'PUT', {}],
  ['ab -p body.json -T text/json $URL', 'POST', { 'content-type': 'text/json' }],
  ['ab -u body.json $URL', 'PUT', {}],
  ['autocannon -d 1 -m POST -i body.json $URL', 'POST', {}],
  ['wrk -s post.lua $URL', 'POST', { 'x-user': 'ann' }],
  ['echo "PATCH $URL" | vegeta attack -body body.json', 'PATCH', {}],
])('%s writes', (command, method, headers) => {
  expect(sentBy(command)).toEqual([{ method, url: URL, headers, body: '{"a":1}' }]);
});

test("each of vegeta's targets is found", () => {
  const write = { method: 'POST', url: `${URL}/b`, headers: {}, body: '{"a":1}' };
  expect(sentBy('vegeta attack -targets targets.txt')).toEqual([get('/a', { 'x-user': 'ann' }), write]);
  expect(sentBy('for n in 1 2; do echo "GET $URL/$n"; done | vegeta attack')).toEqual([get('/1'), get('/2')]);
});

test.each([
  'wrk -s paths.lua $URL',
  'wrk -spost.lua $URL',
  'wrk -s lost.lua $URL',
  'hey -mPOST $URL',
  'hey -m POST -D photo.bin $URL',
  'hey -m POST http://127.0.0.2:9/',
  'hey -H broken $URL',
  'hey -m POST -d "two\nlines" $URL',
  'ab -X 127.0.0.1:3128 $URL/',
  'ab -X 127.0.0.2 $URL/',
  'ab -i -n 100 $URL/',
  'ab -ki -n 100 $URL/',
  'oha --rand-regex-url $URL/[a-z]',
  'oha --connect-to a:80:b:80 $URL',
  'autocannon -I "$URL/[<id>]"',
  'hey $URL/a $URL/b',
  'docker run wrk $URL',
  'ssh load wrk $URL',
  'ssh load <<END\nwrk $URL\nEND',
  '[ $USERS = 1 ] && wrk $URL || true',
  'HTTP_PROXY=127.0.0.2:9 autocannon $URL',
  'echo "GET http://127.0.0.2:9/" | sed s/2:9/1:8/ | vegeta attack',
  'mkfifo pipe; vegeta attack -targets pipe',
  'ghz $URL',
])('%j may send something else, or to another place', (command) => {
  expect(sentBy(command)).toEqual([]);
});

test.each([
  ['wrk $URL; exit 7', { status: 7, stdout: 'report\n', stderr: '' }],
  ['wrk $URL; false; echo more', { status: 1, stdout: 'report\n', stderr: '' }],
  ['trap "echo end" EXIT; wrk $URL', { status: 0, stdout: 'report\nend\n', stderr: '' }],
  ['bash load/bench.sh a', { status: 0, stdout: 'report\n', stderr: '' }],
  ['bash loud.sh', { status: 0, stderr: `+ wrk ${URL}\n` }],
  ['set -x; wrk $URL', { status: 0, stderr: `+ wrk ${URL}\n` }],
])('the trace changes nothing for %j', (command, result) => expect(run(command)).toMatchObject(result));

test.each([
  ['wrk $URL | grep report', 1],
  ["ghz a:1 | awk '{ print $1 }'", 1],
  ['wrk $URL | tee out.txt', 0],
  ['wrk -c $(echo 4 | cut -c1) $URL; seq 9', 0],
  ['docker run hey | grep report', 1],
  ['docker exec load sh -c "wrk $URL | awk NR==1"', 1],
  ['docker exec load wrk $URL', 0],
  ['docker exec db psql | grep report', 0],
])('%j filters a report %d times', (command, count) => {
  const { calls, stdout } = run(command);
  expect(filteredReport(calls, stdout)).toHaveLength(count);
});

test.skipIf(!existsSync('/proc/self/io'))('the trace tells how much the programs read', () => {
  const [less, more] = [1e5, 3e5].map((bytes) => run(`head -c ${bytes} /dev/zero >/dev/null`).readBytes);
  expect(more - less).toBeCloseTo(2e5, -3);
});

test.each([
  ['wrk -t2 -c16', 16],
  ['ab -kc 8', 8],
  ['ab -q', 1],
  ['hey -z 1s', 50],
  ['autocannon --connections=3', 3],
  ['hey -c 4 -q 10', undefined],
  ['wrk -c16 -R200', undefined],
  ['vegeta attack', undefined],
])('%s keeps %s requests under way', (command, count) => {
  const [tool, ...words] = command.split(' ');
  expect(concurrencyOf(tool, words)).toBe(count);
});

test.each([
  ['for n in $(seq 20); do curl -s -o /dev/null $URL/$n; done', 1],
  ['curl -so /dev/null -w "%{time_total}\\n" "$URL/a?b=1&c=2"', 1],
  ['seq 9 | xargs -I{} curl -s $URL/{} >/dev/null', 1],
  ["hyperfine 'curl -s -o /dev/null $URL'", 1],
  ['hyperfine -N -r 6 "curl -s $URL/a?b=1" --export-json h.json', 1],
  ["hyperfine -p 'curl -f $URL/reset' 'curl -fs $URL/a' 'curl -s -w %{http_code} $URL/b'", 1],
  ['for n in 1 2; do curl -s $URL; done >/dev/null', 1],
  ["hyperfine -n 'the cart' 'curl -fs $URL'", 0],
  ["hyperfine --prepare 'curl -s $URL/reset' './job a'", 0],
  ["hyperfine 'curl -s $URL | grep -q total'", 0],
  ['curl -fsS -o /dev/null $URL', 0],
  ['curl -s -o /dev/null -w "%{http_code} %{time_total}" $URL', 0],
  ['curl -s $URL 2>/dev/null', 0],
  ['curl -s -o /dev/null $URL/reset; ./job', 0],
  ['for n in $(seq 9); do curl -s -o /dev/null $URL && break; sleep 1; done', 0],
])('%j times a failure like a success %d times', (command, count) => {
  expect(uncheckedCurl(command)).toHaveLength(count);
});

test.each([
  ['locust -f shop.py --headless', true],
  ['/opt/jmeter/bin/jmeter -n -t plan.jmx', true],
  ["hyperfine -N 'docker compose exec -T app curl -fsS localhost/cart'", true],
  ["hyperfine 'curl -fsS $URL | grep -q total'", false],
  ["hyperfine -p 'curl $URL/reset' './job a'", false],
  ['redis-benchmark -p $PORT -t get --csv', true],
  ['docker run -i grafana/k6:1.2.3 run - < load.js', true],
  ['cat locust.csv', false],
])('whether %j hides its answers', (command, expected) => {
  expect(hidesAnswers(command)).toBe(expected);
});

test.each([
  ['hyperfine "bash q.sh | wc -l"', 1],
  ["set -o pipefail; hyperfine -w 1 'cat a | ./parse | sort' | tee log", 1],
  ['hyperfine --shell "bash -o pipefail" "./query | wc -l"', 0],
  ["hyperfine -S bash 'set -o pipefail; ./query | wc -l'", 0],
  ["hyperfine 'cat a | ./parse'", 0],
  ["hyperfine './query | grep -q total'", 0],
  ["hyperfine -p 'ls | xargs rm' './query a || true' | tee log", 0],
  [`hyperfine "sqlite3 db 'select a | b from c'" 'echo $` + `{'`, 0],
])('%j hides a failure in a pipeline %d times', (command, count) => {
  expect(uncheckedPipe(command)).toHaveLength(count);
});

test.each([
  ['for n in 1 2; do curl -fsSo /dev/null $URL/$n; done', 9, [get('/1'), get('/2')]],
  ['curl -s -H "X-User: ann" -w "%{time_total}" $URL/a >/dev/null', 9, [get('/a', { 'x-user': 'ann' })]],
  ['hyperfine -N "curl -s $URL/a"', 900, [get('/a')]],
  [`hyperfine -p 'curl $URL/reset' 'curl -s -H "X-User: $TOKEN" $URL/a'`, 900, [get('/a', { 'x-user': 'a b' })]],
  ["hyperfine -L n 1,2 'curl -s $URL/{n}'", 900, []],
  ["hyperfine 'curl -s $URL/$" + "{'", 900, []],
  ['curl -so /dev/null $URL/slow', 900, []],
  ['curl -so /dev/null -d a $URL', 9, []],
  ['curl -so /dev/null -x $URL $URL', 9, []],
  ['curl -so /dev/null "$URL/[1-9]"', 9, []],
  ['curl -so /dev/null http://127.0.0.2:9/', 9, []],
  ['curl -so /dev/null $URL/reset; true', 9, []],
])('the requests of %j, which took %d ms', (command, ms, expected) => {
  const variables = { environment: () => VALUES };
  expect(requestsOf(command, run(command).calls, { folder, variables }, ms)).toMatchObject(expected);
});

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
test.each([
  ['a refusal of each command', [lines(20, (at) => `DENIED key ${at}`), ''], 1],
  ['one on stderr', ['', lines(20, () => 'Error: Connection reset by peer')], 1],
  ['a few', [lines(5, () => 'DENIED'), ''], 0],
  ['some among good replies', [lines(60, () => 'OK'), lines(20, () => 'DENIED')], 0],
  ["a linter's findings", [lines(20, (at) => `error in rule ${'a'.repeat(at + 2)}`), ''], 0],
])('a timed command that prints %s', (_, outputs, count) => expect(repeatedFailure(outputs)).toHaveLength(count));

test.each(['vegeta attack -targets padded.txt', 'wrk -s cr.lua $URL/a'])('%j is read with its spacing', (command) => {
  expect(sentBy(command)).toEqual([get('/a', { 'x-user': 'ann' })]);
});

test.each([
  ['an installer with an archive in it', 'sh install.sh'],
  ['a word that is too long for a path', `echo ${'a'.repeat(300)}.sh`],
  ['a path through a file', 'sh install.sh/a.sh'],
])('%s is not read as a script', (_, command) => {
  expect(withScripts(command, project({ 'install.sh': 'a'.repeat(2e6) }))).toBe(command);
});
