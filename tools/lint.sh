#!/usr/bin/env bash
# Runs the linters and the type checker on the given folders, or on everything.
# Needs the build that ./test.sh makes.
set -euo pipefail
cd "$(dirname "$0")/.."
folders=("${@:-.}")
root=$PWD
# shellcheck source=tools/setup.sh
source tools/setup.sh
# shellcheck source=tools/web/node_tools.sh
source tools/web/node_tools.sh
# shellcheck source=tools/windows/libraries.sh
source tools/windows/libraries.sh

# check 'PATTERN' COMMAND...: runs the command on the project's files whose path matches.
check() {
    local pattern=$1
    shift
    git ls-files --cached --others --exclude-standard -- "${folders[@]}" |
        { grep -E "$pattern" || true; } | xargs --no-run-if-empty --delimiter='\n' "$@" || failed+=("$1")
}

install_node_tools
failed=()
check '\.[ch]pp$' clang-format --dry-run --Werror
check '\.hpp$' python3 tools/lint/type_names.py
check '^(engine|game)/.*\.[ch]pp$' python3 tools/lint/system_headers.py
check '\.sh$|^\.ci/run$' shellcheck --external-sources
check '\.py$' flake8 --config=tools/lint/python.cfg
check '^tools/.*\.py$' mypy --config-file=tools/lint/python.cfg
check '\.js$' node_modules/.bin/eslint --config=tools/lint/eslint.config.js
check '/page/jsconfig\.json$' node_modules/.bin/tsc --project
check '/worker/jsconfig\.json$' node_modules/.bin/tsc --project
check '\.cpp$' python3 tools/lint/tidy.py build

if ((${#failed[@]} > 0)); then
    echo "Lint failed: ${failed[*]}" >&2
    exit 1
fi
echo "Lint passed"
