//! Timelines written for GTA III, Vice City and San Andreas, and played again from those files.

mod camera;
mod cast;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod install;
mod text;

use common::{at, worst};
use cutscene::gta::Game;
use cutscene::gta::export::{Fitting, write};
use cutscene::{Curve, Export, Options, Severity, Time, Timeline, Vec3};
use std::sync::Arc;
use tempfile::TempDir;

const GAMES: [Game; 3] = [Game::SanAndreas, Game::ViceCity, Game::Iii];

struct Written {
    export: Export,
    folder: TempDir,
    played: Arc<Timeline>,
    /// What the script of III or Vice City is told to add to all that is played.
    offset: Vec3,
}

impl Written {
    /// The files must pass the check with no error, and no warning of a limit, a key or a label.
    fn new(timeline: &Timeline, game: Game) -> Written {
        let export = write(timeline, game, "mine", &Fitting::default()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in &export.files {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        let (main, options) = (folder.path().join(&export.files[0].0), options(None, Some(game), Vec::new()));
        let faults = cutscene::check::check(&main, &options, &Default::default()).unwrap().faults;
        let serious = Vec::from_iter(faults.iter().map(|fault| &fault.finding).filter(|it| {
            let is_ours =
                ["limit-exceeded", "camera-keys", "position-overflow", "missing-text"].contains(&it.code);
            it.severity == Severity::Error || (it.severity == Severity::Warning && is_ours)
        }));
        assert!(serious.is_empty(), "{serious:#?}");
        let told = export
            .losses
            .iter()
            .find(|loss| loss.code == "offset")
            .and_then(|it| it.message.split_once("0244 "));
        let numbers =
            told.map(|(_, numbers)| Vec::from_iter(numbers.split(' ').map(|it| it.parse().unwrap())));
        let offset = numbers.map_or(Vec3::ZERO, |numbers| Vec3::from_slice(&numbers));
        Written { played: cutscene::timeline(&main, &options).unwrap(), export, folder, offset }
    }

    fn loss(&self, code: &str) -> Option<&str> {
        self.export.losses.iter().find(|loss| loss.code == code).map(|loss| &*loss.message)
    }

    fn file(&self, name: &str) -> &[u8] {
        &self.export.files.iter().find(|file| file.0 == name).unwrap().1
    }

    /// The farthest that the eye or the target is from the original's at these times, in metres.
    fn camera_error(&self, original: &Timeline, times: impl Iterator<Item = Time>) -> f32 {
        let (start, metre) = (original.cinematic().start, original.stage.metre());
        let errors = times.flat_map(|time| {
            let (wanted, played) =
                (original.camera.at(start + (time - Time::ZERO)), self.played.camera.at(time));
            let miss = |wanted: Vec3, played: Vec3| (wanted / metre).distance(played + self.offset);
            [miss(wanted.eye, played.eye), miss(wanted.target, played.target)]
        });
        worst(errors)
    }

    /// The farthest that a written bone is from the original's of its name in any frame, and how many were compared.
    fn bone_error(&self, original: &Timeline) -> (f32, usize) {
        let mut errors = Vec::new();
        for time in frames(original.end) {
            let played = self.played.actors(time);
            for actor in original.actors(time) {
                let index = actor.id as usize - 1;
                let [wanted, own] = [original, &self.played].map(|it| &it.performers[index].model.bones);
                for (bone, place) in own.iter().zip(&played[index].pose.as_ref().unwrap().bones).skip(1) {
                    let Some(same) = wanted.iter().position(|it| it.name == bone.name) else { continue };
                    let wanted = Vec3::from(actor.pose.as_ref().unwrap().bones[same].translation);
                    errors.push(wanted.distance(Vec3::from(place.translation) + self.offset));
                }
            }
        }
        (worst(errors.iter().copied()), errors.len())
    }
}

fn frames(end: Time) -> impl Iterator<Item = Time> {
    (0..).map(|frame| at(f64::from(frame) / 30.0)).take_while(move |&time| time < end)
}

fn ticks(end: Time) -> impl Iterator<Item = Time> {
    (0..).map(Time::from_millis).take_while(move |&time| time < end)
}

/// A camera that stands ten metres south of the origin, and looks at that.
fn still(seconds: f64) -> Timeline {
    let mut timeline = Timeline::default();
    timeline.end = at(seconds);
    (timeline.camera.eye, timeline.camera.target) =
        (Curve::constant(Vec3::Y * -10.0), Curve::constant(Vec3::ZERO));
    timeline
}

fn options(scene: Option<&str>, game: Option<Game>, data: Vec<std::path::PathBuf>) -> Options {
    let mut options = Options::default();
    (options.scene, options.game, options.data) = (scene.map(String::from), game, data);
    options
}
