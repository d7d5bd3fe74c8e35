/* A QEMU plugin. It counts instructions, and prints the total whenever the guest calls getppid,
 * whose number the compiler is given as GETPPID.
 * Debian ships no header for plugins, so what is used of QEMU 7's interface is declared here. */
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

enum { INLINE_ADD = 0 };

size_t qemu_plugin_tb_n_insns(const void *block);
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int op, void *total, uint64_t amount);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, void *));
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, void (*)(uint64_t, unsigned, int64_t));

int qemu_plugin_version = 1;
static uint64_t total;

static void translated(uint64_t id, void *block)
{
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD, &total, qemu_plugin_tb_n_insns(block));
}

static void called(uint64_t id, unsigned cpu, int64_t number)
{
    if (number == GETPPID)
        fprintf(stderr, "count %" PRIu64 "\n", total);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_vcpu_syscall_cb(id, called);
    return 0;
}
