import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { sharedCluster } from '../support/cluster.js';
import { helmPaths, ROOT } from '../support/machine.js';
import { cli, project, startCli, withDefaults, written } from '../support/project.js';

const cluster = sharedCluster();
const { tool } = cluster;
const TIMED = { benchmarks: { b: { run: 'true' } }, metrics: { Time: 'b.duration' } };

const definition = (group, kind, description = '') => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `${kind.toLowerCase()}s.${group}` },
  spec: {
    group,
    scope: kind.startsWith('Cluster') ? 'Cluster' : 'Namespaced',
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [
      { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', description } } },
    ],
  },
});
const custom = (group, kind, name) => ({ apiVersion: `${group}/v1`, kind, metadata: { name } });

/** Each test has an API group of its own, so that they can share the cluster. */
function folderWith(group, config, files) {
  const folder = project({
    'perf-gate.yml': withDefaults({ cluster: 'existing', variants: { Only: null }, rounds: 1, ...TIMED, ...config }),
    'operator/values.yaml': { group },
    'operator/crds/widget.yaml': definition(group, 'Widget'),
    'operator/crds/cluster-widget.yaml': definition(group, 'ClusterWidget'),
    ...Object.fromEntries(['slow', 'quick'].map((name) => [`${name}.yaml`, custom(group, 'Widget', name)])),
    'everywhere.yaml': custom(group, 'ClusterWidget', 'everywhere'),
    ...files,
  });
  cpSync(join(ROOT, 'tests/fixtures/operator'), join(folder, 'operator'), { recursive: true });
  cpSync(join(ROOT, 'tests/fixtures/echo/chart'), join(folder, 'chart'), { recursive: true });
  return folder;
}

const run = (folder, env) => cli(folder, ['run'], { KUBECONFIG: cluster.kubeconfig, ...env });
const leftOf = (group, namespace) =>
  tool('kubectl', 'get', 'crds,namespaces,mutatingwebhookconfigurations,clusterrolebindings', '--output', 'name')
    .split('\n')
    .filter((name) => name.includes(group) || name.includes(namespace.trim().replace(/-\w+$/, '')));

test.concurrent.each(helmPaths())(
  'under Helm %d, an operator is waited for, and outlives its objects',
  async (major, PATH) => {
    const group = `helm${major}.test`;
    const values = { admitted: 'widgets.admitted' };
    const folder = folderWith(group, {
      rounds: 2,
      deploy: [
        { helm: 'operator' },
        'kubectl create --filename everywhere.yaml; kubectl create configmap held-1; echo $NAMESPACE > namespace',
      ],
      undeploy: 'kubectl get configmap held-1 --output jsonpath={.metadata.finalizers} > "$ARTIFACTS/finalizers"',
      benchmarks: {
        b: {
          run: 'kubectl create --filename $([ $ROUND = 1 ] && echo slow || echo quick).yaml',
          collect: {
            open: { scrape: { pods: 'app=operator', port: 8080 }, values },
            shut: {
              scrape: { pods: 'app=operator', port: 8080, path: '/private', headers: { Authorization: 'Bearer open' } },
              values,
            },
          },
        },
      },
      metrics: { Open: 'b.open.admitted', Shut: 'b.shut.admitted' },
    });
    const { code, all, stderr, results, read } = await run(folder, { PATH });
    expect([code, results.rows.map(({ samples }) => samples.Only)], all).toEqual([
      0,
      [
        [1, 1],
        [1, 1],
      ],
    ]);
    expect(Object.fromEntries(results.rig).Tools).toContain(`helm v${major}.`);
    expect(stderr).toContain(`the deletion of widgets/slow (finalizer ${group}/held)`);
    expect(read('perf-gate-results/runs/round-2/1-only/artifacts/finalizers')).toBe(`["${group}/held"]`);
    expect(leftOf(group, read('namespace'))).toEqual([]);
  },
);

test.concurrent('after SIGKILL too, the operator outlives its objects', async () => {
  const group = 'killed.test';
  const deploy = [{ helm: 'operator' }, { apply: 'quick.yaml' }, { apply: 'everywhere.yaml' }];
  const benchmarks = { b: { run: 'echo $NAMESPACE > namespace; sleep 300' } };
  const [folder, temporary] = [
    folderWith(group, { deploy, benchmarks, undeploy: 'echo done > undeployed' }),
    project(),
  ];
  const { child, ended } = startCli(folder, ['run'], { KUBECONFIG: cluster.kubeconfig, TMPDIR: temporary });
  const namespace = await written(folder, 'namespace');
  child.kill('SIGKILL');
  await ended;
  await vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), { timeout: 200_000 });
  expect([leftOf(group, namespace), await written(folder, 'undeployed')]).toEqual([[], 'done\n']);
});

