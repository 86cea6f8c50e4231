import { expect, test } from 'vitest';
import { missedStart } from '../../src/drivers/probe/probe-driver';

const RESTART = 'kubectl rollout restart deployment/web';

test.each([
  [RESTART, {}, true],
  ['kubectl -n shop scale deployment/web --replicas=0', {}, true],
  ['kubectl delete pod -l app=web --wait=false', {}, true],
  ['kubectl delete pod -l app=web --wait=true', {}, true],
  ['helm upgrade web chart --set run=$ITERATION', {}, true],
  ['docker compose restart web', {}, true],
  [RESTART, { wasRetried: true }, false],
  [RESTART, { ms: 900 }, false],
  [`${RESTART} && kubectl rollout status deployment/web`, {}, false],
  ['helm upgrade web chart --wait', {}, false],
  ['kubectl delete function cold', {}, false],
  ['curl -X POST $URL/flush', {}, false],
])('whether a probe after %j, with %j, may have missed the start', (run, change, isSaid) => {
  const probes = [
    { ms: 7, wasRetried: false, ...change },
    { ms: 900, wasRetried: true },
  ];
  expect(missedStart(probes, { 'before-each': [{ run }] }).map(({ code }) => code)).toEqual(
    isSaid ? ['cost-left-out'] : [],
  );
});
