import { describe, expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { gate, printing } from '../support/project.js';

const onEachSide = (off, on) => `if [ $GATE = off ]; then ${off}; else ${on}; fi`;
const rows = (count) => `echo ms,status; for _ in $(seq ${count}); do echo 5,200; done`;
const results = (value, count) => `for _ in $(seq ${count}); do echo '{"ms": 5, "result": ${value}}'; done`;
const ofVegeta = (body) =>
  `for _ in $(seq 20); do echo '{"seq":0,"code":200,"latency":5,"bytes_in":16,"body":"${btoa(body)}"}'; done`;
const ofGo = (names) => `printf 'Benchmark%s\\t10\\t500 ns/op\\n' ${names}; echo PASS`;
/** A report of 400 characters that differs from run to run. */
const REPORT = `printf '{"ms": 5, "requests": 100, "errors": 0, "note": "%0350d"}' $$`;

describe.concurrent("a command's output is held against what the baseline always prints", () => {
  const warningsOf = async (b, field = 'ms') => {
    const value = b.parse ? `mean(b.${field})` : 'mean(b.duration)';
    const { code, results, all } = await gate({ rounds: 3, benchmarks: { b }, metrics: { Time: value } });
    expect(code, all).toBe(0);
    return results.warnings.map(({ message }) => message).join();
  };

  const SIZE = '$([ $GATE = on ] && echo 5000 || echo 9000)';

  test.each([
    [`head -c ${SIZE} /dev/zero > "out-$GATE.bin"`, '5 kB in the files that it wrote against 9 kB'],
    [`cd "$ARTIFACTS"; head -c ${SIZE} /dev/zero | split -b 1000`, '5 kB in the files that it wrote against 9 kB'],
    [`head -c ${SIZE} /dev/zero > out.bin; mkdir -p big; cd big; truncate -s 9M $RANDOM`, '5 kB in the files'],
    [`cd "$ARTIFACTS"; head -c ${SIZE} /dev/zero > cache.bin`, '5 kB in the files'],
    [`head -c ${SIZE} /dev/zero > job.log`, ''],
    [`: ${'x'.repeat(300)} perf-gate.yml/a; head -c 9000 /dev/zero > out.bin`, ''],
    ["[ $GATE = off ] || printf '\\033[31mfailed\\033[0m\\n' >&2", 'of failure in its output, such as "failed"'],
    ["[ $GATE = on ] || seq -f 'batch %g' 99; echo Imported 500 rows", ''],
    ["[ $GATE = on ] || seq -f 'batch %g' 99; echo Done", 'B of output against'],
    ['echo "out.bin is up to date"', 'ended with "out.bin is up to date", so it may have found its work done'],
    ['seq 40 | sed "s/.*[05]$/UPDATE $([ $GATE = on ] && echo 0 || echo 1)/"', '20% of its lines saying "UPDATE 0"'],
    ['nohup sleep 1 >/dev/null 2>&1 &', 'only the time that it takes to start the work'],
    ["sh -c 'sleep 1 >/dev/null 2>&1 &'", 'only the time that it takes to start the work'],
    ['docker() { :; }; docker compose exec -u app -d app job', 'only the time that it takes to start the work'],
    ['kubectl() { :; }; kubectl create job a --from cronjob/a', 'only the time that it takes to start the work'],
    ...[
      'docker compose up -d job',
      'docker compose -f a.yml up --build --detach',
      'docker start job',
      'docker compose restart',
      'docker compose -f a.yml --project-name=b restart web',
    ].map((run) => [`docker() { :; }; ${run}`, 'only the time that it takes to start the work']),
    [
      'kubectl() { :; }; kubectl create job a -- sleep $(true && echo 2 || echo 1)',
      'only the time that it takes to start the work',
    ],
    ['docker() { :; }; id=$(docker run -d job)', 'only the time that it takes to start the work'],
    ['docker() { :; }; docker wait $(docker run -d job)', ''],
    ['kubectl() { :; }; kubectl rollout restart deployment/a', 'only the time that it takes to start the work'],
    ['docker() { :; }; docker compose up -d --wait', ''],
    ['docker() { :; }; docker start -a job', ''],
    ['docker() { :; }; docker exec app npm start', ''],
    ['docker() { :; }; docker compose -f a.yml exec app npm start', ''],
    ['docker() { :; }; docker exec app psql -d shop', ''],
    ['docker() { :; }; docker run -d --name a job && docker wait a', ''],
    ['sleep 0.1 & wait', ''],
    [`echo "revenue|${SIZE}.5"`, '"revenue" at 5,000.5 against 9,000.5'],
    [`printf ' revenue | %s\\n' ${SIZE}`, '"revenue" at 5,000 against 9,000'],
    [`echo '{"id": '$$', "sum": '${SIZE}'}'`, '"sum" at 5,000 against 9,000'],
    [
      `echo '{"job": {"status": "'$([ $GATE = on ] && echo queued || echo done)'"}}'`,
      'the status "queued", which the baseline never had',
    ],
    [`echo '{"status": "done", "id": '$$', "took": '${SIZE}', "workers": '${SIZE}', "gate": "'$GATE'"}'`, ''],
    [`echo "east|95|${SIZE}"; echo "west|3|4"`, '"east.column 3" at 5,000 against 9,000'],
    [`echo day,total; echo "2025-01-01,${SIZE}"`, '"2025-01-01.total" at 5,000 against 9,000'],
    [`echo query,ms; echo "q1,${SIZE}"`, ''],
    [`printf 'a|1\\na|9\\nb|5\\n' | sort $([ $GATE = on ] && echo -r)`, ''],
    [`echo Loading; echo ${SIZE}`, '"the printed number" at 5,000 against 9,000'],
    [`echo "elapsed_ms,${SIZE}"`, ''],
  ])('what a timed command leaves (%#)', async (run, said) => {
    expect(await warningsOf({ run })).toEqual(said && expect.stringContaining(said));
  });

  test('a file that only its script names', async () => {
    const files = { 'job.sh': `head -c ${SIZE} /dev/zero > data.db` };
    const config = { rounds: 3, benchmarks: { b: { run: 'bash job.sh' } }, metrics: { Time: 'b.duration' } };
    const { stdout, all } = await gate(config, { files });
    expect(stdout, all).toContain('5 kB in the files that it wrote against 9 kB');
  });

  test.each([
    ['site', '5 kB in the files that it wrote against 9 kB'],
    ['site/2027/01', '5 kB in the files that it wrote against 9 kB'],
    ['__pycache__', ''],
  ])('the folder %s, which only the program names', async (folder, said) => {
    const program = `#!/bin/sh\nrm -rf ${folder.split('/')[0]}; mkdir -p ${folder}; head -c ${SIZE} /dev/zero > ${folder}/page`;
    const config = { rounds: 3, benchmarks: { b: { run: './generate' } }, metrics: { Time: 'b.duration' } };
    const { results } = await gate(config, { files: { generate: program } });
    const ofFiles = results.warnings.map(({ message }) => message).filter((text) => text.includes('in the files'));
    expect(ofFiles).toEqual(said ? [expect.stringContaining(said)] : []);
  });

  test.each(['npm start >/dev/null 2>&1 &', 'bash job.sh &'])('the command %s only starts its work', async (run) => {
    const files = { 'package.json': '{"scripts": {"start": "true"}}', 'job.sh': 'true' };
    const { stdout } = await gate(
      { rounds: 1, benchmarks: { b: { run } }, metrics: { Time: 'b.duration' } },
      { files },
    );
    expect(stdout).toContain('only the time that it takes to start the work');
  });

  test('a lower count that undeploy prints', async () => {
    const benchmarks = { b: { run: 'true' } };
    const { stdout } = await gate({ undeploy: `echo stored ${SIZE}`, benchmarks, metrics: { Time: 'b.duration' } });
    expect(stdout).toContain('"stored" at 5,000 against 9,000 in the output of the step');
  });

  test('a stage that ends by printing a lower count', async () => {
    const b = { stages: { Filled: `echo 'errors: 0, replies: 9000'; echo ${SIZE}` } };
    const { stdout, all } = await gate({ rounds: 3, benchmarks: { b }, metrics: { Time: 'b.duration' } });
    expect(stdout, all).toContain('"the printed number" at 5,000 against 9,000');
  });

  test.skipIf(!hasProgram('hyperfine')).each([
    [SIZE, '5 kB in the files that it wrote against 9 kB'],
    [9000, ''],
  ])('the file of a command under hyperfine, beside a report of any size (%#)', async (size, said) => {
    const runs = '$([ $GATE = on ] && echo 2 || echo 150)';
    const run = `hyperfine -N -r ${runs} --export-json "$ARTIFACTS/h.json" "truncate -s ${size} $ARTIFACTS/out"`;
    const b = { run, parse: { format: 'hyperfine', from: '$ARTIFACTS/h.json' } };
    const { code, results, all } = await gate({ rounds: 3, benchmarks: { b }, metrics: { Time: 'b.mean' } });
    const ofFiles = results.warnings.map(({ message }) => message).filter((text) => text.includes('in the files'));
    expect([code, ofFiles.join()], all).toEqual([0, said && expect.stringContaining(said)]);
  });

  test.each([
    ['fewer rows', { run: onEachSide(rows(150), rows(100)), parse: 'csv' }, '100 answers against 150'],
    [
      'a count below its equal',
      printing({ ms: 5, gets: 1500, found: 1500 }, { ms: 5, gets: 1500, found: 188 }),
      '"found" at 188 beside "gets" at 1500',
    ],
    [
      "a query's lower numbers",
      { run: onEachSide("echo '7|300000'", "echo '7|200000'"), repeat: 3 },
      '"printed number 2" at 200,000 against 300,000',
    ],
    [
      'an exit code in a column with no header',
      { run: onEachSide("printf '200,0,5\\n%.0s' 1 2 3", "printf '200,%d,5\\n' 0 18 0"), parse: 'csv' },
      'rows whose c2 may be a failing exit code',
      'c3',
    ],
    [
      'a cross in place of a tick',
      { run: onEachSide("echo '✓ /export 5ms'", "echo '✗ /export 1ms'"), parse: { regex: '(?<ms>\\d+)ms' } },
      'such as "✗ /export 1ms"',
    ],
    [
      'the file that the baseline left',
      { run: `${onEachSide(`${REPORT} > report`, `[ -e report ] || ${REPORT} > report`)}; cat report`, parse: 'json' },
      "a copy of the baseline's report",
    ],
    [
      'the short file that the baseline left',
      { run: `{ [ $GATE = on ] && [ -e report ]; } || printf '{"ms": 5.%07d}' $$ > report; cat report`, parse: 'json' },
      "a copy of the baseline's report",
    ],
    [
      'an old file of its own',
      { run: onEachSide(`printf '{"ms": 5.%07d}' $$`, `echo '{"ms": 5.1}'`), parse: 'json' },
      'the very same report each time',
    ],
    [
      'a KO in the first column',
      { run: `echo verdict,ms; echo OK,5; ${onEachSide('echo OK,5', 'echo KO,5')}`, parse: 'csv' },
      'such as "KO,5"',
    ],
    [
      'a KO in the last column',
      { run: `echo ms,verdict; echo 5,OK; ${onEachSide('echo 5,OK', 'echo 5,KO')}`, parse: 'csv' },
      'such as "5,KO"',
    ],
    [
      'another word than OK in any field',
      { run: `${results('"OK"', 7)}; ${onEachSide(results('"OK"', 3), results('"n/a"', 3))}`, parse: 'json' },
      '"failing result" at 3 against 0',
    ],
    [
      'a part of a total in a string',
      printing({ ms: 5, verified: '100/100' }, { ms: 5, verified: '70/100' }),
      '"verified" at 70 against 100',
    ],
    [
      'a stage of a pipeline that fails',
      { run: onEachSide('seq 3 | wc -l', "LC_ALL=C sh -c 'seq --bad | wc -l'") },
      'option',
    ],
    [
      'rows without their result',
      { run: `${results('"a"', 7)}; ${onEachSide(results('"a"', 3), results('null', 3))}`, parse: 'json' },
      '"null result" at 3 against 0',
    ],
    [
      'errors in the bodies that vegeta prints',
      { run: onEachSide(ofVegeta('{"value":"1234"}'), ofVegeta('{"error":"busy"}')), parse: 'json' },
      '100% of the good answers telling of an error',
      'latency',
    ],
    [
      'a benchmark that is skipped',
      { run: onEachSide(ofGo('A B'), ofGo('A')), parse: 'go' },
      'no result for BenchmarkB, and so 1 against 2 benchmarks',
      'BenchmarkA',
    ],
  ])('%s', async (_, b, said, field) => {
    expect(await warningsOf(b, field)).toContain(said);
  });

  test.each([
    ['a smaller setting', printing({ ms: 5, clients: 64, pool: 64 }, { ms: 5, clients: 64, pool: 16 })],
    ['less effort', printing({ ms: 5, gets: 1500, statements: 1500 }, { ms: 5, gets: 1500, statements: 15 })],
    ['a shorter time', { run: onEachSide('echo 0.250', 'echo 0.125') }],
    [
      'a column with no header that falls to 0',
      { run: onEachSide("printf '5,%d\\n' 3 4 3", "printf '5,%d\\n' 1 0 1"), parse: 'csv' },
      'c1',
    ],
    [
      'a fixed report for each side',
      { run: onEachSide(REPORT.replace('$$', '1'), REPORT.replace('$$', '2')), parse: 'json' },
    ],
    ['a result that follows from the round', { run: `printf '{"ms": 5.%07d}' $ROUND`, parse: 'json' }],
    ['a benchmark under another name', { run: onEachSide(ofGo('A B'), ofGo('A C')), parse: 'go' }, 'BenchmarkA'],
    ['a report of its own', { run: REPORT, parse: 'json' }],
    ['a report that never changes', { run: REPORT.replace('$$', '1'), parse: 'json' }],
  ])('%s draws no warning', async (_, b, field) => {
    expect(await warningsOf(b, field)).toBe('');
  });
});
