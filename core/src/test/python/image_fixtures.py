"""Writes the files that the image tests read, each beside a PPM file of the pixels that it should give."""

import io
import itertools
import struct
import zlib
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageOps

root = Path(__file__).parent.parent / "resources/org/cog4j/core/image"
for name in ["exact", "near"]:
    (root / name).mkdir(parents=True, exist_ok=True)

WIDTH, HEIGHT = 19, 13
random = np.random.default_rng(1)
y, x = np.mgrid[:HEIGHT, :WIDTH]
samples = (np.dstack([12 * x, 18 * y, 220 - 6 * x - 8 * y]) + random.integers(0, 30, (HEIGHT, WIDTH, 3))).astype("u1")
rgb = Image.fromarray(samples)
alpha = Image.fromarray(random.choice([0, 0, 1, 100, 128, 254, 255], (HEIGHT, WIDTH)).astype("u1"))


def encode(image, kind, **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def on_white(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def save(name, data, expected=None, folder="exact"):
    if expected is None:
        expected = on_white(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))
    (root / folder / name).write_bytes(data)
    expected.save(root / folder / f"{name}.ppm")


def png(values, colour_type, bits, clear=None):
    """Pillow cannot write most depths."""

    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    def row(line):
        return b"\0" + np.packbits((line.reshape(-1, 1) >> np.arange(bits)[::-1]) & 1).tobytes()

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, bits, colour_type, 0, 0, 0))
    key = b"" if clear is None else chunk(b"tRNS", clear.astype(">u2").tobytes())
    pixels = chunk(b"IDAT", zlib.compress(b"".join(map(row, values))))
    return b"\x89PNG\r\n\x1a\n" + header + key + pixels + chunk(b"IEND", b"")


def print_profile():
    """A small CMYK profile whose inks are much duller than the ideal ones."""
    corners = b""
    for c, m, ye, k in itertools.product([0, 1], repeat=4):
        lab = [(100 - 25 * c - 30 * m - 8 * ye) * (1 - 0.8 * k) * 2.55, 128 + (25 * m - 15 * c) * (1 - k), 128 + (30 * ye - 20 * c) * (1 - k)]
        corners += bytes(round(v) for v in lab)
    identity = struct.pack(">9i", *(65536 * np.eye(3, dtype=int).ravel()))
    ramp = bytes(range(256))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + 4 * ramp + corners + 3 * ramp
    back = b"mft1" + bytes([0, 0, 0, 0, 3, 4, 2, 0]) + identity + 3 * ramp + bytes(32) + 4 * ramp
    tags = struct.pack(">I4sII4sII", 2, b"A2B0", 156, len(table), b"B2A0", 156 + len(table), len(back))
    header = struct.pack(">I4xI4s4s4s12x4s28x3i48x", 156 + len(table + back), 0x02100000, b"prtr", b"CMYK", b"Lab ", b"acsp", 63190, 65536, 54061)
    return header + tags + table + back


for subsampling in ["4:4:4", "4:2:2", "4:2:0"]:
    save(f"colour{subsampling.replace(':', '')}.jpg", encode(rgb, "JPEG", subsampling=subsampling))
plain = encode(rgb, "JPEG")
tables = plain.index(b"\xff\xdb")
save("stray-bytes.jpg", plain[:tables] + b"\0\0junk" + plain[tables:] + b"trailer")
save("jfif-2.jpg", plain.replace(b"JFIF\0\1", b"JFIF\0\2"))
scan = plain.index(b"\xff\xda")
save("zeroed-scan-range.jpg", plain[: scan + 12] + b"\0" + plain[scan + 13 :])
bare = bytearray(encode(rgb, "JPEG", subsampling="4:4:4"))
del bare[2:20]
for first, step in [(bare.index(b"\xff\xc0") + 10, 3), (bare.index(b"\xff\xda") + 5, 2)]:
    bare[first : first + 3 * step : step] = [0, 1, 2]
