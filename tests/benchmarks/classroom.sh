#!/usr/bin/env bash
# usage: tests/benchmarks/classroom.sh [BINARY] [OLDER_PAGE.html]
# The classroom page in Chromium: its size, its start, the time to mark 30 programs, a large register, and its frames
# with a drawing of 100,000 strokes. Given an older page, it measures the start of that one too, in turns, and compares.
# The page has its own core, so the binary plays no part.
set -euo pipefail
source "$(dirname "$0")/../../scripts/lib/packages.sh"

for argument; do
  [[ $argument == *.html ]] || continue
  [[ -f $argument ]] || die "there is no page '$argument'"
  KLETKA_OLDER_PAGE=$(realpath "$argument")
  export KLETKA_OLDER_PAGE
done

"$root/scripts/web"
ensure_packages browser
KLETKA_SUITE=benchmark npm run --prefix "$root/app/web" --silent test -- --workers 1
