"""Prints as JSON each animation's bones, and how far each moves in all, as rwfury reads them."""

import json
import sys
from pathlib import Path

from rwfury import Ifp


def travel(places: list[float] | None) -> list[float] | None:
    return [last - first for first, last in zip(places[:3], places[-3:])] if places else None


def main() -> None:
    animations = Ifp.from_bytes(Path(sys.argv[1]).read_bytes()).to_generic_animations()
    found = {it.name: [(track.name, travel(track.translations)) for track in it.tracks] for it in animations}
    print(json.dumps(found))


main()
