/* Preloaded, this delays every sync by 400 ms, as a poor memory card does. Each one adds a byte
 * to the file $SLOW_CARD, which shows that the delay took effect. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int file) {
    FILE *tally = fopen(getenv("SLOW_CARD"), "a");
    fputc('.', tally);
    fclose(tally);
    usleep(400000);
    return syscall(call, file);
}

int fsync(int file) { return slowly(SYS_fsync, file); }
int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
