"""Imports a glTF file into Blender, runs the manual's script, and writes what is where at some frames."""

import json
import sys
from pathlib import Path
from typing import Any

import bpy

MOST_VERTICES = 40


def wearer(thing: Any) -> int | None:
    """The id of the nearest actor that an object is or hangs from."""
    while thing and "id" not in thing.get("cutscene", {}):
        thing = thing.parent
    return thing["cutscene"]["id"] if thing else None


def look() -> dict[str, Any]:
    graph = bpy.context.evaluated_depsgraph_get()
    camera = bpy.context.scene.camera.evaluated_get(graph)
    bones, vertices = [], []
    for thing in bpy.context.scene.objects:
        actor, posed = wearer(thing), thing.evaluated_get(graph)
        if actor is not None and thing.type == "ARMATURE":
            bones += [(actor, it.name, (posed.matrix_world @ it.head)[:]) for it in posed.pose.bones]
        if actor is not None and thing.type == "MESH":
            some = posed.data.vertices[:][:: len(posed.data.vertices) // MOST_VERTICES + 1]
            vertices += [(actor, (posed.matrix_world @ it.co)[:]) for it in some]
    _, up, back, eye = (column[:3] for column in camera.matrix_world.col)
    return {
        "eye": eye,
        "back": back,
        "up": up,
        "fov": camera.data.angle_y,
        "bones": bones,
        "vertices": vertices,
    }


def main() -> None:
    folder, rate, *frames = sys.argv[sys.argv.index("--") + 1 :]
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = int(rate)
    # With the default shading, Debian 12's importer fails on any mesh: it uses a name that NumPy has dropped.
    bpy.ops.import_scene.gltf(filepath=str(Path(folder, "scene.glb")), import_shading="SMOOTH")
    bpy.utils.execfile(str(Path(folder, "manual.py")))
    looks = []
    for frame in frames:
        bpy.context.scene.frame_set(int(frame))
        looks.append(look())
    Path(folder, "looks.json").write_text(json.dumps(looks))


main()
