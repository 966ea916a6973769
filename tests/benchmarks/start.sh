#!/usr/bin/env bash
# usage: start.sh KLETKA
# One pupil's whole run, from a cold process: a course template with its hidden test, on one field.
set -euo pipefail
source "$(dirname "$0")/lib/submissions.sh"

kletka=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$kletka" task export wall-gap --course "$work/course" >/dev/null
{
  "$kletka" task show wall-gap --solution | sed 's/^алг$/алг Решение/'
  grep '@hidden' "$work/course/task-01/template.kum"
} >"$work/answer.kum"
command=("$kletka" run "$work/answer.kum" --field "$work/course/task-01/field-01.fil" --test --json)
measure "$work/result" "${command[@]}"
grep -q '"mark":10' "$work/result"
hyperfine --shell=none --warmup 5 --export-csv "$work/times.csv" \
  -n "a pupil's run" "${command[*]@Q}" -n "an empty Lua run" "lua5.4 -e ''"
target "median time, ms" "1000 * $(awk -F, 'NR == 2 { print $4 }' "$work/times.csv")" "< 10"
target "peak memory, MB" "$megabytes" "< 16"
exit "$missed"
