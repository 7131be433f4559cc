//! The game's names and numbers for orders.

pub const SMART: i32 = 851971;
pub const STOP: i32 = 851972;
pub const STUNNED: i32 = 851973;
pub const MOVE: i32 = 851986;
pub const HOLD_POSITION: i32 = 851993;
pub const FIRST_USE_SLOT: i32 = 852008;

/// Runs of consecutive numbers; `_` is one with no name.
const RUNS: &[(i32, &str)] = &[
    (
        SMART,
        "smart stop stunned _ _ cancel _ _ _ setrally getitem _ attack attackground attackonce move _ aimove",
    ),
    (
        851990,
        "patrol _ _ holdposition build humanbuild orcbuild nightelfbuild undeadbuild resumebuild skillmenu",
    ),
    (852001, "dropitem"),
    (852015, "detectaoe _ resumeharvesting harvest _ returnresources autoharvestgold autoharvestlumber"),
    (852023, "neutraldetectaoe repair repairon repairoff"),
    (852039, "revive selfdestruct selfdestructon selfdestructoff board forceboard _ load unload unloadall"),
    (
        852049,
        "unloadallinstant loadcorpse _ _ loadcorpseinstant unloadallcorpses defend undefend dispel _ _ flare",
    ),
    (852063, "heal healon healoff innerfire innerfireon innerfireoff invisibility _ militiaconvert militia"),
    (852073, "militiaoff polymorph slow slowon slowoff _ tankdroppilot tankloadpilot tankpilot townbellon"),
    (852083, "townbelloff _ _ avatar unavatar _ blizzard divineshield undivineshield holybolt massteleport"),
    (
        852094,
        "resurrection thunderbolt thunderclap waterelemental _ battlestations berserk bloodlust bloodluston",
    ),
    (852103, "bloodlustoff devour evileye ensnare ensnareon ensnareoff healingward lightningshield purge _"),
    (852113, "standdown stasistrap _ _ _ _ chainlightning _ earthquake farsight mirrorimage _ shockwave"),
    (852126, "spiritwolf stomp whirlwind windwalk unwindwalk ambush autodispel autodispelon autodispeloff"),
    (
        852135,
        "barkskin barkskinon barkskinoff bearform unbearform corrosivebreath _ loadarcher mounthippogryph",
    ),
    (852144, "cyclone detonate eattree entangle entangleinstant faeriefire faeriefireon faeriefireoff"),
    (
        852155,
        "ravenform unravenform recharge rechargeon rechargeoff rejuvination renew renewon renewoff roar",
    ),
    (852165, "root unroot _ _ _ _ entanglingroots _ flamingarrowstarg flamingarrows unflamingarrows"),
    (
        852176,
        "forceofnature immolation unimmolation manaburn metamorphosis scout sentinel starfall tranquility",
    ),
    (852185, "acolyteharvest antimagicshell blight cannibalize cripple curse curseon curseoff _ _"),
    (
        852195,
        "freezingbreath possession raisedead raisedeadon raisedeadoff instant requestsacrifice restoration",
    ),
    (
        852203,
        "restorationon restorationoff sacrifice stoneform unstoneform _ unholyfrenzy unsummon web webon",
    ),
    (852213, "weboff wispharvest auraunholy auravampiric animatedead carrionswarm darkritual darksummoning"),
    (852221, "deathanddecay deathcoil deathpact dreadlordinferno frostarmor frostnova sleep darkconversion"),
    (
        852229,
        "darkportal fingerofdeath firebolt inferno gold2lumber lumber2gold spies _ rainofchaos rainoffire",
    ),
    (852239, "request_hero disassociate revenge soulpreservation coldarrowstarg coldarrows uncoldarrows"),
    (852246, "creepanimatedead creepdevour creepheal creephealon creephealoff _ creepthunderbolt"),
    (852253, "creepthunderclap poisonarrowstarg poisonarrows unpoisonarrows"),
    (852458, "frostarmoron frostarmoroff _ _ _ _ _ _ awaken nagabuild _ mount dismount _ _ cloudoffog"),
    (852474, "controlmagic _ _ _ magicdefense magicundefense magicleash phoenixfire phoenixmorph spellsteal"),
    (852484, "spellstealon spellstealoff banish drain flamestrike summonphoenix ancestralspirit"),
    (
        852491,
        "ancestralspirittarget _ corporealform uncorporealform disenchant etherealform unetherealform _",
    ),
    (852499, "spiritlink unstableconcoction healingwave hex voodoo ward autoentangle autoentangleinstant"),
    (
        852507,
        "coupletarget coupleinstant decouple _ grabtree manaflareon manaflareoff phaseshift phaseshifton",
    ),
    (852516, "phaseshiftoff phaseshiftinstant _ _ taunt vengeance vengeanceon vengeanceoff vengeanceinstant"),
    (852525, "blink fanofknives shadowstrike spiritofvengeance absorb _ avengerform unavengerform burrow"),
    (
        852534,
        "unburrow _ devourmagic _ _ flamingattacktarg flamingattack unflamingattack replenish replenishon",
    ),
    (852544, "replenishoff replenishlife replenishlifeon replenishlifeoff replenishmana replenishmanaon"),
    (
        852550,
        "replenishmanaoff carrionscarabs carrionscarabson carrionscarabsoff carrionscarabsinstant impale",
    ),
    (852556, "locustswarm _ _ _ breathoffrost frenzy frenzyon frenzyoff mechanicalcritter mindrot"),
    (
        852566,
        "neutralinteract _ preservation sanctuary shadowsight spellshield spellshieldaoe spirittroll steal",
    ),
    (
        852576,
        "attributemodskill blackarrow blackarrowon blackarrowoff breathoffire charm _ doom _ drunkenhaze",
    ),
    (
        852586,
        "elementalfury forkedlightning howlofterror manashieldon manashieldoff monsoon silence stampede",
    ),
    (
        852594,
        "summongrizzly summonquillbeast summonwareagle tornado wateryminion battleroar channel parasite",
    ),
    (852602, "parasiteon parasiteoff submerge unsubmerge"),
    (852630, "neutralspell"),
    (852651, "militiaunconvert clusterrockets _ _ _ robogoblin unrobogoblin summonfactory _ _ _ acidbomb"),
    (852663, "chemicalrage healingspray transmute _ lavamonster soulburn volcano incineratearrow"),
    (852671, "incineratearrowon incineratearrowoff"),
];

/// In any letter case.
pub fn number(name: &str) -> Option<i32> {
    let name = Some(name).filter(|&name| name != "_")?;
    RUNS.iter().find_map(|&(first, names)| {
        names.split(' ').zip(first..).find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, it)| it)
    })
}

pub fn name(order: i32) -> Option<&'static str> {
    let &(first, names) = RUNS.iter().rfind(|&&(first, _)| first <= order)?;
    names.split(' ').nth((order - first) as usize).filter(|&name| name != "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_do_not_overlap_and_give_the_published_numbers() {
        assert!(RUNS.windows(2).all(|two| two[0].0 + two[0].1.split(' ').count() as i32 <= two[1].0));
        let published = [
            ("attack", 851983),
            ("move", 851986),
            ("holdposition", 851993),
            ("flare", 852060),
            ("shockwave", 852125),
            ("rainoffire", 852238),
            ("cloudoffog", 852473),
            ("drunkenhaze", 852585),
            ("acidbomb", 852662),
        ];
        for (order, id) in published {
            assert_eq!((number(order), name(id)), (Some(id), Some(order)));
        }
        assert_eq!((number("_"), name(0), name(i32::MAX)), (None, None, None));
    }
}
