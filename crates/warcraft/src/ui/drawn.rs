//! State that a script changes now and then, and that is drawn for every frame.

use std::cell::RefCell;
use std::ops::Deref;
use std::sync::Arc;

/// A state that copies of a world share until one changes it, with its latest drawing. `View` is whatever
/// else the drawing depends on.
#[derive(Clone)]
pub struct Drawn<State, View, Drawing> {
    state: Arc<State>,
    latest: RefCell<Option<(View, Arc<Drawing>)>>,
}

impl<State: Clone, View: PartialEq, Drawing> Drawn<State, View, Drawing> {
    pub fn edit(&mut self) -> &mut State {
        *self.latest.get_mut() = None;
        Arc::make_mut(&mut self.state)
    }

    pub fn drawing(&self, view: View, draw: impl FnOnce(&State) -> Drawing) -> Arc<Drawing> {
        let known = self.latest.take().filter(|(known, _)| *known == view);
        let drawing = known.map_or_else(|| Arc::new(draw(&self.state)), |(_, drawing)| drawing);
        self.latest.replace(Some((view, drawing.clone())));
        drawing
    }
}

impl<State: Default, View, Drawing> Default for Drawn<State, View, Drawing> {
    fn default() -> Self {
        Drawn { state: Arc::default(), latest: RefCell::new(None) }
    }
}

impl<State, View, Drawing> Deref for Drawn<State, View, Drawing> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}
