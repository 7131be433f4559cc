//! Stand-ins for the stock doodads and destructables.
//!
//! An id's first letter is its tileset. Its second is its category: `O` props, `P` plants, `R` rocks,
//! `S` structures, `W` water, `C` cliffs, `Z` cinematic, and `T` for most destructables.

use super::palette::{self, ICE, SNOW, hex, mix, shade};
use scene::{Figure, Rgb};
use warcraft_files::Id;

/// A kind of scenery at scale 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    /// Along its facing, across it, and upwards.
    pub size: [f32; 3],
    pub paint: Paint,
    /// Degrees by which the model is already turned, as diagonal walls are.
    pub turn: f32,
}

/// A colour, which may depend on the tileset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Leaves,
    Plant,
    Rock,
    Masonry,
    Fixed(Rgb),
}

impl Paint {
    pub fn color(self, tileset: u8) -> Rgb {
        let colors = palette::tileset(tileset);
        match (self, tileset) {
            (Paint::Leaves, b'A') => hex(0x35685C),
            (Paint::Leaves, b'C') => hex(0x56586A),
            (Paint::Leaves, b'F' | b'Q') => hex(0xA8743A),
            (Paint::Leaves, _) => mix(colors.grass, hex(0x2C5634), 0.6),
            (Paint::Plant, _) => mix(colors.grass, hex(0x4C8446), 0.45),
            (Paint::Rock, _) => shade(colors.rock, 1.08),
            (Paint::Masonry, _) => shade(colors.paving, 1.08),
            (Paint::Fixed(color), _) => color,
        }
    }
}

const fn shape(figure: Figure, size: [u16; 3], paint: Paint) -> Shape {
    Shape { figure, size: [size[0] as f32, size[1] as f32, size[2] as f32], paint, turn: 0.0 }
}

impl Shape {
    const fn painted(self, paint: Paint) -> Shape {
        Shape { paint, ..self }
    }

    const fn turned(self, turn: f32) -> Shape {
        Shape { turn, ..self }
    }
}

const WOOD: Paint = Paint::Fixed(hex(0x8A6A46));
const DEAD_WOOD: Paint = Paint::Fixed(hex(0x5C5048));
const IRON: Paint = Paint::Fixed(hex(0x55585E));
const STRAW: Paint = Paint::Fixed(hex(0xB8A05A));
const FIRE_LIGHT: Paint = Paint::Fixed(hex(0xFF9A3C));
const MAGIC_LIGHT: Paint = Paint::Fixed(hex(0x7CB8FF));
const FUNGUS: Paint = Paint::Fixed(hex(0x8A7090));
const ROOF: Paint = Paint::Fixed(hex(0x8C5546));

