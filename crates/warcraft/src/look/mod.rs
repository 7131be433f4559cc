//! How a map looks with no game install: coloured ground, and simple figures in place of models.
//!
//! The stock tables here are estimates. What a map says about its own types always wins.

mod ground;
mod model_path;
mod palette;
pub mod prop_models;
mod scenery;
mod stock_scenery;
mod stock_units;
#[cfg(test)]
mod test_map;
mod units;

pub use ground::{authored_corner, cover, ground_color, terrain};
pub use model_path::ModelPath;
pub use scenery::{is_destructable, scenery, stage};
pub use stock_units::find as stock_unit;
pub use units::{UnitType, is_unit_type, unit_named, unit_type};
