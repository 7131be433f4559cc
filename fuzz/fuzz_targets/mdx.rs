//! Models, binary and as text.

#![no_main]

use harness::seeds::{self, Seeds};
use warcraft_files::mdx::{Mdx, Summary};
use wc3::model::DynamicModel;
use wc3::model::mdl::Read;

harness::target!(seeds, |bytes| drop(Mdx::parse("a", bytes).map(Summary::from)), harness::mutate::words);

fn seeds() -> Seeds {
    let text = include_str!("../../crates/warcraft-files/src/mdx/signpost.mdl");
    let texts = [800, 900, 1000, 1100, 1200].map(|it| text.replace("Version 800", &format!("Version {it}")));
    let binary = texts.iter().filter_map(|text| DynamicModel::decode_mdl(text).ok()?.encode_mdx().ok());
    [binary.collect(), texts.map(Vec::from).into(), seeds::members(&[".mdx", ".mdl"])].concat()
}
