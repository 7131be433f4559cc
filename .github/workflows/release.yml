# A tag such as v0.1.0 builds the command for three systems, and drafts a release with the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    env:
      FOLDER: cutscene-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked --bin cutscene
      - name: Play the demo
        run: target/release/cutscene trace | grep "CINEMATIC ENDS"
      - name: Pack
        run: |
          mkdir -p "$FOLDER/completions" archives
          cp -R README.md LICENSE-APACHE LICENSE-MIT docs "$FOLDER"
          for shell in bash zsh fish powershell; do
            target/release/cutscene completions "$shell" > "$FOLDER/completions/cutscene.$shell"
          done
          if [[ $RUNNER_OS == Windows ]]; then
            cp target/release/cutscene.exe "$FOLDER"
            7z a "archives/$FOLDER.zip" "$FOLDER"
          else
            cp target/release/cutscene "$FOLDER"
            tar -czf "archives/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives/*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum cutscene-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes cutscene-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