pub const UNSEEN: Shape = shape(Figure::Unseen, [0; 3], Paint::Rock);
pub const TREE: Shape = shape(Figure::Tree, [190, 190, 330], Paint::Leaves);
pub const CONIFER: Shape = shape(Figure::Conifer, [160, 160, 320], Paint::Leaves);
pub const BARE_TREE: Shape = shape(Figure::BareTree, [150, 150, 280], DEAD_WOOD);
const CANOPY_TREE: Shape = shape(Figure::Tree, [360, 360, 560], Paint::Leaves);
pub const SHRUB: Shape = shape(Figure::Shrub, [90, 90, 55], Paint::Plant);
pub const GRASS: Shape = shape(Figure::Shrub, [55, 55, 30], Paint::Plant);
const REEDS: Shape = shape(Figure::Shrub, [50, 50, 85], Paint::Plant);
pub const LILY_PAD: Shape = shape(Figure::Shrub, [60, 60, 5], Paint::Plant);
pub const FLOWERS: Shape = shape(Figure::Shrub, [45, 45, 32], Paint::Fixed(hex(0xB08898)));
pub const MUSHROOMS: Shape = shape(Figure::Shrub, [40, 40, 30], FUNGUS);
pub const CROP: Shape = shape(Figure::Shrub, [85, 85, 60], STRAW);
pub const ROCK: Shape = shape(Figure::Rock, [110, 95, 70], Paint::Rock);
const BOULDERS: Shape = shape(Figure::Rock, [210, 210, 150], Paint::Rock);
pub const SPIRE: Shape = shape(Figure::Rock, [95, 95, 220], Paint::Rock);
pub const RUBBLE: Shape = shape(Figure::Rock, [95, 80, 32], Paint::Masonry);
pub const BONES: Shape = shape(Figure::Rock, [60, 45, 22], Paint::Fixed(hex(0xC4BCA4)));
pub const WALL: Shape = shape(Figure::Wall, [48, 256, 160], Paint::Masonry);
const LOW_WALL: Shape = shape(Figure::Wall, [32, 192, 90], Paint::Masonry);
pub const FENCE: Shape = shape(Figure::Wall, [12, 256, 65], WOOD);
const SHORT_FENCE: Shape = shape(Figure::Wall, [14, 128, 65], WOOD);
pub const GATE: Shape = shape(Figure::Wall, [56, 512, 280], WOOD);
pub const BRIDGE: Shape = shape(Figure::Platform, [896, 384, 16], Paint::Masonry);
pub const FLOOR: Shape = shape(Figure::Platform, [256, 256, 12], Paint::Masonry);
pub const PILLAR: Shape = shape(Figure::Pillar, [64, 64, 240], Paint::Masonry);
pub const STATUE: Shape = shape(Figure::Pillar, [85, 85, 210], Paint::Masonry);
pub const POST: Shape = shape(Figure::Pillar, [18, 18, 150], WOOD);
const TOMBSTONE: Shape = shape(Figure::Pillar, [20, 40, 60], Paint::Rock);
pub const CRATE: Shape = shape(Figure::Crate, [60, 60, 55], WOOD);
const LOG: Shape = shape(Figure::Crate, [220, 55, 50], DEAD_WOOD);
const FLOTSAM: Shape = shape(Figure::Crate, [70, 40, 12], WOOD);
pub const BASIN: Shape = shape(Figure::Crate, [150, 150, 60], Paint::Masonry);
pub const FIRE: Shape = shape(Figure::Flame, [55, 55, 75], FIRE_LIGHT);
pub const TORCH: Shape = shape(Figure::Flame, [28, 28, 110], FIRE_LIGHT);
pub const HUT: Shape = shape(Figure::Building, [200, 200, 170], ROOF);
pub const BUILDING: Shape = shape(Figure::Building, [340, 300, 300], ROOF);
const HALL: Shape = shape(Figure::Building, [620, 520, 560], ROOF);
pub const TOWER: Shape = shape(Figure::Tower, [170, 170, 420], ROOF);
const BOAT: Shape = shape(Figure::Ship, [170, 70, 45], WOOD);
pub const SHIP: Shape = shape(Figure::Ship, [420, 170, 280], WOOD);

