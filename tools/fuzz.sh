#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS [TARGET...]
# Runs libFuzzer on each parser in turn. The corpus, logs and findings stay in build-fuzz/.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/..
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"

mapfile -t all < <(ls "$root/tests/fuzz/samples")
seconds=${1:?give the seconds to run, and then any of: ${all[*]}}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=("${all[@]}")
build=$root/build-fuzz
build_sanitized "$build" address,undefined,fuzzer-no-link "${targets[@]/#/fuzz_}"

status=0
for target in "${targets[@]}"; do
    mkdir -p "$build/corpus/$target"
    # The entropic schedule would spend most of the time on its own books.
    with_fixed_addresses "$build/fuzz_$target" -max_total_time="$seconds" -timeout=60 \
        -max_len=1024 -entropic=0 \
        -artifact_prefix="$build/$target-" "$build/corpus/$target" "$root/tests/fuzz/samples/$target" \
        >"$build/$target.log" 2>&1 || status=1
    echo "$target: $(grep -E '^Done|Test unit written' "$build/$target.log")"
done
exit "$status"
