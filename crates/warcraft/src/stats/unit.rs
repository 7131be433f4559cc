//! How a type of unit fights, grows and takes up room.

use super::{ids, lists};
use crate::navigation::{CELL, solid_size};
use glam::Vec2;
use scene::Figure;
use warcraft_files::{Id, Map};

/// The script's `UNIT_TYPE_` constants.
pub mod class {
    pub const HERO: u32 = 0;
    pub const DEAD: u32 = 1;
    pub const STRUCTURE: u32 = 2;
    pub const FLYING: u32 = 3;
    pub const GROUND: u32 = 4;
    pub const ATTACKS_FLYING: u32 = 5;
    pub const ATTACKS_GROUND: u32 = 6;
    pub const MELEE_ATTACKER: u32 = 7;
    pub const RANGED_ATTACKER: u32 = 8;
    pub const GIANT: u32 = 9;
    pub const SUMMONED: u32 = 10;
    pub const UNDEAD: u32 = 14;
    pub const MECHANICAL: u32 = 15;
    pub const PEON: u32 = 16;
    pub const SAPPER: u32 = 17;
    pub const TOWNHALL: u32 = 18;
    pub const ANCIENT: u32 = 19;
    pub const TAUREN: u32 = 20;
    pub const SLEEPING: u32 = 23;
}

pub const STRENGTH: usize = 0;
pub const AGILITY: usize = 1;
pub const INTELLIGENCE: usize = 2;
pub const LIFE_PER_STRENGTH: f32 = 25.0;
pub const MANA_PER_INTELLIGENCE: f32 = 15.0;
/// A hero's life field holds only this much; strength gives the rest, as intelligence gives its mana.
pub const HERO_BASE_LIFE: f32 = 100.0;
/// Of a unit that walks. It bounds the search for neighbours.
pub const LARGEST_RADIUS: f32 = 64.0;
/// An attack that reaches further has a missile.
pub const MELEE_REACH: f32 = 200.0;

/// Stock types of radius 16.
const SLIGHT: &str = "hpea hmil hmpr hsor opeo oshm odoc osw1 uaco unec uban ushd uske uskm ucs1 ewsp edot enec \
    nvil nvl2 nvlw nvlk nvk2 nchp nnsw nmpe ngh1 ngh2";
const RANGED: &str = "hrif hmpr hsor hspt hmtm hwat hgtw hctw hatw Hamg Hblm Hjai Hant Hkal Hvwd Hvsh \
    ohun otbk oshm odoc ospw ocat okod otrb owtw Ofar Oshd Othr Orkn ucry unec uban uskm umtw uobs unp1 \
    unp2 uzg1 uzg2 Ulic Uktl Usyl Uwar earc edry edot ebal etrp Ekee Emoo Etyr Efur Emfr Ekgg Ecen Nbrn \
    Nngs Nfir nemi nchp nhea nssn nbrg nass nwzr nhhr ngna nkog nftr nftt nfsp nfsh ndtr ndtw nmsn nnsw \
    nsnp nhyc nska nskf nskm ngh1 ngh2 nsat nsts nbal ners nerw ncea ncim nslf nqb1 nssp nltl nthl nstw \
    hwt2 hwt3 nlv1 nlv2 nlv3 ncat osp1 osp2 osp3 osp4 Edmm esen espv even npn2 npn5 nqb2 nqb3 nqb4 nahy \
    nanb nane nanm nba2 ncks ndqp ndqv ndtb ndth ndtp ndtt nehy nelb nele nerd nfgo nfod nfot nfpe nfps \
    nfre nfrs nftb nftk ngns ngnw nhdc nhfp nhyd nhyh nhym nina ninc ninm nith nitp nitr nits nitt nitw \
    nlds nltc nmbg nmsc nnsu nnwl nnwq nnwr nqbh nrel nrzt nsca nsel nslh nsll nslr nslv nsns nsra nsrh \
    nsrn nsrw ntka ntks ntkt ntrh ntrt nvde nvdg nvdl nvdw nwiz nwzd nwzg Eevm Eidm Eilm Emns Hgam Odrt \
    Ogld Oths Uclc ensh eshd nchw nckb ndrh ndrm ndrs ndsa nmed nw2w odkt ovlj uktn uswb nbt1 nbt2 ndgt \
    ndt1 ndt2 negf negm negt net1 net2 nft1 nft2 nntg ntt1 ntx2 ocbw zcso zhyd zmar zsmc Nmsr Nswt nwzw \
    Hjnd obai Haah";
const CRITTERS: &str = "nshe npig ndog nder nech necr nrat nrac nfro ncrb nhmc nsea npng nskk nfbr ndwm \
    nalb nvul nsno npnw nsha nshf nshw ngog";
const UNARMED: &str = "hbew hrdh hbot obot ushd ewsp enec etrs nvil nvl2 nvlw nvlk nvk2 ngsp nzep nbot \
    hpxe nwad oeye ohwd ospm otot ucrm ucsB ucsC ugrm uplg nfa1 nfa2 nfac nwe1 nbnb nglm nlur nmys nnrs \
    nsbs ntor now2 now3 nowl eilw hhdl hprt nbsp negz nhef nhem nspc nzlc oosc oswy uarb ubot uktg nccd \
    ncco nccu nccr";
