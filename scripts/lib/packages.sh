# shellcheck shell=bash
# Sourced by the scripts: sets $root to the project's folder and installs what a job needs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() { echo "kletka: $*" >&2; }

die() {
  say "$@"
  exit 2
}

as_root() {
  if [[ $EUID -eq 0 ]]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "sudo is missing; run this as root: $*"
  fi
}

is_installed() {
  # Node.js often comes from outside Debian, in one package with npm.
  case $1 in
    nodejs) command -v node >/dev/null ;;
    npm) command -v npm >/dev/null ;;
    *) [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]] ;;
  esac
}

# ensure_packages GROUP...: installs whatever those groups of scripts/packages list and the machine lacks.
ensure_packages() {
  if ! command -v apt-get >/dev/null; then
    say "this system has no apt; taking it that the equivalents of scripts/packages ($*) are installed"
    return
  fi
  local line package missing=()
  while read -ra line; do
    [[ " $* " == *" ${line[0]:-#} "* ]] || continue
    for package in "${line[@]:1}"; do
      is_installed "$package" || missing+=("$package")
    done
  done <"$root/scripts/packages"
  [[ ${#missing[@]} -gt 0 ]] || return 0
  say "installing missing packages: ${missing[*]}"
  as_root apt-get update -qq </dev/null >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Prints the address and the name of the Debian release that this machine installs from.
debian_repository() {
  local release
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # apt expands these
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' "Release: $release" "Component: main" |
    sed -n 1p
}
