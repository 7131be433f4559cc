use crate::{MASK, Run, assert_near, said};
use scene::{FogCurve, MarkKind};
use warcraft_files::{Doodad, Id};

#[test]
fn an_effect_rides_on_its_unit_and_goes_with_it() {
    let body = r#"local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);call AddSpecialEffectTarget("a.mdl", u, "Overhead")
        call IssuePointOrder(u, "move", 4000, 0);call TriggerSleepAction(2);call RemoveUnit(u)"#;
    let mut run = Run::new("", body);
    let frame = run.at(1.51);
    let (effect, actor) = (&frame.effects[0], &frame.actors[0]);
    assert_near(effect.position, [actor.position.x, 0.0, actor.height * 1.2], 0.01);
    assert_eq!(effect.model.as_ref().unwrap().actor, Some(actor.id));
    assert_eq!(run.at(2.0).effects, []);
}

#[test]
fn an_effect_keeps_what_it_is_given_and_dies_away_when_destroyed() {
    let body = r#"local effect e = AddSpecialEffect("a.mdl", 10, 20);call BlzSetSpecialEffectZ(e, 30)
        call BlzSetSpecialEffectScale(e, 2);call BlzSetSpecialEffectMatrixScale(e, 1, 1, 3);call BlzSetSpecialEffectYaw(e, bj_PI)
        call BlzSpecialEffectAddSubAnimation(e, SUBANIM_TYPE_BERSERK);call BlzPlaySpecialEffectWithTimeScale(e, ANIM_TYPE_SPELL, 0.5)
        call TriggerSleepAction(4);call Say(R2S(BlzGetLocalSpecialEffectZ(e)));call DestroyEffect(e)"#;
    let mut run = Run::new("", body);
    let model = run.at(3.0).effects.remove(0).model.unwrap();
    assert_eq!((model.animation.as_str(), model.animation_time), ("spell berserk", 1.5));
    assert_near(model.scale + model.orientation, [182.0, 2.0, 6.0], 0.01);
    assert_eq!(run.at(5.0).effects.remove(0).model.unwrap().destroyed, Some(4.0));
    assert_eq!((run.at(6.0).effects, run.said()), (vec![], "30.000@4000".into()));
}

#[test]
fn of_a_pile_a_frame_carries_the_nearest() {
    let body = r#"local integer i = 0;loop;exitwhen i == 1000;set i = i + 1
        call AddSpecialEffect("a.mdl", i, 0);call AddLightning("CLPB", false, i, 0, 0, 0);endloop"#;
    let frame = Run::new("", body).at(1.0);
    assert_eq!((frame.effects.len(), frame.bolts.len(), frame.effects[255].position.x), (256, 256, 256.0));
}

#[test]
fn lightning_moves_and_reads_back_until_it_is_destroyed() {
    let body = r#"local lightning l = AddLightning("CLPB", true, 0, 0, 9, 9);call MoveLightningEx(l, true, 1, 2, 3, 4, 5, 6)
        call SetLightningColor(l, 1, 0.25, 1, 0.5);call Say(R2S(GetLightningColorG(l)));call TriggerSleepAction(2)
        if DestroyLightning(l) and not DestroyLightning(l) then;call Say("once");endif"#;
    let mut run = Run::new("", body);
    let bolt = run.at(1.0).bolts.remove(0);
    assert_eq!((bolt.ends[1].to_array(), bolt.color[3]), ([4.0, 5.0, 6.0], 0.5));
    assert_eq!((run.at(2.0).bolts, run.said()), (vec![], "0.250@0 once@2000".into()));
}

#[test]
fn a_text_tag_drifts_fades_and_frees_its_id() {
    let body = r#"local texttag t = CreateTextTag();call SetTextTagText(t, "|cffff0000Ouch", 0.024);call SetTextTagPos(t, 5, 6, 70)
        call SetTextTagVelocity(t, 0, 0.06);call SetTextTagPermanent(t, false);call SetTextTagLifespan(t, 4);call SetTextTagFadepoint(t, 2)
        call Say(I2S(GetHandleId(CreateTextTag())));call TriggerSleepAction(1);call SetTextTagSuspended(t, true)
        call TriggerSleepAction(1);call SetTextTagSuspended(t, false);call TriggerSleepAction(3);call Say(I2S(GetHandleId(CreateTextTag())))"#;
    let mut run = Run::new("", body);
    let tag = run.at(4.0).text_tags.remove(0);
    assert_eq!((tag.id, tag.text.to_string(), tag.position.z), (99, "Ouch".into(), 70.0));
    assert_near([tag.drift.y, tag.size, tag.color[3]], [0.3, 0.04, 0.5], 1e-5);
    assert_eq!((run.at(5.0).text_tags, run.said()), (vec![], "98@0 99@5000".into()));
}

#[test]
fn there_are_a_hundred_text_tags() {
    let body = r#"local integer i = 0;loop;exitwhen i == 300;set i = i + 1;call SetTextTagText(CreateTextTag(), I2S(i), 0.02);endloop"#;
    let tags = Run::new("", body).at(1.0).text_tags;
    assert_eq!((tags.len(), tags[0].text.to_string()), (100, "300".into()));
}

