"""What a guest boots from: cached downloads, and an initramfs made from this build."""

import functools
import lzma
import os
import re
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("OMNIBUS_BUILD", PROJECT / "build"))
TRIPLETS = {"amd64": "x86_64-linux-gnu", "arm64": "aarch64-linux-gnu"}
LOADERS = {"amd64": "lib64/ld-linux-x86-64.so.2", "arm64": "lib/ld-linux-aarch64.so.1"}

# All that a guest can load.
MODULES = {"arm64": "virtio_pci virtio_console virtio_gpu evdev uinput".split()}
MODULES["amd64"] = MODULES["arm64"] + """bochs vkms vfb uhid hid_generic usbhid xhci_pci button
    snd_hda_codec_generic snd_hda_intel snd_usb_audio virtio_blk crc32c_generic ext4 overlay
    loop vfat nls_cp437 nls_ascii nls_utf8 exfat autofs4 usb_storage sd_mod""".split()

USERS = "root:x:0:0::/tmp:/bin/sh\nplayer:x:1000:1000::/tmp:/bin/sh\n"
GROUPS = "root:x:0:\naudio:x:29:\nvideo:x:44:\ninput:x:104:\nplayer:x:1000:\n"


def tool(name, *arguments):
    """The output of a host program, which may live in sbin."""
    program = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin:/sbin") or name
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE,
                          text=True).stdout


@functools.cache
def cached(recipe, arch):
    return Path(tool(str(PROJECT / "tools/images/get.sh"), recipe, arch).strip())


def cpio(files):
    """An archive of {path: bytes} in the kernel's "newc" format. Every file is executable."""
    folders = sorted({str(parent) for path in files for parent in Path(path).parents[:-1]})
    entries = [(name, stat.S_IFDIR, b"") for name in folders]
    entries += [(name, stat.S_IFREG, data) for name, data in files.items()]
    archive = bytearray()
    for number, (name, kind, data) in enumerate(entries + [("TRAILER!!!", 0, b"")]):
        fields = (number + 1, kind | 0o755, 0, 0, 1, 0, len(data), 0, 0, 0, 0, len(name) + 1, 0)
        header = "070701" + "".join(f"{field:08x}" for field in fields) + name + "\0"
        for part in (header.encode(), data):
            archive += part
            archive += bytes(-len(archive) % 4)
    return archive


def modules(arch):
    """Unpacked on the host, where it is far quicker."""
    kernel = cached("kernel", arch)
    source = next((kernel / "lib/modules").iterdir())
    plan = tool("modprobe", "-d", kernel, "-S", source.name, "-C", "/dev/null", "-a",
                "--show-depends", *MODULES[arch])
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "lib/modules", source.name)
        folder.mkdir(parents=True)
        for path in map(Path, set(re.findall(r"^insmod (.*\.ko(?:\.xz)?) ", plan, re.M))):
            data = path.read_bytes()
            (folder / path.name.removesuffix(".xz")).write_bytes(
                lzma.decompress(data) if path.suffix == ".xz" else data)
        for path in [*source.glob("modules.builtin*"), source / "modules.order"]:
            shutil.copy(path, folder)
        tool("depmod", "-b", root, source.name)
        return {str(path.relative_to(root)): path.read_bytes() for path in folder.iterdir()}


def libraries(programs, root, arch):
    """Everything that the programs link, found under `root`. ldd cannot read another arch."""
    folders = [root / prefix / TRIPLETS[arch] for prefix in ("lib", "usr/lib")]
    found = {LOADERS[arch]: (root / LOADERS[arch]).read_bytes()}
    wanted = {"libgcc_s.so.1"}  # glibc opens it to end a thread
    seen = set()
    while programs:
        wanted |= set(re.findall(r"NEEDED.*\[(.*)\]", tool("readelf", "-d", *programs)))
        programs = [next(folder / name for folder in folders if (folder / name).exists())
                    for name in wanted - seen]
        seen |= wanted
        found |= {f"lib/{TRIPLETS[arch]}/{path.name}": path.read_bytes() for path in programs}
    return found


@functools.cache
def initramfs(arch):
    root = Path("/") if arch == "amd64" else cached("sysroot", arch)
    helpers = list((BUILD / arch / "guest").iterdir())
    game = BUILD / arch / "omnibus"
    busybox = next(path for path in (root / "bin/busybox", root / "usr/bin/busybox")
                   if path.exists())
    files = {
        "init": Path(__file__).with_name("init.sh").read_bytes(),
        "agent.service": Path(__file__).with_name("agent.service").read_bytes(),
        "etc/passwd": USERS.encode(),
        "etc/group": GROUPS.encode(),
        "bin/busybox": busybox.read_bytes(),
        "bin/omnibus": game.read_bytes(),
    }
    files |= {f"helpers/{path.name}": path.read_bytes() for path in helpers}
    files |= {str(path.relative_to(root)): path.read_bytes()
              for path in (root / "usr/share/alsa").rglob("*.conf") if path.is_file()}
    # The C library loads these to read files that are not UTF-8.
    gconv = Path("usr/lib", TRIPLETS[arch], "gconv")
    files |= {str(gconv / name): (root / gconv / name).read_bytes()
              for name in ("gconv-modules", "CP1252.so", "UTF-16.so")}
    return cpio(files | modules(arch) | libraries([game, *helpers], root, arch))
