//! A recorded run's frames, each as a patch on the one before.

use super::actors::Arrival;
use super::fault::{Fault, Outcome, each, require};
use super::patch;
use super::stored::Reader;
use scene::{Event, Footage, Frame, Layer, Reel, Still, Time};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::sync::Arc;

record! {
    /// What a recorded run showed and told beyond the tracks. It is not for writing by hand.
    RecordingForm "Footage" for Recording;
    required {}
    optional {
        events: Vec<Event>,
        layers: Vec<LayerPatch>,
        /// In the order of time.
        frames: Vec<FramePatch>,
    }
}

record! {
    /// A part of the interface, as a patch on the widgets of the latest one of its name.
    LayerPatchForm "FootageLayer" for LayerPatch;
    required { name: String, widgets: Value, }
    optional {}
}

record! {
    /// A frame, as a patch on the one before.
    FramePatchForm "FootageFrame" for FramePatch;
    required { time: Time, }
    optional {
        ease: Arrival,
        /// Whether there is no frame until the next.
        gone: bool,
        /// Indices into the footage's layers, if they change.
        layers: Option<Vec<usize>>,
        patch: Value,
    }
}

/// The fields of the latest frame or the widgets of the latest layers, by name.
#[derive(Default)]
struct Trees(BTreeMap<String, Value>);

impl Trees {
    fn patch_to(&mut self, name: &str, now: Value) -> Value {
        let tree = self.0.entry(name.into()).or_default();
        let patch = patch::shortened(patch::between(tree, &now), false);
        *tree = now;
        patch
    }

    fn patched(&mut self, name: &str, patch: &Value) -> Outcome<&Value> {
        let tree = self.0.entry(name.into()).or_default();
        patch::check(patch)?;
        patch::apply(tree, patch)?;
        Ok(tree)
    }
}

/// Field by field, since most stay the same and need not be looked at again.
macro_rules! fields {
    ($($field:ident)*) => {
        /// The first frame has every field, so that it does not depend on a default.
        fn changed_fields(before: Option<&Frame>, now: &Frame) -> Vec<(&'static str, Value)> {
            let mut changed = Vec::new();
            $(if before.is_none_or(|before| before.$field != now.$field) {
                changed.push((stringify!($field), patch::tree(&now.$field)));
            })*
            changed
        }

        fn set_field(frame: &mut Frame, name: &str, tree: &Value) -> Outcome {
            match name {
                $(stringify!($field) => frame.$field = serde::Deserialize::deserialize(tree)?,)*
                _ => {}
            }
            Ok(())
        }
    };
}

fields! {
    time paused ui control bars camera camera_bounds selection atmosphere filter dialogue messages message_offset
    windows actors props removed_props removed_placements effects bolts text_tags weather marks dents repainted
    prop_animations setting audio viewfinder lamps zones floor
}

#[derive(Default)]
struct LayerList<'a> {
    patches: Vec<LayerPatch>,
    trees: Trees,
    latest: BTreeMap<&'a str, (&'a Arc<Layer>, usize)>,
}

impl<'a> LayerList<'a> {
    fn index(&mut self, layer: &'a Arc<Layer>) -> usize {
        let is_same = |(latest, _): &&(&Arc<Layer>, usize)| Arc::ptr_eq(latest, layer) || *latest == layer;
        let index =
            self.latest.get(&*layer.name).filter(is_same).map(|&(_, index)| index).unwrap_or_else(|| {
                let widgets = self.trees.patch_to(&layer.name, patch::tree(&layer.widgets));
                self.patches.push(LayerPatch { name: layer.name.clone(), widgets });
                self.patches.len() - 1
            });
        self.latest.insert(&layer.name, (layer, index));
        index
    }
}

impl Recording {
    pub fn of(footage: &Footage) -> Recording {
        let (mut layers, mut trees, mut frames) = (LayerList::default(), Trees::default(), Vec::new());
        let (mut before, mut shown, mut ease) = (None, Vec::new(), Arrival::default());
        for still in footage.frames.stills() {
            let mut frame =
                FramePatch { time: still.time, ease, gone: still.state.is_none(), ..Default::default() };
            if let Some(now) = &still.state {
                let changed = changed_fields(before.replace(now), now).into_iter();
                let patch =
                    Map::from_iter(changed.map(|(name, tree)| (name.into(), trees.patch_to(name, tree))));
                frame.patch = if patch.is_empty() { Value::Null } else { Value::Object(patch) };
                let indices = Vec::from_iter(now.layers.iter().map(|layer| layers.index(layer)));
                frame.layers = (indices != shown).then(|| indices.clone());
                shown = indices;
            }
            ease = Arrival::after(still);
            frames.push(frame);
        }
        Recording { events: footage.events.clone(), layers: layers.patches, frames }
    }

    pub fn footage(self, reader: &mut Reader) -> Outcome<Footage> {
        let mut trees = Trees::default();
        let layers = each("layers", self.layers, |LayerPatch { name, widgets }| {
            let (tree, mut layer) = (trees.patched(&name, &widgets)?, Layer::default());
            reader.spend(patch::weight(tree))?;
            (layer.name, layer.widgets) = (name, patch::value(tree)?);
            Ok(Arc::new(layer))
        })?;
        let mut footage = Footage::default();
        (footage.frames, footage.events) = (reel(self.frames, &layers, reader)?, self.events);
        footage.events.sort_by_key(|event| event.time);
        Ok(footage)
    }
}

fn reel(frames: Vec<FramePatch>, layers: &[Arc<Layer>], reader: &mut Reader) -> Outcome<Reel<Frame>> {
    let (mut trees, mut frame, mut stills) = (Trees::default(), Frame::default(), Vec::<Still<Frame>>::new());
    let (mut weights, mut weight) = (BTreeMap::new(), size_of::<Frame>());
    each("frames", frames, |next| {
        require(
            stills.last().is_none_or(|it| it.time <= next.time),
            "time",
            "it is before the frame that it patches",
        )?;
        require(next.patch.is_object() || next.patch.is_null(), "patch", "it is not an object")?;
        for (name, change) in next.patch.as_object().into_iter().flatten() {
            let place = |fault: Fault| fault.within(name).within("patch");
            let tree = trees.patched(name, change).map_err(place)?;
            let own = patch::weight(tree);
            weight = weight + own - weights.insert(name.clone(), own).unwrap_or(0);
            set_field(&mut frame, name, tree).map_err(place)?;
        }
        if let Some(indices) = next.layers {
            let missing = || Fault::new("there is no such layer");
            frame.layers = each("layers", indices, |index| layers.get(index).cloned().ok_or_else(missing))?;
        }
        reader.spend(weight + size_of_val(&*frame.layers))?;
        next.ease.follow(&mut stills);
        stills.push(Still { time: next.time, state: (!next.gone).then(|| frame.clone()), glides: false });
        Ok(())
    })?;
    Ok(Reel::from_iter(stills))
}
