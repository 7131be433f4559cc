"""Prints as JSON what fivefury, an independent reader, finds in a YCD, GXT2 or RPF file."""

import argparse
import json
import math
import zlib
from array import array
from collections.abc import Callable, Iterator
from pathlib import Path

from fivefury.gxt2 import read_gxt2
from fivefury.rpf import RpfArchive, RpfBinaryFileEntry, RpfFileEntry
from fivefury.ycd import (
    YcdAnimation,
    YcdAnimSequence,
    YcdChannelType,
    YcdClip,
    YcdClipAnimation,
    YcdClipAnimationList,
    read_ycd,
)
from fivefury.ycd.sequence_channels import YcdCachedQuaternionChannel

Values = dict[str, object]

# By a track's format: a vector, a rotation, a number.
COMPONENTS = (3, 4, 1)


def components(track: YcdAnimSequence, frame: int) -> list[float]:
    values = list(track.evaluate_components(frame))
    marker = track.channels[-1]
    if (
        isinstance(marker, YcdCachedQuaternionChannel)
        and marker.channel_type == YcdChannelType.CACHED_QUATERNION1
    ):
        # The component that was left out comes last. `evaluate_quaternion` puts it in its place, but
        # also normalises, which changes last bits; so it only confirms the order.
        values.insert(marker.quat_index, values.pop())
        rotation = track.evaluate_quaternion(frame)
        assert math.dist(values, (rotation.x, rotation.y, rotation.z, rotation.w)) < 1e-6
    return values


def track_values(animation: YcdAnimation, index: int) -> Values:
    """Its value at every frame, or only one if they are all equal."""
    bone = animation.bone_ids[index]
    assert bone.format is not None
    frames = []
    for frame in range(animation.frames):
        block = animation.get_sequence_block(frame)
        assert block is not None
        value = components(block.anim_sequences[index], animation.get_local_frame(frame))
        # fivefury keeps doubles. Many lie halfway between two floats, where rounding their text goes astray.
        frames.append(tuple(array("f", value[: COMPONENTS[bone.format]])))
    return {
        "bone": bone.bone_id,
        "kind": bone.track,
        "frames": frames if len(set(frames)) > 1 else frames[:1],
    }


def animation_values(animation: YcdAnimation) -> Values:
    return {
        "hash": int(animation.hash),
        "frames": animation.frames,
        "seconds": animation.duration,
        "tracks": [track_values(animation, index) for index in range(len(animation.bone_ids))],
    }


def clip_values(clip: YcdClip) -> Values:
    assert isinstance(clip, YcdClipAnimation | YcdClipAnimationList)
    layers = clip.animations if isinstance(clip, YcdClipAnimationList) else [clip]
    return {
        "hash": int(clip.hash),
        "name": clip.short_name,
        "layers": [
            [int(layer.animation.hash), [layer.start_time, layer.end_time, layer.rate]]
            for layer in layers
            if layer.animation
        ],
    }


def by_hash(item: YcdClip | YcdAnimation) -> int:
    return int(item.hash)


def ycd_values(path: Path) -> Values:
    dictionary = read_ycd(path)
    return {
        "clips": [clip_values(clip) for clip in sorted(dictionary.clips, key=by_hash)],
        "animations": [
            animation_values(animation) for animation in sorted(dictionary.animations, key=by_hash)
        ],
    }


def gxt2_values(path: Path) -> dict[int, str]:
    return read_gxt2(path).to_dict()


def archive_files(archive: RpfArchive, prefix: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each file's path, with its length and CRC-32 once extracted."""
    for entry in archive.iter_entries():
        assert isinstance(entry, RpfFileEntry)
        if entry.path.endswith(".rpf") and (inner := archive.load_nested_archive(entry)):
            yield from archive_files(inner, f"{prefix}{entry.path}/")
        else:
            read = (
                archive.read_entry_bytes
                if isinstance(entry, RpfBinaryFileEntry)
                else archive.read_entry_standalone
            )
            content = read(entry)
            yield prefix + entry.path, (len(content), zlib.crc32(content))


def rpf_values(path: Path) -> Values:
    return dict(archive_files(RpfArchive.from_bytes(path.read_bytes()), ""))


READERS: dict[str, Callable[[Path], object]] = {".ycd": ycd_values, ".gxt2": gxt2_values, ".rpf": rpf_values}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path: Path = parser.parse_args().file
    print(json.dumps(READERS[path.suffix.lower()](path)))


if __name__ == "__main__":
    main()
