//! Compares a picture with a stored one, loosely enough for drivers to differ at edges.

use render::Picture;
use std::path::Path;

/// A pixel is off if one of its channels differs by more than this.
const NOTICEABLE: u8 = 12;
const MOST_OFF_SHARE: f64 = 0.004;
const MOST_MEAN_DIFFERENCE: f64 = 0.8;

pub fn compare(name: &str, picture: &Picture) -> Result<(), String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/references/{name}.png"));
    let drawn: Vec<u8> = picture.rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        let file = std::fs::File::create(&path).unwrap();
        let mut encoder = png::Encoder::new(file, picture.size.width, picture.size.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(&drawn).unwrap();
    }
    let file = std::io::Cursor::new(std::fs::read(&path).unwrap());
    let mut stored = vec![0; drawn.len()];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut stored).unwrap();

    let differences: Vec<_> = drawn.iter().zip(&stored).map(|(a, b)| a.abs_diff(*b)).collect();
    let mean = differences.iter().map(|&it| f64::from(it)).sum::<f64>() / differences.len() as f64;
    let off = differences.chunks(3).filter(|pixel| pixel.iter().any(|&it| it > NOTICEABLE)).count();
    let off = off as f64 / (differences.len() / 3) as f64;
    let summary =
        format!("{name}: {:.2}% of pixels are off, and the mean difference is {mean:.2}", off * 100.0);
    println!("{summary}");
    if off <= MOST_OFF_SHARE && mean <= MOST_MEAN_DIFFERENCE {
        return Ok(());
    }
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    std::fs::write(&kept, picture.to_png().unwrap()).unwrap();
    Err(format!("{summary}; see {}", kept.display()))
}
