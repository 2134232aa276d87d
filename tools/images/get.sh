#!/bin/sh
# get.sh RECIPE ARCH prints the folder that holds what tools/images/RECIPE.sh makes for ARCH, making
# it first if need be. Checkouts share one cache, and a changed recipe gets a new folder.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
recipe=$here/$1.sh
cache=${XDG_CACHE_HOME:-$HOME/.cache}/omnibus
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
key=$(cat "$recipe" "$here/../packages/build" | sha256sum | cut -c 1-10)
folder=$cache/$1-$release-$2-$key

if [ ! -d "$folder" ]; then
    mkdir -p "$cache"
    exec 9> "$folder.lock"
    flock 9
fi
if [ ! -d "$folder" ]; then
    echo "Fetching the $2 $1 into $folder (once)" >&2
    rm -rf "$folder.part"
    mkdir "$folder.part"
    if ! (cd "$folder.part" && PATH=$PATH:/usr/sbin:/sbin "$recipe" "$2") > "$folder.log" 2>&1; then
        tail -n 30 "$folder.log" >&2
        echo "That failed; $folder.log has the rest. It needs Debian and its apt sources." >&2
        exit 1
    fi
    mv "$folder.part" "$folder"
fi
echo "$folder"
