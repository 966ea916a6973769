#!/usr/bin/env bash
# usage: class.sh KLETKA [PUPILS]
# One class, from files to all three reports, proofs included: what a teacher waits for.
set -euo pipefail
source "$(dirname "$0")/lib/submissions.sh"
kletka=$1
pupils=${2:-30}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

write_submissions "$work/class" "$pupils"
command=("$kletka" grade "$work/class" --task wall-gap --jobs 2 --json --report "$work/r.html" --report "$work/r.csv")
measure "$work/rows" "${command[@]}"
check_rows "$work/rows" "$pupils"
target "$pupils pupils with hints, s" "$seconds" "< $(((pupils + 9) / 10))"
echo "$pupils pupils: peak memory $megabytes MB, HTML report $(($(wc -c <"$work/r.html") / 1000)) KB"
hyperfine --shell=none --warmup 2 --command-name "a class of $pupils on two cores" "${command[*]@Q}"
exit "$missed"
