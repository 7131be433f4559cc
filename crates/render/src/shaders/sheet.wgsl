// A sheet over the viewport that goes from one value in the middle to another at the corners.

struct Sheet {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat, either) middle: vec4f,
    @location(2) @interpolate(flat, either) corners: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) middle: vec4f, @location(1) corners: vec4f) -> Sheet {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    return Sheet(vec4f(place, 0.0, 1.0), place, middle, corners);
}

@fragment
fn even(sheet: Sheet) -> @location(0) vec4f {
    return sheet.middle;
}

@fragment
fn vignetted(sheet: Sheet) -> @location(0) vec4f {
    return mix(sheet.middle, sheet.corners, smoothstep(0.45, 1.2, length(sheet.place)));
}
