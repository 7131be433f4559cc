//! The manual names only files, headings and tests that exist.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn docs() -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
}

/// A page without its blocks of code.
fn prose(page: &Path) -> String {
    read(page).split("```").step_by(2).collect()
}

/// The label and the target of each link within the repository.
fn links(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let all = text
        .match_indices("](")
        .filter_map(|(at, _)| Some((text[..at].rsplit_once('[')?.1, text[at + 2..].split_once(')')?.0)));
    all.filter(|(_, target)| !target.contains("://"))
}

/// As GitHub makes them of the headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn paths_and_links_lead_somewhere() {
    let (mut checked, mut broken) = (0, Vec::new());
    for page in docs().chain([root().join("README.md")]) {
        let text = prose(&page);
        let paths = text.split('`').filter(|span| span.starts_with("crates/"));
        let paths = paths.map(|path| (path, root().join(path).exists()));
        let links = links(&text).map(|(_, target)| {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            (target, file.exists() && (anchor.is_empty() || anchors(&file).iter().any(|it| it == anchor)))
        });
        for (target, exists) in paths.chain(links) {
            checked += 1;
            broken.extend((!exists).then(|| format!("{:?} names {target}", page.file_name().unwrap())));
        }
    }
    assert!(checked > 100 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = read(&root().join("README.md"));
    for page in docs() {
        let link = format!("(docs/{})", page.file_name().unwrap().display());
        assert!(readme.contains(&link), "the README has no link {link}");
    }
}

#[test]
fn the_conformance_page_names_tests_that_exist() {
    let page = root().join("docs/conformance.md");
    let text = prose(&page);
    let tests = Vec::from_iter(links(&text).filter(|(_, target)| target.ends_with(".rs")));
    assert!(tests.len() > 100);
    for (label, file) in tests {
        let (name, source) = (label.trim_matches('`'), read(&page.with_file_name(file)));
        let attributes = source.split("#[test]").skip(1).find_map(|test| {
            let (attributes, rest) = test.split_once("fn ")?;
            rest.starts_with(&format!("{name}(")).then_some(attributes)
        });
        let attributes = attributes.unwrap_or_else(|| panic!("{file} has no test {name}"));
        let is_marked = text.contains(&format!("[{label}]({file}) †"));
        assert_eq!(is_marked, attributes.contains("#[ignore"), "† marks the ignored tests: {name}");
    }
}
