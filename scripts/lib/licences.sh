# shellcheck shell=bash
# Sourced by scripts/release: gathers the licences of everything that a released file holds.

everywhere_packages=(libantlr4-runtime-dev libisl-dev libtomlplusplus-dev nlohmann-json3-dev libpugixml-dev libfmt-dev
  libutfcpp-dev zlib1g-dev libboost1.74-dev)
linux_packages=(libasmjit-dev libxlsxwriter-dev libgmp-dev uuid-dev libc6-dev libstdc++6)
windows_packages=(libasmjit-dev libxlsxwriter-dev mingw-w64-common gcc-mingw-w64-base)

# copy_debian_licences FOLDER PACKAGE...: each copyright file, and the full texts that it refers to.
copy_debian_licences() {
  local folder=$1 package text
  for package in "${@:2}"; do
    install -Dm644 "/usr/share/doc/$package/copyright" "$folder/${package%-dev}.txt"
    for text in /usr/share/common-licenses/*; do
      if grep -qF "$text" "/usr/share/doc/$package/copyright"; then
        install -Dm644 "$text" "$folder/common-licenses/${text##*/}"
      fi
    done
  done
}

# The page's own: emscripten's runtime, and the npm packages that are bundled into it.
copy_page_licences() {
  local package name text
  copy_debian_licences "$1" "${everywhere_packages[@]}" emscripten
  (cd app/web && npm ls --omit=dev --all --parseable | tail -n +2) | while read -r package; do
    name=${package##*node_modules/}
    text=$(find "$package" -maxdepth 1 -iname 'licen[cs]e*' -print -quit)
    install -Dm644 "${text:-$package/package.json}" "$1/page/${name//\//-}.txt"
  done
}

# copy_licences FOLDER linux|windows|page
copy_licences() {
  copy_page_licences "$1"
  case $2 in
    linux) copy_debian_licences "$1" "${linux_packages[@]}" ;;
    windows) copy_debian_licences "$1" "${windows_packages[@]}" ;;
  esac
  cat >"$1/README.txt" <<'TEXT'
Kletka is under the MIT licence. This folder holds the licences of the libraries linked into it.

The Linux program is linked statically with the GNU C library and GMP, which are under the LGPL. Their sources are
Debian 12's source packages glibc and gmp. To relink Kletka with other versions, build it from its sources with CMake.
TEXT
}
