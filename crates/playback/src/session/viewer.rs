use crate::{Client, DialogAnswers, MemoryTransport, Timed};

pub(super) struct Viewer {
    pub client: Client,
    pub answers: DialogAnswers,
    /// How many events it has had.
    pub heard: usize,
    /// The latest of them, until a recording takes them.
    pub unfiled: Option<Vec<Timed>>,
}

impl Viewer {
    pub fn new(client: Client) -> Viewer {
        Viewer { client, answers: DialogAnswers::default(), heard: 0, unfiled: None }
    }

    pub fn fork(&self, transport: MemoryTransport) -> Viewer {
        Viewer {
            client: self.client.fork(transport),
            answers: self.answers.clone(),
            heard: self.heard,
            unfiled: self.unfiled.as_ref().map(|_| Vec::new()),
        }
    }

    pub fn hear(&mut self, timed: &Timed) {
        self.heard += 1;
        if let Some(unfiled) = &mut self.unfiled {
            unfiled.push(timed.clone());
        }
    }

    /// Says whether the run can go on.
    pub fn answer(&mut self) -> bool {
        let choice = self.answers.choose(self.client.frame().map_or(&[], |frame| &frame.windows));
        if let Ok(Some(press)) = &choice {
            self.client.send(press.clone());
        }
        choice.is_ok()
    }
}
