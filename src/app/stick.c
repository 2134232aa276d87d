#include "app/stick.h"

#include "app/log.h"
#include "base/hash.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// As in systemd/omnibus-stick.rules and the mount units beside it.
static const char DEVICE[] = "/dev/omnibus-stick", FOREIGN_DEVICE[] = "/dev/omnibus-foreign-stick",
                  MOUNT_POINT[] = "/run/omnibus/stick";

void stick_init(stick_t *stick) {
    const char *named = getenv("OMNIBUS_STICK");
    bool is_named = named && *named;
    *stick =
        (stick_t){.folder = is_named ? named : MOUNT_POINT, .marker = is_named ? named : DEVICE};
}

// It looks at the device, since a look at the mount point would keep the stick mounted.
bool stick_is_there(stick_t *stick) {
    struct stat status;
    bool there = stat(stick->marker, &status) == 0;
    // A device's node is made afresh each time, so a quick swap shows too.
    uint64_t identity = there ? hash_number(HASH_START, status.st_ino) : 0;
    if (identity != stick->identity) {
        stick->identity = identity;
        stick->serial = there ? ++stick->plugged_count : 0;
        log_line(there ? "stick: plugged in" : "stick: pulled out");
    }
    stick->foreign = !there && stick->marker == DEVICE && access(FOREIGN_DEVICE, F_OK) == 0;
    return there;
}
