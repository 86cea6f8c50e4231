# A sweep by hand. To use it elsewhere, copy it and call org/perf-gate/.github/workflows/perf-gate.yml@v1.
name: sweep
on:
  workflow_dispatch:
    inputs:
      config: { type: string, default: examples/two-paths, description: "The config file, or its folder" }
      sweep: { type: string, description: "Values to sweep: NAME=a,b; OTHER=c,d" }
      vars: { type: string, description: "One variable: NAME=value" }
      each-gate: { type: boolean, default: false, description: Add a variant for each gate alone }
      rounds: { type: string, description: Exactly this many rounds }
      shards: { type: string, description: The most runners to use }
permissions: {}
jobs:
  sweep:
    # The called jobs ask for both, although there is no pull request to comment on.
    permissions: { contents: read, pull-requests: write }
    uses: ./.github/workflows/perf-gate.yml
    with:
      config: ${{ inputs.config }}
      sweep: ${{ inputs.sweep }}
      vars: ${{ inputs.vars }}
      each-gate: ${{ inputs.each-gate }}
      rounds: ${{ inputs.rounds }}
      shards: ${{ inputs.shards }}
