import { expect, test } from 'vitest';
import { parseCsv } from '../../src/formats/csv';
import { parseOutput } from '../../src/formats/formats';

const csv = (text) => Object.fromEntries(parseCsv(text));

test.each([
  ['plain', 'run,ms\n1,1.5\n2,1234.25\n'],
  ['with CRLF and blank lines', 'run,ms\r\n\r\n1,1.5\r\n\r\n2,1234.25\r\n\r\n'],
  ['with semicolons and decimal commas', 'run;ms\n1;1,5\n2;1234,25\n'],
  ['with thousands marked too', 'run;ms\n1;1,5\n2;1.234,25\n'],
  ['with quoted numbers', '"run","ms"\n"1","1.5"\n"2","1,234.25"\n'],
  ['with tabs', 'run\tms\n1\t1.5\n2\t1234.25'],
  ['with spaces after the commas', 'run, ms\n1, 1.5\n2, 1234.25\n'],
  ['under a title', 'Cold starts, week 12\n\nrun;ms\n1;1.5\n2;1234.25\n'],
  ["under a spreadsheet's title", 'Cold starts,\n,\nrun,ms\n1,1.5\n2,1234.25\n,\nSource: the lab,\n'],
  ['under a line with a number', 'Seed,42\nrun,ms\n1,1.5\n2,1234.25\n'],
  ["with Excel's hint", 'sep=;\nrun;ms\n1;1,5\n2;1234,25\n'],
  ['among log lines and comments', 'starting up\n# made today\nrun,ms\n1,1.5\nstill going\n2,1234.25\ndone\n'],
  ['with its header repeated', 'run,ms\n1,1.5\nrun,ms\n2,1234.25\n'],
  ['with a separator at each end of line', 'run,ms,\n1,1.5,\n2,1234.25,\n'],
  ['in colour', '\u001b[1mrun,ms\u001b[0m\n1,\u001b[32m1.5\u001b[0m\n2,1234.25\n'],
  ['beside text', 'name,ms\n"a, b",1.5\nc,1234.25\n'],
  ['under a title with another separator', 'Soak | 2026\nname,ms\ncold,1.5\nwarm,1234.25\n'],
  ['with a column called #', '#,ms\n1,1.5\n2,1234.25\n'],
  ['with a line break in a cell', 'name,ms\n"two\nlines",1.5\nc,1234.25\n'],
  ['with a semicolon in its first cells', 'url,ms\n/a;1,1.5\n/b;2,1234.25\n'],
  ['with a bar in its first cells', 'url,ms\n/a|1,1.5\n/b|2,1234.25\n'],
  ['with an operation named sum', 'op,ms\nadd,1.5\nsum,1234.25\n'],
  ['with an operation named mean', 'op,n,ms\nmean,9,1.5\nmin,9,1234.25\n'],
  ['as one column', 'ms\n1.5\n1234.25\n'],
])('CSV %s', (_, text) => {
  for (const format of ['csv', 'auto'])
    expect([...parseOutput(text, { format }).field('ms').values]).toEqual([1.5, 1234.25]);
});

test('without a header the columns are c1, c2 and so on', () => {
  expect(csv('1,9412.2\n2,154\n')).toEqual({ c1: [1, 2], c2: [9412.2, 154] });
  expect(csv('Cold starts\n1;9,5\n2;154\n')).toEqual({ c1: [1, 2], c2: [9.5, 154] });
  expect(csv('first,3\nsecond,4\n').c2).toEqual([3, 4]);
  expect(csv('url,ms\n/a;1,10\n').ms).toEqual([10]);
  expect(csv('Cold starts, week 12\nfirst;9,5\nsecond;15,4\n').c2).toEqual([9.5, 15.4]);
  expect(csv('3\n4\n')).toEqual({ c1: [3, 4] });
});

test.each([
  ['run,ms\n1,1.5\n2,\n3,2\n', /on line 3 empty/],
  ['run,ms\n1,timeout\n2,2\n3,2\n', /on line 2 "timeout", which is not a number/],
  ['run,ms\nfirst,timeout\nsecond,2\nthird,2\n', /no "ms"/],
  ['ms\n120\n#N/A\n130\n', /on line 3 "#N\/A"/],
  ['version;ms\n1.2;12,345\n1.2;13,001\n', /thousands or decimals/],
  ['run;ms\n1;1.234\n2;980\n', /"1.234", whose mark may be for thousands or decimals/],
  ['run,ms\n1,"1,234"\n2,980\n', /"1,234", whose comma/],
  ['ms,ms\n1,2\n', /two columns/],
  ['run,time\n1,2\n', /no "ms"; it has run and time/],
])('a column of %j is not guessed at', (text, reason) => {
  expect(parseOutput(text, { format: 'csv' }).field('ms').missing).toMatch(reason);
});

test.each([
  ['run,ms,rss\n1,2,3\n2,2,3\n3,2', /2 cells on line 4, where the table has 3/],
  ['run,ms\n1,1,5\n2,2,5\n', /decimal commas/],
  ['run,ms\n1,2\n2,3\nTotal,5\n', /"Total" row on line 4/],
  ['op,ms\na,2\nb,3.5\nsum,5.5\n', /"sum" row on line 4/],
  ['op,n,p99\nTotal,30,8\na,10,7\nb,20,9\n', /"Total" row on line 2/],
  ['op,ms\na,2\nb,3\nc,3\nAverage,2.67\n', /"Average" row on line 5/],
  ['op,ms\na,2\nb,3\nSubtotal,5\nc,9\n', /"Subtotal" row on line 4/],
  ['run,ms\n', /no row with a number/],
])('%j is refused', (text, message) => {
  expect(() => parseCsv(text)).toThrow(message);
});

test('a long file is read whole, and a bad cell far down is named by its line', () => {
  const rows = Array.from({ length: 20_000 }, (_, index) => `${index},"a\nb",1\n`).join('');
  const { n, ms } = csv(`n,note,ms\n${rows}\n20000,c,oops\n`);
  expect([n.length, n.at(-1), ms[0].unreadable]).toEqual([
    20_001,
    20_000,
    expect.stringContaining('line 40003 "oops"'),
  ]);
});
