/* Preloaded into a process, this shows it the devices of a Raspberry Pi, kept as plain files in
 * the folder $FAKE_PI. fake_pi.py fills that folder and reads the outcome. Other devices are
 * refused, so no library under test can reach real hardware. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <linux/spi/spidev.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#define LINES 54

static const char *FAKED[] = {"/proc/cpuinfo", "/proc/device-tree/", "/proc/asound/",
                              "/sys/module/spidev/", "/sys/class/drm/card",
                              "/dev/spidev", "/dev/gpiochip", NULL};
static const char *HARMLESS[] = {"/dev/null", "/dev/zero", "/dev/urandom", "/dev/random",
                                 "/dev/shm/", "/dev/fd/", "/dev/std", NULL};

static int spi = -1;
static ino_t spi_inode;
static __u32 spi_hertz;
static __u64 line_flags[LINES];

static int fail(int error) { errno = error; return -1; }

static int starts(const char *path, const char *prefix) {
    return strncmp(path, prefix, strlen(prefix)) == 0;
}

static int among(const char *path, const char **prefixes) {
    for (; *prefixes; prefixes++)
        if (starts(path, *prefixes)) return 1;
    return 0;
}

static const char *inside(char *buffer, const char *path) {
    snprintf(buffer, PATH_MAX, "%s%s", getenv("FAKE_PI"), path);
    return buffer;
}

static int open_inside(const char *path, int flags) {
    char buffer[PATH_MAX];
    return syscall(SYS_openat, AT_FDCWD, inside(buffer, path), flags | O_CLOEXEC, 0644);
}

/* The number in a file of the folder, or 0 if there is none. */
static long setting(const char *path) {
    char text[32] = "";
    int file = open_inside(path, O_RDONLY);
    if (file < 0) return 0;
    read(file, text, sizeof text - 1);
    close(file);
    return atol(text);
}

/* Opening */

static int open_any(const char *path, int flags, mode_t mode) {
    struct stat status;
    if (strcmp(path, "/dev/gpiomem") == 0) {
        int memory = memfd_create("gpiomem", 0); /* sparse, and mapped at a physical address */
        ftruncate(memory, 1LL << 32);
        return memory;
    }
    if (!among(path, FAKED)) {
        if (starts(path, "/dev/") && !among(path, HARMLESS)) return fail(ENOENT);
        return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    }
    if (starts(path, "/dev/") && setting("/no-groups")) return fail(EACCES);
    int file = open_inside(path, flags);
    if (file >= 0 && starts(path, "/dev/spidev") && fstat(file, &status) == 0)
        spi = file, spi_inode = status.st_ino;
    return file;
}

#define OPEN(name)                                            \
    int name(const char *path, int flags, ...) {              \
        va_list rest;                                         \
        va_start(rest, flags);                                \
        mode_t mode = va_arg(rest, mode_t);                   \
        va_end(rest);                                         \
        return open_any(path, flags, mode);                   \
    }
OPEN(open)
OPEN(open64)

#define FOPEN(name)                                                          \
    FILE *name(const char *path, const char *mode) {                         \
        char buffer[PATH_MAX];                                               \
        FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, #name); \
        return real(among(path, FAKED) ? inside(buffer, path) : path, mode); \
    }
FOPEN(fopen)
FOPEN(fopen64)

/* Without /dev/vcio, rpi_ws281x would make a device node of its own. */
int mknod(const char *path, mode_t mode, dev_t device) { return fail(EPERM); }

uid_t geteuid(void) {
    long user = setting("/user");
    return user ? user : syscall(SYS_geteuid);
}

/* SPI: each transfer is appended to /wire as its clock rate, its length and its bytes. */

static int is_spi(int file) {
    struct stat status;
    return file == spi && fstat(file, &status) == 0 && status.st_ino == spi_inode;
}

static ssize_t transfer(const void *bytes, __u32 length, __u32 hertz) {
    if (setting("/broken")) return fail(EIO);
    if (length > setting("/sys/module/spidev/parameters/bufsiz")) return fail(EMSGSIZE);
    if (setting("/real-time")) usleep(8e6 * length / hertz);
    struct iovec record[] = {{&hertz, 4}, {&length, 4}, {(void *)bytes, length}};
    int wire = open_inside("/wire", O_WRONLY | O_APPEND);
    writev(wire, record, 3);
    close(wire);
    return length;
}

ssize_t write(int file, const void *bytes, size_t length) {
    if (is_spi(file)) return transfer(bytes, length, spi_hertz);
    return syscall(SYS_write, file, bytes, length);
}

static int spi_ioctl(unsigned request, void *argument) {
    if (request == SPI_IOC_WR_MAX_SPEED_HZ) spi_hertz = *(__u32 *)argument;
    if (request != SPI_IOC_MESSAGE(1)) return 0;
    struct spi_ioc_transfer *message = argument;
    return transfer((void *)message->tx_buf, message->len, message->speed_hz ?: spi_hertz);
}

/* GPIO: a chip's file holds its label, and a line is a named pipe of edge events. */

static int request_line(int chip, struct gpio_v2_line_request *request) {
    const __u64 watching = GPIO_V2_LINE_FLAG_EDGE_FALLING | GPIO_V2_LINE_FLAG_BIAS_PULL_UP;
    char path[64], label[GPIO_MAX_NAME_SIZE] = "";
    unsigned line = request->offsets[0];
    pread(chip, label, sizeof label - 1, 0);
    if (!starts(label, "pinctrl-")) return fail(EINVAL); /* not the header's chip */
    sprintf(path, "/lines/%u.busy", line);
    if (setting(path)) return fail(EBUSY);
    line_flags[line] = request->config.flags;
    sprintf(path, "/lines/%u", line);
    request->fd = open_inside(path, O_RDWR | O_NONBLOCK);
    sprintf(path, "/lines/%u.watched", line);
    if ((line_flags[line] & watching) == watching) close(open_inside(path, O_CREAT));
    return 0;
}

static int gpio_ioctl(int file, unsigned request, void *argument) {
    struct gpiochip_info *chip = argument;
    struct gpio_v2_line_info *line = argument;
    switch (request) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *chip = (struct gpiochip_info){.name = "gpiochip", .lines = LINES};
        pread(file, chip->label, sizeof chip->label - 1, 0);
        return 0;
    case GPIO_V2_GET_LINEINFO_IOCTL:
        line->flags = line_flags[line->offset];
        return 0;
    case GPIO_V2_GET_LINE_IOCTL:
        return request_line(file, argument);
    case GPIO_V2_LINE_GET_VALUES_IOCTL:
        ((struct gpio_v2_line_values *)argument)->bits = 1; /* released */
        return 0;
    }
    return fail(ENOTTY);
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (is_spi(file)) return spi_ioctl(request, argument);
    if (_IOC_TYPE(request) == _IOC_TYPE(GPIO_GET_CHIPINFO_IOCTL))
        return gpio_ioctl(file, request, argument);
    return syscall(SYS_ioctl, file, request, argument);
}
