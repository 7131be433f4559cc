"""Keys a scene in Blender, exports it in several ways, and records what Blender itself evaluates.

blender --background --factory-startup --python-exit-code 1 --python key_scene.py -- FOLDER
"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy

FIRST, CUT, LAST = 1, 49, 97
FOLDER = Path(sys.argv[sys.argv.index("--") + 1])
Triple = tuple[float, float, float]


def add(name: str, data: Any = None, parent: Any = None) -> Any:
    thing = bpy.data.objects.new(name, data)
    thing.parent = parent
    bpy.context.scene.collection.objects.link(thing)
    return thing


def key(owner: Any, path: str, values: dict[int, Triple]) -> None:
    for frame, value in values.items():
        setattr(owner, path, value)
        owner.keyframe_insert(path, frame=frame)


def degrees(x: float, y: float, z: float) -> Triple:
    return math.radians(x), math.radians(y), math.radians(z)


def box(name: str, size: Triple, location: Triple) -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=location, scale=size)
    bpy.context.object.name = name
    return bpy.context.object


def checks() -> Any:
    image = bpy.data.images.new("red checks", 64, 64)
    tiles = ((x // 8 + y // 8) % 2 for y in range(64) for x in range(64))
    image.pixels = [part for tile in tiles for part in (1.0, tile, tile, 1.0)]
    material = bpy.data.materials.new("checks")
    material.use_nodes = True
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
    return material


def make_actor() -> tuple[Any, Any]:
    """In centimetres under a scaled armature, as bought characters often are."""
    rig = add("hero", bpy.data.armatures.new("hero"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    parent = None
    for name, head, tail in [
        ("Root", (0, 0, 0), (0, 0, 90)),
        ("Spine", (0, 0, 90), (0, 5, 150)),
        ("Head", (0, 5, 150), (10, 5, 180)),
    ]:
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail, bone.parent = head, tail, parent
        parent = bone
    bpy.ops.object.mode_set(mode="OBJECT")

    body = box("body", (50, 30, 160), (0, 0, 80))
    body.data.materials.append(checks())
    for name, is_upper in [("Root", False), ("Spine", True)]:
        corners = [vertex.index for vertex in body.data.vertices if (vertex.co.z > 0) == is_upper]
        body.vertex_groups.new(name=name).add(corners, 1.0, "REPLACE")
    body.modifiers.new("skin", "ARMATURE").object = rig
    body.parent = rig
    hat = box("hat", (30, 20, 30), (0, 0, 0))
    hat.parent, hat.parent_type, hat.parent_bone = rig, "BONE", "Head"

    rig.scale = (0.01, 0.01, 0.01)
    key(rig, "location", {FIRST: (-1, 0, 0), LAST: (2, 1, 0)})
    key(rig, "rotation_euler", {FIRST: degrees(0, 0, 10), LAST: degrees(0, 0, 80)})
    spine = rig.pose.bones["Spine"]
    spine.rotation_mode = "XYZ"
    key(spine, "rotation_euler", {FIRST: degrees(0, 0, 0), 40: degrees(35, 10, 0), LAST: degrees(-15, 0, 20)})
    key(rig.pose.bones["Root"], "location", {FIRST: (0, 0, 0), 60: (0, 25, 0), LAST: (10, 0, 0)})
    return rig, body


def make_camera(subject: Any) -> Any:
    """It rides a crane, tracks its subject by a constraint that is then baked, and jumps once."""
    crane = add("crane")
    key(crane, "rotation_euler", {FIRST: degrees(0, 0, 0), LAST: degrees(0, 0, 40)})
    camera = add("camera", bpy.data.cameras.new("camera"), crane)
    camera.data.lens = 35
    bpy.context.scene.camera = camera
    key(camera, "location", {FIRST: (0, -9, 3), CUT - 1: (1, -7, 2.5), CUT: (7, 2, 1.5), LAST: (6, 4, 3)})
    camera.constraints.new("TRACK_TO").target = subject
    bpy.ops.object.select_all(action="DESELECT")
    camera.select_set(True)
    bpy.context.view_layer.objects.active = camera
    bpy.ops.nla.bake(
        frame_start=FIRST, frame_end=LAST, visual_keying=True, clear_constraints=True, bake_types={"OBJECT"}
    )
    return camera


def columns(matrix: Any) -> list[list[float]]:
    return [list(column)[:3] for column in matrix.col]


def corners(thing: Any) -> list[list[float]]:
    posed = thing.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return [list(posed.matrix_world @ vertex.co) for vertex in posed.data.vertices]


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.frame_start, scene.frame_end = FIRST, LAST
    rig, body = make_actor()
    camera = make_camera(rig)
    crate = box("crate", (0.6, 0.6, 0.6), (0, 0, 0))
    key(crate, "location", {FIRST: (2, -1, 0.3), 30: (2, -1, 2), LAST: (-2, 2, 0.3)})
    box("floor", (12, 12, 0.1), (0, 0, -0.05))

    frames = []
    for frame in range(FIRST, LAST + 1):
        scene.frame_set(frame)
        top_right = camera.data.view_frame(scene=scene)[0]
        frames.append(
            {
                "time": frame / scene.render.fps,
                "camera": columns(camera.matrix_world),
                "vertical_fov": math.degrees(2 * math.atan(abs(top_right.y / top_right.z))),
                "bones": {bone.name: columns(rig.matrix_world @ bone.matrix) for bone in rig.pose.bones},
                "corners": {
                    "hero": corners(body) + corners(bpy.data.objects["hat"]),
                    "crate": corners(crate),
                },
            }
        )
    (FOLDER / "evaluated.json").write_text(json.dumps({"cut": CUT / scene.render.fps, "frames": frames}))

    scene.frame_set(FIRST)
    ways: dict[str, dict[str, Any]] = {
        "usual.glb": {},
        "in parts.gltf": {"export_format": "GLTF_SEPARATE", "export_image_format": "JPEG"},
        "merged.gltf": {"export_format": "GLTF_EMBEDDED", "export_nla_strips": False},
        "unsampled.glb": {"export_force_sampling": False},
    }
    for name, options in ways.items():
        bpy.ops.export_scene.gltf(filepath=str(FOLDER / name), export_cameras=True, **options)


main()
