//! Which of a clump's geometries are drawn, and on which frames.

use glam::Affine3A;
use gta_files::dff::{Clump, Geometry};
use std::collections::BTreeSet;
use std::f32::consts::PI;

#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub geometry: &'a Geometry,
    pub frame: usize,
    /// From the geometry's space to the frame's.
    pub offset: Affine3A,
}

pub(super) fn has_wheel_dummies(clump: &Clump) -> bool {
    clump.frames.iter().any(|frame| is_wheel_dummy(&plain(&frame.name)))
}

/// The intact model, as it is seen from close by.
pub(super) fn drawn(clump: &Clump, is_vehicle: bool) -> Vec<Part<'_>> {
    let names: Vec<String> = clump.frames.iter().map(|frame| plain(&frame.name)).collect();
    let visible = clump.atomics.iter().filter(|atomic| atomic.visible).map(|atomic| Part {
        geometry: &clump.geometries[atomic.geometry],
        frame: atomic.frame,
        offset: Affine3A::IDENTITY,
    });
    let has_levels = names.iter().any(|name| name.ends_with("_l0"));
    let (spare, mut parts): (Vec<Part>, Vec<Part>) =
        visible.partition(|part| is_spare(&names[part.frame], is_vehicle, has_levels));
    if parts.is_empty() {
        // Then the suffix is just part of its name: it may well be a dam.
        return spare;
    }
    if has_wheel_dummies(clump) {
        fit_wheels(clump, &names, &mut parts);
    }
    parts
}

/// A vehicle has one wheel, modelled for its right side, which the game copies to each bare dummy.
fn fit_wheels(clump: &Clump, names: &[String], parts: &mut Vec<Part>) {
    let Some(index) = parts.iter().position(|part| names[part.frame] == "wheel") else { return };
    let wheel = parts.remove(index);
    let fitted: BTreeSet<usize> =
        parts.iter().flat_map(|part| [Some(part.frame), clump.frames[part.frame].parent]).flatten().collect();
    for (frame, name) in names.iter().enumerate() {
        if is_wheel_dummy(name) && !fitted.contains(&frame) {
            let turn = if name.starts_with("wheel_l") { PI } else { 0.0 };
            parts.push(Part { frame, offset: Affine3A::from_rotation_z(turn), ..wheel });
        }
    }
}

fn plain(name: &str) -> String {
    name.trim().to_ascii_lowercase()
}

/// As in `wheel_lf_dummy`: left or right, then front, middle or back.
fn is_wheel_dummy(name: &str) -> bool {
    let place = name.strip_prefix("wheel_").and_then(|name| name.strip_suffix("_dummy"));
    matches!(place.map(str::as_bytes), Some([b'l' | b'r', b'f' | b'm' | b'b']))
}

/// Whether it replaces another part, when that is damaged or far away.
fn is_spare(name: &str, is_vehicle: bool, has_levels: bool) -> bool {
    // A vehicle's parts can have two suffixes, as in `bonnet_lo_ok`.
    let mut suffixes = name.rsplit('_').take(name.matches('_').count().min(if is_vehicle { 2 } else { 1 }));
    suffixes
        .any(|suffix| matches!(suffix, "dam" | "vlo" | "lo") || has_levels && matches!(suffix, "l1" | "l2"))
}
