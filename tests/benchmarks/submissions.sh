#!/usr/bin/env bash
# usage: submissions.sh KLETKA [SMALL [LARGE]]
# Marks SMALL (10,000) different submissions on one core and on two, then LARGE (100,000) on two, to JSON and CSV.
# Fails if a row is wrong, the rows depend on --jobs, or a target is missed.
set -euo pipefail
source "$(dirname "$0")/lib/submissions.sh"
kletka=$1
small=${2:-10000}
large=${3:-$((small * 10))}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# mark COUNT JOBS
mark() {
  [[ -d $work/$1 ]] || write_submissions "$work/$1" "$1"
  measure "$work/$1-$2.jsonl" "$kletka" grade "$work/$1" --task wall-gap --jobs "$2" --json --report "$work/$1-$2.csv"
  check_rows "$work/$1-$2.jsonl" "$1"
  printf '%7d submissions, --jobs %d: %7s s, %7s s of CPU, %4d MB\n' "$1" "$2" "$seconds" "$cpu_seconds" "$megabytes"
}

mark "$small" 1
on_one=$seconds
mark "$small" 2
on_two=$seconds
cmp "$work/$small-1.jsonl" "$work/$small-2.jsonl"
cmp "$work/$small-1.csv" "$work/$small-2.csv"
echo "the rows are the same for both"
mark "$large" 2

target "speed of two cores against one" "$on_one / $on_two" ">= 1.6"
target "time of a submission, large run against small" "($seconds / $large) / ($on_two / $small)" "<= 1.25"
target "peak memory, MB" "$megabytes" "< 256"
exit "$missed"
