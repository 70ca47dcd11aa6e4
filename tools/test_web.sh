#!/usr/bin/env bash
# Usage: test_web.sh [--all | CHECK...]
# Plays a short game in Chromium on what tools/build_web.sh has made. With --all, or the names of
# some such as "storage", it runs the checks in tools/checks/browser instead, which need ./test.sh's
# build too.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
# shellcheck source=tools/web/node_tools.sh
source "$root/tools/web/node_tools.sh"
cd "$root"

files=()
case ${1:-} in
"") files=(tests/browser/*.test.js) ;;
--all) files=(tools/checks/browser/*.test.js) ;;
-*) echo "usage: test_web.sh [--all | CHECK...]" >&2 && exit 2 ;;
*) for name in "$@"; do files+=("tools/checks/browser/$name.test.js"); done ;;
esac

install_packages chromium
[[ ${files[*]} != *firefox* ]] || install_packages firefox
install_node_tools
# One browser at a time.
status=0
for file in "${files[@]}"; do
    node --test --test-reporter=spec "$file" || status=1
done
exit "$status"
