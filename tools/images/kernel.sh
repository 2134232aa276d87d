#!/bin/sh
# Unpacks Debian's kernel for architecture $1 as kernel and lib/modules. On amd64 it adds vkms, the
# only virtual screen with a real vertical blank, which Debian does not build.
set -eu

arch=$1
work=$PWD/work
mkdir -p "$work/lists/partial"
"$(dirname "$0")/sources.sh" > "$work/sources.list"
cd "$work"

private() {
    program=$1
    shift
    "$program" -o Dir::State::lists="$work/lists" -o Dir::State::status=/dev/null \
        -o Dir::Cache="$work" -o Dir::Etc::sourcelist="$work/sources.list" \
        -o Dir::Etc::sourceparts=- -o APT::Architecture="$arch" -o APT::Architectures="$arch" \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@"
}

build_vkms() {
    base=${version%-"$arch"}
    series=$(echo "$version" | cut -d . -f 1,2)
    kbuild=$(private apt-cache depends "linux-headers-$version" | grep -o 'linux-kbuild-.*')
    private apt-get download "linux-headers-$version" "linux-headers-$base-common" "$kbuild" \
        "linux-source-$series"
    for package in linux-headers-*.deb linux-kbuild-*.deb; do
        dpkg -x "$package" headers
    done
    dpkg --fsys-tarfile linux-source-*.deb | tar -xO "./usr/src/linux-source-$series.tar.xz" |
        tar -xJ --strip-components=4 --wildcards '*/drivers/gpu/drm/vkms/*'
    headers=$work/headers/usr/src
    sed -i "s#include /usr/src/#include $headers/#" "$headers/linux-headers-$version/Makefile"
    # Variables given to the make that called us, such as CC, are not meant for the kernel.
    env -i PATH="$PATH" make -s -j2 -C "$headers/linux-headers-$version" M="$work/vkms" \
        CONFIG_DRM_VKMS=m CONFIG_DEBUG_INFO_BTF_MODULES= modules
    strip -g vkms/vkms.ko
    install -D vkms/vkms.ko "../lib/modules/$version/extra/vkms.ko"
}

# QEMU boots the ELF file inside a bzImage too, which spares the emulated processor from unpacking it.
# The offsets are those of the x86 boot protocol: setup_sects, payload_offset and payload_length.
unpack_bzimage() {
    sectors=$(od -An -tu1 -j497 -N1 "$1")
    offset=$(od -An -tu4 -j584 -N4 "$1")
    length=$(od -An -tu4 -j588 -N4 "$1")
    tail -c +$(((sectors + 1) * 512 + offset + 1)) "$1" | head -c $((length - 4)) | zstd -d
}

private apt-get update
# Debian 12 offers 6.12, which Raspberry Pi OS runs too, under a name of its own.
image=$(private apt-cache depends "linux-image-6.12-$arch" ||
    private apt-cache depends "linux-image-$arch")
version=$(echo "$image" | sed -n 's/.*Depends: linux-image-//p')
private apt-get download "linux-image-$version"
dpkg -x linux-image-*.deb image
mkdir ../lib
mv "$(find image -type d -path '*/lib/modules')" ../lib/
if [ "$arch" = amd64 ]; then
    unpack_bzimage "image/boot/vmlinuz-$version" > ../kernel
else
    cp "image/boot/vmlinuz-$version" ../kernel
fi
if [ "$arch" = amd64 ] && [ -z "$(find ../lib -name 'vkms.ko*')" ]; then
    build_vkms
fi
cd ..
rm -rf "$work"
depmod -b . "$version"
