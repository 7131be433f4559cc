//! Model numbers and their names, and the cars that a cutscene's objects may ride in.

use super::Outcome;
use crate::Vehicle;
use crate::faults::limits;
use crate::mission::run::Run;
use gta_files::Game;
use gta_files::scm::Instruction;

const PLAYER_MODEL: i32 = 0;
/// The only character with a handle; commands that would make another give 0.
const PLAYER_CHARACTER: i32 = 1;
const MOST_VEHICLES: usize = 1000;

impl Run {
    pub(super) fn models(&mut self, at: &Instruction) -> Option<Outcome> {
        match at.opcode.name {
            "LOAD_SPECIAL_CHARACTER" => {
                self.note_for_audit(limits::special_character(self.game(), self.int(at, 0)));
                let before_slots: i32 = match self.game() {
                    Game::Iii => 25,
                    Game::ViceCity => 108,
                    _ => 289,
                };
                self.models.insert(before_slots.wrapping_add(self.int(at, 0)), self.name(at, 1));
            }
            "LOAD_SPECIAL_MODEL" => {
                self.note_for_audit(limits::special_model(self.game(), self.int(at, 0)));
                self.models.insert(self.int(at, 0), self.name(at, 1));
            }
            "GET_PLAYER_CHAR" => self.set_int(at, 1, PLAYER_CHARACTER),
            "UNDRESS_CHAR" if self.int(at, 0) == PLAYER_CHARACTER => {
                self.models.insert(PLAYER_MODEL, self.name(at, 1));
            }
            // A model is read when an object needs it, so every request is met at once.
            "HAS_MODEL_LOADED" | "HAS_SPECIAL_CHARACTER_LOADED" => return Some(Outcome::Condition(true)),
            "REQUEST_MODEL"
            | "LOAD_ALL_MODELS_NOW"
            | "MARK_MODEL_AS_NO_LONGER_NEEDED"
            | "UNLOAD_SPECIAL_CHARACTER" => {}
            "CREATE_CAR" if self.vehicles.len() < MOST_VEHICLES => {
                // It joins the picture only if an object is attached to it.
                self.note_unmodelled(at.opcode.name);
                let (model, position) = (self.model_name(self.int(at, 0)), self.point(at, 1));
                self.vehicles.push(Vehicle { model, position, heading: 0.0 });
                self.set_int(at, 4, self.vehicles.len() as i32);
            }
            "SET_CAR_COORDINATES" => self.vehicle(at, 0)?.position = self.point(at, 1),
            "SET_CAR_HEADING" => self.vehicle(at, 0)?.heading = self.float(at, 1),
            _ => return None,
        }
        Some(Outcome::Done)
    }

    /// A number that neither the script nor an IDE file names is called `model N`.
    pub(super) fn model_name(&self, model: i32) -> String {
        let named = self.models.get(&model).map(String::as_str).or(self.script.model_name(model));
        named
            .map(str::to_ascii_lowercase)
            .or_else(|| {
                if model == PLAYER_MODEL {
                    Some("player".into())
                } else {
                    self.library.wardrobe.model_name(model)
                }
            })
            .unwrap_or_else(|| format!("model {model}"))
    }

    pub(super) fn vehicle(&mut self, at: &Instruction, index: usize) -> Option<&mut Vehicle> {
        let handle = usize::try_from(self.int(at, index)).ok()?;
        self.vehicles.get_mut(handle.checked_sub(1)?)
    }
}
