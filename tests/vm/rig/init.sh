#!/bin/busybox sh
# shellcheck shell=dash disable=SC2154 # the rig_ variables come from the kernel's command line
# The guest's first process. It runs the agent itself, or hands over to systemd on /dev/vda.
set -e
/bin/busybox --install -s /bin
export PATH=/bin:/helpers
mkdir -p /dev /proc /sys /tmp /run/rig /disk /new
chmod 755 /
chmod 1777 /tmp
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys
echo "$rig_modules" | tr , ' ' | xargs modprobe -a
until port=$(ls /dev/vport*p1 2> /dev/null); do
    sleep 0.05
done

if [ "$rig_init" = agent ]; then
    mount -t debugfs none /sys/kernel/debug
    if [ -e /dev/vda ]; then
        mount -t ext4 /dev/vda /disk
    fi
    agent "$port"
fi

if [ "$rig_root" = overlay ]; then
    # As Raspberry Pi OS's read-only option does: writes succeed, and vanish at the next boot.
    mount -t ext4 -o ro /dev/vda /disk
    mount -t tmpfs tmpfs /tmp
    mkdir /tmp/upper /tmp/work
    mount -t overlay -o lowerdir=/disk,upperdir=/tmp/upper,workdir=/tmp/work overlay /new
else
    mount -t ext4 -o "$rig_root" /dev/vda /new
fi
# All of the rig stays in memory, so that the disk holds only what a test puts there.
mount -t tmpfs -o mode=755 tmpfs /new/usr/lib/modules
mv /lib/modules/* /new/usr/lib/modules/
mount -t tmpfs -o mode=755 tmpfs /new/run
mkdir -p /new/run/rig /new/run/systemd/system
mv /helpers /new/run/rig/
sed "s|@PORT@|$port|" /agent.service > /new/run/systemd/system/agent.service
# Generators run at boot and at every daemon-reload, and starting a program is slow here.
mkdir /new/run/systemd/system-generators
for generator in /new/usr/lib/systemd/system-generators/*; do
    case $generator in
    *-fstab-* | *-debug-*) ;;
    *) ln -s /dev/null "/new/run/systemd/system-generators/${generator##*/}" ;;
    esac
done
umount /proc /sys
exec switch_root /new /sbin/init