const WORKERS: &str = "hpea opeo uaco ewsp nmpe nhew ncpn nbee ndrl hrrh";
const HALLS: &str = "htow hkee hcas ogre ostr ofrt unpl unp1 unp2 etol etoa etoe nntt ndh2 ncta ncte \
    nctl";

#[derive(Clone, Copy, Debug)]
pub struct Weapon {
    pub base: i32,
    pub dice: i32,
    pub sides: i32,
    /// Seconds between swings.
    pub cooldown: f32,
    /// Seconds from the start of a swing to the blow.
    pub wind_up: f32,
    pub range: f32,
    pub missile_speed: f32,
    pub hits_ground: bool,
    pub hits_air: bool,
}

/// What the rest of the type says, which the estimates go by.
pub struct Build {
    pub figure: Figure,
    pub hero: bool,
    pub structure: bool,
    pub flies: bool,
    /// Of the stock type that it derives from, if that is known.
    pub life_and_mana: Option<[f32; 2]>,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub radius: f32,
    /// Of a structure; zero for one that can be walked over.
    pub footprint: Vec2,
    pub weapon: Option<Weapon>,
    pub armor: f32,
    pub acquire_range: f32,
    pub sight: f32,
    /// Life and mana in a second.
    pub regeneration: [f32; 2],
    pub starting_mana: Option<f32>,
    /// Seconds from the start of a spell to its effect.
    pub cast_point: f32,
    /// Seconds from there to its end.
    pub backswing: f32,
    pub level: i32,
    pub abilities: Vec<Id>,
    pub attributes: [f32; 3],
    pub growth: [f32; 3],
    pub primary: usize,
    /// A bit for each [`class`].
    pub classes: u32,
    pub race: u32,
    pub can_sleep: bool,
    pub food_used: i32,
    pub food_made: i32,
    pub points: i32,
    pub build_seconds: f32,
    /// Words that join those of every animation.
    pub animation_words: String,
}

impl Stats {
    pub fn new(map: &Map, kind: Id, build: &Build) -> Stats {
        let types = &map.unit_types;
        let real = |field: &[u8; 4]| types.real(kind, Id::new(field));
        let text = |field| types.text(kind, Id::new(field));
        let base = types.base(kind);
        let [life, mana] = build.life_and_mana.unwrap_or([420.0, 0.0]);
        let is_critter = lists(CRITTERS, base);

        let usual_side = CELL * if build.figure == Figure::Building && life >= 1000.0 { 8.0 } else { 4.0 };
        let usual_side = if build.figure == Figure::Platform { 0.0 } else { usual_side };
        let footprint = text(b"upat").and_then(solid_size).unwrap_or(Vec2::splat(usual_side));
        let usual_radius = match build.figure {
            _ if build.life_and_mana.is_none() || is_critter || lists(SLIGHT, base) => 16.0,
            Figure::Machine | Figure::Ship => 48.0,
            Figure::Rider => 32.0,
            _ => 31.0 + f32::from(build.hero),
        };
        let radius = real(b"ucol").unwrap_or(usual_radius).clamp(0.0, LARGEST_RADIUS);

        let usual_attributes =
            [(life - HERO_BASE_LIFE) / LIFE_PER_STRENGTH, 15.0, mana / MANA_PER_INTELLIGENCE];
        let attribute = |fields: [&[u8; 4]; 3], usual: [f32; 3]| {
            [0, 1, 2].map(|it| if build.hero { real(fields[it]).unwrap_or(usual[it]).max(0.0) } else { 0.0 })
        };
        let attributes = attribute([b"ustr", b"uagi", b"uint"], usual_attributes.map(f32::round));
        let primary = match text(b"upra").map(str::to_ascii_uppercase).as_deref() {
            Some("AGI") => AGILITY,
            Some("INT") => INTELLIGENCE,
            None if attributes[INTELLIGENCE] > attributes[STRENGTH] => INTELLIGENCE,
            _ => STRENGTH,
        };
        let weapon = weapon(map, kind, build, life);
        let race = race(text(b"urac"), base);
        let stated_classes = text(b"utyp").map(str::to_ascii_lowercase);
        let class = |word, usual| stated_classes.as_ref().map_or(usual, |words| words.contains(word));
        let is_built = build.structure || matches!(build.figure, Figure::Machine | Figure::Ship);
        let classes = [
            (class::HERO, build.hero),
            (class::STRUCTURE, build.structure),
            (class::FLYING, build.flies),
            (class::GROUND, !build.flies),
            (class::ATTACKS_FLYING, weapon.is_some_and(|it| it.hits_air)),
            (class::ATTACKS_GROUND, weapon.is_some_and(|it| it.hits_ground)),
            (class::MELEE_ATTACKER, weapon.is_some_and(|it| it.range <= MELEE_REACH)),
            (class::RANGED_ATTACKER, weapon.is_some_and(|it| it.range > MELEE_REACH)),
            (class::GIANT, class("giant", false)),
            (class::SUMMONED, class("summoned", false)),
            (class::UNDEAD, class("undead", race == UNDEAD && !is_built)),
            (class::MECHANICAL, class("mechanical", is_built)),
            (class::PEON, class("peon", lists(WORKERS, base))),
            (class::SAPPER, class("sapper", false)),
            (class::TOWNHALL, class("townhall", lists(HALLS, base))),
            (class::ANCIENT, class("ancient", build.structure && build.figure == Figure::Tree)),
            (class::TAUREN, class("tauren", false)),
        ];
        let whole = |field, usual: f32| real(field).unwrap_or(usual) as i32;
        let regenerates = !build.structure && text(b"uhrt").is_none_or(|when| when != "none");
        Stats {
            radius: if build.structure { radius.max(footprint.min_element() / 2.0) } else { radius },
            footprint: if build.structure { footprint } else { Vec2::ZERO },
            weapon,
            armor: real(b"udef").unwrap_or(if build.structure { 5.0 } else { 1.0 }),
            acquire_range: real(b"uacq").unwrap_or(weapon.map_or(0.0, |it| it.range).max(500.0)),
            sight: real(b"usid").unwrap_or(if build.hero { 1800.0 } else { 1400.0 }),
            regeneration: [
                if regenerates { real(b"uhpr").unwrap_or(0.25) } else { 0.0 },
                real(b"umpr").unwrap_or(if build.hero { 0.01 } else { 0.67 }),
            ],
            starting_mana: real(b"umpi").filter(|_| !build.hero),
            cast_point: real(b"ucpt").unwrap_or(0.3),
            backswing: real(b"ucbs").unwrap_or(0.5),
            level: whole(b"ulev", (life / 200.0).clamp(1.0, 10.0)),
            abilities: text(b"uabi").into_iter().flat_map(ids).take(64).collect(),
            attributes,
            growth: attribute([b"ustp", b"uagp", b"uinp"], [2.2, 1.5, 2.0]),
            primary,
            classes: classes.into_iter().map(|(bit, on)| u32::from(on) << bit).sum(),
            race,
            can_sleep: real(b"usle")
                .map_or(race == CREEPS && !build.structure && !is_critter, |it| it != 0.0),
            food_used: whole(b"ufoo", if build.hero { 5.0 } else { 2.0 * f32::from(!build.structure) }),
            food_made: whole(b"ufma", 0.0),
            points: whole(b"upoi", 100.0),
            build_seconds: real(b"ubld").unwrap_or(if build.structure { 60.0 } else { 25.0 }),
            animation_words: text(b"uani").unwrap_or_default().replace(',', " "),
        }
    }
}

