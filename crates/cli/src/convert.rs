use crate::arguments::Convert;
use crate::commands::Style;
use crate::notes;
use crate::output::{Failure, note, print, print_json};
use cutscene::storyboard::Artist;
use cutscene::{Conversion, Format, Frame, Limit, Timeline, json};
use jpeg_encoder::{ColorType, Encoder};
use render::{Offscreen, Size};

const JPEG_QUALITY: u8 = 78;

pub fn convert(order: Convert, style: Style) -> Result<(), Failure> {
    let (run, mut conversion) = (&order.run, Conversion::default());
    (conversion.format, conversion.archive) = (order.to.as_deref().and_then(Format::named), order.into);
    conversion.plan = run.headless_plan(Limit::Settled);
    conversion.fitting.tolerance = order.tolerance;
    conversion.artist = Some(Box::new(Easel(None)));
    let input = run.input.clone().unwrap_or_default();
    let converted = cutscene::convert(input, order.output.as_deref(), &run.options(), conversion)?;
    notes::findings(&converted.findings, style.gaps);
    converted.losses.iter().for_each(|loss| note(&format!("not carried: {}.", loss.message)));
    if style.json {
        return print_json(&json::converted(&converted), false);
    }
    converted
        .backups
        .iter()
        .for_each(|path| note(&format!("note: the old archive is kept as {}.", path.display())));
    converted.files.iter().try_for_each(|path| print(&path.display().to_string()))
}

/// It looks for a graphics adapter only once a picture is wanted.
struct Easel(Option<Result<Offscreen, String>>);

impl Artist for Easel {
    fn draw(
        &mut self,
        timeline: &Timeline,
        frame: &Frame,
        [width, height]: [u32; 2],
    ) -> Result<Vec<u8>, String> {
        let set_up = || Offscreen::new(timeline.stage.clone()).map_err(|cause| cause.to_string());
        let offscreen = self.0.get_or_insert_with(set_up).as_mut().map_err(|cause| cause.clone())?;
        let picture = offscreen.draw(frame, Size { width, height }).map_err(|cause| cause.to_string())?;
        let mut jpeg = Vec::new();
        Encoder::new(&mut jpeg, JPEG_QUALITY)
            .encode(&picture.rgba, width as u16, height as u16, ColorType::Rgba)
            .map_err(|cause| cause.to_string())?;
        Ok(jpeg)
    }
}
