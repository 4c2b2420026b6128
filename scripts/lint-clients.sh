#!/usr/bin/env bash
# Runs each client's linter and checks its formatting. It changes no source file.
#
#   scripts/lint-clients.sh [typescript|go|csharp|rlang]...
set -euo pipefail
cd "$(dirname "$0")/.."

lint_typescript() {
  [ -d node_modules ] || npm ci
  npm run --silent lint
}

lint_go() {
  go vet ./...
  gofmt -s -d . | (! grep '')
}

# The analyzers run in the build, where warnings are errors.
lint_csharp() {
  dotnet build --disable-build-servers --verbosity quiet
  dotnet format whitespace --folder --verify-no-changes --exclude '**/obj'
}

# lintr resolves the package's own names through its installed copy.
lint_rlang() {
  library="$(mktemp -d)"
  trap 'rm -rf "$library"' EXIT
  R CMD INSTALL --no-docs --no-byte-compile --no-test-load --library="$library" .
  R_LIBS="$library${R_LIBS:+:$R_LIBS}" Rscript \
    -e 'options(styler.quiet = TRUE, styler.cache_name = NULL)' \
    -e 'invisible(styler::style_dir(exclude_dirs = ".build", dry = "fail"))' \
    -e 'lints <- lintr::lint_dir(); print(lints); quit(status = length(lints) > 0)'
}

[ $# -gt 0 ] || set -- typescript go csharp rlang
scripts/install-toolchains.sh --check "$@" >/dev/null
eval "$(scripts/install-toolchains.sh --env)"
for language in "$@"; do
  echo "== $language"
  (cd "clients/$language" && "lint_$language")
done
