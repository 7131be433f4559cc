//! Textures and materials.

use super::tracks::Tracks;
use scene::Rgb;
use scene::puppet::{Between, Coat, Material, Mixing, Paint, PaintRole, Track};
use warcraft_files::mdx::{self, Mdx};

const MOST_COATS: usize = 8;

/// What the game puts in for a replaceable texture unless the object's type says otherwise.
const REPLACEABLE: [(u32, &str); 9] = [
    (2, r"TeamGlow\TeamGlow00"),
    (11, r"Cliff\Cliff0"),
    (31, r"LordaeronTree\LordaeronSummerTree"),
    (32, r"AshenvaleTree\AshenTree"),
    (33, r"BarrensTree\BarrensTree"),
    (34, r"NorthrendTree\NorthTree"),
    (35, r"Mushroom\MushroomTree"),
    (36, r"RuinsTree\RuinsTree"),
    (37, r"OutlandMushroomTree\MushroomTree"),
];

/// A guess at a missing texture's colour: the first row with a word that is in its file's name.
const STAND_INS: [(&str, Rgb); 13] = [
    ("black shadow", [0.08, 0.08, 0.09]),
    ("blood guts red", [0.55, 0.14, 0.12]),
    ("fire flame lava ember orange", [0.95, 0.55, 0.18]),
    ("yellow gold", [0.9, 0.76, 0.3]),
    ("blue water frost ice lightning zap", [0.42, 0.62, 0.88]),
    ("purple", [0.55, 0.32, 0.72]),
    ("white snow cloud smoke dust glow star flare", [0.88, 0.88, 0.88]),
    ("tree leaf plant grass bush shrub green", LEAVES),
    ("orc grunt peon goblin", [0.4, 0.47, 0.27]),
    ("skeleton bone undead ghoul", [0.68, 0.65, 0.55]),
    ("wood crate barrel ship horse wolf bear village", [0.47, 0.35, 0.23]),
    ("rock stone cliff wall city castle tower ruin", [0.53, 0.52, 0.49]),
    ("footman knight captain paladin arthas steel metal", [0.58, 0.6, 0.65]),
];
const LEAVES: Rgb = [0.27, 0.42, 0.2];
const LEATHER: Rgb = [0.56, 0.5, 0.42];

pub fn paint(texture: &mdx::Texture) -> Paint {
    let (role, wraps) = match texture.replaceable {
        0 => (PaintRole::Plain, texture.wraps),
        1 => (PaintRole::Owner, texture.wraps),
        2 => (PaintRole::OwnerGlow, [false; 2]),
        _ => (PaintRole::Replaceable, texture.wraps),
    };
    let path = match REPLACEABLE.iter().find(|(id, _)| *id == texture.replaceable) {
        Some((_, stem)) => format!(r"ReplaceableTextures\{stem}.blp"),
        None if role == PaintRole::Owner => String::new(),
        None => texture.path.trim().into(),
    };
    let name = path.rsplit(['\\', '/']).next().unwrap_or_default().to_lowercase();
    let guess = STAND_INS.iter().find(|(words, _)| words.split(' ').any(|word| name.contains(word)));
    let stand_in = guess.map_or(LEATHER, |&(_, color)| color);
    Paint { path, role, wraps, stand_in, is_leafy: stand_in == LEAVES }
}

/// Adds a paint to the model's, and gives its index.
pub fn added(paint: Paint, paints: &mut Vec<Paint>) -> Track<f32> {
    paints.push(paint);
    Track::still((paints.len() - 1) as f32)
}

/// A texture's index, with a blank paint in place of any that the model does not have.
pub fn checked(index: Track<f32>, model: &Mdx, paints: &mut Vec<Paint>) -> Track<f32> {
    if index.values().all(|index| (0.0..model.textures.len() as f32).contains(&index)) {
        return Track { between: Between::Step, ..index };
    }
    added(Paint { stand_in: LEATHER, ..Paint::default() }, paints)
}

pub fn material(material: &mdx::Material, model: &Mdx, tracks: Tracks, paints: &mut Vec<Paint>) -> Material {
    let mut coats = Vec::new();
    for layer in material.layers.iter().take(MOST_COATS) {
        let has = |flag| layer.flags & flag != 0;
        let mut paint = tracks.number(&layer.texture);
        // A layer with keys often has no fixed texture.
        if paint.rest >= model.textures.len() as f32 {
            paint.rest = paint.keys.first().map_or(paint.rest, |(_, [first, ..])| *first);
        }
        let coat = Coat {
            mixing: match layer.filter {
                1 => Mixing::CutOut,
                2 => Mixing::Blend,
                3 | 4 => Mixing::Add,
                5 => Mixing::Multiply,
                6 => Mixing::MultiplyTwice,
                _ => Mixing::Opaque,
            },
            paint: checked(paint, model, paints),
            opacity: tracks.number(&layer.alpha),
            slide: model.texture_animations.get(layer.texture_animation as usize).map(|it| tracks.motion(it)),
            unshaded: has(1) || has(256),
            mirrored: has(2),
            two_sided: has(16),
            unfogged: has(32),
            on_top: has(64),
            depthless: has(128),
        };
        let mask = layer.team_mask.and_then(|index| model.textures.get(index as usize));
        let stain = mask.filter(|mask| !mask.path.is_empty()).map(|mask| Coat {
            mixing: Mixing::Stain,
            paint: added(Paint { role: PaintRole::Owner, ..self::paint(mask) }, paints),
            ..coat.clone()
        });
        coats.extend([coat].into_iter().chain(stain));
    }
    Material { priority: material.priority, coats }
}
