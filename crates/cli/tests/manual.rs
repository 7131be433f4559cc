//! The manual names only files that exist.

use std::path::Path;

#[test]
fn paths_and_links_lead_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut checked = 0;
    for page in pages.chain([root.join("README.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        let paths = text.split('`').filter(|span| span.starts_with("crates/")).map(|path| root.join(path));
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        let links = links
            .filter(|link| link.ends_with(".md") || link.ends_with(".png"))
            .map(|link| page.with_file_name(link));
        for path in paths.chain(links) {
            assert!(path.exists(), "{} names {}", page.display(), path.display());
            checked += 1;
        }
    }
    assert!(checked > 20);
}
