#!/usr/bin/env bash
# usage: vm.sh KLETKA
# Six programs against the same in Lua 5.4: the processor time of whole processes, the best of five runs in turns.
# Each runs with native code and with --no-jit. Fails if an answer differs, or if a geometric mean misses its target.
set -euo pipefail
export LC_ALL=C.UTF-8
kletka=$1
programs=$(dirname "$0")/vm
native_target=0.12
vm_target=0.5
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
    run=("$kletka" run "$programs/$name.kum" --field "$programs/robot.fil" --quiet)
    timed "$name.native" "$size" "${run[@]}"
    timed "$name.vm" "$size" "${run[@]}" --no-jit
    timed "$name.lua" "$size" lua5.4 "$programs/$name.lua"
    cmp "$work/$name.native.answer" "$work/$name.lua.answer" >&2
    cmp "$work/$name.vm.answer" "$work/$name.lua.answer" >&2
  done
  echo "$name $(best "$name.native") $(best "$name.vm") $(best "$name.lua")"
done | awk -v native_target="$native_target" -v vm_target="$vm_target" '
  {
    printf "%-8s Lua %.3f s, native code %.3f s (%.3f), VM %.3f s (%.2f)\n", $1, $4, $2, $2 / $4, $3, $3 / $4
    native += log($2 / $4)
    vm += log($3 / $4)
  }
  END {
    native = exp(native / NR)
    vm = exp(vm / NR)
    printf "geometric means: native code %.3f (target: at most %s), VM %.2f (%s)\n", native, native_target, vm, vm_target
    exit native > native_target || vm > vm_target
  }'
