//! Weather, sky, light and water, and the switches for what is drawn.

use super::channel;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::dressing::{Weather, short};
use warcraft_files::Id;

natives! {
    AddWeatherEffect RemoveWeatherEffect EnableWeatherEffect SetSkyModel SetDayNightModels SetWaterBaseColor
    SetWaterDeforms EnableOcclusion EnableWorldFogBoundary BlzShowTerrain BlzShowSkyBox
    ForceCinematicSubtitles BlzHideCinematicPanels
}

/// It starts switched off.
fn AddWeatherEffect(world: &mut World, rect: h::Rect, kind: Id) -> h::WeatherEffect {
    let (handle, area) = (world.new_dressing_handle(), world.objects.rect(rect));
    world.dressing.weather.insert(handle, Weather { kind, area, enabled: false });
    handle
}

fn RemoveWeatherEffect(world: &mut World, weather: h::WeatherEffect) {
    world.dressing.weather.remove(&weather);
}

fn EnableWeatherEffect(world: &mut World, weather: h::WeatherEffect, on: bool) {
    world.dressing.weather.entry(weather).and_modify(|weather| weather.enabled = on);
}

fn SetSkyModel(world: &mut World, model: String) {
    world.dressing.setting.sky = short(&model).into();
}

fn SetDayNightModels(world: &mut World, terrain: String, units: String) {
    world.dressing.setting.lights = [terrain, units].map(|model| short(&model).into());
}

fn SetWaterBaseColor(world: &mut World, red: i32, green: i32, blue: i32, alpha: i32) {
    world.dressing.setting.water_tint = Some([red, green, blue, alpha].map(channel));
}

fn SetWaterDeforms(world: &mut World, on: bool) {
    world.dressing.setting.water_deforms = on;
}

fn EnableOcclusion(world: &mut World, on: bool) {
    world.dressing.setting.occlusion_off = !on;
}

fn EnableWorldFogBoundary(world: &mut World, on: bool) {
    world.dressing.setting.boundary_off = !on;
}

fn BlzShowTerrain(world: &mut World, show: bool) {
    world.dressing.setting.terrain_hidden = !show;
}

fn BlzShowSkyBox(world: &mut World, show: bool) {
    world.dressing.setting.sky_hidden = !show;
}

fn ForceCinematicSubtitles(world: &mut World, on: bool) {
    world.dressing.setting.subtitles_forced = on;
}

fn BlzHideCinematicPanels(world: &mut World, hide: bool) {
    world.dressing.panels_hidden = hide;
}
