"""Has fivefury write what the corpus lacks: every kind of channel, several blocks, a list clip, inner archives."""

import argparse
import math
import random
import struct
import zlib
from pathlib import Path

from fivefury.gxt2 import Gxt2
from fivefury.metahash import MetaHash
from fivefury.rpf import create_rpf
from fivefury.vector import Quaternion, Vector3
from fivefury.ycd import (
    Ycd,
    YcdChannelEncoding,
    YcdChannelEncodingPolicy,
    YcdChannelType,
    YcdClipAnimationEntry,
    YcdClipAnimationList,
    YcdClipType,
    YcdCutsceneBuilder,
    read_ycd,
)
from fivefury.ycd.sequence_channels import (
    YcdAnimChannel,
    YcdIndirectQuantizeFloatChannel,
    YcdLinearFloatChannel,
    YcdQuantizeFloatChannel,
)

FRAMES = 751
BONE_ROTATION = 1
STEP, BIAS = 0.001, -2.0
# More than an archive's 24-bit size field can state.
OVERSIZE = 17 << 20


def packed_position(frames: range) -> list[YcdAnimChannel]:
    """The builder stores these as raw floats, so the three packed kinds are put in by hand."""
    numbers = [round(2000 + 1500 * math.sin(frame / 17)) + 400 * (frame // 100 % 2) for frame in frames]
    values = [BIAS + STEP * number for number in numbers]
    table = [BIAS + STEP * number for number in (0, 7, 300, 1023, 512)]
    return [
        YcdQuantizeFloatChannel(
            YcdChannelType.QUANTIZE_FLOAT,
            channel_index=0,
            value_bits=13,
            quantum=STEP,
            offset=BIAS,
            values=values,
        ),
        YcdLinearFloatChannel(
            YcdChannelType.LINEAR_FLOAT, channel_index=1, quantum=STEP, offset=BIAS, values=values
        ),
        YcdIndirectQuantizeFloatChannel(
            YcdChannelType.INDIRECT_QUANTIZE_FLOAT,
            channel_index=2,
            frame_bits=3,
            value_bits=10,
            quantum=STEP,
            offset=BIAS,
            values=table,
            frames=[frame % len(table) for frame in frames],
        ),
    ]


def leaning_to(axis: int, frame: int) -> Quaternion:
    components = [0.3 * math.sin(frame / 40), -0.2, 0.1]
    components.insert(axis, math.sqrt(1 - math.hypot(*components) ** 2))
    return Quaternion(*components)


def clip_dictionary() -> Ycd:
    builder = YcdCutsceneBuilder("sample", duration=(FRAMES - 1) / 30)
    path = [Vector3(math.sin(frame / 9), frame / 100, frame % 2) for frame in range(FRAMES)]
    turn = [Quaternion(0, 0, math.sin(frame / 100), math.cos(frame / 100)) for frame in range(FRAMES)]
    builder.camera(position=path, rotation=turn, field_of_view=[40 + frame / 100 for frame in range(FRAMES)])
    builder.prop("crate", position=Vector3(1, 2, 3), rotation=Quaternion(0.6, 0, 0, 0.8), mover_position=path)
    # The largest component is the one that gets left out. The others are stored raw: from quantised ones
    # fivefury takes the root before it rounds them and we after, which can change the root's last bit.
    raw = YcdChannelEncodingPolicy(YcdChannelEncoding.RAW_FLOAT)
    for axis in range(4):
        rotations = [leaning_to(axis, frame) for frame in range(FRAMES)]
        builder.track("crate", track=BONE_ROTATION, bone_id=10 + axis, samples=rotations, channel_policy=raw)
    dictionary = builder.build_section(0)

    camera = next(animation for animation in dictionary.animations if animation.has_camera_animation)
    for index, block in enumerate(camera.sequences):
        first = index * camera.sequence_frame_limit
        block.anim_sequences[0].channels = packed_position(range(first, first + block.num_frames))
        block.chunk_size = 64
    layers = [
        YcdClipAnimationEntry(1.0 + index, 9.0, 0.5, animation.hash, animation)
        for index, animation in enumerate(dictionary.animations)
    ]
    dictionary.clips.append(
        YcdClipAnimationList(
            MetaHash("both"),
            "both.clip",
            "both",
            YcdClipType.ANIMATION_LIST,
            total_duration=16,
            animations=layers,
        )
    )
    return dictionary


def channel_kinds(dictionary: Ycd) -> set[YcdChannelType]:
    return {
        channel.channel_type
        for animation in dictionary.animations
        for block in animation.sequences
        for track in block.anim_sequences
        for channel in track.channels
    }


def archive(clips: bytes, text: bytes) -> bytes:
    noise = zlib.compress(random.Random(1).randbytes(OVERSIZE), level=0, wbits=-zlib.MAX_WBITS)
    outer = create_rpf()
    outer.file("text/packed.gxt2", text, compress_binary=True)
    outer.file("text/plain.gxt2", text)
    outer.file("large.ytd", b"RSC7" + struct.pack("<3I", 13, 0x0000_003F, 0xD000_0000) + noise)
    _, inner = outer.nested_archive("anim/inner.rpf")
    inner.file("scenes/sample-0.ycd", clips)
    return outer.to_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    clips = clip_dictionary().to_bytes()
    missing = set(YcdChannelType) - channel_kinds(read_ycd(clips))
    assert not missing, missing
    text = Gxt2.from_mapping({"greeting": "~z~Grüß dich", "farewell": "さようなら", "silence": ""}).to_bytes()
    (folder / "sample.ycd").write_bytes(clips)
    (folder / "sample.gxt2").write_bytes(text)
    (folder / "sample.rpf").write_bytes(archive(clips, text))


if __name__ == "__main__":
    main()
