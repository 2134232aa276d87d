#!/bin/sh
# Makes root.img: a small Debian with systemd, udev, a login console and the game's libraries.
set -eu

t64=t64 unistring=5
if grep -q bookworm /etc/os-release; then
    t64='' unistring=2
fi
"$(dirname "$0")/bootstrap.sh" root.tar --variant=apt --arch="$1" \
    --include=systemd,systemd-sysv,udev,kmod,dbus,login,kbd,procps,e2fsprogs \
    --include="libdrm2,libevdev2,libinih1,libpng16-16$t64,libasound2$t64" \
    --include="libjpeg62-turbo,libexif12,libarchive13$t64,libjansson4,libunistring$unistring" \
    --dpkgopt='path-exclude=/usr/share/locale/*'
fakeroot sh -ec '
    mkdir root
    tar -xf root.tar -C root
    mkdir -p root/usr/lib/modules
    echo cabinet > root/etc/hostname
    echo 0123456789abcdef0123456789abcdef > root/etc/machine-id
    touch root/etc/.updated root/var/.updated
    mke2fs -q -t ext4 -d root root.img 500M'
rm -rf root root.tar
