import { expect, test } from 'vitest';
import { plainGetOf } from '../../src/drivers/run/plain-get';

const URL = 'http://127.0.0.1:8';
const getOf = (command) => plainGetOf(command, { URL, USERS: '4', TOKEN: 'a b' });

test.each([
  ['wrk -t1 -c $USERS --latency --duration 5s "$URL/a?b=1&c=2"', '/a?b=1&c=2'],
  ['/usr/bin/ab -kq -n 100 $URL/a?b=1 > out.txt 2>&1', '/a?b=1'],
  ['hey -z 1m -o csv \\\n  $URL | tee out.csv\n', ''],
  ['oha -z 2s --no-tui --output-format json $URL/', '/'],
  ['npx autocannon --json --duration=2 $URL/a', '/a'],
  ['echo "GET $URL/a" | vegeta attack -rate=100/1s -duration 2s | vegeta report -type json', '/a'],
])('%s sends one GET', (command, path) => {
  expect(getOf(command)).toEqual({ url: URL + path, headers: {} });
});

test.each(['wrk -H "Authorization: $TOKEN" $URL', 'autocannon $URL -H "Authorization=$TOKEN"'])(
  'the header of %s is sent too',
  (command) => expect(getOf(command).headers).toEqual({ Authorization: 'a b' }),
);

test.each([
  'wrk -s paths.lua $URL',
  'wrk -spaths.lua $URL',
  'hey -m POST $URL',
  'hey -mPOST $URL',
  'oha --method=DELETE $URL',
  'ab -X 127.0.0.1:3128 $URL/',
  'ab -X 127.0.0.2 $URL/',
  'ab -i -n 100 $URL/',
  'ab -ki -n 100 $URL/',
  'oha --rand-regex-url $URL/[a-z]',
  'oha --connect-to a:80:b:80 $URL',
  'autocannon -I "$URL/[<id>]"',
  'wrk $URL/$UNKNOWN',
  'wrk -H "Authorization: $UNKNOWN" $URL',
  'wrk "$URL/$(cat path)"',
  'wrk "$URL/`cat path`"',
  'wrk "$URL/${PAGE:-home}"',
  'wrk $URL/a; wrk $URL/b',
  'wrk $URL/a\nwrk $URL/b',
  'hey $URL/a $URL/b',
  'docker run wrk $URL',
  'curl $URL',
  'echo "POST $URL" | vegeta attack',
  'vegeta attack -targets all.txt',
  '',
])('%j may send something else, or to another place', (command) => {
  expect(getOf(command)).toBeUndefined();
});
