#!/bin/sh
# Leave a Chromium for the browser tests: the one on PATH, Playwright's, or the system's package.
set -u

for name in chromium chromium-browser google-chrome; do
  command -v "$name" >/dev/null 2>&1 && exit 0
done

.venv/bin/playwright install chromium && exit 0

if command -v apt-get >/dev/null 2>&1; then
  as_root=""
  [ "$(id -u)" -eq 0 ] || as_root="sudo"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium && exit 0
fi

echo "The browser tests need Chromium, and none could be installed. Put one on PATH." >&2
exit 1
