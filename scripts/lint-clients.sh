#!/usr/bin/env bash
# Runs each language's linter on its client, its demo agent and its examples, and checks their
# formatting. It changes no source file.
#
#   scripts/lint-clients.sh [typescript|go|csharp|rlang]...
set -euo pipefail
cd "$(dirname "$0")/.."
root="$PWD"

lint_typescript() {
  [ -d node_modules ] || npm ci
  npm run --silent lint
  npx biome ci --error-on-warnings --config-path=. --vcs-enabled=false "$root"/demo/agents/*.mts
}

lint_go() {
  for module in . "$root/demo/agents/go" "$root/examples/line-engine"; do
    go -C "$module" vet ./...
    gofmt -s -d "$module" | (! grep '')
  done
}

# The analyzers run in the build, where warnings are errors.
lint_csharp() {
  dotnet build --disable-build-servers --verbosity quiet
  for folder in . "$root/demo/agents/csharp"; do
    dotnet format whitespace "$folder" --folder --verify-no-changes --exclude '**/obj'
  done
}

# lintr resolves the package's own names through its installed copy.
lint_rlang() {
  library="$(mktemp -d)"
  trap 'rm -rf "$library"' EXIT
  R CMD INSTALL --no-docs --no-byte-compile --no-test-load --library="$library" .
  R_LIBS="$library${R_LIBS:+:$R_LIBS}" Rscript \
    -e 'options(styler.quiet = TRUE, styler.cache_name = NULL)' \
    -e 'invisible(styler::style_dir(exclude_dirs = ".build", include_roxygen_examples = FALSE, dry = "fail"))' \
    -e 'invisible(styler::style_dir("../../demo/agents", dry = "fail"))' \
    -e 'options(lintr.linter_file = normalizePath(".lintr"))' \
    -e 'lints <- c(lintr::lint_dir(), lintr::lint_dir("../../demo/agents"))' \
    -e 'print(lints); quit(status = length(lints) > 0)'
}

[ $# -gt 0 ] || set -- typescript go csharp rlang
scripts/install-toolchains.sh --check "$@" >/dev/null
eval "$(scripts/install-toolchains.sh --env)"
for language in "$@"; do
  echo "== $language"
  (cd "clients/$language" && "lint_$language")
done
