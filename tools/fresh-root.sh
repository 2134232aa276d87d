#!/bin/sh
# Follows the README as a newcomer would: clones the last commit into a minimal Debian that has only
# make and git, runs `make run` and `make test`, makes a cabinet, deletes the checkout and plays.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
git bundle create --quiet "$work/omnibus.bundle" HEAD
cat > "$work/newcomer.sh" << 'END'
set -eux
cd
git -c advice.detachedHead=false clone --quiet /omnibus.bundle omnibus
cd omnibus
make run
test -n "$(find build -maxdepth 1 -name '*.png')"
make test
make install
make uninstall
test -z "$(find /usr/local /etc -type f -name '*omnibus*')"
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends systemd
make cabinet
systemctl is-enabled omnibus
cd /
rm -r ~/omnibus
omnibus sim race --json --screenshot race.png | grep '"finished": *true'
test -s race.png
omnibus play --display memory --game race --frames 300 --screenshot play.png
test -s play.png
END

# The root's /dev is a plain folder, so the game cannot find this machine's screen and take it.
# shellcheck disable=SC2016 # mmdebstrap expands $1
"$(dirname "$0")/images/bootstrap.sh" /dev/null --variant=apt --include=make,git \
    --customize-hook="copy-in $work/omnibus.bundle $work/newcomer.sh /" \
    --customize-hook='rm -rf "$1"/var/lib/apt/lists/*' \
    --customize-hook='chroot "$1" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin \
        ${http_proxy:+http_proxy="$http_proxy"} sh /newcomer.sh' < /dev/null
echo "The README's commands work in a fresh root."
