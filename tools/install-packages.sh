#!/bin/sh
# Installs whichever Debian packages of the named groups are missing, saying which.
# A group is a file of package names in tools/packages/.
set -eu

lists=$(dirname "$0")/packages
wanted=$(for group; do grep -v '^#' "$lists/$group" || exit 1; done)

if ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system; if the build fails, install the equivalents of:" >&2
    echo "$wanted" | xargs >&2
    exit 0
fi

set --
for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing and there is no sudo. As root, run: apt-get install $*" >&2
        exit 1
    fi
    as_root=sudo
fi
echo "Installing missing packages${as_root:+ through sudo}: $*" >&2
# One unreachable source should not stop an install that the others can serve.
$as_root apt-get update -qq || true
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq -o DPkg::Lock::Timeout=300 --no-install-recommends "$@" >&2
