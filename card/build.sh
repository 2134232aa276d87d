#!/bin/sh
# build.sh FETCHED PACKAGE FOLDER makes FOLDER/card.img from what fetch.sh unpacked and the Omnibus
# package. Run it under fakeroot. docs/card.md describes the result.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
fetched=$1 package=$2 work=$3
root=$work/root boot=$work/boot
PATH=$PATH:/usr/sbin:/sbin

# What the initramfs needs to reach the system partition: on a Pi 3, on a Pi 4 and in QEMU.
disk_modules='bcm2835 sdhci-iproc fixed gpio-regulator virtio_blk crc32c_generic ext4'
# Drivers that a cabinet may meet. There are none for networks or Bluetooth.
kept_modules='fs/(autofs|ext4|fat|exfat|nls)/|crypto/crc32|sound/(core|usb|soc/bcm)/'
kept_modules=$kept_modules'|sound/soc/(generic/|codecs/snd-soc-(hdmi|pcm51|max98357))'
kept_modules=$kept_modules'|drivers/(hid|input|mmc|virtio|usb/(core|host|dwc2|storage|phy))/'
kept_modules=$kept_modules'|drivers/(gpu/drm/(vc4|tiny|virtio)/|scsi/sd_mod|block/virtio_blk)'
kept_modules=$kept_modules'|drivers/regulator/(fixed|gpio)|drivers/.*(bcm2835|bcm2711|raspberrypi|iproc|brcmstb)'
kept_modules=$kept_modules'|drivers/staging/vc04_services/vchiq|drivers/leds/leds-gpio'

# Each costs time at boot, and has nothing to do on a read-only system without logins.
masked_units='console-getty.service dev-hugepages.mount dev-mqueue.mount getty.target getty@tty1.service
    kmod-static-nodes.service ldconfig.service modprobe@.service proc-sys-fs-binfmt_misc.automount
    sys-fs-fuse-connections.mount sys-kernel-config.mount sys-kernel-debug.mount sys-kernel-tracing.mount
    systemd-ask-password-console.path systemd-ask-password-wall.path systemd-binfmt.service
    systemd-firstboot.service systemd-hwdb-update.service systemd-journal-catalog-update.service
    systemd-journal-flush.service systemd-logind.service systemd-machine-id-commit.service
    systemd-modules-load.service systemd-pstore.service systemd-random-seed.service
    systemd-remount-fs.service systemd-repart.service systemd-sysusers.service
    systemd-tmpfiles-clean.timer systemd-tmpfiles-setup-dev.service systemd-tmpfiles-setup.service
    systemd-update-done.service systemd-update-utmp.service systemd-update-utmp-runlevel.service
    systemd-user-sessions.service systemd-initctl.socket systemd-journald-audit.socket
    systemd-pcrphase.service systemd-pcrphase-sysinit.service'
# Every rule is tried on every device. These are for hardware and logins that the card does not have.
removed_rules='*-dm* *autosuspend* *btrfs* *camera* *cdrom* *e2scrub* *fido* *hwclock* *infiniband*
    *memory* *mtd* *net-* *seat* *sensor* *serial* *tape* *uaccess* *v4l*'

unpack() {
    rm -rf "$work" "$work.tmp" "$work.out"
    mkdir -p "$work/state" "$boot/overlays" "$boot/omnibus-tracks"
    cp -a "$fetched/root" "$root"
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$root"
    cp -R "$here/root/." "$root"
    kernel=$(basename "$root"/usr/lib/modules/*)
    modules=$root/usr/lib/modules/$kernel
}

# Modules are unpacked now, so that a Pi need not do it at every boot.
choose_modules() {
    depmod -b "$root" "$kernel"
    grep -E "^kernel/($kept_modules)" "$modules/modules.dep" | tr -d : | tr ' ' '\n' | sort -u > "$work/kept"
    (cd "$modules" && find kernel -type f | sort | comm -23 - "$work/kept" | xargs rm)
    find "$modules" -type d -empty -delete
    find "$modules" -name '*.ko.xz' -exec unxz {} +
    depmod -b "$root" "$kernel"
}

make_initramfs() {
    initramfs=$work/initramfs
    mkdir -p "$initramfs/dev" "$initramfs/proc" "$initramfs/root" "$initramfs/modules"
    cp "$root/bin/busybox" "$here/init" "$initramfs"
    # shellcheck disable=SC2086 # a list
    modprobe -d "$root" -S "$kernel" -C /dev/null --show-depends -a $disk_modules > "$work/depends"
    awk '$1 == "insmod" && !seen[$2]++ { print $2 }' "$work/depends" | cat -n | while read -r place module; do
        cp "$module" "$initramfs/modules/$(printf %02d "$place")-${module##*/}"
    done
    (cd "$initramfs" && find . | sort | cpio --quiet -o -H newc -R 0:0) > "$boot/initramfs"
}

