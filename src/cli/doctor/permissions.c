// The check that this user may open the device nodes.
#include "base/count.h"
#include "cli/doctor/checkup.h"

#include <glob.h>
#include <pwd.h>
#include <unistd.h>

typedef struct {
    const char *name, *pattern, *group;
} node_kind_t;

static void check_nodes(checkup_t *checkup, const node_kind_t *kind, const char *user) {
    glob_t nodes = {0};
    size_t count = glob(kind->pattern, 0, NULL, &nodes) == 0 ? nodes.gl_pathc : 0, usable = 0;
    for (size_t i = 0; i < count; i++) {
        usable += access(nodes.gl_pathv[i], R_OK | W_OK) == 0;
    }
    globfree(&nodes);
    checkup_line(checkup, "%s: %zu of %zu can be opened", kind->pattern, usable, count);
    json_t *item = json_add_object(checkup->json, kind->name);
    json_add_integer(item, "nodes", (int64_t)count);
    json_add_integer(item, "usable", (int64_t)usable);
    if (usable < count) {
        checkup_find(checkup, FINDING_WARNING,
                     "%s may not open every %s. To play on the console, run `sudo usermod -aG %s "
                     "%s` and log in again.",
                     user, kind->pattern, kind->group, user);
    }
}

void check_permissions(checkup_t *checkup) {
    static const node_kind_t kinds[] = {
        {"cards", "/dev/dri/card*", "video"},
        {"framebuffers", "/dev/fb[0-9]*", "video"},
        {"controllers", "/dev/input/event*", "input"},
        {"sound", "/dev/snd/pcm*p", "audio"},
    };
    const struct passwd *account = getpwuid(geteuid());
    const char *user = account ? account->pw_name : "USER";
    checkup_line(checkup, "User %s (%u)", user, geteuid());
    json_add_text(checkup->json, "user", account ? user : NULL);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        check_nodes(checkup, &kinds[i], user);
    }
}
