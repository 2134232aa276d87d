#!/bin/sh
# bootstrap.sh TARGET [OPTION...] runs mmdebstrap for the host's release, from the host's sources and
# with its proxy and date settings. The host's own packages and architectures stay as they are.
# COMPONENTS names any that are wanted beside main.
set -eu

target=$1
shift
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
sources=$(mktemp)
trap 'rm -f "$sources"' EXIT
"$(dirname "$0")/sources.sh" | sed "s/\$/ ${COMPONENTS:-}/" > "$sources"
settings=$(apt-config dump | grep -iE '^Acquire::(Check-|https?::Proxy)' | tr '\n' ' ')
# mmdebstrap hands dash a descriptor, which must be below 10; make's job server and locks use them up.
mmdebstrap --aptopt="Acquire::Retries \"3\"; $settings" "$@" "$release" "$target" "$sources" \
    3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-
