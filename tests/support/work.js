import { workWarnings } from '../../src/analysis/same-work';
import { parseOutput } from '../../src/formats/formats';

export const tallies = (counts) =>
  new Map(Object.entries(counts).map(([name, [total, failed]]) => [name, { total, failed }]));
export const USUAL = {
  requests: 100,
  errors: 0,
  endedProcesses: 0,
  sessionMs: 40,
  printedBytes: 1400,
  failureFields: new Map([['declined', 1]]),
  resultFields: new Map([['orders', 100]]),
  statuses: new Map([[200, 100]]),
  bytes: 1.4e6,
  iterations: 100,
  connectMs: 10,
  requestMs: 2000,
  messages: 1000,
  kinds: new Map([['JSON', 100]]),
  leastBytes: 14_000,
  logged: { count: 0 },
  reconnections: 0,
  printed: { values: 10, lines: 11 },
  byEndpoint: tallies({ 'GET /': [90, 0], 'POST /pay': [10, 0] }),
  checksByName: tallies({ paid: [10, 0] }),
  sessionsByMessages: new Map([[10, 100]]),
  samples: new Map([['job', 100]]),
};
export const warningsFor = (...changes) => warningsAgainst(USUAL, ...changes);
export const warningsAgainst = (usual, ...changes) =>
  workWarnings(
    changes.flatMap((change, round) =>
      Object.entries({ A: usual, B: { ...usual, ...change } }).map(([variant, work]) => ({
        variant,
        round,
        labels: {},
        loads: new Map([['b', { source: 'b', work }]]),
      })),
    ),
    ['A', 'B'],
  ).map(({ message }) => message);

export const mix = (rare) => ({
  requests: 1000,
  byEndpoint: tallies({ 'GET /': [1000 - rare, 0], 'POST /pay': [rare, 0] }),
});
export const ofGo = (name, figure) => printed(`Benchmark${name} \t5\t10 ns/op\t${figure}\n`, ['mean']);
export const printed = (text, wanted = ['ms']) => parseOutput(text, {}, wanted).work;
