use crate::handle as h;

pub const NORMAL_SPEED: h::GameSpeed = h::GameSpeed(2);
pub const NORMAL_DIFFICULTY: h::GameDifficulty = h::GameDifficulty(1);

/// Settings of the game that a script reads back.
#[derive(Clone)]
pub struct Settings {
    pub speed: h::GameSpeed,
    pub difficulty: h::GameDifficulty,
    pub flags: u32,
    pub fog_of_war: bool,
    pub black_mask: bool,
    pub random: u64,
    /// The numbers of teams and of players that `config` states.
    pub lobby: [i32; 2],
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            speed: NORMAL_SPEED,
            difficulty: NORMAL_DIFFICULTY,
            flags: 0,
            fog_of_war: true,
            black_mask: true,
            random: 0,
            lobby: [0; 2],
        }
    }
}
