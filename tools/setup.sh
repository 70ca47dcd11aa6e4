# shellcheck shell=bash
# What the scripts that build share. They source this file with $root set to the checkout.
: "${root:?}"

# packages_for GROUP...
packages_for() {
    local group package
    while read -r group package; do
        if [[ " $* " == *" $group "* ]]; then
            echo "$package"
        fi
    done <"$root/third_party/packages.txt"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# install_packages GROUP...
install_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        return
    fi
    for package in $(packages_for "$@"); do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source of packages need not stop the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure "GROUP..." CMAKE_OPTION...
configure() {
    local groups=$1
    shift
    if ! cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING "$@" >/dev/null; then
        echo "Ferz needs these Debian packages, or your system's equivalents:" >&2
        packages_for "$groups" | xargs >&2
        return 1
    fi
}

# build_sanitized FOLDER SANITIZERS TARGET...
build_sanitized() {
    install_packages play test
    CC=clang CXX=clang++ cmake -S "$root" -B "$1" -G Ninja --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Debug -DFERZ_TESTS=ON -DFERZ_SANITIZE="$2" -DFERZ_WERROR="${CI:-OFF}"
    with_fixed_addresses cmake --build "$1" --parallel "$(nproc)" --target "${@:3}"
}

# with_fixed_addresses COMMAND...: older sanitizers crash at the random addresses of newer kernels.
with_fixed_addresses() {
    if setarch -R true 2>/dev/null; then
        setarch -R "$@"
    else
        "$@"
    fi
}
