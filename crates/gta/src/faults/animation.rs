//! Animations that are not there, or that do not survive packing.

use super::{fault, limits};
use glam::Vec3;
use gta_files::Game;
use gta_files::ifp::{Animation, Package};
use scene::{Finding, Severity, Time};

/// Packed to 16 bits, a position cannot be larger along any axis.
const PACKED_REACH: f32 = 32.0;
/// The share of a name's characters that a suggestion must have right.
const NEAR: f64 = 0.6;
const MOST_SUGGESTIONS: usize = 3;

pub fn absent_animation(model: &str, name: &str, package: &Package, file: &str) -> Finding {
    let lacks = format!("{file} has no animation {name}");
    let (hint, advice) = suggest(name, Some(package), file);
    let message = format!("{lacks}{hint}, so {model} stands still at the offset");
    fault("missing-animation", Severity::Warning, name, message, advice)
}

pub fn row_without_animation(model: &str, package: Option<&Package>, file: &str) -> Finding {
    let (hint, advice) = suggest(model, package, file);
    let message = format!("this row gives {model} no animation{hint}, so it never appears");
    fault("missing-animation", Severity::Warning, model, message, advice)
}

/// An aside for the message, and the advice.
fn suggest(name: &str, package: Option<&Package>, file: &str) -> (String, String) {
    let names = package.iter().flat_map(|it| &it.animations).map(|it| it.name.trim().to_lowercase());
    let scored =
        names.map(|other| (strsim::normalized_damerau_levenshtein(clipped(name), clipped(&other)), other));
    let mut near: Vec<_> = scored.filter(|&(likeness, _)| likeness >= NEAR).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<_> = near.into_iter().take(MOST_SUGGESTIONS).map(|(_, name)| name).collect();
    match near.first() {
        Some(best) => (
            format!(" (nearest: {})", near.join(", ")),
            format!("name {best} instead, or add the animation to {file}"),
        ),
        None => (String::new(), format!("name an animation that {file} has, or add this one to it")),
    }
}

/// The comparison is quadratic, and a file may hold a name of any length.
fn clipped(name: &str) -> &str {
    name.char_indices().nth(64).map_or(name, |(end, _)| &name[..end])
}

/// For an animation that the game packs to 16 bits. Times are on the cutscene's clock.
pub fn packing_faults(animation: &Animation, game: Game) -> impl Iterator<Item = Finding> + use<> {
    let name = animation.name.trim().to_lowercase();
    let placed = animation.tracks.iter().filter(|track| track.has_position).flat_map(|track| &track.keys);
    let reaches = placed.map(|key| (key.time, Vec3::from(key.position).abs().max_element()));
    let beyond = reaches.filter(|&(_, reach)| reach > PACKED_REACH);
    let overflow = beyond.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).map(|(time, reach)| {
        let message = format!(
            "{name} reaches {reach:.2} m where {game} packs positions into ±{PACKED_REACH} m, so the object jumps to the far side of the scene"
        );
        let advice = match game {
            Game::SanAndreas => format!("name {name} in the .cut file's uncompress section"),
            _ => format!("name {name} with opcode 0569 before the load"),
        };
        let mut finding = fault("position-overflow", Severity::Warning, &name, message, advice + ", or move the offset nearer");
        finding.time = Some(Time::from_seconds(time.into()));
        finding
    });
    let length =
        animation.tracks.iter().flat_map(|track| &track.keys).map(|key| key.time).fold(0.0, f32::max);
    overflow.into_iter().chain(limits::PACKED_SECONDS.check(game, &name, length.ceil() as usize))
}
