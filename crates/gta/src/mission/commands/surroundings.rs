//! The place, the light and the interface around a cutscene.

use super::Outcome;
use crate::mission::run::Run;
use gta_files::scm::Instruction;

impl Run {
    pub(super) fn surroundings(&mut self, at: &Instruction) -> Option<Outcome> {
        match at.opcode.name {
            "SWITCH_WIDESCREEN" => self.widescreen = self.flag(at, 0),
            "SET_PLAYER_CONTROL" => self.control = self.flag(at, 1),
            "SET_NEAR_CLIP" => self.director.set_near_plane(self.float(at, 0)),
            "SET_AREA_VISIBLE" => self.director.set_interior(self.int(at, 0)),
            "SET_EXTRA_COLOURS" => self.director.set_extra_color(self.int(at, 0).try_into().ok()),
            "CLEAR_EXTRA_COLOURS" => self.director.set_extra_color(None),
            "SET_TIME_OF_DAY" => {
                self.director.set_hour(self.int(at, 0) as f32 + self.int(at, 1) as f32 / 60.0)
            }
            "SET_VISIBILITY_OF_CLOSEST_OBJECT_OF_TYPE" => {
                let model = self.model_name(self.int(at, 4));
                self.director.show_scenery(&model, self.point(at, 0), self.float(at, 3), self.flag(at, 5));
            }
            _ => return None,
        }
        Some(Outcome::Done)
    }
}
