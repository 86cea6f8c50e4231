# Publishing the release v1.2.3 moves the tag v1 to it.
name: release
on:
  release:
    types: [released]
permissions: {}
concurrency: release
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that dist/ is built from this source
        run: |
          npm ci
          npm run bundle
          git status --short dist
          test -z "$(git status --porcelain dist)"
  tag:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          # GitHub may refuse the job's own token when workflow files differ, and "permissions" cannot grant that right.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      - name: Move the major tag
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::Tag a release like v1.2.3."
            exit 1
          fi
          major=${BASH_REMATCH[1]}
          if [[ $(git tag --list "$major.*" | grep -E '^v[0-9.]+$' | sort --version-sort | tail -n 1) != "$TAG" ]]; then
            echo "There is a later $major than $TAG, so $major stays."
            exit 0
          fi
          git tag --force "$major" "$TAG^{commit}"
          if ! git push --force origin "refs/tags/$major"; then
            echo "::error::$major was not moved. Put a token that may write contents and workflows in the secret RELEASE_TOKEN and re-run this job, or run: git push --force origin '$TAG^{commit}:refs/tags/$major'"
            exit 1
          fi
