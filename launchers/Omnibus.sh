#!/bin/sh
# Starts Omnibus from the Ports list of RetroPie or Batocera. Select+Start or Alt+F4 goes back.
set -eu

# A copy in a folder beside this script comes before an installed one, and may bring its libraries.
beside=$(dirname "$0")/omnibus
program=omnibus
if [ -x "$beside/omnibus" ]; then
    program=$beside/omnibus
    export LD_LIBRARY_PATH="$beside/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
elif ! command -v omnibus > /dev/null; then
    echo "Omnibus is not installed. Install its package, or put the program in $beside." >&2
    exit 1
fi

# A front end that is itself a service passes these on, and they are not meant for its guest.
unset OMNIBUS_CABINET NOTIFY_SOCKET WATCHDOG_USEC STATE_DIRECTORY

# The front end may take a moment to let go of the screen.
exec "$program" play --wait
