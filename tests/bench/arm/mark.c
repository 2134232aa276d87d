#include "tests/bench/arm/mark.h"

#include <sys/syscall.h>
#include <unistd.h>

void mark_send(mark_t mark) {
    syscall(SYS_getpid, (long)MARK_KEY, (long)mark);
}
