#!/bin/sh
# fetch.sh FOLDER PACKAGE... unpacks Debian's arm64 packages for the card into FOLDER/root, and lists
# them in FOLDER/packages.txt. No package's scripts are run, so it needs neither root nor an emulator.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
folder=$1
shift
# Debian 12 offers Linux 6.12, which knows the Zero 2 W, under a name of its own.
kernel=linux-image-arm64
if grep -q bookworm /etc/os-release; then
    kernel=linux-image-6.12-arm64
fi
system='base-files base-passwd busybox-static coreutils dash e2fsprogs fdisk grep kmod libc-bin mount
    raspi-firmware sed systemd systemd-sysv udev util-linux'

rm -rf "$folder"
mkdir -p "$folder/debs"
# shellcheck disable=SC2016 # mmdebstrap expands these
COMPONENTS=non-free-firmware "$here/../tools/images/bootstrap.sh" "$folder/root" --quiet \
    --variant=extract --arch=arm64 --include="$kernel $system $*" \
    --setup-hook='for d in bin lib sbin; do mkdir -p "$1/usr/$d" && ln -s "usr/$d" "$1/$d"; done' \
    --extract-hook="sync-out /var/cache/apt/archives $folder/debs"
for package in "$folder"/debs/*.deb; do
    # shellcheck disable=SC2016 # and dpkg-deb these
    dpkg-deb --show --showformat='${Package} ${Version} ${source:Package}\n' "$package"
done > "$folder/packages.part"
rm -rf "$folder/debs" "$folder/root/dev"
mv "$folder/packages.part" "$folder/packages.txt"
