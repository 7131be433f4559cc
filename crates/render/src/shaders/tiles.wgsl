// The terrain's textures. The atlas's layout and the layers' codes are those of world/tiles.

override TILED: bool = false;

@group(1) @binding(4) var tile_atlas: texture_2d<f32>;
@group(1) @binding(5) var tile_sampler: sampler;
@group(1) @binding(6) var tile_layers: texture_2d<u32>;

const NO_LAYER = 0xffffu;
const FACE_LAYER = 0x8000u;

// Texels to a pixel, as a mipmap level. At a glancing angle it keeps some of the sharper direction's detail.
fn mipmap_level(texels: vec2f) -> f32 {
    let across = dot(dpdx(texels), dpdx(texels));
    let down = dot(dpdy(texels), dpdy(texels));
    return 0.5 * log2(max(min(across, down), max(across, down) * 0.3) + 1e-9);
}

// The face of a cliff. Where `possible` is a constant false, the compiler leaves its work out.
struct Face {
    possible: bool,
    // In tiles.
    height: f32,
    normal: vec3f,
    // What dyes the stand-in sheet.
    rock: vec3f,
    // How much of it shows.
    share: f32,
}

// `soil` dyes the stand-in sheet, and `brightness` the others.
fn tiled(tiles: vec2f, soil: vec3f, brightness: f32, face: Face) -> vec3f {
    let size = vec2f(textureDimensions(tile_atlas));
    let cell_side = size.x / 32.0;
    let last = vec2i(textureDimensions(tile_layers)) - 1;
    var layers = textureLoad(tile_layers, clamp(vec2i(floor(tiles)), vec2i(0), last), 0);

    let coarsest = log2(cell_side);
    let ground_level = clamp(mipmap_level(tiles * cell_side), 0.0, coarsest);
    let margin = 0.5 * exp2(ceil(ground_level)) / cell_side;
    let on_ground = clamp(vec2f(fract(tiles.x), 1.0 - fract(tiles.y)), vec2f(margin), vec2f(1.0 - margin));
    // A face shows the middle of its picture, mirrored to and fro.
    let along = vec2f(select(tiles.x, tiles.y, abs(face.normal.x) > abs(face.normal.y)), face.height);
    let on_face = 1.0 + abs(fract(along * vec2f(0.25, 0.5)) * 4.0 - 2.0);
    let face_level = clamp(mipmap_level(vec2f(tiles.x + tiles.y, face.height * 2.0) * cell_side), 0.0, coarsest);

    var color = soil;
    // A software driver skips the rounds that a loop does not make, and not the branches that it does not take.
    while layers.x < select(FACE_LAYER, NO_LAYER, face.possible) {
        let is_face = face.possible && layers.x >= FACE_LAYER;
        let code = layers.x & (FACE_LAYER - 1u);
        let sheet = code >> 5u;
        let cell = vec2u((sheet & 3u) * 8u + (code & 7u), (sheet >> 2u) * 4u + ((code >> 3u) & 3u));
        let at = (vec2f(cell) + select(on_ground, on_face, is_face)) * cell_side / size;
        let texel = textureSampleLevel(tile_atlas, tile_sampler, at, select(ground_level, face_level, is_face));
        let dye = select(vec3f(brightness), select(soil, face.rock, is_face), sheet == 0u);
        let solid = vec4f(select(vec3f(1.0), texel.rgb, sheet != 0u), 1.0);
        let layer = select(texel, solid * face.share, is_face);
        color = color * (1.0 - layer.a) + layer.rgb * dye;
        layers = vec4u(layers.yzw, NO_LAYER);
    }
    return color;
}
