use crate::device::Device;
use crate::live::{Cue, Live, Mailbox};
use crate::shelf::{Problems, lock};
use scene::{Frame, Store};

/// Plays frames on the system's default device. No call waits for the device or for a file.
pub struct Speaker {
    mailbox: Mailbox,
    problems: Problems,
    device: Device,
}

impl Speaker {
    /// Where there is no device it plays nothing, and [`problem`](Speaker::problem) says why.
    pub fn open(assets: Store) -> Speaker {
        Speaker::on(assets, Device::open)
    }

    pub(crate) fn on(assets: Store, open: impl FnOnce(Live) -> Device) -> Speaker {
        let mailbox = Mailbox::default();
        let live = Live::new(assets, mailbox.clone());
        Speaker { mailbox, problems: live.problems(), device: open(live) }
    }

    /// Why there is no device. That can come to light a moment after opening, or when one is lost.
    pub fn problem(&self) -> Option<String> {
        self.device.problem()
    }

    /// As [`Mixer::missing`](crate::Mixer::missing).
    pub fn missing(&self) -> Vec<String> {
        self.problems.list()
    }

    /// Plays on from this frame; call it for each picture. Pitch follows `speed`, as on a tape, and there is
    /// silence unless that is above zero.
    pub fn play(&mut self, frame: &Frame, speed: f32) {
        let cue = Cue::new(frame, speed);
        *lock(&self.mailbox) = Some(cue);
    }

    /// Falls silent until the next [`play`](Speaker::play).
    pub fn hush(&mut self) {
        *lock(&self.mailbox) = Some(Cue::silence());
    }
}
