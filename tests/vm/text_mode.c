// Puts a terminal in text mode, as a boot splash does when it ends.
#include <fcntl.h>
#include <linux/kd.h>
#include <sys/ioctl.h>

int main(int argc, char **argv) {
    return argc != 2 || ioctl(open(argv[1], O_RDWR | O_NOCTTY), KDSETMODE, KD_TEXT) != 0;
}
