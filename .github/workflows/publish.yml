name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because it packages all three browser engines.
    container: rust:1.95-bookworm
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install what the image lacks
        run: |
          apt-get update -qq
          apt-get install -y -qq bzip2 python3-venv procps
          rustup component add clippy rustfmt
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Give root its home folder, or Firefox will refuse to start
        run: chown root "$HOME"
      - run: bash .ci/run
      - name: Ask Pages for the site's address
        id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
      - name: Build the site
        if: github.event_name == 'push'
        env:
          # The action's `base_url` begins with http:// until HTTPS is enforced.
          SITE_URL: https://${{ steps.pages.outputs.host }}${{ steps.pages.outputs.base_path }}/
        run: cargo xtask dist --url "$SITE_URL"
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  minimum-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check every crate with the oldest Rust that Cargo.toml promises
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --target wasm32-unknown-unknown
          cargo "+$version" check --locked --workspace --all-targets
          cargo "+$version" check --locked --package mulberry-web --target wasm32-unknown-unknown

  lab:
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - name: Build the lab, and play a few games with it
        run: cargo run --locked --package mulberry-lab -- compare --player greedy random --games 10

  publish:
    if: github.event_name == 'push'
    needs: [test, minimum-rust, lab]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
