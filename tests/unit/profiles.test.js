import { gzipSync } from 'node:zlib';
import { Profile, StringTable } from 'pprof-format';
import { expect, test } from 'vitest';
import { suspectsIn } from '../../src/analysis/profile/suspects';
import { readFolded } from '../../src/formats/profiles/folded';
import { isOwnCode } from '../../src/formats/profiles/own-code';
import { readPprof } from '../../src/formats/profiles/pprof';
import { servesPprof } from '../../src/init/profile';

const USUAL = { 'main;a': 300, 'main;b': 200, 'main;b;java.util.Map.get': 100, 'main;c': 20, 'jdk.Gc;jdk.Mark': 50 };
const profileOf = (stacks, requests = 100) => ({
  ...readFolded(
    Object.entries(stacks)
      .map((entry) => entry.join(' '))
      .join('\n'),
    10,
  ),
  requests,
});
const times = (factor) =>
  Object.fromEntries(Object.entries(USUAL).map(([stack, count]) => [stack, Math.round(count * factor)]));

test.each([
  ['a slower function', { ...USUAL, 'main;c': 200 }, 100, ['c from main']],
  [
    'the caller of a slower library',
    { ...USUAL, 'main;b;java.util.Map.get': 600, 'jdk.Gc;jdk.Mark': 900 },
    100,
    ['b from main'],
  ],
  ["the runtime, if none of the user's has risen", { ...USUAL, 'jdk.Gc;jdk.Mark': 400 }, 100, ['jdk.Mark from jdk.Gc']],
  ['nothing for a few more samples', { ...USUAL, 'main;c': 40 }, 100, []],
  ['nothing for a slower machine', times(1.4), 100, []],
  ['nothing for more requests', times(3), 300, []],
  ['nothing for a share that rose because another fell', { ...USUAL, 'main;a': 1 }, 100, []],
  ['the largest, if all shares are the same and the requests are fewer', USUAL, 20, ['a from main', 'b from main']],
])('profiles name %s', (_, stacks, requests, named) => {
  const suspects = suspectsIn([profileOf(USUAL), profileOf(stacks, requests)]);
  expect(suspects.map(({ frame, caller }) => `${frame.name} from ${caller.name}`)).toEqual(named);
});

test.each([
  ['main.handle', '/src/main.go', true],
  ['shop/cart.(*Cart).Add', 'shop/cart/cart.go', true],
  ['go.example.test/shop.Add', '/src/add.go', true],
  ['net/http.(*conn).serve', 'net/http/server.go', false],
  ['runtime.mallocgc', '/usr/local/go/src/runtime/malloc.go', false],
  ['example.test/orm.Scan', '/go/pkg/mod/example.test/orm@v1.2.0/scan.go', false],
  ['handle', '/app/node_modules/router/index.js', false],
  ['Thread.run', 'threading.py', false],
  ['parse', 'node:internal/url', false],
])('%s in %s is own code: %s', (name, file, isOwn) => {
  expect(isOwnCode(name, file)).toBe(isOwn);
});

test('pprof has its stacks from the innermost frame, with inlined functions', () => {
  const stringTable = new StringTable();
  const text = (each) => stringTable.dedup(each);
  const profile = new Profile({
    stringTable,
    period: 1e7,
    sampleType: ['samples', 'cpu'].map((type) => ({ type: text(type) })),
    function: ['main.main', 'a.test/shop.Add', 'main.inlined'].map((name, at) => ({
      id: at + 1,
      name: text(name),
      filename: text('/a.go'),
      startLine: 7,
    })),
    location: [
      { id: 1, line: [{ functionId: 1 }] },
      { id: 2, line: [{ functionId: 3 }, { functionId: 2 }] },
    ],
    sample: [{ locationId: [2, 1], value: [3, 3e7] }],
  });
  const { sampleMs, stacks } = readPprof(gzipSync(profile.encode()));
  expect([sampleMs, stacks[0].samples, stacks[0].frames.map(({ name }) => name)]).toEqual([
    10,
    3,
    ['main.main', 'shop.Add', 'main.inlined'],
  ]);
  expect(() => readPprof(Buffer.from('<html>'))).toThrow('no gzipped pprof');
});

test('folded stacks keep their files, and counts of cycles are not taken for samples', () => {
  const { stacks } = readFolded(
    'Sampling\r\nrun (a.py:1);Condition.wait (threading.py:327) 800\r\nmain (app.py:3);parse (lib/a b.py:12) 4000000000\r\n',
    2,
  );
  expect([stacks[0].frames[1], stacks[0].samples]).toEqual([
    { name: 'parse', file: 'lib/a b.py', line: 12, isOwn: true },
    2000,
  ]);
  expect(() => readFolded('Samples: 12\n', 1)).toThrow('no folded stacks');
});

test.each([
  ['http.HandleFunc("/orders", list)\nhttp.ListenAndServe(":80", nil)', true],
  ['router.Mount("/debug/pprof/", http.DefaultServeMux)\nrouter.Get("/orders", list)', true],
  [
    'go http.ListenAndServe("localhost:6060", nil)\nmux.HandleFunc("/orders", list)\nhttp.ListenAndServe(":80", mux)',
    false,
  ],
  ['mux.HandleFunc("/debug/pprof/", pprof.Index)\nmux.Handle("/metrics", metrics)', false],
])('init finds pprof beside the routes of %j: %s', (code, isServed) => {
  expect(servesPprof({ files: ['main.go'], read: () => `import _ "net/http/pprof"\n${code}` })).toBe(isServed);
});
