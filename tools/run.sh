#!/bin/sh
# Plays in a window on a desktop and full-screen on a console. With no screen at all, it races
# headless and leaves a picture of the finish. Usage: run.sh BUILD_DIR
set -eu

build=${1:?give the build folder}

has_screen() {
    [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && return 0
    # A composite output is never more than "unknown".
    for status in /sys/class/drm/card*-*/status; do
        case $status in *Writeback*) continue ;; esac
        card=${status#/sys/class/drm/}
        [ -e "/dev/dri/${card%%-*}" ] && grep -qxE 'connected|unknown' "$status" && return 0
    done
    [ -e /dev/fb0 ]
}

if has_screen; then
    echo "Arrows steer, Z and X are the buttons, Enter starts, F2 is the service menu, Esc quits."
    exec "$build/omnibus" play
fi

echo "There is no screen here, so the computer drives a race without one."
"$build/omnibus" sim race --screenshot "$build/screenshot.png"
echo "Its last frame is in $build/screenshot.png."
