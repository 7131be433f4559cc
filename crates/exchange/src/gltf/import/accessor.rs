//! Typed views of a buffer.

use super::source::Source;
use crate::Error;
use crate::gltf::LARGEST_NUMBER;
use std::fmt::Display;

/// One with no buffer view costs its file nothing.
const LONGEST_WITHOUT_VIEW: usize = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn of(code: u32) -> Option<Component> {
        use Component::*;
        let codes = [(5120, I8), (5121, U8), (5122, I16), (5123, U16), (5125, U32), (5126, F32)];
        codes.into_iter().find(|&(known, _)| known == code).map(|(_, component)| component)
    }

    fn size(self) -> usize {
        match self {
            Component::I8 | Component::U8 => 1,
            Component::I16 | Component::U16 => 2,
            Component::U32 | Component::F32 => 4,
        }
    }

    fn read(self, bytes: &[u8], normalized: bool) -> f64 {
        let (value, full) = match self {
            Component::I8 => (f64::from(bytes[0] as i8), 127.0),
            Component::U8 => (f64::from(bytes[0]), 255.0),
            Component::I16 => (f64::from(i16::from_le_bytes([bytes[0], bytes[1]])), 32767.0),
            Component::U16 => (f64::from(u16::from_le_bytes([bytes[0], bytes[1]])), 65535.0),
            Component::U32 => return u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
            Component::F32 => return f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        };
        if normalized { (value / full).max(-1.0) } else { value }
    }
}

/// It decodes an element when asked, since many primitives may each use a little of one accessor.
pub struct Accessor<'a> {
    source: &'a Source<'a>,
    index: usize,
    pub count: usize,
    width: usize,
    component: Component,
    normalized: bool,
    /// The bytes from the first element on, and the stride.
    dense: Option<(&'a [u8], usize)>,
    sparse_indices: Vec<usize>,
    sparse_values: &'a [u8],
}

impl<'a> Accessor<'a> {
    /// The one that `place` names, which must have one of these types.
    pub fn open(
        source: &'a Source,
        index: usize,
        shapes: &[&str],
        place: impl Display,
    ) -> Result<Accessor<'a>, Error> {
        let described = source.item(&source.document.accessors, index, "accessor", &place)?;
        let (count, shape) = (described.count, &*described.shape);
        if !shapes.contains(&shape) {
            return Err(
                source.invalid(place, format!("accessor {index} is {shape}, not {}", shapes.join(" or ")))
            );
        }
        let place = format_args!("/accessors/{index}");
        let component_of = |code| {
            Component::of(code).ok_or_else(|| source.invalid(place, format!("{code} is no component type")))
        };
        let component = component_of(described.component_type)?;
        let widths = [("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let width = widths.into_iter().find(|&(name, _)| name == shape).map_or(1, |(_, width)| width);
        let size = width * component.size();
        let elements = |view: usize, offset: usize, count: usize, size: usize, is_strided: bool| {
            let (bytes, stride) = source.view(view, place)?;
            let stride = stride.filter(|&stride| is_strided && stride > 0).unwrap_or(size);
            let length =
                count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
            let bytes = bytes.get(offset..).and_then(|rest| rest.get(..length));
            let cause = || format!("{count} elements do not fit in buffer view {view}");
            Ok::<_, Error>((bytes.ok_or_else(|| source.invalid(place, cause()))?, stride))
        };
        let dense =
            described.buffer_view.map(|view| elements(view, described.byte_offset, count, size, true));
        if dense.is_none() && count > LONGEST_WITHOUT_VIEW {
            return Err(source
                .invalid(place, format!("it has no data and more than {LONGEST_WITHOUT_VIEW} elements")));
        }
        let (mut sparse_indices, mut sparse_values) = (Vec::new(), &[][..]);
        if let Some(sparse) = &described.sparse {
            let (indices, values, kind) =
                (&sparse.indices, &sparse.values, component_of(sparse.indices.component_type)?);
            let (bytes, _) =
                elements(indices.buffer_view, indices.byte_offset, sparse.count, kind.size(), false)?;
            source.spend::<usize>(sparse.count, place)?;
            sparse_indices =
                bytes.chunks_exact(kind.size()).map(|it| kind.read(it, false) as usize).collect();
            if !sparse_indices.is_sorted() || sparse_indices.last().is_some_and(|&last| last >= count) {
                return Err(
                    source.invalid(place, format!("its sparse indices do not rise, or reach {count}"))
                );
            }
            (sparse_values, _) = elements(values.buffer_view, values.byte_offset, sparse.count, size, false)?;
        }
        let (dense, normalized) = (dense.transpose()?, described.normalized);
        Ok(Accessor {
            source,
            index,
            count,
            width,
            component,
            normalized,
            dense,
            sparse_indices,
            sparse_values,
        })
    }

    /// An element. Components that it lacks are 1, as a colour's opacity is.
    pub fn get<const N: usize>(&self, element: usize) -> Result<[f32; N], Error> {
        let mut values = [1.0; N];
        let bytes = self.bytes(element)?;
        for (index, value) in values.iter_mut().enumerate().take(self.width) {
            let read =
                |bytes: &[u8]| self.component.read(&bytes[index * self.component.size()..], self.normalized);
            *value = bytes.map_or(0.0, read) as f32;
            if !(-LARGEST_NUMBER..=LARGEST_NUMBER).contains(value) {
                return Err(
                    self.invalid(format!("element {element} holds {value:e}, which is no usable number"))
                );
            }
        }
        Ok(values)
    }

    /// An element that is an index.
    pub fn whole(&self, element: usize) -> Result<usize, Error> {
        Ok(self.bytes(element)?.map_or(0, |bytes| self.component.read(bytes, false) as usize))
    }

    /// Nothing where it is all zeros.
    fn bytes(&self, element: usize) -> Result<Option<&[u8]>, Error> {
        if element >= self.count {
            return Err(self.invalid(format!("element {element} is asked for, and it has {}", self.count)));
        }
        Ok(match self.sparse_indices.binary_search(&element) {
            Ok(found) => Some(&self.sparse_values[found * self.width * self.component.size()..]),
            Err(_) => self.dense.map(|(bytes, stride)| &bytes[element * stride..]),
        })
    }

    pub fn invalid(&self, cause: String) -> Error {
        self.source.invalid(format_args!("/accessors/{}", self.index), cause)
    }
}
