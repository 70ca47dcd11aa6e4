# shellcheck shell=bash
# For scripts that have sourced tools/setup.sh.
: "${root:?}"

# Installs what package.json names into node_modules, unless that is up to date.
install_node_tools() {
    # Node.js from anywhere else brings its own npm, and conflicts with Debian's.
    command -v npm >/dev/null || install_packages node
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
    fi
}
