import type { Metric } from '../analysis/metric';
import { alternativesOf } from '../measure/bar';
import type { Cell } from '../settings/cells';
import type { Problem } from '../settings/problems';
import { Variables } from '../settings/variables';
import type { Config, Variant } from './config';

/** The config as one cell sees it: the variants that run there, with its variables, and the bars that they can answer. */
export function inCell(config: Config, cell: Cell): Config {
  return {
    ...config,
    cells: [cell],
    variants: config.variants
      .filter(({ label }) => !cell.excluded.includes(label))
      .map((variant) => ({ ...variant, vars: { ...cell.vars, ...variant.vars } })),
    metrics: config.metrics.map((metric) => thinned(metric, cell)),
  };
}

/** Each variant once for every cell that it runs in. */
export function variantsInEveryCell(config: Config, cells = config.cells): Variant[] {
  return cells.flatMap((cell) => inCell(config, cell).variants);
}

/** What a variant's variables are known to be before anything runs. */
export function declaredVariables({ vars, givenVars }: Config, own: Variant['vars']): Variables {
  return new Variables().withTemplates(vars).with(givenVars).withTemplates(own);
}

function thinned(metric: Metric, { excluded }: Cell): Metric {
  const isLeft = (variant: string): boolean => !excluded.includes(variant);
  const judged = metric.judged.filter(isLeft);
  const variants = metric.variants.filter(isLeft);
  const hasPair = isLeft(metric.baseline) && isLeft(metric.candidate);
  // A total is of every variant, so any of them can carry it.
  const carriers = metric.isTotal ? variants.slice(-1) : judged;
  const bars = metric.bars.filter((bar) =>
    alternativesOf(bar).every(({ scale }) => (scale === 'absolute' ? carriers.length > 0 : hasPair)),
  );
  return { ...metric, variants, judged: carriers, bars };
}

/** A bar that no cell can answer would pass by never being asked. */
export function checkBarsApply({ metrics, cells }: Config): Problem[] {
  return metrics.flatMap((metric) => {
    const unasked = metric.bars.find(
      (bar) => cells.length > 0 && cells.every((cell) => !thinned(metric, cell).bars.includes(bar)),
    );
    if (!unasked || metric.judged.length === 0) return [];
    return [
      {
        path: ['metrics', metric.label, 'bar'],
        message: `exclude leaves no cell in which "${unasked.text}" can be judged. Narrow it, or remove the bar.`,
      },
    ];
  });
}
