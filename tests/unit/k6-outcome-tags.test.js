import { expect, test } from 'vitest';
import { differencesIn } from '../../src/analysis/work-differences';
import { K6Samples } from '../../src/formats/tools/k6-samples';

function workWith(tagsAt) {
  const samples = new K6Samples([]);
  const add = (metric, tags) =>
    samples.add(JSON.stringify({ metric, type: 'Point', data: { time: '2025-01-01T00:00:00Z', value: 1, tags } }));
  samples.add(JSON.stringify({ type: 'Metric', data: { type: 'counter' }, metric: 'payments' }));
  for (let at = 0; at < 60; at++) {
    add('http_req_duration', { method: 'POST', status: '200', name: 'pay' });
    add('payments', tagsAt(at));
  }
  samples.end();
  return samples.work();
}

test.each([
  [{ code: 'OK00' }, () => ({ code: 'E17' }), 'payments{code:E17}, which the baseline never had'],
  [{ pay_result: 'paid' }, (at) => ({ pay_result: at % 5 ? 'paid' : 'held' }), 'payments{pay_result:held}'],
  [{ code: 'OK00' }, () => ({ code: 'OK00' })],
  [{ result: 'miss' }, () => ({ result: 'hit' })],
  [{ state: 'done' }, (at) => ({ state: at % 2 ? 'done' : 'running' })],
  [{ gate: 'off' }, () => ({ gate: 'on' })],
  [{ code: 'A1' }, (at) => ({ code: `A${at}` })],
])("a script's counter that has the tags %j on the baseline (%#)", (usual, own, said) => {
  const pairs = [1, 2, 3].map(() => [workWith(() => usual), workWith(own)]);
  expect(differencesIn(pairs)).toEqual(said ? [expect.stringContaining(said)] : []);
});
