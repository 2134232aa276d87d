#!/bin/sh
# cross.sh ARCH COMMAND... runs a build with the compiler, libraries and emulator for arm64,
# armhf or armv6. The last is 32-bit Raspberry Pi OS's instruction set, with armhf's libraries.
set -eu

case $1 in
arm64) arch=arm64 triplet=aarch64-linux-gnu emulator=qemu-aarch64 flags= ;;
armhf) arch=armhf triplet=arm-linux-gnueabihf emulator=qemu-arm flags= ;;
armv6) arch=armhf triplet=arm-linux-gnueabihf emulator=qemu-arm flags='-marm -march=armv6+fp' ;;
*)
    echo "There is no cross build for '$1'. Choose arm64, armhf or armv6." >&2
    exit 2
    ;;
esac
shift

SYSROOT=$("$(dirname "$0")/images/get.sh" sysroot "$arch")
export SYSROOT
export PKG_CONFIG_SYSROOT_DIR="$SYSROOT"
export PKG_CONFIG_LIBDIR="$SYSROOT/usr/lib/$triplet/pkgconfig:$SYSROOT/usr/share/pkgconfig"
export TEST_EMULATOR="$emulator" QEMU_LD_PREFIX="$SYSROOT"
# Debian's cross compiler has headers of its own for the C library, often from another revision, and
# looks there before the sysroot. A mixture of the two disagrees about the layout of pthread_cond_t.
headers="-nostdinc -isystem $("$triplet-gcc" -print-file-name=include)"
headers="$headers -isystem $SYSROOT/usr/include/$triplet -isystem $SYSROOT/usr/include"
export CC="$triplet-gcc --sysroot=$SYSROOT $headers $flags" AR="$triplet-ar" WINDOW=0
# On make's command line they also win over what the make above was given.
case $1 in
*make) exec "$@" CC="$CC" AR="$AR" WINDOW=0 ;;
*) exec "$@" ;;
esac
