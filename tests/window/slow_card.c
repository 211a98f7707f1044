/* Preloaded into a process, this makes each fsync take STALL_MS while the file $SLOW_CARD
 * exists, and adds a byte to that file as the stall begins. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int stalled(long call, int file) {
    int mark = open(getenv("SLOW_CARD"), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (mark >= 0) {
        if (write(mark, ".", 1) == 1) usleep(STALL_MS * 1000);
        close(mark);
    }
    return syscall(call, file);
}

int fsync(int file) { return stalled(SYS_fsync, file); }

int fdatasync(int file) { return stalled(SYS_fdatasync, file); }
