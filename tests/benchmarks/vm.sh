#!/usr/bin/env bash
# usage: vm.sh KLETKA
# Six programs against the same in Lua 5.4: the processor time of whole processes, the best of five runs in turns.
# Fails if an answer differs, or if the geometric mean of the ratios is above the target.
set -euo pipefail
export LC_ALL=C.UTF-8
kletka=$1
programs=$(dirname "$0")/vm
target=0.5
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# timed NAME SIZE COMMAND...: keeps the command's answer, and adds its seconds to a list.
timed() {
  local TIMEFORMAT='%3U %3S'
  { time "${@:3}" <<<"$2" >"$work/$1.answer"; } 2>>"$work/$1.times"
}

best() { awk 'NR == 1 || $1 + $2 < least { least = $1 + $2 } END { print least }' "$work/$1.times"; }

for entry in calls:34 sieve:80 collatz:20 matrix:280 strings:15000 robot:10000; do
  name=${entry%:*}
  size=${entry#*:}
  for _ in 1 2 3 4 5; do
    timed "$name.kum" "$size" "$kletka" run "$programs/$name.kum" --field "$programs/robot.fil" --quiet
    timed "$name.lua" "$size" lua5.4 "$programs/$name.lua"
    cmp "$work/$name.kum.answer" "$work/$name.lua.answer" >&2
  done
  echo "$name $(best "$name.kum") $(best "$name.lua")"
done | awk -v target="$target" '
  { printf "%-8s %.3f s, Lua %.3f s, ratio %.2f\n", $1, $2, $3, $2 / $3; sum += log($2 / $3) }
  END { mean = exp(sum / NR); printf "geometric mean %.2f (target: at most %s)\n", mean, target; exit mean > target }'