save("no-jfif-channels-from-0.jpg", bytes(bare))
save("jfif-and-adobe.jpg", plain[:tables] + b"\xff\xee\0\x0eAdobe\0d\0\0\0\0\0" + plain[tables:])
save("progressive.jpg", encode(rgb, "JPEG", progressive=True))
save("stored-as-rgb.jpg", encode(rgb, "JPEG", keep_rgb=True))
save("grey.jpg", encode(rgb.convert("L"), "JPEG"))
save("really-png.jpg", encode(rgb, "PNG"))
save("really-jpeg.png", plain)
swapped = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
swapped = swapped.replace(b"rXYZ", b"tXYZ").replace(b"bXYZ", b"rXYZ").replace(b"tXYZ", b"bXYZ")
save("profile.jpg", encode(rgb, "JPEG", icc_profile=swapped))
save("profile.png", encode(rgb, "PNG", icc_profile=swapped))
save("broken-profile.jpg", encode(rgb, "JPEG", icc_profile=b"nonsense" * 20))
save("broken-exif.jpg", encode(rgb, "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\x7f"), Image.open(io.BytesIO(plain)))

inks = Image.merge("CMYK", [*rgb.split(), rgb.convert("L").point(lambda v: v // 2)])
cmyk = encode(inks, "JPEG")
save("cmyk.jpg", cmyk)
transform = cmyk.index(b"Adobe") + 11
save("ycck.jpg", cmyk[:transform] + b"\2" + cmyk[transform + 1 :])
managed = ImageCms.profileToProfile(Image.open(io.BytesIO(cmyk)), io.BytesIO(print_profile()), ImageCms.createProfile("sRGB"), outputMode="RGB")
save("cmyk-profile.jpg", encode(inks, "JPEG", icc_profile=print_profile()), managed, "near")

for orientation in range(1, 9):
    exif = Image.Exif()
    exif.endian = "<>"[orientation % 2]
    exif[0x010F], exif[0x0112] = "Camera", orientation
    save(f"orientation{orientation}.jpg", encode(rgb, "JPEG", exif=exif))
save("orientation8.png", encode(rgb, "PNG", exif=exif))

palette = rgb.quantize(13)
save("palette.png", encode(palette, "PNG"))
save("palette-clear.png", encode(palette, "PNG", transparency=bytes([0, 100, 200])))
save("rgba.png", encode(Image.merge("RGBA", [*rgb.split(), alpha]), "PNG"))

for colour_type, bands, depths in [(0, 1, [1, 2, 4, 8, 16]), (2, 3, [8, 16]), (4, 2, [8, 16]), (6, 4, [16])]:
    for bits in depths:
        values = random.integers(0, 2**bits, (HEIGHT, WIDTH, bands))
        scaled = np.round(values * 255 / (2**bits - 1)).astype("u1")
        image = Image.fromarray(scaled[..., 0] if bands == 1 else scaled)
        save(f"bands{bands}-bits{bits}.png", png(values, colour_type, bits), on_white(image))
        if bands % 2:
            clear = values[2, 3]
            expected = np.where((values == clear).all(2, keepdims=True), np.uint8(255), np.asarray(on_white(image)))
            save(f"bands{bands}-bits{bits}-clear.png", png(values, colour_type, bits, clear), Image.fromarray(expected))

# Checksums of resized noise, which ImageTest makes by the same formula.
sizes = [(175, 175, 224, 224), (500, 375, 224, 224), (375, 500, 224, 224), (1024, 1031, 224, 224), (300, 2000, 224, 224), (224, 99, 224, 224)]
sizes += [(1, 1, 5, 4), (2, 3, 3, 1), (7, 5, 1, 1), (3, 600, 1100, 9), (60, 90, 40, 50), (60, 91, 40, 50), (39, 50, 40, 50), (39, 51, 40, 50)]
with open(root / "resized.csv", "w") as out:
    for width, height, new_width, new_height in sizes:
        i = np.arange(3 * width * height, dtype="u4")
        noise = Image.frombytes("RGB", (width, height), ((i * i * np.uint32(2654435761)) >> 24).astype("u1").tobytes())
        resized = noise.resize((new_width, new_height), Image.BICUBIC)
        print(width, height, new_width, new_height, zlib.crc32(resized.tobytes()), sep=",", file=out)