/// The ids of each shape, where `?` is any character. The first match counts.
const SHAPES: &[(&str, Shape)] = &[
    // Blockers and invisible platforms, then wildlife, decals and effects.
    ("YTp? YTlb Ytlc YTf[bc] YTa[bc] DTep OTi[ps]", UNSEEN),
    ("AObd NObt LOfl LOsm LWw0 ?Wfs ?Wsf ?Wbg ?Rfs ?Rfc BRcr CObl COdf JOgr KOdr XOmr ZZgr ZZdt", UNSEEN),
    ("OTds OTsp Dof? YOf[12] YOr2 XOcs ZCv?", UNSEEN),
    ("[LFV]Tlt LFpt STlt Yts1 [FW]Ttw", CONIFER),
    ("WTst ITtw", CONIFER.painted(Paint::Fixed(hex(0xB4C4C4)))),
    ("NTtw NTiw JTtw YTsc", BARE_TREE),
    ("[DG]Tsh [KO]Ttw", TREE.painted(FUNGUS)),
    ("[ABCINZ]Ttc ASwt", CANOPY_TREE),
    ("[AC]Ttr [BZ]Ttw [JY]Tct YT[fsw]t Yts[23] ZPtw", TREE),
    ("?Pct LPrs ZPru ZWsw BPca", REEDS),
    ("?Plp LPfp AWfl AWlp", LILY_PAD),
    ("?Pms GPsh ZWcl", MUSHROOMS),
    ("ZPf? YPf?", FLOWERS),
    ("LPc[rw] LPw[bh] LOh[bc]", CROP),
    ("[DL]Trc LTrt ZRb[ds] Volc", BOULDERS),
    ("ITcr ITag IRcy IRgc IRic", BOULDERS.painted(Paint::Fixed(ICE))),
    ("ITf?", FLOOR.painted(Paint::Fixed(SNOW))),
    ("[BOZ]Rrs ?Rsp BRrp GRst", SPIRE),
    ("?Sbr ?Sbl ASHB NSrb BSrc ORrr ZOtr ZOsb DOjp LOt1 YOm[134] AOsr", RUBBLE),
    ("[BN]Obo LOsk LOrb LOsc OOsk ZOsh DTes", BONES),
    ("DTg[1357]", GATE.painted(IRON)),
    ("DTg[2468]", GATE.painted(IRON).turned(45.0)),
    ("[AILZ]Tg[24] LTe[24] ITx[24]", GATE.turned(45.0)),
    ("[AILZ]Tg? LTe[13] ITx? [IZ]Td? DTc? YTc[124enx] ZTs[gx] ITtg YOi?", GATE),
    ("?Tw0 DSp0 DObw BSr[vw] XTv[56]", WALL),
    ("?Tw1 DSp9 DOab", WALL.turned(45.0)),
    ("?Tw2", WALL.turned(90.0)),
    ("?Tw3", WALL.turned(135.0)),
    ("YSw0", LOW_WALL.turned(90.0)),
    ("YSw1", LOW_WALL.turned(135.0)),
    ("YSw2 LOsw", LOW_WALL),
    ("YSw3", LOW_WALL.turned(45.0)),
    ("[NV]Ofl", FENCE),
    ("[NV]Oal", FENCE.turned(45.0)),
    ("VOfs VOas LTba DTsp LOhp OOob", SHORT_FENCE),
    ("ZTr? DTr[fx] DTf[px] ZTnc LT[rs][1-8] WGTR", FLOOR),
    ("ASp[rt] ATwf", FLOOR.painted(WOOD)),
    ("[AL]Tt? DTs[0-3] ITi[b234] YSd[bc] YT6[67]", BRIDGE.turned(90.0)),
    ("LO[bt]z LOth LOlp YOlp LObr AObr ZObz", TORCH),
    ("XOcl IOst", TORCH.painted(MAGIC_LIGHT)),
    ("YOtf YOf[3s] NOf[gp] ZOfp", FIRE),
    ("YOfb", FIRE.painted(MAGIC_LIGHT)),
    ("AOgs AOks ?Ost YO[ks]s DOas IOs[lm] BTs[23] BTr[sx]", STATUE),
    ("?Oob AObo AOsk NOb[ck] NOok ASbc YSc[0-9dos] YSl? YSw? BTs[1c]", PILLAR),
    // An arch is walked through, so a solid figure would hide whoever does.
    ("?Sar ?Sr[1a] ?Sah YSa[w1] ZSa[bs] ZSs1 ISs1 ASd0", UNSEEN),
    ("LO[ho][12] YO[bw]b LOs[hps] LOic OOsd AOnt BO[ct]t DOc[hp] DOsw YOt[as] YObg DTlv", POST),
    ("[LY]Ogr LOpg NOgv NOtb", TOMBSTONE),
    ("[AC]Ol[ag]", LOG),
    ("NWf[bp] NWpa", FLOTSAM),
    ("NWr[dw]", BOAT),
    ("NWs[dp] NTbd AZrf", SHIP),
    ("YOf[nr] ZOfo LOwf LSwl YOsw OOal ZOba", BASIN),
    ("LSst LSt0 LSw[bm] BTs[45]", TOWER),
    ("YS1[2-5] YSc[ar] YOsb XTv? XTbd JZud", HALL),
    ("AS[vx]? ITig NSct ZSrb", HUT),
    ("?P??", SHRUB),
    ("?R??", ROCK),
    ("?S??", BUILDING),
    ("?[CWZ]??", UNSEEN),
];

