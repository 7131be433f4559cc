"""Prints as JSON what rwfury, an independent reader, finds of the scene `mine` in an archive."""

import json
import sys

from rwfury import Ifp, Img


def main() -> None:
    archive = Img.from_file(sys.argv[1])
    animation = Ifp.from_bytes(archive.read("mine.ifp")).to_generic_animations()[0]
    root = animation.tracks[0]
    found = {
        "entries": len(archive.entries),
        "moved": sorted(set(archive.read("old1.ifp"))),
        "animation": animation.name,
        "bones": [[track.name, track.bone_id] for track in animation.tracks],
        "times": root.times,
        "end": [round(number, 3) for number in (root.translations or [])[-3:]],
        "turn": [round(number, 3) for number in root.rotations[-4:]],
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main()
