// A plug-in for qemu-user that counts the guest's instructions exactly. At each mark (mark.h) it
// writes a line to the file `out=PATH`:
//
//     LETTER INSTRUCTIONS-OF-THIS-THREAD INSTRUCTIONS-OF-ALL BYTES-MOVED [ADDRESS INSTRUCTIONS]...
//
// Bytes are those that a cache like a Zero 2's would read and write back, from MARK_CACHE on. With
// `profile=on`, the end of a frame lists the blocks of code that any thread ran during it.
#include "tests/bench/arm/mark.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Debian has no package with QEMU's plug-in header. These are the calls of its version 1 that are
// used here.
typedef void on_block_fn(unsigned thread, void *data);
typedef void on_access_fn(unsigned thread, uint32_t info, uint64_t address, void *data);
typedef void on_call_fn(uint64_t id, unsigned thread, int64_t number, uint64_t first,
                        uint64_t second);
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*call)(uint64_t id, void *block));
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, on_block_fn *call, int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(void *instruction, on_access_fn *call, int flags, int kinds,
                                      void *data);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, on_call_fn *call);
void qemu_plugin_reset(uint64_t id, void (*then)(uint64_t id));
size_t qemu_plugin_tb_n_insns(const void *block);
uint64_t qemu_plugin_tb_vaddr(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t index);
bool qemu_plugin_mem_is_store(uint32_t info);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);
int qemu_plugin_version = 1;

enum { MOST_THREADS = 64, LINE_BYTES = 64, WAYS = 16, SETS = (512 << 10) / LINE_BYTES / WAYS };

typedef struct block {
    struct block *next;
    uint64_t address, length, counted;
} block_t;

static block_t *blocks;
static struct { _Alignas(LINE_BYTES) uint64_t instructions; } threads[MOST_THREADS];
static FILE *out;
static bool has_cache, has_profile;
// Each is a line's number, doubled, plus 1 if it has been written to. The newest is first.
static uint64_t cache[SETS][WAYS], bytes_moved;

static void on_block(unsigned thread, void *data) {
    block_t *block = data;
    threads[thread % MOST_THREADS].instructions += block->length;
    block->counted += block->length;
}

// A Cortex-A53 does not fetch lines that are being overwritten in a run, and those are nearly all
// the writes that miss here.
static void on_access(unsigned thread, uint32_t info, uint64_t address, void *data) {
    (void)data;
    if (thread != 0) {
        return;
    }
    bool writes = qemu_plugin_mem_is_store(info);
    uint64_t line = address / LINE_BYTES, *set = cache[line % SETS];
    int way = 0;
    while (way < WAYS - 1 && set[way] / 2 != line) {
        way++;
    }
    bool hit = set[way] / 2 == line, written = set[way] % 2;
    bytes_moved += hit ? 0 : LINE_BYTES * (uint64_t)(written + !writes);
    for (; way > 0; way--) {
        set[way] = set[way - 1];
    }
    set[0] = 2 * line + (writes || (hit && written));
}

// QEMU translates one block at a time.
static void on_translation(uint64_t id, void *code) {
    (void)id;
    block_t *block = malloc(sizeof *block);
    if (!block) {
        abort();
    }
    *block = (block_t){blocks, qemu_plugin_tb_vaddr(code), qemu_plugin_tb_n_insns(code)};
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(code, on_block, NO_REGISTERS, block);
    for (size_t i = 0; has_cache && i < block->length; i++) {
        qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(code, i), on_access, NO_REGISTERS,
                                         READS_AND_WRITES, NULL);
    }
}

static void list_blocks(void) {
    for (block_t *block = blocks; block; block = block->next) {
        if (block->counted) {
            fprintf(out, " %" PRIu64 " %" PRIu64, block->address, block->counted);
            block->counted = 0;
        }
    }
}

static void listen(uint64_t id);

static void on_call(uint64_t id, unsigned thread, int64_t number, uint64_t key, uint64_t mark) {
    (void)number;
    if (key != MARK_KEY) {
        return;
    }
    uint64_t all = 0;
    for (int i = 0; i < MOST_THREADS; i++) {
        all += threads[i].instructions;
    }
    fprintf(out, "%c %" PRIu64 " %" PRIu64 " %" PRIu64, (int)mark,
            threads[thread % MOST_THREADS].instructions, all, bytes_moved);
    if (has_profile && mark == MARK_FRAME) {
        list_blocks();
    }
    fputc('\n', out);
    fflush(out);
    // Watching accesses is slow, so only now is the code translated again for it.
    if (mark == MARK_CACHE && !has_cache) {
        has_cache = true;
        qemu_plugin_reset(id, listen);
    }
}

static void listen(uint64_t id) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_call);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info;
    for (int i = 0; i < argc; i++) {
        out = !out && strncmp(argv[i], "out=", 4) == 0 ? fopen(argv[i] + 4, "w") : out;
        has_profile |= strcmp(argv[i], "profile=on") == 0;
    }
    listen(id);
    return !out;
}
