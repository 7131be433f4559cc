//! Where the tables keep each of the object editor's fields.

use crate::slk::number;
use crate::{Id, ObjectKind, Slk};
use std::collections::BTreeMap;

/// What the column `name` of the unit tables is called here, since it is not the name that players see.
pub(super) const SCRIPT_NAME: &str = "scriptName";

#[derive(Debug, PartialEq)]
pub(super) struct Field {
    /// A table's column or a text file's key, in lower case.
    pub column: String,
    /// Which item of a text file's list; all of it if absent.
    pub item: Option<usize>,
    /// Whether the column's name ends in a level, and a text file's list has an item for each.
    pub levelled: bool,
}

// Optimised maps bring tables and no metadata. Each entry is `field=column`, followed by `*` if it has levels
// or by `.N` for one item of a list. `unsn` and `acod` are ours: the editor has no such fields.
const UNITS: &str = "unam=Name.0 upro=Propernames uani=animProps unsn=scriptName umdl=file usca=modelScale \
    ussc=scale uclr=red uclg=green uclb=blue utco=teamColor uwal=walk urun=run uble=blend usnd=unitSound uico=Art.0 \
    umvs=spd umis=minSpd umas=maxSpd umvr=turnRate uprw=propWin umvt=movetp umvh=moveHeight umvf=moveFloor \
    ucol=collision upat=pathTex uhpm=HP umpm=manaN umpi=mana0 uhpr=regenHP umpr=regenMana uhrt=regenType \
    ubdg=isbldg ulev=level urac=race utyp=type utar=targType uabi=abilList uhab=heroAbilList udaa=auto \
    ustr=STR uagi=AGI uint=INT ustp=STRplus uagp=AGIplus uinp=INTplus upra=Primary udef=def udty=defType \
    uarm=armor usid=sight usin=nsight uacq=acquire uaen=weapsOn uamn=minRange ucpt=castpt ucbs=castbsw \
    ua1b=dmgplus1 ua1d=dice1 ua1s=sides1 ua1c=cool1 ua1r=rangeN1 ua1g=targs1 ua1t=atkType1 ua1w=weapTp1 \
    udp1=dmgpt1 ubs1=backSw1 ua1z=Missilespeed.0 ua1m=Missileart.0 uma1=Missilearc.0 \
    ua2b=dmgplus2 ua2d=dice2 ua2s=sides2 ua2c=cool2 ua2r=rangeN2 ua2g=targs2 ua2t=atkType2 ua2w=weapTp2 \
    udp2=dmgpt2 ubs2=backSw2 ua2z=Missilespeed.1 ua2m=Missileart.1 uma2=Missilearc.1 \
    udtm=death udea=deathType ufoo=fused ufma=fmade upoi=points ubld=bldtm ugol=goldcost ulum=lumbercost \
    usle=canSleep ucar=cargoSize";
const ITEMS: &str = "unam=Name.0 ides=Description.0 iico=Art.0 ifil=file isca=scale iclr=colorR iclg=colorG \
    iclb=colorB ilev=Level icla=class iuse=uses iusa=usable ihtp=HP isel=sellable ipaw=pawnable ipow=powerup \
    iprn=pickRandom iper=perishable idro=droppable idrp=drop iabi=abilList igol=goldcost ilum=lumbercost";
const ABILITIES: &str = "anam=Name.0 acod=code aord=Order.0 aoru=Unorder.0 aoro=Orderon.0 aorf=Orderoff.0 \
    aani=Animnames alev=levels aher=hero aite=item arlv=reqLevel alsk=levelSkip aran=Rng* acdn=Cool* amcs=Cost* \
    adur=Dur* ahdu=HeroDur* acas=Cast* aare=Area* atar=targs* abuf=BuffID* aeff=EfctID* aart=Art.0 acat=CasterArt \
    atat=TargetArt asat=SpecialArt aeat=EffectArt aaea=Areaeffectart amat=Missileart amsp=Missilespeed.0 \
    alig=LightningEffect";
const DESTRUCTABLES: &str = "bnam=Name.0 bhps=HP bfil=file bptx=pathTex bptd=pathTexDeath bwal=walkable boch=occH \
    bflh=flyH btar=targType brad=radius bfxr=fixedRot bvar=numVar bvcr=colorR bvcg=colorG bvcb=colorB btxf=texFile";
const DOODADS: &str = "dnam=Name.0 dfil=file dptx=pathTex dwlk=walkable ddes=defScale dvar=numVar dvr1=vertR* dvg1=vertG* dvb1=vertB*";

/// The metadata's fields, and ours where it has none.
pub(super) fn all(kind: ObjectKind, metadata: Option<&Slk>) -> BTreeMap<Id, Field> {
    let own = match kind {
        ObjectKind::Unit => UNITS,
        ObjectKind::Item => ITEMS,
        ObjectKind::Ability => ABILITIES,
        ObjectKind::Destructable => DESTRUCTABLES,
        ObjectKind::Doodad => DOODADS,
        ObjectKind::Buff | ObjectKind::Upgrade => "",
    };
    let described = metadata.into_iter().flat_map(|table| table.keys().map(move |key| described(table, key)));
    own.split_whitespace().map(built_in).chain(described).flatten().collect()
}

fn built_in(entry: &str) -> Option<(Id, Field)> {
    let (id, place) = entry.split_once('=')?;
    let (column, item) =
        place.split_once('.').map_or((place, None), |(column, item)| (column, item.parse().ok()));
    let field = Field {
        column: column.trim_end_matches('*').to_ascii_lowercase(),
        item,
        levelled: place.ends_with('*'),
    };
    Some((Id::parse(id)?, field))
}

fn described(metadata: &Slk, (id, row): (&str, usize)) -> Option<(Id, Field)> {
    let whole = |column| metadata.cell(row, column).and_then(number).map(|value| value as i64);
    let mut column = metadata.cell(row, "field")?.trim().to_ascii_lowercase();
    // An ability's own fields share the columns DataA to DataI.
    if let Some(place @ 1..=26) = whole("data") {
        column.push(char::from(b'a' + place as u8 - 1));
    }
    let item = whole("index").and_then(|index| index.try_into().ok());
    Some((Id::parse(id)?, Field { column, item, levelled: whole("repeat").is_some_and(|levels| levels > 0) }))
}
