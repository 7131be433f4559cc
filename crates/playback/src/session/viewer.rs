use crate::{Client, DialogAnswers};

pub(super) struct Viewer {
    pub client: Client,
    pub answers: DialogAnswers,
}

impl Viewer {
    pub fn new(client: Client) -> Viewer {
        Viewer { client, answers: DialogAnswers::default() }
    }

    /// Says whether the run can go on.
    pub fn answer(&mut self) -> bool {
        let press = self.answers.choose(self.client.frame().map_or(&[], |frame| &frame.windows));
        press.map(|press| press.into_iter().for_each(|press| self.client.send(press))).is_ok()
    }
}
