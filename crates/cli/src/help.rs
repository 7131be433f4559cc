//! What `--help` prints after the options.

pub const OVERVIEW: &str = "\
INPUT is a Warcraft map (.w3m, .w3x or an unpacked folder), campaign (.w3n) or bare script (.j, .lua); a GTA cutscene
(.cut, .dat, .ifp, .cut.pso.xml, .wad, .ycd), archive (.img, .rpf), main.scm or game folder; a glTF file; or a .scene.json.

Examples:
  cutscene play
  cutscene trace map.w3x --skip-at 4.2
  cutscene check map.w3x
  cutscene convert shot.glb --to gta-sa -o intro1a.cut";

pub const PLAY: &str = "Examples:
  cutscene play map.w3x
  cutscene play mine.cut --data 'GTA San Andreas'";

pub const LIST: &str = "Examples:
  cutscene list map.w3x
  cutscene list anim/cuts.img --json";

pub const TRACE: &str = "Examples:
  cutscene trace map.w3x --scene Intro
  cutscene trace coop.w3x --player 1 --player 2 --do '1@1:chat -new' --json";

pub const SAMPLE: &str = "Examples:
  cutscene sample prolog1.cut --at 0,2.5,10";

pub const CHECK: &str = "Examples:
  cutscene check map.w3x
  cutscene check maps --deny warnings --json";

pub const RENDER: &str = "Examples:
  cutscene render map.w3x -o film.mp4
  cutscene render map.w3x --at 8.2 --size 960x540 -o still.png
  cutscene render intro.cut --sheet -o shots.png";

pub const CONVERT: &str = "Examples:
  cutscene convert prolog1.cut -o prolog1.glb
  cutscene convert map.w3x --scene Intro -o intro.srt
  cutscene convert map.w3x -o storyboard.html
  cutscene convert shot.glb --to gta-sa -o intro1a --into anim/cuts.img
  cutscene convert gate.scene.json --to jass -o gate.j";

pub const SERVE: &str = "Examples:
  cutscene serve coop.w3x
  cutscene serve coop.w3x --bind 0.0.0.0:27910 --secret lantern";

pub const JOIN: &str = "Examples:
  cutscene join 127.0.0.1 coop.w3x --player 2
  cutscene join 127.0.0.1 coop.w3x --spectate";

pub const INSPECT: &str = "Examples:
  cutscene inspect intro.cut
  cutscene inspect war3map.w3e --json";

pub const JASS: &str = "Examples:
  cutscene jass sums.j
  cutscene jass --check map.w3x";

pub const COMPLETIONS: &str = "Examples:
  cutscene completions bash > ~/.local/share/bash-completion/completions/cutscene
  cutscene completions fish > ~/.config/fish/completions/cutscene.fish";

#[cfg(test)]
mod tests {
    use crate::arguments::Arguments;
    use clap::{CommandFactory, Parser};

    #[test]
    fn each_command_has_examples_that_parse() {
        let root = Arguments::command();
        for command in root.get_subcommands().chain([&root]) {
            let help = command.get_after_help().unwrap().to_string();
            for example in help.split_once("Examples:\n").unwrap().1.lines() {
                let words = shlex::split(example.split(" > ").next().unwrap()).unwrap();
                assert!(Arguments::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
