"""Prints as JSON what rwfury, an independent reader, finds in an IFP, DFF or TXD file."""

import argparse
import json
import math
import timeit
from collections.abc import Callable, Iterable
from pathlib import Path

from rwfury import Dff, DffFrame, DffGeometry, GenericAnimationTrack, Ifp, SkinPLG, Txd, TxdTexture

Values = dict[str, object]

TIMING_RUNS = 5
# Stands for a value that rwfury loses, and so is not compared.
UNREAD = "unread"


def finite(numbers: Iterable[float]) -> list[float]:
    """JSON has no NaN or infinity, and our readers take them as zero."""
    return [number if math.isfinite(number) else 0.0 for number in numbers]


def flat(rows: Iterable[Iterable[float]]) -> list[float]:
    return finite(number for row in rows for number in row)


def track_values(track: GenericAnimationTrack) -> Values:
    return {
        "name": track.name,
        "times": finite(track.times),
        "rotations": finite(track.rotations),
        "positions": finite(track.translations or []),
    }


def ifp_values(data: bytes) -> list[Values]:
    return [
        {"name": animation.name, "tracks": [track_values(track) for track in animation.tracks]}
        for animation in Ifp.from_bytes(data).to_generic_animations()
    ]


def frame_values(frame: DffFrame) -> Values:
    return {
        "name": frame.name,
        "parent": frame.parent,
        "matrix": flat([frame.rotation_matrix, frame.position]),
        "hierarchy": [bone.node_id for bone in frame.hanim.bones] if frame.hanim else [],
    }


def inverse_binds(skin: SkinPLG) -> list[object]:
    """With no list of used bones, a marker precedes each matrix.

    rwfury takes the markers for numbers, so its matrices slip and it stops short of the last ones.
    """
    numbers = flat(skin.inverse_matrices)
    stride = 16 if skin.used_bone_indices else 17
    matrices = (numbers[(bone + 1) * stride - 16 : (bone + 1) * stride] for bone in range(skin.num_bones))
    return [
        [matrix[start : start + 3] for start in (0, 4, 8, 12)] if len(matrix) == 16 else UNREAD
        for matrix in matrices
    ]


def skin_values(skin: SkinPLG) -> Values:
    return {
        "indices": flat(skin.bone_indices),
        "weights": flat(skin.weights),
        "inverse_binds": inverse_binds(skin),
    }


def geometry_values(geometry: DffGeometry) -> Values:
    splits = geometry.bin_mesh.splits if geometry.bin_mesh else []
    return {
        "positions": flat(geometry.vertices),
        "normals": flat(geometry.normals),
        "colors": flat(geometry.vertex_colors),
        "uv_sets": [flat(uvs) for uvs in geometry.texcoord_sets],
        "triangles": geometry.triangles,
        "splits": [[split.material_index, split.indices] for split in splits],
        "materials": [[material.color, material.texture_name] for material in geometry.materials],
        "skin": skin_values(geometry.skin) if geometry.skin else None,
    }


def dff_values(data: bytes) -> Values:
    dff = Dff.from_bytes(data)
    return {
        "frames": [frame_values(frame) for frame in dff.frames],
        "geometries": [geometry_values(geometry) for geometry in dff.geometries],
        "atomics": [[atomic.frame_index, atomic.geometry_index] for atomic in dff.atomics],
    }


def rgba(texture: TxdTexture) -> list[object]:
    """rwfury misses the DXT number of a Direct3D 8 texture, and takes the padding of 888 for opacity."""
    count = texture.width * texture.height
    bits_per_pixel = len(texture.mipmaps[0]) * 8 // count
    opacity: object = 255 if texture.raster_format & 0xF00 == 0x600 else None
    if texture.depth == 16 and bits_per_pixel < 16 and texture.d3d_format < 0x100:
        # The size tells DXT1 from DXT3 and DXT5, which differ only in their opacity.
        four_cc, opacity = (b"DXT1", None) if bits_per_pixel == 4 else (b"DXT3", UNREAD)
        texture.d3d_format = int.from_bytes(four_cc, "little")
    pixels: list[object] = list(texture.to_rgba()[0][0])
    if opacity is not None:
        pixels[3::4] = [opacity] * count
    return pixels


def txd_values(data: bytes) -> list[Values]:
    return [
        {"name": texture.name, "size": [texture.width, texture.height], "rgba": rgba(texture)}
        for texture in Txd.from_bytes(data).textures
    ]


READERS: dict[str, Callable[[bytes], object]] = {".ifp": ifp_values, ".dff": dff_values, ".txd": txd_values}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--time", action="store_true", help="print the best time to load an IFP, in seconds")
    arguments = parser.parse_args()
    path: Path = arguments.file
    data = path.read_bytes()
    if arguments.time:
        print(min(timeit.repeat(lambda: Ifp.from_bytes(data), number=1, repeat=TIMING_RUNS)))
        return
    read = READERS[path.suffix.lower()]
    try:
        report = {"values": read(data)}
    except Exception as error:  # noqa: BLE001 - rwfury has no error type of its own.
        report = {"refused": repr(error)}
    print(json.dumps(report))


if __name__ == "__main__":
    main()
