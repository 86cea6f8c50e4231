name: perf-gate
description: Measures a change with its feature gates off and on, on kind, and comments the verdict on the pull request
branding:
  icon: activity
  color: green

inputs:
  mode:
    description: run is the gate. plan checks the config and gives a matrix of shards, merge joins their results, publish comments for a fork's run, and bisect finds the commit after base that failed a bar.
    default: run
  config:
    description: The config file, or a folder with a perf-gate.yml.
    default: perf-gate.yml
  github-token:
    description: 'The token to comment with. It needs `pull-requests: write`.'
    default: ${{ github.token }}
  name:
    description: Tells several gates on one pull request apart, such as the legs of a matrix, which need one each. Default is the config's path.
  vars:
    description: Variables that override the config's, one NAME=value a line. The report shows them, so they are no place for secrets.
  sweep:
    description: Values for the sweep's axes, or for variables to sweep, one NAME=a,b a line or with semicolons between.
  each-gate:
    description: Whether to add a variant for each gate alone.
    default: "false"
  shard:
    description: I/N runs only that part of the cells, and leaves the comment and status to merge.
  shards:
    description: The most shards that plan makes. Default is one for each cell.
  secrets:
    description: The config's secrets, one NAME=value a line, where the step's env cannot give them.
  rounds:
    description: Run exactly this many rounds.
  comment:
    description: Whether to keep a comment on the pull request. With changes, it is made only when something blocks, warns or moved.
    default: "true"
  history:
    description: 'A branch to keep the history on. A run on the default branch adds to it, which needs `contents: write`, and a pull request''s run reads it.'
  metric:
    description: The one metric that bisect goes by.
  status:
    description: 'Whether to keep a commit status on the head commit too. It needs `statuses: write`.'
    default: "false"
  upload:
    description: Whether to upload the results folder as an artifact. merge and publish need it.
    default: "true"
  paths:
    description: Globs from the repository's root, one a line; ! leaves out. A change that touches none of them passes without a run.
  accept-label:
    description: A pull request label that lets a FAIL or a blocking INCONCLUSIVE merge. It never accepts an ERROR.
  base:
    description: 'The git ref that `ref: base` stands for. Default is the base of the pull request, merge group or push. For bisect it is the good commit.'
  fail:
    description: Whether a blocking verdict fails the step. With false it only warns; a bad config still fails.
    default: "true"
  node-image:
    description: kind's node image.
  cluster-name:
    description: Use this running kind cluster instead of making one. It is not deleted.
  keep-cluster:
    description: Whether to leave the kind cluster running after the job.
    default: "false"
  kind-version:
    description: The kind to use, such as v0.33.0. It is downloaded unless PATH has that version.
  kubectl-version:
    description: The kubectl to use, such as v1.37.0. It is downloaded unless PATH has that version.
  helm-version:
    description: The Helm to use, such as v3.19.0. It is downloaded unless PATH has that version.
  k6-version:
    description: The k6 to use, such as v1.2.3. It is downloaded unless PATH has that version. Load pods run it too.

outputs:
  verdict:
    description: pass, fail, inconclusive, error or none.
  blocking:
    description: true when the verdict blocks.
  results:
    description: The results folder.
  report:
    description: The report, as a Markdown file.
  commit:
    description: From bisect, the first bad commit. It is empty if none was found.
  matrix:
    description: From plan, a strategy.matrix with the key shard.

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
