// Textured meshes, rigid or skinned. Textures are premultiplied.

override SKINNED: bool;
override PRELIT: bool;
// Kept out of the other pipelines, where a `discard` would cost the early depth test.
override CUT_OUT: bool;
override BLENDED: bool;

@group(2) @binding(0) var model_texture: texture_2d<f32>;
@group(2) @binding(1) var model_sampler: sampler;
// Three rows for each joint.
@group(3) @binding(0) var<uniform> joint_rows: array<vec4f, 768>;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) joints: vec4u,
    @location(5) weights: vec4f,
    // The instance's rows lead to offsets from the eye.
    @location(6) row_x: vec4f,
    @location(7) row_y: vec4f,
    @location(8) row_z: vec4f,
    @location(9) tint: vec4f,
    // The least opacity that counts as solid.
    @location(10) threshold: f32,
}

struct Surface {
    @builtin(position) @invariant clip: vec4f,
    @location(0) offset: vec3f,
    @location(1) normal: vec3f,
    // Read outside its triangle, a texture would wrap round and leave a thread along the edge of a cut-out.
    @location(2) @interpolate(perspective, centroid) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) air: vec4f,
    @location(5) @interpolate(flat, either) threshold: f32,
}

struct Caster {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    // The surface's opacity, and the least that counts as solid.
    @location(1) opacity: vec2f,
}

fn joint(index: u32) -> mat3x4f {
    return mat3x4f(joint_rows[index * 3u], joint_rows[index * 3u + 1u], joint_rows[index * 3u + 2u]);
}

// Multiplies a point from the right, to give its offset from the eye.
fn placement(corner: Corner) -> mat3x4f {
    if SKINNED {
        return joint(corner.joints.x) * corner.weights.x + joint(corner.joints.y) * corner.weights.y
            + joint(corner.joints.z) * corner.weights.z + joint(corner.joints.w) * corner.weights.w;
    }
    return mat3x4f(corner.row_x, corner.row_y, corner.row_z);
}

@vertex
fn model_vertex(corner: Corner) -> Surface {
    let rows = placement(corner);
    let offset = vec4f(corner.position, 1.0) * rows;
    // Cofactors keep a normal upright on a stretched surface.
    let turned = corner.normal
        * mat3x3f(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    let normal = turned * inverseSqrt(max(dot(turned, turned), 1e-30));
    // Baked light is dim: the games brighten it, and add an ambient term.
    let baked = min(corner.color.rgb * 1.15 + (globals.skylight + globals.bounce) * 0.22, vec3f(1.1));
    let color = vec4f(select(corner.color.rgb, baked, PRELIT), corner.color.a) * corner.tint;
    return Surface(project(offset), offset, normal, corner.uv, color, air(offset, 0.0), corner.threshold);
}

// The sky and the sun, and a lamp above and beside the camera that shapes a face whichever way it looks.
fn portrait_light(normal: vec3f, sun: f32) -> vec3f {
    let to_lamp = normalize(normalize(globals.ray_up) * 0.4 - normalize(globals.ray_right) * 0.45 - globals.ray_middle);
    let lamp = saturate(dot(normal, to_lamp));
    let direct = saturate(dot(normal, globals.to_sun)) * sun;
    let ambient = mix(globals.bounce * 0.8, globals.skylight, 0.5 + 0.5 * normal.z) * 0.92;
    return ambient + globals.sunlight * direct * 0.72 + vec3f(0.5, 0.48, 0.45) * lamp * (1.0 - 0.45 * direct);
}

fn surface_light(surface: Surface, facet: vec3f) -> vec3f {
    if PRELIT {
        let shadow = 1.0 - sunshine(surface.offset, facet);
        return vec3f(1.0 - 0.35 * shadow * saturate(dot(facet, globals.to_sun) * 3.0));
    }
    // Winding cannot be trusted, so the triangle itself says which side is seen.
    let size = length(surface.normal);
    let given = surface.normal / max(size, 1e-6);
    let normal = select(select(given, -given, dot(given, facet) < -0.25), facet, size < 0.01);
    return portrait_light(normal, sunshine(surface.offset, normal));
}

// Rolls highlights off, so that a white shirt in the sun keeps its shape.
fn softened(color: vec3f) -> vec3f {
    let excess = max(color - 0.72, vec3f(0.0));
    return saturate(color - excess + excess / (1.0 + excess * 2.2));
}

@fragment
fn model_fragment(surface: Surface) -> @location(0) vec4f {
    let texel = textureSample(model_texture, model_sampler, surface.uv);
    let facet = facet_normal(surface.offset);
    let opacity = texel.a * surface.color.a;
    if CUT_OUT && opacity < surface.threshold {
        discard;
    }

    let light = surface_light(surface, facet);
    let paint = texel.rgb / max(texel.a, 1e-3) * surface.color.rgb;
    return vec4f(surface.air.rgb + softened(paint * light) * surface.air.a, 1.0) * select(1.0, opacity, BLENDED);
}

@vertex
fn caster_vertex(corner: Corner) -> Caster {
    let offset = vec4f(corner.position, 1.0) * placement(corner);
    return Caster(project(offset), corner.uv, vec2f(corner.color.a * corner.tint.a, corner.threshold));
}

@fragment
fn caster_fragment(caster: Caster) {
    if CUT_OUT && textureSample(model_texture, model_sampler, caster.uv).a * caster.opacity.x < caster.opacity.y {
        discard;
    }
}
