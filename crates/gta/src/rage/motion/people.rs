//! Bare bones that stand in for the people of GTA IV and V.
//!
//! An animation names bones by id, and says neither how they hang together nor, as a rule, how long they
//! are. The lengths here are estimates for a man of middle height. Each bone runs along its X.

use super::Take;
use super::value::Values;
use crate::skeleton::bone;
use glam::{Quat, Vec3, vec3};
use gta_files::motion::kind;
use scene::{Bone, Model};

/// Name, parent's name, ids, place and rotation at rest. With two ids it is a left bone, and the right is its
/// mirror image. An id of 0 is for a bone that no track moves.
type Row = (&'static str, &'static str, &'static [u16], [f32; 3], [f32; 4]);

const STRAIGHT: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
const UPWARD: [f32; 4] = [0.0, -1.0, 0.0, 1.0];

const IV: &[Row] = &[
    ("pelvis", "root", &[417], [0.0; 3], UPWARD),
    ("thigh", "pelvis", &[418, 423], [-0.06, 0.0, 0.095], [0.0, 1.0, 0.0, 0.0]),
    ("calf", "thigh", &[419, 424], [0.42, 0.0, 0.0], STRAIGHT),
    ("foot", "calf", &[420, 425], [0.42, 0.0, 0.0], STRAIGHT),
    ("toe", "foot", &[0, 0], [0.085, 0.15, 0.0], STRAIGHT),
    ("spine", "root", &[1202], [0.0, 0.0, 0.08], UPWARD),
    ("spine 1", "spine", &[1203], [0.085, 0.0, 0.0], STRAIGHT),
    ("spine 2", "spine 1", &[13984], [0.085, 0.0, 0.0], STRAIGHT),
    ("spine 3", "spine 2", &[13985], [0.09, 0.0, 0.0], STRAIGHT),
    ("neck", "spine 3", &[1204], [0.2, 0.0, 0.0], STRAIGHT),
    ("head", "neck", &[1205], [0.11, 0.0, 0.0], STRAIGHT),
    ("nose", "head", &[0], [0.04, 0.11, 0.0], STRAIGHT),
    ("clavicle", "spine 3", &[1216, 1223], [0.15, 0.02, 0.035], [1.0, 0.0, 1.0, 0.0]),
    ("upper arm", "clavicle", &[1217, 1224], [0.16, 0.0, 0.0], [0.0, 0.64, 0.0, 0.77]),
    ("forearm", "upper arm", &[1218, 1225], [0.28, 0.0, 0.0], STRAIGHT),
    ("hand", "forearm", &[1219, 1232], [0.26, 0.0, 0.0], [-1.0, 0.0, 0.0, 1.0]),
    ("thumb", "hand", &[13776, 13744], [0.025, 0.015, -0.025], [0.88, 0.35, -0.05, 0.32]),
    ("thumb 1", "thumb", &[13777, 13745], [0.045, 0.0, 0.0], STRAIGHT),
    ("thumb tip", "thumb 1", &[0, 0], [0.05, 0.0, 0.0], STRAIGHT),
    ("forefinger", "hand", &[13779, 13747], [0.1, 0.0, -0.025], STRAIGHT),
    ("forefinger 1", "forefinger", &[13780, 13748], [0.045, 0.0, 0.0], STRAIGHT),
    ("forefinger tip", "forefinger 1", &[0, 0], [0.045, 0.0, 0.0], STRAIGHT),
    ("ring finger", "hand", &[13785, 13753], [0.095, 0.0, 0.02], STRAIGHT),
    ("ring finger 1", "ring finger", &[13792, 13760], [0.045, 0.0, 0.0], STRAIGHT),
    ("ring finger tip", "ring finger 1", &[0, 0], [0.045, 0.0, 0.0], STRAIGHT),
];

/// The models that GTA IV has for cutscenes alone differ in this.
const IV_SPINE_ON_PELVIS: Row = ("spine", "pelvis", &[1202], [0.075, 0.0, 0.0], STRAIGHT);

const V: &[Row] = &[
    ("pelvis", "root", &[11816], [0.0; 3], [0.0, 1.0, 0.0, 1.0]),
    ("thigh", "pelvis", &[58271, 51826], [0.074, 0.0, -0.096], STRAIGHT),
    ("calf", "thigh", &[63931, 36864], [0.41, 0.0, 0.0], STRAIGHT),
    ("foot", "calf", &[14201, 52301], [0.41, 0.0, 0.0], [0.0, 0.0, 0.57, 0.82]),
    ("toe", "foot", &[0, 0], [0.16, 0.0, 0.0], STRAIGHT),
    ("spine root", "root", &[57597], [0.0; 3], UPWARD),
    ("spine", "spine root", &[23553], [0.02, -0.01, 0.0], STRAIGHT),
    ("spine 1", "spine", &[24816], [0.085, 0.0, 0.0], STRAIGHT),
    ("spine 2", "spine 1", &[24817], [0.085, 0.0, 0.0], STRAIGHT),
    ("spine 3", "spine 2", &[24818], [0.11, 0.0, 0.0], STRAIGHT),
    ("neck", "spine 3", &[39317], [0.25, 0.0, 0.0], STRAIGHT),
    ("head", "neck", &[31086], [0.11, 0.0, 0.0], STRAIGHT),
    ("nose", "head", &[0], [0.04, 0.11, 0.0], STRAIGHT),
    ("clavicle", "spine 3", &[64729, 10706], [0.22, 0.035, 0.03], [0.12, -0.78, -0.1, 0.61]),
    ("upper arm", "clavicle", &[45509, 40269], [0.18, 0.0, 0.0], [0.07, -0.52, 0.17, 0.83]),
    ("forearm", "upper arm", &[61163, 28252], [0.275, 0.0, 0.0], STRAIGHT),
    ("hand", "forearm", &[18905, 57005], [0.26, 0.0, 0.0], STRAIGHT),
    ("thumb", "hand", &[26610, 58866], [0.025, 0.025, 0.0], [0.0, -0.15, 0.25, 0.95]),
    ("thumb 1", "thumb", &[4089, 64016], [0.06, 0.0, 0.0], STRAIGHT),
    ("thumb tip", "thumb 1", &[0, 0], [0.05, 0.0, 0.0], STRAIGHT),
    ("forefinger", "hand", &[26611, 58867], [0.105, 0.03, -0.02], [-0.65, 0.0, 0.0, 0.75]),
    ("forefinger 1", "forefinger", &[4169, 64096], [0.05, 0.0, 0.0], STRAIGHT),
    ("forefinger tip", "forefinger 1", &[0, 0], [0.04, 0.0, 0.0], STRAIGHT),
    ("ring finger", "hand", &[26613, 58869], [0.1, -0.02, -0.01], [-0.75, 0.0, 0.0, 0.65]),
    ("ring finger 1", "ring finger", &[4137, 64064], [0.045, 0.0, 0.0], STRAIGHT),
    ("ring finger tip", "ring finger 1", &[0, 0], [0.04, 0.0, 0.0], STRAIGHT),
];

/// The index of the bone whose Y shows which way a person faces.
pub const PELVIS: usize = 2;
/// Props may share an id or two with people.
const FEWEST_OF_A_PERSON: usize = 5;

/// A model, and by bone the id of the tracks that move it.
pub struct Rig {
    pub model: Model,
    pub ids: Vec<Option<u16>>,
}

/// The person for whose bones the takes have tracks of rotation, be they empty ones.
pub fn recognise(takes: &[Take]) -> Option<Rig> {
    let fits = |rows: &[Row]| {
        let is_turned = |&&id: &&u16| {
            id != 0 && takes.iter().any(|take| take.animation.track(kind::BONE_ROTATION, id).is_some())
        };
        rows.iter().flat_map(|row| row.2).filter(is_turned).count() >= FEWEST_OF_A_PERSON
    };
    if !fits(IV) {
        return fits(V).then(|| build("stand-in person of GTA V", V));
    }
    if !has_spine_on_pelvis(takes) {
        return Some(build("stand-in person of GTA IV", IV));
    }
    let rows: Vec<_> =
        IV.iter().map(|&row| if row.0 == IV_SPINE_ON_PELVIS.0 { IV_SPINE_ON_PELVIS } else { row }).collect();
    Some(build("stand-in cutscene person of GTA IV", &rows))
}

/// A spine is never far from straight on its pelvis. So its own rotation is near to none if it hangs from the
/// pelvis, and near to the pelvis's if both hang from the root.
fn has_spine_on_pelvis(takes: &[Take]) -> bool {
    let evidence = takes.iter().filter_map(|take| {
        let rotations = |row: &Row| Values::<Quat>::of_bone(take.animation, kind::BONE_ROTATION, row.2[0]);
        let spine = rotations(&IV_SPINE_ON_PELVIS)?.at(0);
        let pelvis = rotations(&IV[0]).map_or(Quat::from_array(UPWARD).normalize(), |pelvis| pelvis.at(0));
        Some(spine.w.abs() - spine.dot(pelvis).abs())
    });
    evidence.sum::<f32>() > 0.0
}

fn build(name: &str, rows: &[Row]) -> Rig {
    // Nothing is drawn between a model's first bone and its children, so the root is the second.
    let (mut bones, mut ids) = (vec![bone("origin", None), bone("root", Some(0))], vec![None; 2]);
    for &(name, parent, own_ids, position, [x, y, z, w]) in rows {
        let sides: &[_] = if own_ids.len() == 1 { &[("", 1.0)] } else { &[("left ", 1.0), ("right ", -1.0)] };
        for (&(side, sign), &id) in sides.iter().zip(own_ids) {
            let is_parent = |bone: &Bone| bone.name.strip_prefix(side).unwrap_or(&bone.name) == parent;
            bones.push(Bone {
                position: Vec3::from(position) * vec3(1.0, 1.0, sign),
                rotation: Quat::from_xyzw(x * sign, y * sign, z, w).normalize(),
                ..bone(&format!("{side}{name}"), bones.iter().position(is_parent))
            });
            ids.push(Some(id).filter(|&id| id != 0));
        }
    }
    let mut model = Model::default();
    (model.name, model.bones) = (name.into(), bones);
    Rig { model, ids }
}