const UNDEAD: u32 = 3;
const CREEPS: u32 = 8;

/// One of the script's `RACE_` constants.
fn race(stated: Option<&str>, base: Id) -> u32 {
    let by_letter = match base.bytes()[0].to_ascii_lowercase() {
        b'h' => "human",
        b'o' => "orc",
        b'u' => "undead",
        b'e' => "nightelf",
        _ => "creeps",
    };
    let names = [
        "", "human", "orc", "undead", "nightelf", "demon", "", "other", "creeps", "commoner", "critters",
        "naga",
    ];
    let name = stated.unwrap_or(by_letter);
    names.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or(0) as u32
}

/// A stock unit's blow takes about a 36th of its own life.
fn weapon(map: &Map, kind: Id, build: &Build, life: f32) -> Option<Weapon> {
    let types = &map.unit_types;
    let base = types.base(kind);
    let ranged = lists(RANGED, base) || matches!(build.figure, Figure::Flyer | Figure::Ship);
    let usually_armed = !lists(CRITTERS, base) && !lists(UNARMED, base) && (ranged || !build.structure);
    let slot = match types.real(kind, Id::new(b"uaen")).map_or(usually_armed.into(), |bits| bits as u8) {
        0 => return None,
        2 => b'2',
        _ => b'1',
    };
    let field = |letter| Id::new(&[b'u', b'a', slot, letter]);
    let real = |letter, usual: f32| types.real(kind, field(letter)).unwrap_or(usual);
    let range = real(b'r', if ranged { 500.0 + 200.0 * f32::from(build.structure) } else { 100.0 }).max(0.0);
    let targets = types.text(kind, field(b'g')).map(str::to_ascii_lowercase);
    let hits = |word, usual| targets.as_ref().map_or(usual, |words| words.contains(word));
    Some(Weapon {
        base: real(b'b', if build.hero { 0.0 } else { (life / 36.0).min(120.0) }) as i32,
        dice: real(b'd', if build.hero { 2.0 } else { 1.0 }) as i32,
        sides: real(b's', if build.hero { 6.0 } else { 3.0 }) as i32,
        cooldown: real(b'c', if build.hero { 1.9 } else { 1.4 }),
        wind_up: types.real(kind, Id::new(&[b'u', b'd', b'p', slot])).unwrap_or(0.4),
        range,
        missile_speed: real(b'z', 900.0),
        hits_ground: hits("ground", true),
        hits_air: hits("air", range > MELEE_REACH),
    })
}
