//! RenderWare files, assembled byte by byte.

/// The stamps of versions 3.1.0.0 and 3.6.0.3.
pub const OLD: u32 = 0x310;
pub const NEW: u32 = 0x1803_FFFF;

/// A square of two triangles, facing +Z.
pub const POSITIONS: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];

pub fn ints(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn floats(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn padded(name: &str, length: usize) -> Vec<u8> {
    name.bytes().chain(std::iter::repeat(0)).take(length).collect()
}

pub fn chunk(kind: i32, stamp: u32, parts: &[Vec<u8>]) -> Vec<u8> {
    let payload = parts.concat();
    [ints(&[kind, payload.len() as i32, stamp as i32]), payload].concat()
}

/// A clump with the square on its last frame, whose second triangle repeats the first one's material.
#[derive(Clone)]
pub struct Dff {
    pub stamp: u32,
    /// Name, parent, position and plugins.
    pub frames: Vec<(&'static str, i32, [f32; 3], Vec<u8>)>,
    pub geometry_flags: i32,
    pub size: f32,
    pub texture: &'static str,
    pub geometry_plugins: Vec<u8>,
    pub atomic_plugins: Vec<u8>,
}

impl Dff {
    pub fn textured(texture: &'static str) -> Dff {
        Dff {
            stamp: NEW,
            frames: vec![("root", -1, [0.0; 3], Vec::new())],
            geometry_flags: 0x4E,
            size: 1.0,
            texture,
            geometry_plugins: Vec::new(),
            atomic_plugins: Vec::new(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let counts: &[i32] = if self.stamp == OLD { &[1] } else { &[1, 0, 0] };
        let atomic = self.container(
            0x14,
            &[ints(&[self.frames.len() as i32 - 1, 0, 5, 0])],
            &[self.extension(&self.atomic_plugins)],
        );
        let geometries = self.container(0x1A, &[ints(&[1])], &[self.geometry()]);
        self.container(0x10, &[ints(counts)], &[self.frame_list(), geometries, atomic, self.extension(&[])])
    }

    fn container(&self, kind: i32, fields: &[Vec<u8>], children: &[Vec<u8>]) -> Vec<u8> {
        chunk(kind, self.stamp, &[chunk(0x01, self.stamp, fields), children.concat()])
    }

    fn extension(&self, plugins: &[u8]) -> Vec<u8> {
        chunk(0x03, self.stamp, &[plugins.to_vec()])
    }

    fn frame_list(&self) -> Vec<u8> {
        let (mut fields, mut extensions) = (vec![ints(&[self.frames.len() as i32])], Vec::new());
        for (name, parent, position, plugins) in &self.frames {
            let axes = floats(&[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]);
            fields.extend([axes, floats(position), ints(&[*parent, 0])]);
            let name = chunk(0x0253_F2FE, self.stamp, &[name.as_bytes().to_vec()]);
            extensions.push(self.extension(&[plugins.clone(), name].concat()));
        }
        self.container(0x0E, &fields, &extensions)
    }

    fn geometry(&self) -> Vec<u8> {
        let positions = POSITIONS.map(|position| position.map(|axis| axis * self.size));
        let fields = [
            ints(&[self.geometry_flags, 2, 4, 1]),
            if self.stamp == OLD { floats(&[1.0; 3]) } else { Vec::new() },
            [10, 20, 30, 255].repeat(4),
            floats(&[0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0]),
            [1_u16, 0, 0, 2, 1, 2, 1, 3].map(u16::to_le_bytes).concat(),
            floats(&[0.0; 4]),
            ints(&[1, 0]),
            floats(positions.as_flattened()),
        ];
        let [name, mask] =
            [padded(self.texture, 16), padded("", 4)].map(|text| chunk(0x02, self.stamp, &[text]));
        let texture = self.container(0x06, &[ints(&[0x1106])], &[name, mask, self.extension(&[])]);
        let paint = [ints(&[0]), vec![255, 0, 51, 255], ints(&[0, 1]), floats(&[1.0; 3])];
        let material = self.container(0x07, &paint, &[texture, self.extension(&[])]);
        let materials = self.container(0x08, &[ints(&[2, -1, 0])], &[material]);
        self.container(0x0F, &fields, &[materials, self.extension(&self.geometry_plugins)])
    }
}

/// A texture's struct.
#[derive(Clone)]
pub struct Raster {
    pub name: &'static str,
    pub platform: i32,
    pub format: i32,
    pub four_cc: [u8; 4],
    pub dxt_number: u8,
    pub size: [u16; 2],
    pub palette: Vec<u8>,
    pub data: Vec<u8>,
}

impl Raster {
    /// One pixel.
    pub fn new(name: &'static str, format: i32, data: &[u8]) -> Raster {
        let (palette, data) = (Vec::new(), data.to_vec());
        Raster { name, platform: 9, format, four_cc: [0; 4], dxt_number: 0, size: [1, 1], palette, data }
    }
}

pub fn txd(rasters: &[Raster]) -> Vec<u8> {
    let texture = |raster: &Raster| {
        let fields = [
            ints(&[raster.platform, 0x1106]),
            padded(raster.name, 32),
            padded("", 32),
            ints(&[raster.format]),
            raster.four_cc.to_vec(),
            raster.size.map(u16::to_le_bytes).concat(),
            vec![32, 1, 4, raster.dxt_number],
            raster.palette.clone(),
            ints(&[raster.data.len() as i32]),
            raster.data.clone(),
        ];
        chunk(0x15, NEW, &[chunk(0x01, NEW, &fields), chunk(0x03, NEW, &[])])
    };
    let textures = rasters.iter().flat_map(texture).collect();
    chunk(0x16, NEW, &[chunk(0x01, NEW, &[ints(&[rasters.len() as i32])]), textures, chunk(0x03, NEW, &[])])
}

/// Each instance is a position, an id, an interior and a stand-in's row. All turn a quarter to the left.
pub fn binary_ipl(instances: &[([f32; 3], [i32; 3])]) -> Vec<u8> {
    let half = std::f32::consts::FRAC_1_SQRT_2;
    let records = instances.iter().flat_map(|(position, numbers)| {
        [floats(position), floats(&[0.0, 0.0, -half, half]), ints(numbers)].concat()
    });
    let header = [b"bnry".to_vec(), ints(&[instances.len() as i32, 0, 0, 0, 0, 0, 76]), vec![0; 44]];
    header.concat().into_iter().chain(records).collect()
}
