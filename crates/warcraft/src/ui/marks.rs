//! What calls for the player's eye: pings and icons on the minimap, and the quest button's flash.

use super::GOLD;
use crate::world::World;
use glam::Vec2;
use scene::{Layer, Look, Rect, Rgb, Widget};
use std::sync::Arc;
use std::time::Duration;

const MOST_ICONS: usize = 256;
/// From the middle to a side, in the screen's units.
const ICON_REACH: f32 = 0.003;
const PING_REACH: f32 = 0.011;
const PULSE_SECONDS: f32 = 0.5;
const FLASHES_FOR: Duration = Duration::from_secs(10);

impl World {
    pub(super) fn marked_minimap(&self, plain: &Arc<Layer>) -> Arc<Layer> {
        let chart = plain.widgets.iter().find(|widget| widget.look == Look::Minimap);
        let (Some(chart), Some(terrain)) = (chart, &self.level.stage.terrain) else { return plain.clone() };
        let (low, high) = (chart.rect.min.units(), chart.rect.max.units());
        let scale = ((high - low) / (terrain.far_corner() - terrain.origin())).min_element();
        let mark = |name, ground: Vec2, reach: f32, [red, green, blue]: Rgb, opacity| {
            let at = low.midpoint(high) + (ground - terrain.origin().midpoint(terrain.far_corner())) * scale;
            let at = at.clamp(low, high);
            let (fill, border) = ([red, green, blue, opacity], Some([red, green, blue, 1.0]));
            let rect = Rect::new((at - reach).max(low), (at + reach).min(high));
            Widget::new(name, rect, Look::Panel { fill, border, art: String::new() })
        };
        let minimap = &self.interface.minimap;
        let icons = minimap.icons.values().filter(|icon| !icon.hidden).filter_map(|icon| {
            let followed = self.units.get(icon.unit).map(|unit| unit.position);
            let position = followed.or((!icon.goes_with_unit).then_some(icon.position))?;
            Some(mark("MinimapIcon", position, ICON_REACH, icon.color, 0.7))
        });
        let pings = minimap.pings.iter().filter(|ping| self.now < ping.ends).map(|ping| {
            let closed = ((self.now - ping.starts).as_secs_f32() / PULSE_SECONDS).fract();
            mark("MinimapPing", ping.position, PING_REACH * (1.0 - 0.8 * closed), ping.color, 0.25)
        });
        let mut layer = plain.clone();
        for mark in icons.take(MOST_ICONS).chain(pings) {
            Arc::make_mut(&mut layer).widgets.push(mark);
        }
        layer
    }

    pub(super) fn marked_top_bar(&self, plain: &Arc<Layer>) -> Arc<Layer> {
        let mut layer = plain.clone();
        let since =
            self.interface.quests_flashed.map(|start| self.now - start).filter(|&it| it < FLASHES_FOR);
        if since.is_some_and(|since| since.as_secs_f32().fract() < PULSE_SECONDS) {
            let button = Arc::make_mut(&mut layer).widgets.iter_mut().find(|it| it.name == "QuestsButton");
            if let Some(Look::Panel { border, .. }) = button.map(|button| &mut button.look) {
                *border = Some([GOLD[0], GOLD[1], GOLD[2], 1.0]);
            }
        }
        layer
    }
}
