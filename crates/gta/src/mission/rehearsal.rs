//! A dry run, which learns what a scene must know before it starts.

use super::MissionScene;
use super::run::{Length, Run};
use scene::Time;
use std::time::Duration;

pub fn prepare(mut run: Run) -> MissionScene {
    let mut rehearsal = run.clone();
    run.length = Length::Known(play_through(&mut rehearsal));
    // A script that begins by fading in counts on whatever started it having faded out.
    if rehearsal.first_fade_to == Some(0.0) {
        run.fade.to = 1.0;
    }
    let timeline = rehearsal.director.timeline();
    MissionScene::new(run, timeline.stage.clone(), timeline.camera.at(Time::ZERO))
}

/// Gives the time on the cutscene's clock when the script has shown all it has to show.
fn play_through(run: &mut Run) -> Duration {
    let (mut length, mut headway) = (Duration::ZERO, None);
    while !run.has_ended() {
        let clock = run.director.time() + (run.next_frame() - run.now);
        run.run_frame();
        run.events.clear();
        let Some(lead) = run.waiting.iter().find(|thread| thread.lead && !run.has_ended()) else {
            length = clock;
            continue;
        };
        if headway.replace(lead.headway.since) != Some(lead.headway.since) {
            // A closing fade ends the scene; scripts give their last line far longer than it needs.
            let is_closing = run.fade.to > 0.0;
            let over = run.subtitles.end().filter(|_| !is_closing).unwrap_or_default().max(run.fade.end());
            length = run.director.time() + (over - run.now);
        } else if lead.headway.is_stalled(run.next_frame()) && run.asked_for_end == Some(run.now) {
            break;
        }
    }
    length
}
