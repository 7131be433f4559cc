//! Storyboards, as text and in a browser.

use crate::common::at;
use crate::{harbour, harbour_saying};
use cutscene::check::Fault;
use cutscene::storyboard::{Artist, write};
use scene::{Curve, Export, Finding, Frame, Severity, Timeline, Vec4};
use serde_json::{Value, json};

/// Draws grey, and keeps the frames.
#[derive(Default)]
struct Plain(Vec<Frame>);

impl Artist for Plain {
    fn draw(&mut self, _: &Timeline, frame: &Frame, _: [u32; 2]) -> Result<Vec<u8>, String> {
        self.0.push(frame.clone());
        let mut bytes = Vec::new();
        png::Encoder::new(&mut bytes, 16, 9)
            .write_header()
            .unwrap()
            .write_image_data(&[128; 16 * 9])
            .unwrap();
        Ok(bytes)
    }
}

struct Unable;

impl Artist for Unable {
    fn draw(&mut self, _: &Timeline, _: &Frame, _: [u32; 2]) -> Result<Vec<u8>, String> {
        Err("there is <no> adapter".into())
    }
}

fn page(export: &Export) -> &str {
    str::from_utf8(&export.files[0].1).unwrap()
}

#[test]
fn each_shot_has_its_picture_and_what_starts_in_it() {
    let mut artist = Plain::default();
    let export = write(&harbour(), "a.html", &[], Some(&mut artist));
    let [_, first, second] = Vec::from_iter(page(&export).split("<article"))[..] else {
        panic!("not two shots")
    };
    for words in ["<img", "Pilot", "Hard to port.", "gull.wav", "Lights", "zooms", "pans\u{a0}left"] {
        assert!(first.contains(words), "{words}");
    }
    for words in ["<img", "From the mast", "The tide turns.", "to black, 1.0 s", "moor", "overhead", "static"]
    {
        assert!(second.contains(words), "{words}");
    }
    assert!(artist.0.iter().all(|frame| frame.filter.is_none() && frame.time <= at(5.0)));
}

#[test]
fn a_shot_that_is_black_throughout_is_drawn_without_its_fade() {
    let (mut timeline, mut artist) = (harbour(), Plain::default());
    timeline.filter = Curve::constant(Vec4::W);
    let export = write(&timeline, "a.html", &[], Some(&mut artist));
    assert_eq!(page(&export).matches("without the fade").count(), 2);
    assert!(artist.0.iter().all(|frame| frame.filter.is_none()));
}

#[test]
fn missing_pictures_are_explained() {
    let mut busy = harbour();
    busy.camera.cuts = (1..200).map(|cut| at(f64::from(cut) * 0.04)).collect();
    for (export, pictures, excuse) in [
        (write(&harbour(), "a.html", &[], None), 0, "nothing was given to draw them"),
        (write(&harbour(), "a.html", &[], Some(&mut Unable)), 0, "2 of 2 shots: there is &lt;no&gt; adapter"),
        (
            write(&busy, "a.html", &[], Some(&mut Plain::default())),
            150,
            "50 of 200 shots: only the 150 longest",
        ),
    ] {
        assert_eq!(page(&export).matches("<img").count(), pictures);
        assert!(page(&export).contains(excuse) && page(&export).contains("Hard to port."), "{excuse}");
        assert!(export.losses.iter().any(|loss| loss.code == "pictures"));
    }
}

fn saying(text: &str) -> String {
    let mut fault = Fault::new(Finding::new("missing-text", Severity::Warning, text));
    (fault.scene, fault.finding.advice) = (Some(text.into()), Some(text.into()));
    page(&write(&harbour_saying(text), "a.html", &[fault], Some(&mut Plain::default()))).into()
}

#[test]
fn text_adds_no_markup() {
    let marks = |text| String::from_iter(saying(text).matches(['<', '>', '"', '\'']));
    assert_eq!(marks("\"'><b>&"), marks("plain"));
}

/// Reports on the page in its frame.
const INSPECTOR: &str = r#"<iframe src="page.html" onload="const d = this.contentDocument, w = this.contentWindow;
    document.body.textContent = btoa(JSON.stringify({
        elements: [...d.querySelectorAll('*')].map(it => it.localName + it.getAttributeNames()).join(),
        widths: [...d.images].map(it => it.naturalWidth), fetched: w.performance.getEntriesByType('resource').length,
        layout: w.getComputedStyle(d.querySelector('.facts')).display,
        texts: ['h1', 'q', '.line bdi', '#findings li p'].map(it => d.querySelector(it).textContent) }))"></iframe>"#;

fn in_chromium(page: &str) -> Value {
    use base64::prelude::*;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("page.html"), page).unwrap();
    std::fs::write(folder.path().join("inspector.html"), INSPECTOR).unwrap();
    let output = std::process::Command::new("chromium")
        .args(["--headless", "--no-sandbox", "--disable-gpu", "--allow-file-access-from-files", "--dump-dom"])
        .args(["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"])
        .arg(format!("--user-data-dir={}/profile", folder.path().display()))
        .arg(format!("file://{}/inspector.html", folder.path().display()))
        .output()
        .unwrap();
    let dom = String::from_utf8(output.stdout).unwrap();
    let report = dom.split_once("<body>").and_then(|(_, rest)| rest.split_once("</body>")).expect(&dom).0;
    serde_json::from_slice(&BASE64_STANDARD.decode(report.trim()).expect(report)).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_browser_pictures_decode_and_text_stays_text() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let text = format!(
        "\"'></title></q><img src={url} onerror=\"document.body.remove()\"><script>document.body.remove()</script>&lt;<!--"
    );
    let mut expected = in_chromium(&saying("plain"));
    assert_eq!(
        (&expected["widths"], &expected["fetched"], &expected["layout"]),
        (&json!([16, 16]), &json!(0), &json!("flex"))
    );
    expected["texts"] = json!([text, text, text, text]);
    assert_eq!(in_chromium(&saying(&text)), expected);
    // The policy is a second line of defence, and not what the page relies on.
    let unguarded = in_chromium(&saying(&text).replace("Content-Security-Policy", "X-Nothing"));
    assert_eq!(unguarded, expected);
    assert!(listener.accept().is_err());
}
