//! Shots, to and from a camera's curves.

use super::easing::Easing;
use super::fault::{Outcome, in_order, require};
use super::forms::Given;
use super::stored::has_unknown;
use glam::Vec3;
use scene::{Blendable, CameraPath, Curve, Ease, Key, Time};
use std::collections::BTreeMap;
use std::time::Duration;

mirror! {
    /// What holds for all shots, and the camera as curves.
    CameraForm "Camera" for CameraPath = CameraPath::default();
    required {}
    optional {
        /// Whether `fov` is the vertical angle, and not the horizontal one.
        fov_is_vertical: bool,
        /// The width over the height of the picture that it was made for; 16:9 if absent.
        aspect: f32,
        /// The curves are read at the latest whole multiple of this.
        tick: Duration,
        /// Nothing nearer is drawn; 0.1 if absent.
        near: Curve<f32>,
        /// Nothing farther is drawn; 1000 if absent.
        far: Curve<f32>,
        /// Only if no shot has a view.
        eye: Curve<Vec3>,
        /// Only if no shot has a view.
        target: Curve<Vec3>,
        /// Only if no shot has a view.
        fov: Curve<f32>,
        /// Roughly the top of the picture; +Z if absent.
        up: Curve<Vec3>,
        /// Leans `up` about the world's Y axis, as GTA does.
        roll: Curve<f32>,
        /// What the author wrote for the field of view, where that is not the angle itself.
        authored_fov: Curve<f32>,
        /// The bottom of the band that the view is centred in, as a share of the picture's height.
        band_bottom: Curve<f32>,
        /// Its top.
        band_top: Curve<f32>,
    }
}

record! {
    /// It lasts until the next one. What it does not state stays as the one before left it.
    ShotForm "Shot" for Shot;
    required {}
    optional {
        name: Option<String>,
        start: Time,
        /// Where the camera stands.
        eye: Option<Vec3>,
        /// What it looks at.
        target: Option<Vec3>,
        /// The field of view, in degrees.
        fov: Option<f32>,
        /// Short for a single key.
        r#move: Option<Move>,
        #[schemars(extend("x-sorted-by" = ["time"]))]
        keys: Vec<ShotKey>,
        /// Whether it only names an instant, and is no cut.
        seamless: bool,
    }
}

record! {
    /// Where the camera goes from the start of its shot.
    MoveForm "Move" for Move;
    required {}
    optional {
        eye: Option<Vec3>,
        target: Option<Vec3>,
        fov: Option<f32>,
        /// The whole shot if absent.
        duration: Option<Duration>,
        ease: Easing,
    }
}

record! {
    /// The view at a time within its shot. What it does not state is as at the key before.
    ShotKeyForm "ShotKey" for ShotKey;
    required { time: Time, }
    optional { eye: Option<Vec3>, target: Option<Vec3>, fov: Option<f32>, ease: Easing, }
}

#[derive(Clone, Copy)]
struct View {
    eye: Vec3,
    target: Vec3,
    fov: f32,
}

const FIRST_VIEW: View = View { eye: Vec3::new(0.0, -8.0, 3.0), target: Vec3::Z, fov: 70.0 };

impl Shot {
    /// One that has all the points in view, from the south.
    pub fn overview(points: impl Iterator<Item = Vec3> + Clone, metre: f32) -> Shot {
        let [low, high] = [Vec3::min, Vec3::max].map(|pick| points.clone().reduce(pick).unwrap_or_default());
        let target = low.midpoint(high) + FIRST_VIEW.target * metre;
        let eye = target + (FIRST_VIEW.eye - FIRST_VIEW.target) * (metre + low.distance(high) / 8.0);
        Shot { eye: Some(eye), target: Some(target), ..Shot::default() }
    }

    /// The latest time that it names.
    pub fn end(&self) -> Time {
        let moved = self.start + self.r#move.as_ref().and_then(|it| it.duration).unwrap_or_default();
        self.keys.iter().map(|key| key.time).fold(moved, Time::max)
    }

    fn has_view(&self) -> bool {
        self.eye.or(self.target).is_some()
            || self.fov.is_some()
            || self.r#move.is_some()
            || !self.keys.is_empty()
    }

    /// Its start, and then its move or its keys.
    fn all_keys(&self, next: Option<Time>, end: Time) -> Outcome<Vec<ShotKey>> {
        let (start, limit) = (self.start, next.unwrap_or(Time::NEVER));
        let mut keys = vec![ShotKey {
            time: start,
            eye: self.eye,
            target: self.target,
            fov: self.fov,
            ease: Easing::Hold,
        }];
        if let Some(Move { eye, target, fov, duration, ease }) = self.r#move {
            let time = duration.map_or(next.unwrap_or(end).max(start), |duration| start + duration);
            require(self.keys.is_empty(), "move", "a shot has either a move or keys")?;
            require(
                time <= limit,
                "move.duration",
                format_args!("the next shot starts at {} s", limit.seconds()),
            )?;
            keys.push(ShotKey { time, eye, target, fov, ease });
        }
        for (index, key) in in_order(&self.keys, |key| key.time) {
            let cause = format_args!(
                "{} s is outside its shot, which starts at {} s; times count from the start of the scene",
                key.time.seconds(),
                start.seconds()
            );
            require((start..=limit).contains(&key.time), &format!("keys[{index}].time"), cause)?;
            keys.push(key.clone());
        }
        Ok(keys)
    }
}

