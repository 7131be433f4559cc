"""Has fivefury, an independent writer, put some small cutscenes of GTA V into a folder."""

# fivefury adds most methods of CutScene at run time, where mypy cannot see them.
# mypy: disable-error-code="attr-defined"

import argparse
from pathlib import Path

import fivefury as ff
from fivefury import Quaternion, Vector3

AHEAD = Quaternion(0, 0, 0, 1)
LEFT = Quaternion(0, 0, 0.5**0.5, 0.5**0.5)
SECONDS = 6.0
HEAD_BONE = 31086


def along_x(y: float, z: float = 0) -> dict[float, Vector3]:
    """One metre a second, from 0."""
    return {0: Vector3(0, y, z), SECONDS: Vector3(SECONDS, y, z)}


def add_cast(project: ff.CutsceneProject) -> None:
    scene = project.scene
    guard = scene.ped("guard", model_name="cs_Guard", cutscene_name="first_guard")
    project.animate(guard, mover_position=along_x(0), mover_rotation=AHEAD)
    scene.set_variation(1, guard, component=3, drawable=2, texture=1)

    twin = scene.ped("twin", model_name="cs_guard")
    project.animate(
        twin,
        clip="cs_guard^1",
        mover_position=along_x(2),
        mover_rotation=LEFT,
        bones={HEAD_BONE: ff.YcdCutsceneBoneAnimation(rotation=LEFT)},
        facial=ff.YcdFacialTrackSet(controls={7: 0.5}),
    )

    crate = scene.prop("prop_crate", type_file="crates", handle="loot")
    project.animate(crate, start=2.5, position=Vector3(0, 3, 1), rotation=AHEAD)

    van = scene.vehicle("van", type_file="vans")
    project.animate(van, clip="getaway", mover_position=along_x(9), mover_rotation=AHEAD)
    scene.set_variation(0, van, ff.CutVehicleVariationPayload(van.object_id, 1, 2, 3, 4, dirt_level=7))


def add_setting(scene: ff.CutScene) -> None:
    door = scene.object("hidden_object", name="door", fields={"vPosition": Vector3(7, 8, 9), "fRadius": 2.0})
    scene.hide_objects(0, door)
    scene.show_objects(4, door)

    corners = [Vector3(0, 0, 0), Vector3(4, 0, 0), Vector3(4, 2, 0), Vector3(0, 2, 0)]
    bounds = scene.object("blocking_bounds", name="yard", fields={"vCorners": corners, "fHeight": 3.0})
    scene.install_blocking_bounds(1, bounds)
    scene.remove_blocking_bounds(3, bounds)

    values = {
        "vPosition": Vector3(1, 0, 3),
        "vColour": Vector3(1, 0.5, 0),
        "fIntensity": 4.0,
        "fFallOff": 9.0,
    }
    lamp = scene.light("lamp", fields={**values, "iLightType": 1})
    scene.set_light(1, lamp)
    scene.clear_light(2, lamp)


def write_project(folder: Path) -> None:
    """Three sections, by the route that makes most decisions by itself."""
    project = ff.CutsceneProject.create(
        "heist", duration=SECONDS, offset=Vector3(100, 200, 10), rotation=90, camera_cuts=[2.0, 4.0]
    )
    camera = project.camera(
        position=along_x(-5, 2), rotation=AHEAD, field_of_view={0: 30.0, SECONDS: 60.0}, far_clip=300
    )
    project.camera_cut(camera, start=3.0, name="close")
    add_cast(project)

    scene = project.scene
    add_setting(scene)
    cues = [
        ff.CutSubtitleCue("HST_1", "~z~Mind the step.", 1, 1.5),
        ff.CutSubtitleCue("HST_2", "Après toi.", 3.5, 2),
    ]
    scene.install_subtitles("hstaud", cues).save_gxt2(folder / "hstaud.gxt2")

    audio = scene.audio("heist_track", fields={"fOffset": 0.25})
    scene.load_audio(0, "heist_track", target=audio)
    scene.play_audio(0.5, audio, "heist_track")
    scene.stop_audio(5, audio, "heist_track")

    fade = scene.fade("fade")
    scene.fade_in(0, fade, ff.CutScreenFadePayload(1.0))
    scene.fade_out(4, fade, ff.CutScreenFadePayload(2.0, 0xFFFF0000))
    scene.enable_dof(2, camera)
    project.build().save(folder)
    project.build(cut_name="renamed.cut").save(folder)


def write_by_hand(folder: Path, scene: ff.CutScene) -> None:
    """Every event is spelled out, and the clips come from a builder of their own."""
    name = str(scene.scene_name)
    assets, animations = scene.asset_manager(), scene.animation_manager()
    camera = scene.camera()
    walker = scene.ped("cs_walker", model_name="cs_walker")
    scene.load_scene(0, ff.CutLoadScenePayload(name), target=assets)
    scene.load_models(0, [walker.object_id], target=assets)
    scene.load_anim_dict(0, "dict", target=animations)
    for animated in camera, walker:
        scene.set_anim(0, animated, target=animations)
    shot = ff.CutCameraCutPayload("wide", Vector3(0, -5, 2), near_draw_distance=0.2, far_draw_distance=80)
    scene.camera_cut(0, camera, shot)

    builder = scene.animation_builder()
    builder.camera(position=along_x(-5, 2), rotation=AHEAD, field_of_view=40.0)
    builder.ped("cs_walker", mover_position=along_x(0), mover_rotation=AHEAD)
    builder.save(folder)
    ff.scene_to_cut(scene).save(str(folder / f"{name}.cut"))


def plain(name: str, settings: ff.CutSceneSettings | None = None) -> ff.CutScene:
    return ff.CutScene.create(scene_name=name, duration=SECONDS, offset=Vector3(0, 0, 50), settings=settings)


def write_sectionings(folder: Path) -> None:
    whole = plain("whole", ff.CutSceneSettings(fade_in_cutscene=True, fade_out_cutscene=True))
    sliced = plain("sliced", ff.CutSceneSettings(sectioning=ff.CutSectioningMode.DURATION))
    sliced.section_by_time_slice_duration, sliced.camera_cut_list = 2.5, [1.2]
    split = plain("split")
    split.section_split_list = [1.5, 3.5]
    unsectioned = plain("unsectioned", ff.CutSceneSettings(sectioning=ff.CutSectioningMode.NONE))
    unsectioned.camera_cut_list = [2.0]
    late = plain("late")
    late.range_start, late.range_end, late.camera_cut_list = 30, 210, [3.0]
    for scene in whole, sliced, split, unsectioned, late:
        write_by_hand(folder, scene)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    write_project(folder)
    write_sectionings(folder)


if __name__ == "__main__":
    main()
