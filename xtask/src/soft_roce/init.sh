#!/busybox sh
# A guest's first process: takes the host's files as its root, and sets up its adapters. The kernel's command line
# gives it HOST, its number, and HOSTS. The first guest runs the job, and the others serve it.
set -e
trap '/busybox poweroff -f' EXIT
for module in /modules/*; do
    case $module in
        # Otherwise the card keeps packets that it has sent, and Soft-RoCE can hang or panic when their queue pair goes.
        *virtio_net.ko) /busybox insmod "$module" napi_tx=0 ;;
        *) /busybox insmod "$module" ;;
    esac
done
share() { /busybox mkdir -p "$2" && /busybox mount -t 9p -o "trans=virtio,version=9p2000.L,msize=512000,$3" "$1" "$2"; }
share root /host ro,cache=loose
/busybox mount -t proc proc /host/proc
/busybox mount -t sysfs sysfs /host/sys
/busybox mount -t devtmpfs devtmpfs /host/dev
/busybox mount -t tmpfs tmpfs /host/run
share job /host/run/job rw
ulimit -l unlimited
export PATH=/usr/sbin:/usr/bin:/sbin:/bin TMPDIR=/run HOME=/run
# Ranks that poll take all processors.
export RUST_TEST_THREADS=1
/busybox cp /network.sh /host/run/
/busybox chroot /host /bin/sh -ec '. /run/network.sh; sh /run/job/command && touch /run/job/succeeded'
