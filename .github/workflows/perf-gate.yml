# The whole gate, with the cells of a sweep on runners of their own. Require the check "<your job> / verdict".
name: perf-gate
on:
  workflow_call:
    inputs:
      mode: { type: string, default: run, description: "run is the gate, and bisect finds the commit after base that failed a bar." }
      config: { type: string, default: perf-gate.yml, description: "The config file, or a folder with a perf-gate.yml." }
      name: { type: string, description: Tells several gates on one pull request apart. }
      vars: { type: string, description: "Variables that override the config's, one NAME=value a line." }
      sweep: { type: string, description: "Values to sweep, one NAME=a,b a line." }
      each-gate: { type: boolean, default: false, description: Whether to add a variant for each gate alone. }
      rounds: { type: string, description: Run exactly this many rounds. }
      shards: { type: string, description: The most runners to use. Default is one for each cell. }
      base: { type: string, description: "The git ref that `ref: base` stands for." }
      paths: { type: string, description: "Globs, one a line. A change that touches none of them passes without a run." }
      accept-label: { type: string, description: A pull request label that lets a FAIL or a blocking INCONCLUSIVE merge. }
      comment: { type: string, default: "true", description: "Whether to keep a comment on the pull request: true, false or changes." }
      status: { type: boolean, default: false, description: "Whether to keep a commit status too. It needs `statuses: write`." }
      upload: { type: boolean, default: true, description: Whether to upload the merged results. Those of the shards always are. }
      history: { type: string, description: "A branch to keep the history on. Adding to it needs `contents: write`." }
      metric: { type: string, description: The one metric that bisect goes by. }
      fail: { type: boolean, default: true, description: Whether a blocking verdict fails the check. }
      node-image: { type: string, description: kind's node image. }
      cluster-name: { type: string, description: Use this running kind cluster on the runner instead of making one. }
      keep-cluster: { type: boolean, default: false, description: Whether to leave the kind cluster running after the job. }
      kind-version: { type: string, description: "The kind to use, such as v0.33.0." }
      kubectl-version: { type: string, description: "The kubectl to use, such as v1.37.0." }
      helm-version: { type: string, description: "The Helm to use, such as v3.19.0." }
      k6-version: { type: string, description: "The k6 to use, such as v1.2.3." }
      runs-on: { type: string, default: ubuntu-24.04, description: The runner's label. }
      timeout-minutes: { type: number, default: 120, description: The time that one shard may take. }
    secrets:
      secrets: { description: "The config's secrets, one NAME=value a line." }
      github-token: { description: The token to comment and write the history with. Default is the workflow's own. }
      action-token: { description: "Reads this workflow's repository, if that is a private copy." }
    outputs:
      verdict:
        description: pass, fail, inconclusive, error or none.
        value: ${{ jobs.verdict.outputs.verdict }}
      blocking:
        description: true when the verdict blocks.
        value: ${{ jobs.verdict.outputs.blocking }}
      commit:
        description: From bisect, the first bad commit.
        value: ${{ jobs.measure.outputs.commit }}

# plan and verdict run none of the repository's code, and have the caller's permissions: asking for more would stop the call.
# "uses" takes no expression, so each job checks the action out at the commit that this file was called at.
# Those two keys of "job" are read through JSON because actionlint does not know them yet; act lacks them.
jobs:
  plan:
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 10
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      verdict: ${{ steps.plan.outputs.verdict }}
      blocking: ${{ steps.plan.outputs.blocking }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Get perf-gate
        uses: actions/checkout@v7
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository || 'org/perf-gate' }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha || 'v1' }}
          token: ${{ secrets.action-token || github.token }}
          path: .perf-gate-action
          persist-credentials: false
      - id: plan
        uses: ./.perf-gate-action
        with:
          mode: plan
          config: ${{ inputs.config }}
          name: ${{ inputs.name }}
          vars: ${{ inputs.vars }}
          sweep: ${{ inputs.sweep }}
          each-gate: ${{ inputs.each-gate }}
          rounds: ${{ inputs.rounds }}
          shards: ${{ inputs.mode == 'bisect' && '1' || inputs.shards }}
          paths: ${{ inputs.paths }}
          comment: ${{ inputs.comment }}
          status: ${{ inputs.status }}
          history: ${{ inputs.history }}
          github-token: ${{ secrets.github-token || github.token }}

  measure:
    needs: plan
    # The plan gives a verdict of its own when there is nothing to measure.
    if: needs.plan.outputs.verdict == ''
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    permissions: { contents: read, pull-requests: read }
    outputs:
      commit: ${{ steps.shard.outputs.commit }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix || '{"shard":["1/1"]}') }}
    steps:
      # It keeps its read-only token, with which a variant's ref is fetched.
      - uses: actions/checkout@v7
      - name: Get perf-gate
        uses: actions/checkout@v7
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository || 'org/perf-gate' }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha || 'v1' }}
          token: ${{ secrets.action-token || github.token }}
          path: .perf-gate-action
          persist-credentials: false
      - name: Keep perf-gate out of the images that are built here
        run: |
          outside=$(mktemp -d -p "$RUNNER_TEMP")/action
          mv .perf-gate-action "$outside"
          ln -s "$outside" .perf-gate-action
      - uses: helm/kind-action@v1.14.0
        with:
          install_only: true
          ignore_failed_clean: true
          version: v0.33.0
          kubectl_version: v1.37.0
      - id: shard
        uses: ./.perf-gate-action
        with:
          mode: ${{ inputs.mode }}
          shard: ${{ matrix.shard }}
          # A gate's verdict is the merge's to give.
          fail: ${{ inputs.mode == 'bisect' && inputs.fail }}
          config: ${{ inputs.config }}
          name: ${{ inputs.name }}
          vars: ${{ inputs.vars }}
          sweep: ${{ inputs.sweep }}
          each-gate: ${{ inputs.each-gate }}
          rounds: ${{ inputs.rounds }}
          base: ${{ inputs.base }}
          history: ${{ inputs.history }}
          metric: ${{ inputs.metric }}
          node-image: ${{ inputs.node-image }}
          cluster-name: ${{ inputs.cluster-name }}
          keep-cluster: ${{ inputs.keep-cluster }}
          kind-version: ${{ inputs.kind-version }}
          kubectl-version: ${{ inputs.kubectl-version }}
          helm-version: ${{ inputs.helm-version }}
          k6-version: ${{ inputs.k6-version }}
          secrets: ${{ secrets.secrets }}
      - name: Fail after an ERROR, so that "re-run failed jobs" measures again
        if: inputs.fail && steps.shard.outputs.verdict == 'error'
        run: exit 1

  verdict:
    needs: [plan, measure]
    # A skipped job counts as passed, so this one always runs.
    if: always()
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 15
    outputs:
      verdict: ${{ steps.merge.outputs.verdict || needs.plan.outputs.verdict }}
      blocking: ${{ steps.merge.outputs.blocking || needs.plan.outputs.blocking }}
    steps:
      - name: Get perf-gate
        if: always() && needs.plan.outputs.verdict == '' && inputs.mode != 'bisect'
        uses: actions/checkout@v7
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository || 'org/perf-gate' }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha || 'v1' }}
          token: ${{ secrets.action-token || github.token }}
          path: .perf-gate-action
          persist-credentials: false
      - id: merge
        if: always() && needs.plan.outputs.verdict == '' && inputs.mode != 'bisect'
        uses: ./.perf-gate-action
        with:
          mode: merge
          config: ${{ inputs.config }}
          name: ${{ inputs.name }}
          accept-label: ${{ inputs.accept-label }}
          comment: ${{ inputs.comment }}
          status: ${{ inputs.status }}
          upload: ${{ inputs.upload }}
          history: ${{ inputs.history }}
          fail: ${{ inputs.fail }}
          github-token: ${{ secrets.github-token || github.token }}
      - name: Check that every job did its part
        if: always()
        env:
          PLAN: ${{ needs.plan.result }}
          PLANNED_VERDICT: ${{ needs.plan.outputs.verdict }}
          SHARDS: ${{ needs.measure.result }}
        run: |
          case "$PLAN,$PLANNED_VERDICT,$SHARDS" in
            success,,success | success,none,skipped) ;;
            *) echo "::error::There is no verdict to rely on. Plan: $PLAN. Shards: $SHARDS."; exit 1 ;;
          esac