/// Gives a camera the shots' cuts and names, and their views if they have any.
pub fn apply(shots: &[Shot], end: Time, camera: &mut CameraPath) -> Outcome {
    let has_views = shots.iter().any(Shot::has_view);
    let is_free = camera.eye.is_empty() && camera.target.is_empty() && camera.fov.is_empty();
    require(is_free || !has_views, "camera", "eye, target and fov are given either here or in the shots")?;
    let (ordered, mut view, mut views) = (in_order(shots, |shot| shot.start), FIRST_VIEW, Vec::new());
    for (rank, &(index, shot)) in ordered.iter().enumerate() {
        camera.cuts.extend((!shot.seamless).then_some(shot.start));
        camera.names.extend(shot.name.clone().map(|name| (shot.start, name)));
        let next = ordered.get(rank + 1).map(|(_, next)| next.start);
        let keys = || {
            require(!shot.seamless || shot.name.is_some(), "seamless", "such a shot needs a name")?;
            let cause = format_args!("another shot starts at {} s too", shot.start.seconds());
            require(!has_views || next != Some(shot.start), "start", cause)?;
            shot.all_keys(next, end)
        };
        for key in keys().map_err(|fault| fault.in_item(index).within("shots"))? {
            let (eye, target) = (key.eye.unwrap_or(view.eye), key.target.unwrap_or(view.target));
            view = View { eye, target, fov: key.fov.unwrap_or(view.fov) };
            views.push((key.time, view, key.ease));
        }
    }
    if has_views {
        (camera.eye, camera.target) = (curve(&views, |view| view.eye), curve(&views, |view| view.target));
        camera.fov = curve(&views, |view| view.fov);
    }
    Ok(())
}

fn curve<T: Blendable>(views: &[(Time, View, Easing)], part: fn(&View) -> T) -> Curve<T> {
    let key = |(index, (time, view, _)): (usize, &(Time, View, Easing))| {
        let ease = views.get(index + 1).map(|(_, next, easing)| easing.between(part(view), part(next)));
        Key { time: *time, value: part(view), ease: ease.unwrap_or(Ease::Hold) }
    };
    views.iter().enumerate().map(key).collect()
}

/// A camera's shots, and what is left of it. They have the views only where they give exactly its curves.
pub fn split(
    camera: &CameraPath,
    end: Time,
    unknown: &BTreeMap<String, String>,
) -> (Given<Vec<Shot>>, CameraPath) {
    let mut rest = camera.clone();
    let (cuts, mut names) = (std::mem::take(&mut rest.cuts), std::mem::take(&mut rest.names));
    let mut bare = Vec::from_iter(cuts.iter().map(|&start| Shot {
        start,
        name: names.remove(&start),
        ..Shot::default()
    }));
    bare.extend(names.into_iter().map(|(start, name)| Shot {
        start,
        name: Some(name),
        seamless: true,
        ..Shot::default()
    }));
    bare.sort_by_key(|shot| shot.start);
    let mut blind = rest.clone();
    (blind.eye, blind.target, blind.fov) = Default::default();
    let is_exact = |shots: &Vec<Shot>| {
        let mut again = blind.clone();
        apply(shots, end, &mut again).is_ok() && again == *camera
    };
    match with_views(bare.clone(), camera, end, unknown).filter(is_exact) {
        Some(shots) => (Given(Some(shots)), blind),
        None => (Given(Some(bare)), rest),
    }
}

fn with_views(
    mut shots: Vec<Shot>,
    camera: &CameraPath,
    end: Time,
    unknown: &BTreeMap<String, String>,
) -> Option<Vec<Shot>> {
    let all = Vec::from_iter(camera.eye.keys().zip(camera.target.keys()).zip(camera.fov.keys()));
    let (mut left, mut fov_before) = (&*all, FIRST_VIEW.fov);
    for index in 0..shots.len() {
        let next = shots.get(index + 1).map(|next| next.start);
        let limit = next.unwrap_or(Time::NEVER);
        let count = left.partition_point(|((eye, _), _)| eye.time < limit);
        // Of two keys at a cut, the first ends this shot if nothing leads on from it.
        let arrives = matches!(&left[count..], [((a, _), _), ((b, _), _), ..] if a.ease == Ease::Hold && b.time == limit);
        let own = left.split_off(..count + usize::from(arrives))?;
        let (shot, ((eye, target), fov)) = (&mut shots[index], own.first()?);
        (shot.eye, shot.target, shot.fov) =
            (Some(eye.value), Some(target.value), changed(fov_before, fov.value));
        fov_before = own.last()?.1.value;
        for &[((eye, target), fov), ((to_eye, to_target), to_fov)] in own.array_windows() {
            let fits =
                |it: &Easing| it.leads(eye, to_eye) && it.leads(target, to_target) && it.leads(fov, to_fov);
            shot.keys.push(ShotKey {
                time: to_eye.time,
                eye: changed(eye.value, to_eye.value),
                target: changed(target.value, to_target.value),
                fov: changed(fov.value, to_fov.value),
                ease: Easing::ALL.into_iter().find(fits)?,
            });
        }
        if let [ShotKey { time, eye, target, fov, ease }] = *shot.keys
            && !has_unknown(unknown, &format!("/shots/{index}/keys/"))
        {
            let duration = (time != next.unwrap_or(end)).then(|| time - shot.start);
            (shot.r#move, shot.keys) = (Some(Move { eye, target, fov, duration, ease }), Vec::new());
        }
    }
    Some(shots)
}

fn changed<T: PartialEq>(before: T, now: T) -> Option<T> {
    (now != before).then_some(now)
}
