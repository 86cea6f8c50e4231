import type { Results } from '../../results/schema';
import { explanationOf, titleOfProfile } from '../findings';
import { type Content, element } from '../markup';

const MOST_GRAPHS = 12;
const HINT =
  'A frame is as wide as its CPU time, and lies under its caller. Red took more time on the candidate, and blue less. Click a frame to zoom, and the top one to go back.';

/** The page's script draws each figure that has `data-profile`. */
export function flameGraphs({ profiles = [] }: Results): Content[] {
  return profiles
    .filter(({ frames }) => frames.length > 0)
    .slice(0, MOST_GRAPHS)
    .map((profile) => {
      const { frames, functions, unit, per } = profile;
      return element(
        'figure',
        { class: 'profile', 'data-profile': JSON.stringify({ frames, unit: `${unit} a ${per}` }) },
        element('figcaption', {}, element('b', {}, titleOfProfile(profile)), explanationOf(profile, [profile])),
        element('p', { class: 'hint' }, HINT),
        element(
          'p',
          { class: 'controls' },
          element('input', {
            type: 'search',
            placeholder: 'Find a function',
            'aria-label': 'Find a function',
            value: functions[0]?.name,
          }),
          element(
            'select',
            { 'aria-label': 'Widths' },
            element('option', {}, 'Widths of the candidate'),
            element('option', {}, 'Widths of the baseline'),
          ),
        ),
        element('div', { class: 'graph' }),
        element('output', {}),
      );
    });
}
