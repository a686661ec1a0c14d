name: Test and publish

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # Pinned, as a newer Ubuntu may rename the packages that the tests install.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      # With micromamba on PATH, the scripts install the toolchain that they were tested with.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: ~/.cache/ninefold
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      - run: bash .ci/run
        env:
          NINEFOLD_ADDRESS: ${{ vars.NINEFOLD_ADDRESS }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
