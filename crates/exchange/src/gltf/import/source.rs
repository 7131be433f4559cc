//! An opened file: its document and buffers, what it may still cost, and what it has revealed.

use super::container;
use super::document::Document;
use crate::{Error, Folders};
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use scene::{Finding, Severity};
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Display;

/// Accessors, meshes and nodes can be shared, so a small file could otherwise ask for any amount.
const BASE_ALLOWANCE: u64 = 128 << 20;
const ALLOWANCE_PER_BYTE: u64 = 64;
const LARGEST_ALLOWANCE: u64 = 3 << 30;
const LARGEST_BUFFERS: usize = 1 << 30;
const MOST_FILES: usize = 4096;
const MOST_FINDINGS_OF_A_CODE: usize = 16;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub struct Source<'a> {
    pub file: &'a str,
    pub document: Document,
    pub folders: &'a Folders,
    buffers: Vec<Cow<'a, [u8]>>,
    allowance: Cell<u64>,
    spent: Cell<u64>,
    files_sought: Cell<usize>,
    files_read: RefCell<BTreeSet<std::path::PathBuf>>,
    findings: RefCell<Vec<Finding>>,
}

impl<'a> Source<'a> {
    pub fn open(file: &'a str, bytes: &'a [u8], folders: &'a Folders) -> Result<Source<'a>, Error> {
        let (document, mut chunk) = container::open(file, bytes)?;
        let mut source = Source {
            file,
            document,
            folders,
            buffers: Vec::new(),
            allowance: Cell::new(BASE_ALLOWANCE),
            spent: Cell::new(0),
            files_sought: Cell::new(0),
            files_read: RefCell::default(),
            findings: RefCell::default(),
        };
        source.earn(bytes.len());
        let (mut buffers, mut total) = (Vec::new(), 0);
        for (index, buffer) in source.document.buffers.iter().enumerate() {
            let invalid = |cause| source.invalid(format_args!("/buffers/{index}"), cause);
            let content = match &buffer.uri {
                Some(uri) => Cow::Owned(source.fetch(uri).map_err(invalid)?),
                // One that stands in for compressed data has no content, and is an error only if it is read.
                None => Cow::Borrowed(chunk.take().unwrap_or_default()),
            };
            total += content.len();
            if total > LARGEST_BUFFERS {
                return Err(invalid(format!("the buffers hold more than {} MiB", LARGEST_BUFFERS >> 20)));
            }
            if buffer.uri.is_some() && content.len() < buffer.byte_length {
                return Err(invalid(format!("it has {} bytes of {}", content.len(), buffer.byte_length)));
            }
            buffers.push(content);
        }
        source.buffers = buffers;
        Ok(source)
    }

    /// The file's name without its folder and extension.
    pub fn stem(&self) -> &str {
        std::path::Path::new(self.file).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Whether we wrote it, and no editor has since.
    pub fn is_ours(&self) -> bool {
        self.document.asset.generator == "cutscene"
    }

    /// What a node is called.
    pub fn name_of(&self, node: usize) -> String {
        let name = &self.document.nodes[node].name;
        if name.is_empty() { format!("node {node}") } else { name.clone() }
    }

    /// The content of a data URI or of a file in the folders, or why there is none.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>, String> {
        if let Some(data) = uri.strip_prefix("data:") {
            let (_, text) = data.split_once(";base64,").ok_or("its data URI is not base64")?;
            return BASE64.decode(text).map_err(|error| format!("its data URI is damaged: {error}"));
        }
        if self.files_sought.replace(self.files_sought.get() + 1) >= MOST_FILES {
            return Err(format!("more than {MOST_FILES} files are named"));
        }
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        // A path from the author's own machine still finds a file that was put beside this one.
        let names = [&*name, uri, name.rsplit(['/', '\\']).next().unwrap_or_default()];
        let path = names.into_iter().find_map(|name| self.folders.find(name).filter(|path| path.is_file()));
        let path = path.ok_or_else(|| format!("\"{name}\" is neither beside it nor in a data folder"))?;
        let bytes = Folders::read_file(&path).map_err(|error| error.to_string())?;
        if self.files_read.borrow_mut().insert(path) {
            self.earn(bytes.len());
        }
        Ok(bytes)
    }

    /// The bytes of a buffer view, and its stride.
    pub fn view(&self, index: usize, place: impl Display) -> Result<(&[u8], Option<usize>), Error> {
        let view = self.item(&self.document.buffer_views, index, "buffer view", place)?;
        let place = format_args!("/bufferViews/{index}");
        let buffer = self.item(&self.buffers, view.buffer, "buffer", place)?;
        let bytes = buffer.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
        let beyond = || self.invalid(place, format!("it ends beyond its buffer's {} bytes", buffer.len()));
        Ok((bytes.ok_or_else(beyond)?, view.byte_stride))
    }

    /// What an index, which is written at `place`, points at.
    pub fn item<'list, T>(
        &self,
        list: &'list [T],
        index: usize,
        what: &str,
        place: impl Display,
    ) -> Result<&'list T, Error> {
        list.get(index)
            .ok_or_else(|| self.invalid(place, format!("there is no {what} {index}, only {}", list.len())))
    }

    /// `place` is a JSON pointer.
    pub fn invalid(&self, place: impl Display, cause: impl Into<String>) -> Error {
        Error::Invalid { file: self.file.into(), place: place.to_string(), cause: cause.into() }
    }

    fn earn(&self, bytes: usize) {
        self.allowance.set((self.allowance.get() + bytes as u64 * ALLOWANCE_PER_BYTE).min(LARGEST_ALLOWANCE));
    }

    /// Accounts for `count` values that are about to be made. Work that keeps nothing counts as if it did.
    pub fn spend<T>(&self, count: usize, place: impl Display) -> Result<(), Error> {
        self.spent.set(self.spent.get().saturating_add((count as u64).saturating_mul(size_of::<T>() as u64)));
        if self.spent.get() > self.allowance.get() {
            let limit = self.allowance.get() >> 20;
            return Err(
                self.invalid(place, format!("it unpacks to more than {limit} MiB, the limit for its size"))
            );
        }
        Ok(())
    }

    pub fn tell(&self, code: &'static str, severity: Severity, message: impl Into<String>) {
        let (mut findings, message) = (self.findings.borrow_mut(), message.into());
        let mut alike: Vec<_> = findings.iter_mut().filter(|finding| finding.code == code).collect();
        let is_full = alike.len() >= MOST_FINDINGS_OF_A_CODE;
        match alike.iter().position(|finding| finding.message == message).or(is_full.then(|| alike.len() - 1))
        {
            Some(index) => alike[index].count += 1,
            None => findings.push(Finding::new(code, severity, message)),
        }
    }

    /// Tells of something that the file has and a timeline does not.
    pub fn leave_out(&self, message: impl Into<String>) {
        self.tell("not-imported", Severity::Note, message);
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.findings.take()
    }
}
