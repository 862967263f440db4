#!/bin/sh
# Lint our workflows, and the ones that `brewbook init` writes.
set -eu
cd "$(dirname "$0")/.."

prefix="$PWD/.tools/actionlint"
PATH="$PATH:$PWD/.tools:$prefix/bin"

if ! command -v actionlint >/dev/null 2>&1; then
  for installer in micromamba conda; do
    command -v "$installer" >/dev/null 2>&1 || continue
    "$installer" create -y -q -p "$prefix" --override-channels -c conda-forge actionlint >/dev/null &&
      break
  done
fi

if ! command -v actionlint >/dev/null 2>&1; then
  echo "The workflows are checked with actionlint, and none could be installed." >&2
  echo "Put it on PATH or in .tools/ (https://github.com/rhysd/actionlint), or install micromamba." >&2
  exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
.venv/bin/brewbook init "$scratch" --empty >/dev/null
actionlint .github/workflows/*.yml "$scratch"/.github/workflows/*.yml
