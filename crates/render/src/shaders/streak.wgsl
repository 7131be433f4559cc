// A line with soft sides that faces the eye: a length of lightning, or a drop of rain.

struct Streak {
    @builtin(position) clip: vec4f,
    @location(0) across: f32,
    @location(1) color: vec4f,
}

@vertex
fn streak_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) first: vec4f,
    @location(1) last: vec4f,
    @location(2) color: vec4f,
) -> Streak {
    let end = select(first, last, index >= 2u);
    let across = f32(index & 1u) * 2.0 - 1.0;
    let side = cross(last.xyz - first.xyz, end.xyz);
    let offset = end.xyz + side / max(length(side), 1e-6) * end.w * across;
    return Streak(project(offset), across, color * (1.0 - obscurity(length(end.xyz))));
}

@fragment
fn streak_fragment(streak: Streak) -> @location(0) vec4f {
    let inside = saturate(1.0 - streak.across * streak.across);
    return streak.color * inside * inside;
}
