name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        node: [22]
        include:
          - { os: ubuntu-24.04, node: 20 }
          - { os: ubuntu-24.04, node: 24 }
          - { os: ubuntu-24.04-arm, node: 22 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm

      - name: Install the Linux tools
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xdotool openbox ffmpeg webp \
            libgl1 libgl1-mesa-dri libglx-mesa0 libsdl2-dev libxi-dev libxext-dev libglu1-mesa-dev libglew-dev
      - name: Install the macOS tools
        if: runner.os == 'macOS'
        run: brew install ffmpeg webp
      - name: Install the Windows tools
        if: runner.os == 'Windows'
        run: choco install --yes --no-progress ffmpeg webp

      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: npm test
      - name: Prove the package and the executable
        if: ${{ !cancelled() && runner.os != 'Linux' }}
        run: npm run test:package

      # A tar file keeps the executable bit, which an artifact would lose.
      - name: Package
        id: package
        if: ${{ !cancelled() && matrix.node == 22 }}
        shell: bash
        run: |
          npm run package
          tar -cf assize.tar -C release .
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: assize-${{ runner.os }}-${{ runner.arch }}
          path: assize.tar
