import type { Meaning } from '../../measure/meaning';
import { betterFor, NS_PER_MS } from '../../measure/units';
import type { Format } from '../format';
import { addTo, type Parsed, readNumber } from '../parsed';
import { fieldIn } from '../tool-output';

const RESULT = /^(Benchmark\S*?)(-\d+)?[ \t]+\d+[ \t]+(\S+[ \t]+\S.*)$/;

/** A benchmark's name alone is its time; its other figures stand under their units. */
function meaning(name: string): Meaning {
  const unit = /\.([^./]+\/(op|s))$/.exec(name)?.[1];
  if (unit) return { unit: unit === 'B/op' ? 'bytes' : unit, better: betterFor(unit) ?? 'lower' };
  return /\.\D/.test(name) ? {} : { unit: 'ms', better: 'lower' };
}

export const goBenchmarks: Format = {
  expects: 'what "go test -bench" prints',
  meaning,
  read({ text }) {
    const parsed: Parsed = new Map();
    const owners = new Map<string, string>();
    let pkg = '';
    for (const line of text.split('\n')) {
      if (line.startsWith('pkg: ')) pkg = line.slice(5).trim();
      const [, name, processors = '', figures = ''] = RESULT.exec(line) ?? [];
      if (!name) continue;
      const owner = `${pkg} ${name}${processors}`.trim();
      const first = owners.get(name) ?? owner;
      owners.set(name, first);
      for (const [, amount = '', unit] of figures.matchAll(/(\S+)[ \t]+(\S+)/g)) {
        const value =
          first === owner ? readNumber(amount) : { unreadable: `both ${first} and ${owner}; run one of them` };
        if (unit === 'ns/op') addTo(parsed, name, typeof value === 'number' ? value / NS_PER_MS : value);
        addTo(parsed, `${name}.${unit}`, value);
      }
    }
    if (parsed.size === 0) return undefined;
    const flaw = /^(--- )?FAIL\b/m.test(text) ? 'go test reported a FAIL' : undefined;
    return { field: (name) => fieldIn(parsed, name), meaning, flaw, warnings: [] };
  },
};
