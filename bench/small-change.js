import { onProcesses, runGate, workVariants } from './support/programs.js';
import { mean, median, percent, printTable } from './support/tables.js';

export const options = { gates: '60', load: '250ms' };

export async function run({ gates, load }) {
  const all = [];
  for (let gate = 0; gate < Number(gates); gate++) {
    const isSlower = gate % 3 === 2;
    const { results, seconds } = await runGate(
      onProcesses({
        variants: workVariants(isSlower ? 0.04 : 0, 1000),
        benchmarks: { work: { http: { url: '$URL', concurrency: 1, duration: load } } },
        metrics: { CPU: { value: 'work.cpu_per_request', bar: 'under 2% higher' } },
        budget: '2m',
      }),
    );
    const [{ verdict, delta, rounds }] = results.rows;
    console.error(
      `${isSlower ? 'slower' : 'same'}: ${verdict}, ${results.blocking}, ${percent(delta)}, ${rounds} rounds, ${seconds.toFixed(1)} s`,
    );
    all.push({ isSlower, blocks: results.blocking, verdict, delta, seconds });
  }
  const rows = [false, true].map((wanted) => {
    const some = all.filter(({ isSlower }) => isSlower === wanted);
    const seconds = some.map((each) => each.seconds);
    return [
      wanted ? '4% more hashing' : 'Identical',
      percent(median(some.map(({ delta }) => delta))),
      `${some.filter(({ blocks }) => blocks).length} of ${some.length}`,
      some.filter(({ verdict }) => verdict === 'inconclusive').length,
      `${mean(seconds).toFixed(1)}, ${Math.max(...seconds).toFixed(1)}`,
    ];
  });
  printTable(`A 2% guard on cpu_per_request, ${load} of load a side`, [
    ['Code', 'Median delta', 'Blocked', 'INCONCLUSIVE', 'Seconds: mean, most'],
    ...rows,
  ]);
}