# For Notepad, which may be an old one.
copy_for_windows() {
    sed 's/$/\r/' "$1" > "$boot/$2"
}

fill_boot_partition() {
    for file in bootcode.bin start.elf fixup.dat start4.elf fixup4.dat; do
        cp "$root/usr/lib/raspi-firmware/$file" "$boot"
    done
    cp "$root/boot/vmlinuz-$kernel" "$boot/kernel8.img"
    trees=$root/usr/lib/linux-image-$kernel/broadcom
    cp "$trees"/bcm2837-rpi-*.dtb "$trees"/bcm2711-rpi-*.dtb "$boot"
    for source in "$here"/overlays/*.dts; do
        dtc -q -@ -O dtb -o "$boot/overlays/$(basename "$source" .dts).dtbo" "$source"
    done
    cp "$here/boot/cmdline.txt" "$boot"
    copy_for_windows "$here/boot/config.txt" config.txt
    copy_for_windows "$here/boot/README.txt" README.txt
    copy_for_windows "$here/../systemd/omnibus.ini" omnibus.ini
    # The whole size from the start, so that writing a report never changes the FAT.
    printf '%-32768s' 'The arcade has reported no trouble in starting.' > "$boot/problem-report.txt"
}

add_licences() {
    {
        echo "Package, version and source package. Debian keeps each source at snapshot.debian.org."
        # shellcheck disable=SC2016 # dpkg-deb expands these
        dpkg-deb --show --showformat='${Package} ${Version} ${source:Package}\n' "$package"
        cat "$fetched/packages.txt"
    } > "$root/usr/share/doc/packages.txt"
    copy_for_windows "$root/usr/share/doc/packages.txt" packages.txt
    (cd "$root/usr/share" && tail -n +1 doc/*/copyright common-licenses/*) > "$work/licences"
    copy_for_windows "$work/licences" licences.txt
}

# What the packages' scripts would have done, and what a cabinet adds.
configure() {
    cp "$root/usr/share/base-passwd/passwd.master" "$root/etc/passwd"
    cp "$root/usr/share/base-passwd/group.master" "$root/etc/group"
    echo 'omnibus:*:900:900:Omnibus arcade:/var/lib/omnibus:/usr/sbin/nologin' >> "$root/etc/passwd"
    printf '%s:*:%s:\n' omnibus 900 input 901 render 902 kvm 903 sgx 904 systemd-journal 905 \
        >> "$root/etc/group"
    : > "$root/etc/machine-id"
    echo omnibus > "$root/etc/hostname"
    ln -sf ../proc/self/mounts "$root/etc/mtab"
    ln -sf /usr/bin/busybox "$root/usr/bin/vi"
    ln -sf /usr/bin/busybox "$root/usr/bin/less"
    units=$root/etc/systemd/system
    for unit in $masked_units; do
        ln -sf /dev/null "$units/$unit"
    done
    ln -sf /usr/lib/systemd/system/multi-user.target "$units/default.target"
    mkdir -p "$units/multi-user.target.wants"
    for unit in omnibus-check omnibus-grow omnibus-shell; do
        ln -s "../$unit.service" "$units/multi-user.target.wants"
    done
    ln -s /usr/lib/systemd/system/omnibus.service "$units/multi-user.target.wants"
}

remove_what_is_not_needed() {
    find "$root/usr/share/doc" -type f ! -name copyright ! -name packages.txt -delete
    for path in boot etc/apt etc/kernel etc/resolv.conf usr/lib/raspi-firmware \
        "usr/lib/linux-image-$kernel" usr/lib/systemd/system-generators usr/share/info \
        usr/share/locale usr/share/man var/cache var/lib/apt var/lib/dpkg; do
        rm -rf "${root:?}/$path"
    done
    echo "$removed_rules" | xargs -n 1 find "$root/usr/lib/udev/rules.d" -name | xargs rm -f
    rm -r "$root/var/run" "$root/var/lock"
    ln -s /run "$root/var/run"
    mkdir -p "$root/boot/firmware" "$root/dev" "$root/proc" "$root/sys" "$root/run" "$root/media" \
        "$root/var/lib/omnibus"
    chown -hR 0:0 "$root"
}

unpack
choose_modules
make_initramfs
fill_boot_partition
add_licences
configure
remove_what_is_not_needed
genimage --loglevel 0 --config "$here/genimage.cfg" --rootpath "$work" --inputpath "$work" \
    --tmppath "$work.tmp" --outputpath "$work.out"
mv "$work.out/card.img" "$work"
rm -rf "$work.tmp" "$work.out"
