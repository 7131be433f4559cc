// Instances of the stand-ins' meshes.

struct Placed {
    @location(0) position: vec3f,
    // The alpha says how much the instance's colour dyes it.
    @location(1) paint: vec4f,
    // Its own light by day and by night, and how much it flutters.
    @location(2) traits: vec4f,
    @location(3) row_x: vec4f,
    @location(4) row_y: vec4f,
    @location(5) row_z: vec4f,
    @location(6) dye: vec3f,
    @location(7) tint: vec4f,
}

struct Figure {
    @builtin(position) @invariant clip: vec4f,
    @location(0) offset: vec3f,
    // What is multiplied by the light.
    @location(1) reflected: vec3f,
    // What is there in any light, and the opacity.
    @location(2) emitted: vec4f,
}

fn placed_offset(placed: Placed) -> vec3f {
    let own_phase = (placed.row_x.w + placed.row_y.w) * 0.37 / globals.tile;
    let phase = globals.time * 1.3 + dot(placed.position, vec3f(2.3, 3.1, -1.7)) + own_phase;
    let sway = abs(fract(phase + vec3f(0.0, 0.3, 0.65)) * 2.0 - 1.0) - 0.5;
    let local = vec4f(placed.position + sway * placed.traits.z * 0.2, 1.0);
    return vec3f(dot(placed.row_x, local), dot(placed.row_y, local), dot(placed.row_z, local)) - globals.eye;
}

@vertex
fn figure_vertex(placed: Placed) -> Figure {
    let offset = placed_offset(placed);
    let color = placed.paint.rgb * mix(vec3f(1.0), placed.dye, placed.paint.a) * placed.tint.rgb;
    let glow = mix(placed.traits.x, placed.traits.y, globals.night);
    let veil = air(offset, 0.0);
    let reflected = paled(color) * (1.0 - glow) * veil.a;
    let emitted = vec4f(color * glow * veil.a + veil.rgb, 1.0);
    return Figure(project(offset), offset, reflected * placed.tint.a, emitted * placed.tint.a);
}

@vertex
fn figure_caster(placed: Placed) -> @builtin(position) vec4f {
    return project(placed_offset(placed));
}

@fragment
fn figure_fragment(figure: Figure) -> @location(0) vec4f {
    let normal = facet_normal(figure.offset);
    // A fill light beside the camera keeps a backlit face readable.
    let fill = saturate(-dot(normal.xy, globals.ray_middle.xy)) * 0.16;
    let light = illumination(figure.offset, normal) + fill;
    return figure.emitted + vec4f(figure.reflected * light, 0.0);
}
