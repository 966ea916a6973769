# shellcheck shell=bash
# Sourced by the scripts that build something.
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

# configure FOLDER CMAKE_OPTION...: quiet unless it fails. A folder that plain CMake made keeps its generator.
configure() {
  local folder=$1 generator=(-G Ninja) log
  shift
  [[ ! -f $folder/CMakeCache.txt ]] || generator=()
  log=$(cmake -S "$root" -B "$folder" "${generator[@]}" "$@" 2>&1) || die "$log"
}

# build FOLDER [TARGET...]
build() {
  cmake --build "$1" --parallel "$(nproc)" ${2:+--target "${@:2}"}
}
