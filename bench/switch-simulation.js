import { fromSource } from './support/programs.js';
import { seeded } from './support/random.js';
import { percent, printTable } from './support/tables.js';

export const options = { gates: '20000' };

const GUARD = { scale: 'relative', limits: [{ side: 1, strict: true, at: 0.1 }] };
const RULE = { minRounds: 3, maxRounds: 12, bars: 1, onInconclusive: 'auto' };
/** The deviation of ln(B/A) in a round. */
const NOISE = { slices: 0.02, turns: 0.07 };

export async function run({ gates }) {
  const { decideBar, CARRY_OVER } = await fromSource('analysis/stopping-rule', 'pairings/switch');
  const { normal } = seeded(4);
  const decide = ({ change, noise = NOISE.slices, correlation = 0, sharesDeployment = true }) => {
    let luck = noise * normal();
    const pairs = Array.from({ length: RULE.maxRounds }, () => {
      luck = correlation * luck + Math.sqrt(1 - correlation ** 2) * noise * normal();
      return { baseline: 1, candidate: (1 + change) * Math.exp(luck) };
    });
    return decideBar(GUARD, false, pairs, { ...RULE, sharesDeployment });
  };
  const shareOf = (happens) =>
    percent(Array.from({ length: Number(gates) }, happens).filter(Boolean).length / Number(gates), 2);

  const correlated = [0, 0.5, 0.8].map((correlation) => [
    correlation,
    ...[false, true].map((sharesDeployment) =>
      shareOf(() => decide({ change: 0.1, correlation, sharesDeployment }).verdict === 'pass'),
    ),
    ...[0, 0.2].map((change) => shareOf(() => decide({ change, correlation }).blocking)),
  ]);
  printTable('Rounds that follow the one before', [
    ['Correlation', 'On the bar: PASS, not widened', 'On the bar: PASS', 'No change: blocked', '+20%: blocked'],
    ...correlated,
  ]);

  const carried = [
    [0, 0],
    [0.2, 0],
    [0.2, 0.5],
    [0.2, 1],
    [0.5, 1],
  ].map(([change, hidden]) => {
    const inSlices = () => decide({ change: change * (1 - hidden) }).blocking;
    const factor = (1 + change) / (1 + change * (1 - hidden));
    const fallsBack = () => {
      const tries = Array.from({ length: CARRY_OVER.tries }, () => Math.log(factor) + NOISE.turns * normal());
      return [1, -1].some((side) => tries.every((log) => side * log > Math.log(CARRY_OVER.leastFactor)));
    };
    const checked = () => inSlices() || (fallsBack() && decide({ change, noise: NOISE.turns }).blocking);
    return [percent(change, 0), percent(hidden, 0), shareOf(inSlices), shareOf(checked)];
  });
  printTable('A cost that one side leaves to the other', [
    ['True change', 'Hidden in slices', 'Blocked without the check', 'Blocked'],
    ...carried,
  ]);
}