pub fn shape_of(stock: Id) -> Option<Shape> {
    let listed = |(patterns, _): &&(&str, Shape)| patterns.split(' ').any(|pattern| fits(pattern, stock));
    bridge(stock).or_else(|| SHAPES.iter().find(listed).map(|&(_, shape)| shape))
}

pub fn is_destructable(stock: Id) -> bool {
    let patterns = ["?[Tt]??", "LOcg", "LFpt", "Volc", "Dof?", "IOt?", "XOk?", "YSd[bc]", "WGTR"];
    bridge(stock).is_some() || patterns.iter().any(|pattern| fits(pattern, stock))
}

/// Bridges are numbered in runs of twelve: three spans, each in four directions.
fn bridge(stock: Id) -> Option<Shape> {
    let [first, second, tens @ b'0'..=b'5', ones @ b'0'..=b'9'] = stock.bytes() else { return None };
    let number = (tens - b'0') * 10 + (ones - b'0');
    let (paint, turns) = match &[first, second] {
        // The editor faces the last two of these a quarter turn on, and reuses the first two models.
        b"LT" | b"NB" | b"RW" => (WOOD, number % 2),
        b"YT" | b"YY" | b"EB" | b"OG" => (Paint::Masonry, number % 4),
        _ => return None,
    };
    let size = [[640, 384, 16], [1024, 384, 16], [1024, 640, 16]][usize::from(number % 12 / 4)];
    // The first model spans across its facing, and each of the others is turned further clockwise.
    Some(shape(Figure::Platform, size, paint).turned(90.0 - 45.0 * f32::from(turns)))
}

/// A pattern has one part for each character: itself, `?`, or a class such as `[a0-3]`.
fn fits(pattern: &str, id: Id) -> bool {
    let mut rest = pattern.as_bytes();
    id.bytes().into_iter().all(|byte| {
        let length =
            if rest.starts_with(b"[") { rest.iter().take_while(|&&it| it != b']').count() + 1 } else { 1 };
        match rest.split_off(..length) {
            Some([b'[', class @ .., b']']) => {
                class.contains(&byte)
                    || class.windows(3).any(|it| it[1] == b'-' && (it[0]..=it[2]).contains(&byte))
            }
            Some(&[wanted]) => wanted == b'?' || wanted == byte,
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_match_character_by_character() {
        let results =
            ["YTpb", "?T[ap]b", "YT[a-q]?", "YT[a-o]?", "Ytpb", "YTp"].map(|it| fits(it, Id::new(b"YTpb")));
        assert_eq!(results, [true, true, true, false, false, false]);
    }

    #[test]
    fn every_pattern_has_four_parts() {
        for pattern in SHAPES.iter().flat_map(|(patterns, _)| patterns.split(' ')) {
            let pieces = pattern.split(['[', ']']).enumerate();
            let parts: usize =
                pieces.map(|(index, piece)| if index % 2 == 0 { piece.len() } else { 1 }).sum();
            assert_eq!(parts, 4, "{pattern}");
        }
    }

    #[test]
    fn common_types_have_their_figures() {
        let cases = [
            (b"LTlt", Figure::Conifer, true),
            (b"ATtr", Figure::Tree, true),
            (b"NTtw", Figure::BareTree, true),
            (b"YTfc", Figure::Unseen, true),
            (b"Ytlc", Figure::Unseen, true),
            (b"OTis", Figure::Unseen, true),
            (b"LTg1", Figure::Wall, true),
            (b"EB04", Figure::Platform, true),
            (b"LTbr", Figure::Crate, true),
            (b"ZPsh", Figure::Shrub, false),
            (b"ARrk", Figure::Rock, false),
            (b"LOtz", Figure::Flame, false),
            (b"YS05", Figure::Building, false),
        ];
        for (id, figure, destructable) in cases.map(|(id, figure, kind)| (Id::new(id), figure, kind)) {
            assert_eq!(
                (shape_of(id).unwrap_or(CRATE).figure, is_destructable(id)),
                (figure, destructable),
                "{id}"
            );
        }
    }
}
