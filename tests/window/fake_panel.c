/* Preloaded into a process, this answers evdev's questions about a named pipe as a multitouch
 * panel would, so that the real libmtdev reads it. While the file $PANEL_BROKEN exists, it refuses
 * them. fake_panel.py writes the events. */
#define _GNU_SOURCE
#include <errno.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static const int AXES[] = {ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID};

int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    unsigned char *answer = va_arg(rest, void *);
    va_end(rest);

    struct stat file;
    if (_IOC_TYPE(request) != 'E' || fstat(fd, &file) || !S_ISFIFO(file.st_mode))
        return syscall(SYS_ioctl, fd, request, answer);
    if (access(getenv("PANEL_BROKEN"), F_OK) == 0) {
        errno = EIO;
        return -1;
    }
    memset(answer, 0, _IOC_SIZE(request));
    if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_ABS, 0)))
        for (unsigned i = 0; i < sizeof AXES / sizeof *AXES; i++)
            answer[AXES[i] / 8] |= 1 << AXES[i] % 8;
    else
        ((struct input_absinfo *)answer)->maximum = request == EVIOCGABS(ABS_MT_SLOT) ? 9 : 4095;
    return 0;
}
