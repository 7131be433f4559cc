// Puppets' coats, particles and trails. Textures are not premultiplied, since an opaque coat ignores their alpha.

override SKINNED: bool;
// Kept out of the other pipelines, where a `discard` would cost the early depth test.
override CUT_OUT: bool;

const CUT_BELOW = 0.75;
const JOINTS_TO_A_ROW = 512u;
const UNSHADED = 1u;
const UNFOGGED = 2u;
const MIRRORED = 4u;
const SKY = 8u;

@group(2) @binding(0) var coat_texture: texture_2d<f32>;
@group(2) @binding(1) var coat_sampler: sampler;
// Three texels for each joint.
@group(3) @binding(0) var puppet_joints: texture_2d<f32>;

struct PuppetCorner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) joint: u32,
    // The instance's rows lead to offsets from the eye.
    @location(5) row_x: vec4f,
    @location(6) row_y: vec4f,
    @location(7) row_z: vec4f,
    @location(8) tint: vec4f,
    @location(9) row_u: vec3f,
    @location(10) row_v: vec3f,
    // Whether the texture's alpha counts, whether the coat covers what is under it, and the grey that leaves that as it is.
    @location(11) mixing: vec3f,
    // The flags, and the first joint.
    @location(12) numbers: vec2u,
}

struct PuppetPoint {
    offset: vec3f,
    normal: vec3f,
}

struct PuppetSurface {
    @builtin(position) @invariant clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
    @location(2) veil: vec3f,
    // The instance's mixing, and whether the light is still to be found.
    @location(3) @interpolate(flat, either) mixing: vec4f,
    @location(4) offset: vec3f,
    @location(5) normal: vec3f,
}

struct PuppetCaster {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

fn puppet_point(corner: PuppetCorner) -> PuppetPoint {
    var position = vec4f(corner.position, 1.0);
    var normal = vec4f(corner.normal, 0.0);
    if SKINNED {
        let index = corner.numbers.y + corner.joint;
        let at = vec2u(index % JOINTS_TO_A_ROW * 3u, index / JOINTS_TO_A_ROW);
        let joint = mat3x4f(
            textureLoad(puppet_joints, at, 0),
            textureLoad(puppet_joints, at + vec2u(1u, 0u), 0),
            textureLoad(puppet_joints, at + vec2u(2u, 0u), 0),
        );
        position = vec4f(position * joint, 1.0);
        normal = vec4f(normal * joint, 0.0);
    }
    let rows = mat3x4f(corner.row_x, corner.row_y, corner.row_z);
    let turned = normal * rows;
    return PuppetPoint(position * rows, turned * inverseSqrt(max(dot(turned, turned), 1e-30)));
}

fn slid(corner: PuppetCorner, uv: vec2f) -> vec2f {
    return vec2f(dot(corner.row_u, vec3f(uv, 1.0)), dot(corner.row_v, vec3f(uv, 1.0)));
}

@vertex
fn puppet_vertex(corner: PuppetCorner) -> PuppetSurface {
    let point = puppet_point(corner);
    let flags = corner.numbers.x;
    var clip = project(point.offset);
    clip.z = select(clip.z, clip.w * 0.999999, (flags & SKY) != 0u);

    let across = vec2f(dot(point.normal, normalize(globals.ray_right)), -dot(point.normal, normalize(globals.ray_up)));
    let uv = slid(corner, select(corner.uv, across * 0.5 + 0.5, (flags & MIRRORED) != 0u));

    let shaded = (flags & UNSHADED) == 0u;
    var color = corner.color * corner.tint;
    if !FINE {
        color *= vec4f(select(vec3f(1.0), illumination(point.offset, point.normal), shaded), 1.0);
    }
    // Fog takes the place of a coat that covers, and only weakens any other.
    let veil = select(air(point.offset, 0.0), vec4f(0.0, 0.0, 0.0, 1.0), (flags & UNFOGGED) != 0u);
    let covers = corner.mixing.y;
    color *= mix(vec4f(1.0, 1.0, 1.0, veil.a), vec4f(vec3f(veil.a), 1.0), covers);
    return PuppetSurface(clip, uv, color, veil.rgb * covers, vec4f(corner.mixing, f32(shaded)), point.offset, point.normal);
}

@fragment
fn puppet_fragment(surface: PuppetSurface) -> @location(0) vec4f {
    let texel = textureSample(coat_texture, coat_sampler, surface.uv);
    if CUT_OUT && texel.a < CUT_BELOW {
        discard;
    }
    var color = texel.rgb * surface.color.rgb;
    if FINE {
        let normal = surface.normal / max(length(surface.normal), 1e-6);
        color *= mix(vec3f(1.0), illumination(surface.offset, normal), surface.mixing.w);
    }
    let opacity = mix(1.0, texel.a, surface.mixing.x) * surface.color.a;
    return vec4f(mix(vec3f(surface.mixing.z), saturate(color + surface.veil), opacity), opacity * surface.mixing.y);
}

@vertex
fn puppet_caster_vertex(corner: PuppetCorner) -> PuppetCaster {
    return PuppetCaster(project(puppet_point(corner).offset), slid(corner, corner.uv));
}

@fragment
fn puppet_caster_fragment(caster: PuppetCaster) {
    if CUT_OUT && textureSample(coat_texture, coat_sampler, caster.uv).a < CUT_BELOW {
        discard;
    }
}
