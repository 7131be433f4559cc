// Stretches a texture over the viewport.

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Point {
    @builtin(position) clip: vec4f,
    @location(0) texel: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
    let share = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    let clip = vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
    return Point(clip, share * vec2f(textureDimensions(picture)));
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    return textureLoad(picture, vec2i(point.texel), 0);
}