test.concurrent('a large CRD is applied together with an object of its kind, and what a run leaves is named', async () => {
  const group = 'large.test';
  const files = {
    'all/a-widget.yaml': custom(group, 'Widget', 'first'),
    'all/definition.yaml': definition(group, 'Widget', 'x'.repeat(300_000)),
  };
  const leak = 'kubectl create configmap leak-$ROUND --namespace default; echo $NAMESPACE > namespace';
  const config = {
    rounds: 2,
    deploy: [{ apply: 'all' }, leak],
    teardown: 'kubectl delete configmap leak-1 leak-2 --namespace default',
    benchmarks: { b: { run: `kubectl get widgets.${group} first` } },
  };
  const { code, all, results, read } = await run(folderWith(group, config, files));
  expect([code, results.warnings], all).toEqual([
    0,
    [{ code: 'leftovers', message: expect.stringContaining('ConfigMap default/leak-1') }],
  ]);
  expect(leftOf(group, read('namespace'))).toEqual([]);
});

test.concurrent('custom resources that are not ready, missing children and errors in the log of setup are named', async () => {
  const group = 'broken.test';
  const widgets = definition(group, 'Widget');
  widgets.spec.versions[0].schema.openAPIV3Schema['x-kubernetes-preserve-unknown-fields'] = true;
  const widget = (name, status) => ({
    ...custom(group, 'Widget', name),
    status: { conditions: [{ type: 'Ready', status }] },
  });
  const owner = { ...custom(group, 'Widget'), metadata: undefined, name: 'first', uid: 'UID' };
  const store = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'store' },
    spec: { terminationGracePeriodSeconds: 0, containers: [{ name: 'store', image: 'echo:test' }] },
  };
  const files = {
    'widgets.yaml': widgets,
    'store.yaml': store,
    'first.yaml': widget('first', 'True'),
    'off.yaml': widget('second', 'True'),
    'on.yaml': widget('second', 'False'),
    'child.yaml': { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'child', ownerReferences: [owner] } },
    'work.sh': `uid=$(kubectl create --filename first.yaml --output jsonpath={.metadata.uid})
      kubectl create --filename $GATE.yaml
      if [ $GATE = off ]; then sed s/UID/$uid/ child.yaml | kubectl create --filename -; exit; fi
      kubectl exec --namespace $SETUP_NAMESPACE store -- node -e "fs.writeFileSync('/proc/1/fd/1', 'insert failed\\n'.repeat(12))"`,
  };
  const config = {
    variants: undefined,
    setup: [{ apply: 'widgets.yaml' }, { apply: 'store.yaml' }],
    benchmarks: { b: { run: 'bash -e work.sh' } },
  };
  const { code, all, stdout } = await run(folderWith(group, config, files));
  expect(code, all).toBe(0);
  expect(stdout).toContain(
    '12 errors in its log, such as "insert failed", against 0; 1 against 2 Widget objects in order; 0 against 1 ConfigMap objects of a Widget',
  );
});

test.concurrent('a webhook that fails and is ignored is named', async () => {
  const hook = {
    name: 'check.ignored.test',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    failurePolicy: 'Ignore',
    clientConfig: { service: { namespace: 'PLACE', name: 'absent' } },
    objectSelector: { matchLabels: { 'ignored.test/gate': 'on' } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['configmaps'] }],
  };
  const items = Array.from({ length: 12 }, (_, at) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: `c${at}`, labels: { 'ignored.test/gate': '${{ GATE }}' } },
  }));
  const files = {
    'hook.json': JSON.stringify({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: 'ignored.test' },
      webhooks: [hook],
    }),
    'maps/kustomization.yaml': {
      resources: ['maps.json'],
      secretGenerator: [{ name: 's', literals: ['G=${{ GATE }}'] }],
    },
    'maps/maps.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  };
  const after = '[ $(kubectl get secrets --output jsonpath={..data.G} | base64 -d) = $GATE ]';
  const config = {
    variants: undefined,
    deploy: ['sed s/PLACE/$NAMESPACE/ hook.json | kubectl create --filename -', { sleep: '2s' }],
    undeploy: 'kubectl delete --filename hook.json',
    benchmarks: { b: { before: { apply: 'maps' }, run: 'true', after } },
  };
  const { code, all, stdout } = await run(folderWith('ignored.test', config, files));
  expect(code, all).toBe(0);
  expect(stdout).toContain('such as "the webhook check.ignored.test failed, and was ignored", against 0');
});

