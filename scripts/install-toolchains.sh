#!/usr/bin/env bash
# Installs the tool chains of the four clients that this machine lacks, from conda-forge into the
# user's cache. Nothing outside that cache changes.
#
#   scripts/install-toolchains.sh [typescript|go|csharp|rlang]...    install what is missing
#   scripts/install-toolchains.sh --check [LANGUAGE]...              exit 1 if any is missing
#   eval "$(scripts/install-toolchains.sh --env)"                    put what was installed on PATH
set -euo pipefail

cache="${XDG_CACHE_HOME:-$HOME/.cache}/graphtck/toolchains"
languages=(typescript go csharp rlang)

# A conda prefix also holds its own python, curl and compilers. Only the programs named here are
# linked into $cache/bin, so that putting it on PATH shadows nothing else.
describe() {
  case "$1" in
    typescript) packages=("nodejs>=20") programs=(bin/node bin/npm bin/npx) ;;
    go) packages=("go-nocgo>=1.22") programs=(bin/go bin/gofmt) ;;
    csharp) packages=(dotnet-sdk=10 dotnet-aspnetcore=10) programs=(lib/dotnet/dotnet) ;;
    rlang)
      packages=(r-base r-httr2 r-jsonlite r-lintr r-plumber r-r6 r-styler r-testthat)
      programs=(bin/R bin/Rscript)
      ;;
    *)
      echo "Unknown language '$1'. Choose from: ${languages[*]}." >&2
      exit 2
      ;;
  esac
}

present() {
  case "$1" in
    typescript) command -v npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ;;
    go) go list -f '{{context.ReleaseTags}}' runtime | grep -w go1.22 ;;
    csharp) dotnet --list-sdks | grep '^10\.' && dotnet --list-runtimes | grep 'AspNetCore.App 10\.' ;;
    rlang)
      Rscript -e 'find.package(c("httr2", "jsonlite", "lintr", "plumber", "R6", "styler", "testthat"))' \
        -e 'stopifnot(packageVersion("httr2") >= "1.0.0")'
      ;;
  esac >/dev/null 2>&1
}

install() {
  if ! command -v micromamba >/dev/null; then
    echo "The $1 tool chain is missing, and so is micromamba, which would install it." >&2
    echo "Install micromamba, or install these yourself: ${packages[*]}" >&2
    exit 2
  fi
  echo "$1: installing into $cache/$1"
  rm -rf "${cache:?}/$1"
  micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge \
    "${packages[@]}"
  mkdir -p "$cache/bin"
  for program in "${programs[@]}"; do
    ln -sf "$cache/$1/$program" "$cache/bin/"
  done
  if ! present "$1"; then
    echo "The $1 tool chain was installed into $cache/$1, but does not run." >&2
    exit 1
  fi
}

complain() {
  echo "$1: missing. Run scripts/install-toolchains.sh $1" >&2
  exit 1
}

environment() {
  printf 'export PATH=%q:"%s"\n' "$cache/bin" "\$PATH"
  echo 'export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1'
  echo 'export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=true'
  if [ -e "$cache/bin/dotnet" ]; then
    printf 'export DOTNET_ROOT=%q\n' "$cache/csharp/lib/dotnet"
  fi
}

if_missing=install
case "${1:-}" in
  --check) if_missing=complain; shift ;;
  --env) environment; exit ;;
  -h | --help) sed -n '2,7s/^# \{0,1\}//p' "$0"; exit ;;
esac

[ $# -gt 0 ] || set -- "${languages[@]}"
for language in "$@"; do describe "$language"; done
eval "$(environment)"
for language in "$@"; do
  describe "$language"
  if present "$language"; then echo "$language: present"; else "$if_missing" "$language"; fi
done
