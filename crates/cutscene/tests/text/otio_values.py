"""Prints, as JSON, what OpenTimelineIO finds in a file."""

import importlib
import json
import sys
from typing import Any

otio = importlib.import_module("opentimelineio")


def placed(name: str, span: Any) -> list[Any]:
    return [name, span.start_time.to_seconds(), span.duration.to_seconds()]


def main() -> None:
    timeline = otio.adapters.read_from_file(sys.argv[1])
    tracks = {
        f"{track.name} ({track.kind})": [
            placed(clip.name, clip.range_in_parent()) for clip in track.find_clips()
        ]
        for track in timeline.tracks
    }
    values = {
        "name": timeline.name,
        "duration": timeline.duration().to_seconds(),
        "tracks": tracks,
        "markers": [placed(it.name, it.marked_range) for it in timeline.tracks.markers],
    }
    print(json.dumps(values))


if __name__ == "__main__":
    main()