test.concurrent('a command waits for the release, unless the release waits for the command', async () => {
  const pod = (name, container, volumes) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: {
      selector: { matchLabels: { app: name } },
      template: {
        metadata: { labels: { app: name } },
        spec: { volumes, containers: [{ name, image: 'echo:test', ...container }] },
      },
    },
  });
  const files = {
    'late/Chart.yaml': { apiVersion: 'v2', name: 'late', version: '0.1.0' },
    'late/templates/slow.yaml': pod('slow', {
      readinessProbe: { tcpSocket: { port: 8080 }, initialDelaySeconds: 3, periodSeconds: 1 },
    }),
    'late/templates/needy.yaml': pod('needy', { envFrom: [{ secretRef: { name: 'later' } }] }),
  };
  const deploy = [
    { helm: 'late' },
    'kubectl wait pods --selector app=slow --for condition=Ready --timeout 0',
    'kubectl create secret generic later',
  ];
  const { code, all } = await run(folderWith('late.test', { deploy }, files));
  expect([code, all]).toEqual([0, expect.stringMatching(/Going on, since a later step.*needy/)]);
});

test.concurrent.each([
  [
    'kind',
    [
      {
        podSelector: { matchLabels: { app: 'echo' } },
        policyTypes: ['Ingress'],
        ingress: [{ ports: [{ port: 8080, protocol: 'TCP' }] }],
      },
    ],
  ],
  ['existing', []],
])(
  "with cluster: %s, the exposed port is opened in the system's NetworkPolicy only if the cluster is kind",
  async (mode, added) => {
    const policy = (name, policyTypes) => ({
      apiVersion: 'networking.k8s.io/v1',
      kind: 'NetworkPolicy',
      metadata: { name },
      spec: { podSelector: { matchLabels: { app: 'echo' } }, policyTypes },
    });
    const config = {
      cluster: mode,
      deploy: [{ helm: 'chart' }, { apply: 'policies' }],
      expose: { URL: 'echo:80' },
      benchmarks: { b: { run: 'curl -fsS -m 10 $URL; kubectl get networkpolicies --output json > policies.json' } },
    };
    const folder = folderWith('policy.test', config, {
      'policies/in.yaml': policy('in', ['Ingress']),
      'policies/out.yaml': policy('out', ['Egress']),
    });
    const { code, all, read } = await cli(
      folder,
      ['run', ...(mode === 'kind' ? ['--cluster-name', cluster.name] : [])],
      {
        KUBECONFIG: cluster.kubeconfig,
      },
    );
    expect(code, all).toBe(0);
    expect(
      JSON.parse(read('policies.json'))
        .items.slice(2)
        .map(({ spec }) => spec),
    ).toEqual(added);
  },
);

test.concurrent('a change to how callers reach the pods is named, since the load passes it by', async () => {
  const service = (name, spec) => ({
    ...{ apiVersion: 'v1', kind: 'Service', metadata: { name } },
    spec: { selector: { app: 'echo' }, ports: [{ port: 80, targetPort: 8080 }], ...spec },
  });
  const policy = (app) => ({
    ...{ apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', metadata: { name: 'closed' } },
    spec: { podSelector: { matchLabels: { app } }, policyTypes: ['Ingress'] },
  });
  const config = {
    cluster: 'kind',
    pairing: 'interleave',
    variants: { A: { vars: { SIDE: 'a' } }, B: { vars: { SIDE: 'b' } } },
    rounds: { min: 1, max: 1, discard: 0 },
    deploy: [{ helm: 'chart' }, { apply: '$SIDE' }],
    expose: { URL: 'front:80' },
  };
  const folder = folderWith('routing.test', config, {
    'a/service.yaml': service('front'),
    'a/policy.yaml': policy('other'),
    'b/service.yaml': service('front', { sessionAffinity: 'ClientIP' }),
    'b/policy.yaml': policy('echo'),
  });
  const { code, all } = await cli(folder, ['run', '--cluster-name', cluster.name], { KUBECONFIG: cluster.kubeconfig });
  const said = 'A in sessionAffinity of the Service behind $URL and the NetworkPolicies of the pods behind $URL, but';
  expect([code, all]).toEqual([0, expect.stringContaining(said)]);
});
