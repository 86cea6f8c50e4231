# Comments for runs whose own token may not: those of forks and Dependabot. It runs none of their code.
name: perf-comment
on:
  workflow_run:
    workflows: [perf]
    types: [requested, completed]
permissions: {}
jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      github.event.workflow_run.actor.login == 'dependabot[bot]')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: { actions: read, pull-requests: write }
    steps:
      - uses: org/perf-gate@v1
        with:
          mode: publish
