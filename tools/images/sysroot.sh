#!/bin/sh
# Unpacks the headers and libraries of architecture $1, for a cross compiler and qemu-user.
set -eu

here=$(dirname "$0")
libraries=$(grep -e '-dev$' "$here/../packages/build" | paste -sd ,)
"$here/bootstrap.sh" root --variant=extract --arch="$1" \
    --include="$libraries,libcmocka-dev,busybox-static" \
    --extract-hook='sync-out /var/cache/apt/archives .'
# dpkg-shlibdeps looks here to learn which package holds each library.
mkdir DEBIAN
for package in *.deb; do
    for list in symbols shlibs; do
        dpkg-deb --info "$package" "$list" >> "DEBIAN/$list" 2> /dev/null || true
    done
done
rm -rf ./*.deb lock partial
rm -rf root/dev root/usr/share/doc root/usr/share/man root/usr/share/locale
# Absolute links, such as libm.so, would lead to the host's files.
find root -type l -lname '/*' | while read -r link; do
    ln -sfnr "root$(readlink "$link")" "$link"
done
mv root/* .
rmdir root
# From Debian 13 on, packages hold only /usr/lib, but the loader is still looked for in /lib.
[ -e lib ] || ln -s usr/lib lib
