#!/usr/bin/env bash
# Usage, as root: fresh_machine.sh EMPTY_FOLDER [MIRROR]
# Proves the last commit on two minimal Debian systems that debootstrap makes in the folder: the
# README's commands and an install on one, and the package on the other. SUITE names a release
# other than bookworm.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
work=$(realpath -m "${1:?give a folder for the two systems}")
builder=$work/builder
customer=$work/customer

# as_root SYSTEM COMMAND: its mounts and processes end with the command.
as_root() {
    # shellcheck disable=SC2016  # The inner shell expands these.
    unshare --mount --pid --fork --kill-child bash -ec '
        mount --bind "$0" "$0"
        mount -t proc proc "$0/proc"
        mount -t devpts -o newinstance,ptmxmode=666 devpts "$0/dev/pts"
        exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
            DEBIAN_FRONTEND=noninteractive bash -ec "$1"' "$1" "$2"
}

# as_player SYSTEM COMMAND: as an ordinary user, in the home folder.
as_player() {
    as_root "$1" "runuser -u player -- bash -ec $(printf %q "cd; $2")"
}

install='apt-get install -y -qq --no-install-recommends'

mkdir -p "$work"
debootstrap --variant=minbase "${SUITE:-bookworm}" "$builder" "${@:2}"
cp /etc/hosts "$builder/etc/"
install -m 755 "$root/tests/package/plays.sh" "$builder/opt/"
as_root "$builder" 'useradd --create-home player'
cp -a "$builder" "$customer"

echo '== The two commands, from a clone'
as_root "$builder" "apt-get update -qq; $install git sudo"
echo 'player ALL=(ALL) NOPASSWD: ALL' >"$builder/etc/sudoers.d/player"
git clone --quiet --bare --no-local "$root" "$builder/srv/ferz.git"
as_root "$builder" 'chown -R player /srv/ferz.git'
as_player "$builder" 'git clone -q file:///srv/ferz.git "мой ferz"; "мой ferz/play.sh" --version'
as_player "$builder" 'cd "мой ferz/build"; cpack -G DEB; cp ferz_*.deb /tmp/ferz.deb
                      cmake --install . --prefix ~/"Мои игры" >/dev/null'
as_player "$builder" '"мой ferz/test.sh"'

echo '== The install, with the checkout deleted'
as_player "$builder" 'rm -rf "мой ferz"; xvfb-run -a /opt/plays.sh ~/"Мои игры/bin"'

echo '== The package, on a system that has nothing else'
cp "$builder/tmp/ferz.deb" "$customer/tmp/"
as_root "$customer" "apt-get update -qq; $install /tmp/ferz.deb"
as_player "$customer" 'ferz --version'
as_root "$customer" "$install xvfb xauth xdotool"
as_player "$customer" 'xvfb-run -a /opt/plays.sh /usr/bin'
echo 'All passed'
