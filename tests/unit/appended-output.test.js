import { expect, test } from 'vitest';
import { AppendedOutput } from '../../src/drivers/run/appended-output';

const SIDES = ['off', 'on', 'on', 'off'];
const partsOf = (texts, leftOver) => {
  const output = new AppendedOutput(leftOver);
  return texts.map((text, at) => output.ownPart(text, SIDES[at]));
};
const appended = (start, parts) => parts.map((_, at) => start + parts.slice(0, at + 1).join(''));
const counting = (to) => Array.from({ length: to }, (_, at) => `done ${at}\n`).join('');

test.each(['timeStamp,elapsed\n', '"Time",p95,99.9%\r\n', '# results\n\nat;ms\n', ''])(
  'rows with timestamps are read once, under the header %j',
  (header) => {
    const rows = [1, 2, 3, 4].map((ms) => `179891425927${ms},${ms}\n`);
    const leftOver = `${header}1798914250000,9\n`;
    const own = rows.map((row) => header + row);
    expect(partsOf(appended(header, rows))).toEqual(own);
    expect(partsOf(appended(leftOver, rows), leftOver)).toEqual(own);
  },
);

test.each([[(ms) => `${ms}\n`], [(ms) => `took ${ms}ms\n`], [(ms) => `goos: linux\nBenchmarkA 1 ${ms} ns/op\n`]])(
  'other output is read once from when a side has run twice (%#)',
  (report) => {
    const reports = [10, 50, 51, 11].map(report);
    expect(partsOf(appended('', reports)).slice(2)).toEqual(reports.slice(2));
  },
);

test.each([
  ['has more lines on one side', [20, 60, 60, 20]],
  ['gets a little longer each time', [20, 21, 22, 23]],
  ['is far longer on one side, and varies', [20, 60, 62, 21]],
])('a list that is written anew, and %s, is read whole', (_, lengths) => {
  expect(partsOf(lengths.map(counting))).toEqual(lengths.map(counting));
});

test.each(['50 sent\n', 'seed 1798914259270\n'])(
  'a last line that follows %j only at times is read with it',
  (start) => {
    const output = new AppendedOutput();
    const texts = [start, `${start}9 failed\n`, start, `${start}9 failed\n`];
    expect(texts.map((text) => output.ownPart(text, 'on'))).toEqual(texts);
  },
);

test("JMeter's rows are read once, whatever the format of their times", () => {
  const [header, row] = ['timeStamp,elapsed\n', '2027/01/02 18:24:27,8\n'];
  expect(partsOf([header + row + row], header + row)).toEqual([header + row]);
});
