//! The options that say how an input is opened.

use clap::{Args, ValueEnum};
use cutscene::gta::Game;
use cutscene::{Edition, Options, Player};
use std::path::PathBuf;

/// Who plays, by which rules, and with which files.
#[derive(Args, Clone)]
pub struct Cast {
    /// Put this map player, counted from 0, on the roster; the first is the one shown [default: the first human;
    /// check: the first two; serve: every human; join: the first that is free]
    #[arg(long = "player", value_name = "N")]
    players: Vec<u8>,
    /// Follow the retail game where it differs from the default rules
    #[arg(long)]
    retail: bool,
    #[command(flatten)]
    data: Data,
    /// Which GTA game's rules to play by, where the files do not tell
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// Turn each section of a GTA IV scene by its ORIENT
    #[arg(long)]
    orient: bool,
}

/// Where the game's own files are.
#[derive(Args, Clone)]
pub struct Data {
    /// A game install or a folder of loose files, which is also searched for an input that is not on disk; repeatable
    #[arg(long = "data", value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Play Warcraft as Reign of Chaos [default: the map's own edition]
    #[arg(long, conflicts_with = "tft")]
    roc: bool,
    /// Play Warcraft as The Frozen Throne
    #[arg(long)]
    tft: bool,
    /// Which of a GTA game's text files or Reforged's locales to use [default: English]
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
}

impl Data {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.data, options.language) = (self.folders.clone(), self.language.clone());
        options.edition =
            self.roc.then_some(Edition::ReignOfChaos).or(self.tft.then_some(Edition::FrozenThrone));
        options
    }
}

#[derive(ValueEnum, Clone, Copy)]
enum GameName {
    Iii,
    Vc,
    Sa,
    Iv,
    V,
}

impl Cast {
    /// All but the players, as they are written.
    pub fn rules_and_files(&self) -> Vec<String> {
        let data = &self.data;
        let switches =
            [("--retail", self.retail), ("--roc", data.roc), ("--tft", data.tft), ("--orient", self.orient)];
        let game = self
            .game
            .and_then(|game| game.to_possible_value())
            .map(|it| ("--game", it.get_name().to_owned()));
        let folders = data.folders.iter().map(|folder| ("--data", folder.display().to_string()));
        let values = folders.chain(data.language.clone().map(|name| ("--language", name))).chain(game);
        let on = switches.into_iter().filter(|&(_, on)| on).map(|(flag, _)| flag.to_owned());
        on.chain(values.flat_map(|(flag, value)| [flag.to_owned(), value])).collect()
    }

    pub fn options(&self) -> Options {
        let mut options = self.data.options();
        options.players = self.players.iter().copied().map(Player).collect();
        (options.retail, options.orient) = (self.retail, self.orient);
        options.game = self.game.map(|name| match name {
            GameName::Iii => Game::Iii,
            GameName::Vc => Game::ViceCity,
            GameName::Sa => Game::SanAndreas,
            GameName::Iv => Game::Iv,
            GameName::V => Game::V,
        });
        options
    }
}
