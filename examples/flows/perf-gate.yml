title: App pods to workers
cluster: existing # the current kubectl context; it touches only namespaces of its own
vars: { JOBS: 1000 }
variants:
  "1:4": { vars: { WORKERS_AN_APP: 4 } }
  "1:2": { vars: { WORKERS_AN_APP: 2 } }
sweep:
  WORKERS: [4, 8]
  MODE: [warm, cold]
setup:
  - { run: "od -An -N16 -tx1 /dev/urandom | tr -d ' '", save: API_KEY, secret: true }
deploy:
  - { run: 'expr "$WORKERS" / "$WORKERS_AN_APP"', save: APPS }
  - kubectl create configmap code --from-file app.mjs --from-file workers.mjs
  - apply: flows.yaml
  - wait: { pods: app=app, ready: $APPS }
  - wait: $URL/health
  - { run: 'curl -fsS -X POST -H "authorization: $API_KEY" "$URL/flows"', save: FLOW }
expose:
  URL: app:80
benchmarks:
  jobs:
    http:
      url: $URL/flows/$FLOW
      method: POST
      headers: { authorization: $API_KEY }
      json: { items: [3, 1, 2] }
      requests: $JOBS
      concurrency: $WORKERS
    collect:
      apps: { pods: app=app }
      log:
        logs: { pods: app=app, where: { msg: done } }
        values: { total: ms.total, auth: ms.auth, boot: ms.boot, run: ms.run }
metrics:
  Throughput: { value: jobs.rps, bar: under 20% lower }
  CPU an app pod: mean(jobs.apps.cpu)
  Of its limit: mean(jobs.apps.cpu_of_limit)
  Total: { value: mean(jobs.log.total), unit: ms }
  Auth: { value: mean(jobs.log.auth), unit: ms }
  Boot: { value: mean(jobs.log.boot), unit: ms }
  Run: { value: mean(jobs.log.run), unit: ms }
  The rest: { value: mean(jobs.log.total) - mean(jobs.log.auth) - mean(jobs.log.boot) - mean(jobs.log.run), unit: ms }
tables:
  - { title: App CPU, metrics: [CPU an app pod, Of its limit], rows: [WORKERS, MODE, variant] }
  - { title: Where a job's time goes, metrics: [Total, Auth, Boot, Run, The rest], rows: [WORKERS, MODE, variant] }
