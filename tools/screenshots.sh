#!/usr/bin/env bash
# Takes the pictures of the README and the guide, with the build that ./test.sh makes.
set -euo pipefail
cd "$(dirname "$0")/.."
data=$(mktemp -d)
trap 'rm -r "$data"' EXIT

# picture NAME "FLAG..." LINE...: the lines are ferz-drive's.
picture() {
    local flags
    read -ra flags <<<"$2"
    printf '%s\n' "${@:3}" "shot docs/pictures/$1-$language.png" |
        build/ferz-drive --data-dir "$data/$1-$language" --lang "$language" --size 900x600 --seed 1 \
            "${flags[@]}" >"$data/answers"
    if grep '"ok":false' "$data/answers"; then
        exit 1
    fi
}

for language_and_white in en:White ru:Белыми; do
    language=${language_and_white%:*} white=${language_and_white#*:}
    lost_game=("move "{e2e4,e7e5,g1f3,b8c6,f1c4,c6d4,f3e5,d8g5,e5f7,g5g2,h1f1,g2e4,c4e2,d4f3})
    picture refusal "--vs human" "move "{e2e4,e7e5,b1c3,f8b4,d2d3,g8f6,c3d5}
    picture opponents "" "key ctrl+n"
    picture today "--elo 800" "key ctrl+3"
    picture review "--vs human" "${lost_game[@]}" "key ctrl+g" "press $white" "wait 1"
done
