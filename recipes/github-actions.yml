# Tests the runtime that a repository builds, in four shards. Copy it to .github/workflows/gpuvet.yml, change the
# lines marked "yours", and set the repository's variables GPUVET_ARCHIVE_URL and GPUVET_ARCHIVE_SHA256.
name: gpuvet

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  LIBRARY: build/libcuda.so # yours
  EXPECTATIONS: gpuvet-expect.toml # from `gpuvet expect init`
  ARCHIVE_URL: ${{ vars.GPUVET_ARCHIVE_URL }}
  ARCHIVE_SHA256: ${{ vars.GPUVET_ARCHIVE_SHA256 }}

jobs:
  shard:
    runs-on: [self-hosted, linux] # yours: like machines, each with the device
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - name: Build the runtime
        run: make # yours
      - &install
        name: Install gpuvet
        working-directory: ${{ runner.temp }}
        run: |
          curl --fail --silent --show-error --location --output gpuvet.tar.gz "$ARCHIVE_URL"
          echo "$ARCHIVE_SHA256  gpuvet.tar.gz" | sha256sum --check
          mkdir gpuvet
          tar -xzf gpuvet.tar.gz -C gpuvet --strip-components=1
          echo "$PWD/gpuvet/bin" >> "$GITHUB_PATH"
      # The last good run on main. A change of the expectations or of gpuvet starts afresh, which is how a case is
      # switched off on purpose.
      - uses: actions/cache/restore@v4
        with:
          path: gpuvet-merged/report.json
          key: gpuvet-${{ hashFiles(env.EXPECTATIONS) }}-${{ env.ARCHIVE_SHA256 }}-
          restore-keys: gpuvet-${{ hashFiles(env.EXPECTATIONS) }}-${{ env.ARCHIVE_SHA256 }}-
      - name: Run the shard
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          flags=(--lib "$LIBRARY" --expect "$EXPECTATIONS" --shard "$SHARD")
          if [ -f gpuvet-merged/report.json ]; then flags+=(--baseline gpuvet-merged/report.json); fi
          gpuvet run "${flags[@]}"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gpuvet-shard-${{ matrix.shard }}
          path: gpuvet-out/events.jsonl
          overwrite: true

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - *install
      - uses: actions/download-artifact@v5
        with:
          pattern: gpuvet-shard-*
          path: gpuvet-shards
      - name: Merge the shards
        run: gpuvet merge gpuvet-shards/* --out gpuvet-merged
      - name: Write the summary
        if: ${{ !cancelled() }}
        run: gpuvet report gpuvet-merged --markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gpuvet-report
          path: gpuvet-merged
          overwrite: true
      - uses: actions/cache/save@v4
        if: github.event_name == 'push'
        with:
          path: gpuvet-merged/report.json
          key: gpuvet-${{ hashFiles(env.EXPECTATIONS) }}-${{ env.ARCHIVE_SHA256 }}-${{ github.run_id }}
