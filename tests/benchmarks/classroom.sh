#!/usr/bin/env bash
# usage: tests/benchmarks/classroom.sh [BINARY]
# The classroom page in Chromium: its size, the time until it is usable, the time to mark 30 programs, a large register,
# and its frames with a drawing of 100,000 strokes.
# The page has its own core, so the binary plays no part.
set -euo pipefail
source "$(dirname "$0")/../../scripts/lib/packages.sh"

"$root/scripts/web"
ensure_packages browser
KLETKA_SUITE=benchmark npm run --prefix "$root/app/web" --silent test -- --workers 1
