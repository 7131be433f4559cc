//! Asks a scene all that a command may ask of it.

use scene::{Frame, Player, Scene};

pub const VIEWER: Player = Player(0);

pub fn question(scene: &dyn Scene) {
    assert_finite(&scene.frame(VIEWER));
    _ = (scene.facts(VIEWER), scene.findings(), scene.audit());
    _ = (scene.activity(), scene.signature(), scene.doubt());
}

pub fn assert_finite(Frame { camera, actors, effects, .. }: &Frame) {
    let lens = [camera.vertical_fov, camera.near, camera.far].into();
    assert!([camera.eye, camera.target, camera.up, lens].iter().all(|it| it.is_finite()), "{camera:?}");
    for actor in actors {
        let mut bones = actor.pose.iter().flat_map(|pose| &pose.bones);
        let is_placed = actor.position.is_finite() && actor.facing.is_finite();
        assert!(is_placed && bones.all(|bone| bone.is_finite()), "{actor:?}");
    }
    assert!(effects.iter().all(|effect| effect.position.is_finite()), "{effects:?}");
}
