// A tinted picture over the viewport.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct Sheet {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) clear: vec4f,
    @location(2) @interpolate(flat, either) solid: vec4f,
    @location(3) @interpolate(flat, either) threshold: f32,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) clear: vec4f,
    @location(1) solid: vec4f,
    @location(2) part: vec4f,
    @location(3) threshold: vec4f,
) -> Sheet {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    let clip = vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
    return Sheet(clip, mix(part.xy, part.zw, place), clear, solid, threshold.x);
}

@fragment
fn fragment(sheet: Sheet) -> @location(0) vec4f {
    let texel = textureSample(picture, picture_sampler, sheet.uv);
    let cut = vec4f(texel.rgb / max(texel.a, 1e-3), 1.0) * step(sheet.threshold, texel.a);
    let shown = select(texel, cut, sheet.threshold > 0.0);
    return sheet.clear * (1.0 - shown.a) + sheet.solid * shown;
}