#[test]
fn weather_waits_to_be_enabled_and_the_setting_is_in_the_frame() {
    let body = r#"local weathereffect w = AddWeatherEffect(Rect(0, 0, 512, 256), 'RAhr');call TriggerSleepAction(2)
        call EnableWeatherEffect(w, true);call SetSkyModel("sky.mdl");call SetWaterBaseColor(255, 0, 0, 255)
        call SetTerrainFogEx(2, 100, 900, 0.5, 0, 0, 0);call CinematicModeBJ(true, GetPlayersAll());call BlzHideCinematicPanels(true)"#;
    let mut run = Run::new("", body);
    assert_eq!(run.at(1.0).weather, []);
    let frame = run.at(5.0);
    assert_eq!((frame.weather[0].rain, frame.weather[0].area[1].y, frame.bars.bottom), (1.0, 256.0, 0.0));
    assert_eq!(
        (frame.setting.sky.as_str(), frame.setting.water_tint),
        ("sky.mdl", Some([1.0, 0.0, 0.0, 1.0]))
    );
    assert!(frame.setting.occlusion_off && frame.setting.boundary_off);
    assert_eq!(frame.atmosphere.fog.unwrap().curve, FogCurve::Squared(0.5));
}

#[test]
fn marks_show_once_they_are_rendered_and_a_finished_splat_fades() {
    let body = r#"local image i = CreateImage("a.blp", 100, 60, 0, 10, 20, 0, 50, 0, 0, 1)
        local ubersplat s = CreateUbersplat(0, 0, "THND", 255, 255, 255, 255, false, false);call TriggerSleepAction(2)
        call SetImageRenderAlways(i, true);call SetUbersplatRenderAlways(s, true);call FinishUbersplat(s)"#;
    let mut run = Run::new("", body);
    assert_eq!(run.at(1.0).marks, []);
    let marks = run.at(3.0).marks;
    assert_eq!((marks[0].kind, marks[0].color[3]), (MarkKind::Stain, 0.5));
    assert_near(marks[1].position, [10.0, 50.0, 0.0], 0.0);
    assert_eq!(run.at(4.0).marks.len(), 1);
}

#[test]
fn painted_tiles_and_blight_read_back() {
    let body = r#"call SetTerrainType(10, 10, 'Nsnw', 3, 2, 1);call SetBlight(Player(0), 1024, 0, 130, true)
        if GetTerrainType(128, -128) == 'Nsnw' and GetTerrainType(256, 0) == 'Lgrs' and IsPointBlighted(1152, 0) and not IsPointBlighted(1152, 128) then
        call Say(I2S(GetTerrainVariance(0, 0)) + I2S(GetTerrainCliffLevel(0, 0)));endif"#;
    let mut run = Run::new("", body);
    assert_eq!((run.at(1.0).repainted.len(), run.said()), (9 + 5, "32@0".into()));
}

#[test]
fn a_lasting_crater_sinks_the_ground_until_it_is_stopped() {
    let depth = "call Say(I2S(R2I(GetLocationZ(Location(0, 0)))));call TriggerSleepAction(1)";
    let body = format!(
        "local terraindeformation d = TerrainDeformCrater(0, 0, 300, 80, 2000, true)
        {depth};{depth};{depth};call TerrainDeformStop(d, 2000);{depth};{depth};{depth}"
    );
    assert_eq!(said("", &body), "0@0 -40@1000 -80@2000 -80@3000 -40@4000 0@5000");
}

#[test]
fn doodads_are_animated_and_hidden_by_type_and_place() {
    let body = r#"call SetDoodadAnimation(90, 0, 500, 'LRrk', true, "Stand Alternate", false)
        call SetDoodadAnimationRect(Rect(150, -9, 250, 9), 'LRrk', "hide", false)"#;
    let mut map = crate::map("", body);
    let rock = |x| Doodad { kind: Id::new(b"LRrk"), position: [x, 0.0, 0.0], ..Doodad::default() };
    map.doodads = [0.0, 100.0, 200.0].map(rock).into();
    let frame = Run::with(map, |_| {}).at(1.0);
    assert_eq!(
        (frame.prop_animations, frame.removed_props),
        (vec![(1, "stand alternate".into(), scene::Time::ZERO)], vec![2])
    );
}

#[test]
fn the_filters_part_of_its_texture_moves_with_its_colour() {
    let body = format!(
        "call SetCineFilterTexture({MASK});call SetCineFilterEndUV(1, 0, 3, 1);call SetCineFilterDuration(2)
        call SetCineFilterTexMapFlags(TEXMAP_FLAG_WRAP_U);call DisplayCineFilter(true)"
    );
    let filter = Run::new("", &body).at(1.0).filter.unwrap();
    assert_eq!((filter.part, filter.wraps), (Some([0.5, 0.0, 2.0, 1.0]), [true, false]));
}
