//! Which order casts an ability, and as much of its effect as a scene may wait on.

use super::{ids, lists};
use warcraft_files::{Id, Map};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// Only the gesture and the events.
    None,
    /// This much for each level, or what the field says.
    Harm(&'static [u8; 4], f32),
    /// Likewise, to the enemies around the target, or around the caster if it has none.
    HarmArea(&'static [u8; 4], f32),
    Heal(&'static [u8; 4], f32),
    /// The field names the type, or else it is the given one; and how many.
    Summon(&'static [u8; 4], &'static [u8; 4], u8),
    /// An illusion of the caster for each level.
    Mirror,
    Blink,
    /// As the channelling ends, the caster and its owner's units around it go to the target.
    Teleport,
    /// Likewise, its owner's units around the target come to the caster.
    Recall,
    Charm,
    Devour,
    /// Takes the alternate form; the order with `un` before it ends that.
    Morph,
    Explode,
}

impl Effect {
    pub fn moves_many(self) -> bool {
        matches!(self, Effect::Teleport | Effect::Recall)
    }
}

struct StockSpell {
    order: &'static str,
    /// Those that the order casts, the usual one first.
    abilities: &'static str,
    /// The seconds that it is channelled.
    channel: f32,
    effect: Effect,
}

const fn row(order: &'static str, abilities: &'static str, channel: f32, effect: Effect) -> StockSpell {
    StockSpell { order, abilities, channel, effect }
}

#[rustfmt::skip]
const SPELLS: &[StockSpell] = {
    use Effect::{Blink, Charm, Devour, Explode, Harm, HarmArea, Heal, Mirror, Morph, None, Recall, Summon, Teleport};
    &[
        row("thunderbolt", "AHtb ANsb ACcb", 0.0, Harm(b"Htb1", 100.0)),
        row("creepthunderbolt", "ACtb", 0.0, Harm(b"Ctb1", 100.0)),
        row("firebolt", "ANfb ACfb Awfb", 0.0, Harm(b"Htb1", 100.0)),
        row("fingerofdeath", "ANfd ACfd Afod", 0.0, Harm(b"Nfd3", 500.0)),
        row("chainlightning", "AOcl ACcl AIcl", 0.0, Harm(b"Ocl1", 85.0)),
        row("forkedlightning", "ANfl ACfl", 0.0, Harm(b"Ocl1", 85.0)),
        row("shadowstrike", "AEsh ACss", 0.0, Harm(b"Esh5", 75.0)),
        row("deathcoil", "AUdc ACdc", 0.0, Heal(b"Udc1", 200.0)),
        row("holybolt", "AHhb AIhl", 0.0, Heal(b"Hhb1", 200.0)),
        row("heal", "Ahea Anhe Anh1 Anh2", 0.0, Heal(b"Hea1", 25.0)),
        row("healingwave", "AOhw ANhw AChv", 0.0, Heal(b"Ocl1", 130.0)),
        row("frostnova", "AUfn ACfn", 0.0, HarmArea(b"Ufn1", 50.0)),
        row("thunderclap", "AHtc", 0.0, HarmArea(b"Htc1", 60.0)),
        row("creepthunderclap", "ACtc ACt2", 0.0, HarmArea(b"Ctc1", 70.0)),
        row("stomp", "AOws AOw2 Awrs Awrg Awrh", 0.0, HarmArea(b"Wrs1", 25.0)),
        row("fanofknives", "AEfk", 0.0, HarmArea(b"Efk1", 70.0)),
        row("shockwave", "AOsh AOs2 ACsh ACst ANsh", 0.0, HarmArea(b"Osh1", 75.0)),
        row("carrionswarm", "AUcs ACca ACcv ACc2 ACc3", 0.0, HarmArea(b"Ucs1", 75.0)),
        row("breathoffire", "ANbf ANcf ACbc", 0.0, HarmArea(b"Ucs1", 65.0)),
        row("impale", "AUim ACmp", 0.0, HarmArea(b"Uim3", 50.0)),
        row("flamestrike", "AHfs ACfs ANfs", 1.3, HarmArea(b"Hfs1", 120.0)),
        row("blizzard", "AHbz ACbz", 6.0, HarmArea(b"Hbz2", 30.0)),
        row("rainoffire", "ANrf ACrf ACrg", 6.0, HarmArea(b"Hbz2", 25.0)),
        row("starfall", "AEsf AEsb", 45.0, HarmArea(b"Esf1", 35.0)),
        row("waterelemental", "AHwe ACwe", 0.0, Summon(b"Hwe1", b"hwat", 1)),
        row("summonphoenix", "AHpx", 0.0, Summon(b"Hwe1", b"hphx", 1)),
        row("summongrizzly", "ANsg", 0.0, Summon(b"Hwe1", b"ngz1", 1)),
        row("summonquillbeast", "ANsq Arsq", 0.0, Summon(b"Hwe1", b"nqb1", 1)),
        row("summonwareagle", "ANsw", 0.0, Summon(b"Hwe1", b"nwe1", 1)),
        row("spiritwolf", "AOsf ACsf ACs7 ACs9", 0.0, Summon(b"Osf1", b"osw1", 2)),
        row("forceofnature", "AEfn ACfr", 0.0, Summon(b"Efnu", b"efon", 2)),
        row("dreadlordinferno", "AUin", 0.0, Summon(b"Uin4", b"ninf", 1)),
        row("inferno", "ANin SNin AIin", 0.0, Summon(b"Uin4", b"ninf", 1)),
        row("spiritofvengeance", "AEsv", 0.0, Summon(b"Hwe1", b"espv", 1)),
        row("mirrorimage", "AOmi", 0.0, Mirror),
        row("blink", "AEbl ANbl AIbk", 0.0, Blink),
        row("massteleport", "AHmt AImt", 3.0, Teleport),
        row("darksummoning", "AUds", 1.0, Recall),
        row("charm", "ANch ACch", 0.0, Charm),
        row("devour", "Adev", 0.0, Devour),
        row("creepdevour", "ACdv", 0.0, Devour),
        row("deathpact", "AUdp AIdp", 0.0, Devour),
        row("darkritual", "AUdr", 0.0, Devour),
        row("selfdestruct", "Asds Asdg Asd2 Asd3", 0.0, Explode),
        row("detonate", "Adtn", 0.0, Explode),
        row("metamorphosis", "AEme AEIl AEvi", 0.0, Morph),
        row("bearform", "Abrf", 0.0, Morph),
        row("ravenform", "Arav Amrf", 0.0, Morph),
        row("stoneform", "Astn", 0.0, Morph),
        row("burrow", "Abur Abu2 Abu3", 0.0, Morph),
        row("avatar", "AHav ANav", 0.0, Morph),
        row("robogoblin", "ANrg", 0.0, Morph),
        row("drain", "AHdr ANdr ACdr ACsm", 6.0, None),
        row("magicleash", "Amls", 40.0, None),
        row("tranquility", "AEtq", 15.0, None),
        row("earthquake", "AOeq SNeq", 25.0, None),
        row("deathanddecay", "AUdd SNdd", 35.0, None),
        row("stampede", "ANst Arsp", 30.0, None),
        row("monsoon", "ANmo ACmo", 10.0, None),
        row("tornado", "ANto", 40.0, None),
        row("volcano", "ANvc", 35.0, None),
        row("voodoo", "AOvd", 30.0, None),
        row("channel", "ANcl", 0.0, None),
        row("acidbomb", "ANab", 0.0, None),
        row("animatedead", "AUan ACad", 0.0, None),
        row("antimagicshell", "Aams Aam2 ACam", 0.0, None),
        row("banish", "AHbn ACbn", 0.0, None),
        row("battleroar", "ANbr", 0.0, None),
        row("berserk", "Absk", 0.0, None),
        row("bloodlust", "Ablo ACbl ACbb", 0.0, None),
        row("cripple", "Acri Scri ACcr", 0.0, None),
        row("curse", "Acrs ACcs", 0.0, None),
        row("cyclone", "Acyc Acny ACcy SCc1", 0.0, None),
        row("darkconversion", "ANdc SNdc", 0.0, None),
        row("darkportal", "ANdp", 0.0, None),
        row("dispel", "Adis Adsm", 0.0, None),
        row("divineshield", "AHds ACds", 0.0, None),
        row("doom", "ANdo", 0.0, None),
        row("drunkenhaze", "ANdh", 0.0, None),
        row("ensnare", "Aens ANen ACen", 0.0, None),
        row("entanglingroots", "AEer Aenr Aenw", 0.0, None),
        row("faeriefire", "Afae Afa2 ACff", 0.0, None),
        row("farsight", "AOfs", 0.0, None),
        row("flare", "Afla", 0.0, None),
        row("frostarmor", "AUfa AUfu ACfa ACf2", 0.0, None),
        row("hex", "AOhx ANhx AChx", 0.0, None),
        row("howlofterror", "ANht Acht", 0.0, None),
        row("immolation", "AEim ACim", 0.0, None),
        row("innerfire", "Ainf ACif", 0.0, None),
        row("invisibility", "Aivs", 0.0, None),
        row("lightningshield", "Alsh ACls", 0.0, None),
        row("manaburn", "AEmb Amnb Ambd", 0.0, None),
        row("polymorph", "Aply ACpy", 0.0, None),
        row("possession", "Apos ACps Aps2", 0.0, None),
        row("purge", "Aprg Apg2 ACpu", 0.0, None),
        row("rainofchaos", "ANrc ANr3", 0.0, None),
        row("raisedead", "Arai ACrd", 0.0, None),
        row("rejuvination", "Arej ACrj ACr2", 0.0, None),
        row("resurrection", "AHre", 0.0, None),
        row("roar", "Aroa Ara2 ACro ACr1", 0.0, None),
        row("scout", "AEst", 0.0, None),
        row("sentinel", "Aesn Aesr", 0.0, None),
        row("silence", "ANsi ACsi", 0.0, None),
        row("sleep", "AUsl ACsl", 0.0, None),
        row("slow", "Aslo ACsw", 0.0, None),
        row("soulburn", "ANso", 0.0, None),
        row("taunt", "Atau ANta", 0.0, None),
        row("unholyfrenzy", "Auhf ACuf", 0.0, None),
        row("web", "Aweb ACwb", 0.0, None),
        row("whirlwind", "AOww", 0.0, None),
        row("windwalk", "AOwk ANwk", 0.0, None),
    ]
};

/// The ability that maps make their own spells of. Its fields share their columns with those of all others.
const CHANNEL: &str = "channel";
const USUAL_RANGE: f32 = 700.0;
const USUAL_AREA: f32 = 250.0;
const TRAVEL_AREA: f32 = 700.0;
const SUMMONS_LAST: f32 = 60.0;

/// One level of an ability.
#[derive(Clone, Copy)]
pub struct Spell {
    pub ability: Id,
    pub level: i32,
    pub effect: Effect,
    pub range: f32,
    pub area: f32,
    pub mana: f32,
    /// In seconds, like the next two.
    pub cooldown: f32,
    pub channel: f32,
    pub lasts: f32,
}

impl Spell {
    pub fn new(map: &Map, ability: Id, level: i32) -> Spell {
        let real = |field| map.ability_types.real_at(ability, Id::new(field), level);
        let stock = stock_spell(map, ability);
        let channel = stock.map_or(0.0, |spell| spell.channel);
        let stated_channel = match stock {
            Some(StockSpell { order: CHANNEL, .. }) => real(b"Ncl1"),
            _ => real(b"adur").filter(|_| channel > 10.0),
        };
        let effect = stock.map_or(Effect::None, |spell| spell.effect);
        Spell {
            ability,
            level,
            effect,
            range: real(b"aran").unwrap_or(USUAL_RANGE),
            area: real(b"aare").unwrap_or(if effect.moves_many() { TRAVEL_AREA } else { USUAL_AREA }),
            mana: real(b"amcs").unwrap_or(0.0),
            cooldown: real(b"acdn").unwrap_or(0.0),
            channel: stated_channel.unwrap_or(channel),
            lasts: real(b"adur").unwrap_or(SUMMONS_LAST),
        }
    }

    pub fn amount(&self, map: &Map, field: &[u8; 4], each_level: f32) -> f32 {
        map.ability_types
            .real_at(self.ability, Id::new(field), self.level)
            .unwrap_or(each_level * self.level as f32)
    }

    pub fn summoned(&self, map: &Map, field: &[u8; 4], usual: &[u8; 4]) -> Id {
        let stated = map.ability_types.text(self.ability, Id::new(field));
        stated.and_then(|list| ids(list).next()).unwrap_or(Id::new(usual))
    }
}

fn stock_spell(map: &Map, ability: Id) -> Option<&'static StockSpell> {
    let code = map.ability_types.text(ability, Id::new(b"acod")).and_then(|code| ids(code).next());
    let bases = [Some(map.ability_types.base(ability)), code];
    bases.into_iter().flatten().find_map(|base| SPELLS.iter().find(|spell| lists(spell.abilities, base)))
}

/// The editor's order field changes nothing in the game, except that of the Channel ability.
pub fn is_cast_by(map: &Map, ability: Id, order: &str) -> bool {
    let text = |field| map.ability_types.text(ability, Id::new(field));
    let own = match stock_spell(map, ability) {
        Some(StockSpell { order: CHANNEL, .. }) => text(b"Ncl6").or(Some(CHANNEL)),
        stock => stock.map(|spell| spell.order).or(text(b"aord")),
    };
    own.is_some_and(|own| own.eq_ignore_ascii_case(order))
}

/// The usual ability behind an order, for a caster whose own are not known.
pub fn usual_ability(order: &str) -> Option<Id> {
    SPELLS.iter().find(|spell| spell.order == order).and_then(|spell| ids(spell.abilities).next())
}

/// Orders that flip a switch, and leave the unit doing what it was.
pub fn is_switch(order: &str) -> bool {
    const SWITCHES: [&str; 8] = [
        "defend",
        "flamingarrows",
        "coldarrows",
        "poisonarrows",
        "magicdefense",
        "ambush",
        "setrally",
        "cancel",
    ];
    let stem = order.strip_suffix("on").or(order.strip_suffix("off"));
    let is_autocast = stem.is_some_and(|stem| super::orders::number(&format!("{stem}off")).is_some());
    let is_undoing = order.strip_prefix("un").is_some_and(|rest| super::orders::number(rest).is_some());
    is_autocast || is_undoing || SWITCHES.contains(&order) || order.starts_with("autoharvest")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spell_has_an_order_of_the_game_and_is_no_switch() {
        for StockSpell { order, .. } in SPELLS {
            assert!(crate::stats::orders::number(order).is_some() && !is_switch(order), "{order}");
        }
        assert!(["healon", "bloodlustoff", "unbearform", "undefend"].into_iter().all(is_switch));
    }
}
