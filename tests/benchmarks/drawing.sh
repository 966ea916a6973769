#!/usr/bin/env bash
# usage: drawing.sh KLETKA
# A million strokes, in each way of showing them and as an answer to a task; and measuring a drawing with many crossings.
set -euo pipefail
source "$(dirname "$0")/lib/submissions.sh"

kletka=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cat >"$work/spiral.kum" <<'KUMIR'
использовать Черепаха
алг
нач
  цел к
  опустить хвост
  нц для к от 1 до 1000000
    вперед(к / 100000)
    вправо(1.1)
  кц
кон
KUMIR

report() {
  target "a million strokes, $1, s" "$seconds" "< 1"
  target "  peak memory, MB" "$megabytes" "< 128"
}

time_run() {
  measure "$work/result" "$kletka" run "$work/spiral.kum" "${@:2}" 2>"$work/errors"
  report "$1"
}
time_run "drawn in the terminal"
grep -q 1000000 "$work/errors"
time_run "as SVG" --quiet --picture "$work/spiral.svg"
grep -q '</svg>' "$work/spiral.svg"
time_run "as JSON" --json
[[ $(grep -o '"#000000"' "$work/result" | wc -l) -eq 1000000 ]]

time_marking() {
  measure "$work/result" bash -c '"$@" || true' - "$kletka" "${@:2}" --task turtle-square --json 2>"$work/errors"
  grep -q '"undecided"' "$work/result"
  report "$1"
}
time_marking "refused by verify" verify "$work/spiral.kum"
time_marking "refused by grade with a report and its search for a fix" grade "$work/spiral.kum" --report "$work/report.html"

echo 'Повтори 360 [Вперёд 300 Направо 179]' >"$work/star.kum"
measure "$work/result" "$kletka" measure "$work/star.kum" --json
grep -q '"status":"ok"' "$work/result"
echo "measuring a star of 360 strokes that nearly all cross: $seconds s, $megabytes MB"
exit "$missed"
