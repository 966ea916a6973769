# shellcheck shell=bash
# What the grading benchmarks share.

# write_submissions FOLDER COUNT: different answers to wall-gap, a thousand to a subfolder.
# Of every 20, 3 are right, 1 is right but full of slips, 2 earn one point, 13 earn none and 1 lacks a «кц».
# Each file's name ends in the points that it must get.
write_submissions() {
  local group
  for ((group = 0; group * 1000 < $2; group++)); do mkdir -p "$1/$group"; done
  awk -v folder="$1" -v count="$2" '
    function loop(condition, body) { return "  нц пока " condition "\n" body "  кц\n" }
    function counted(times, body) { return "  нц " times " раз\n" body "  кц\n" }
    BEGIN {
      split("сверху стена,не сверху свободно,сверху не свободно", walls, ",")
      split("сверху свободно,не сверху стена,сверху не стена", gaps, ",")
      paint = "    закрасить\n"; step = "    вправо\n"
      for (i = 0; i < count; i++) {
        kind = i % 20; round = int(i / 20)
        first = walls[round % 3 + 1]; last = walls[int(round / 3) % 3 + 1]
        start = loop(first, paint step); gap = loop(gaps[int(round / 9) % 3 + 1], step); end = loop(last, paint step)
        points = 0
        if (kind < 3) { body = start gap end; points = 2 }
        else if (kind < 4) { body = loop(first, "    Закрасить.\n    в право\n") gap end; points = 2 }
        else if (kind < 5) { body = start gap end paint; points = 1 }
        else if (kind < 6) { body = loop(first, step paint) gap loop(last, step paint); points = 1 }
        else if (kind < 9) body = counted(round % 7 + 1, paint step) counted(kind - 5, step) counted(round % 5 + 1, paint step)
        else if (kind < 12) body = start gap "  вверх\n" end
        else if (kind < 14) body = start gap loop("справа свободно", paint step)
        else if (kind < 15) body = loop(first, paint) gap end
        else if (kind < 17) body = start step end
        else if (kind < 19) body = start loop("сверху свободно", paint step) end
        else { body = "  нц пока " first "\n" paint step gap end; points = "null" }
        file = folder "/" int(i / 1000) "/ученик " i " " points ".kum"
        printf "использовать Робот\nалг решение %d\nнач\n%sкон\n", i, body > file
        close(file)
      }
    }'
}

# check_rows FILE COUNT: there is a JSON line for every submission, with the points that its name promises.
check_rows() {
  local right
  right=$(grep -cE ' (0|1|2|null)\.kum","task":"wall-gap","points":\1,' "$1" || true)
  if [[ $right -ne $2 || $(wc -l <"$1") -ne $2 ]]; then
    echo "only $right of $2 submissions got the right points" >&2
    return 1
  fi
}

# measure OUTPUT COMMAND...: runs it with standard output to OUTPUT, and sets seconds, cpu_seconds and megabytes.
measure() {
  local output=$1 figures
  shift
  /usr/bin/time -o "$output.time" -f '%e %U %S %M' "$@" >"$output"
  figures=$(awk '{ printf "%.2f %.2f %.0f", $1, $2 + $3, $4 / 1000 }' "$output.time")
  # shellcheck disable=SC2034 # The caller reads them.
  read -r seconds cpu_seconds megabytes <<<"$figures"
}

# A benchmark that has targets ends with `exit "$missed"`.
missed=0

# target NAME FIGURE BOUND: the last two are awk, such as "3 / 2" and ">= 1.6".
# shellcheck disable=SC2034 # The caller reads it.
target() {
  awk "BEGIN { x = $2; met = x $3; printf \"$1: %.2f (target $3)%s\\n\", x, met ? \"\" : \", MISSED\"; exit !met }" ||
    missed=1
}
