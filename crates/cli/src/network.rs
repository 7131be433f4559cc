//! `serve` and `join`, on the wall clock.

use crate::arguments::{Join, Serve};
use crate::commands::{Style, print_event};
use crate::output::{Failure, note};
use crate::{interruptions, log, notes};
use cutscene::{
    Closure, Command, DEFAULT_PORT, Limit, Listener, Player, Role, Seat, Server, Session, Status, Time,
    UdpTransport,
};
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
/// A longer stall, as when a map starts, is not caught up.
const LONGEST_TICK: Duration = Duration::from_millis(250);
/// How long a server with no `--until` waits for anyone to come back.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

struct Ticker {
    last: Instant,
    now: Time,
}

impl Ticker {
    fn start() -> Ticker {
        Ticker { last: Instant::now(), now: Time::ZERO }
    }

    /// Waits for the next tick, and moves on by `most` at most.
    fn tick(&mut self, most: Duration) -> Time {
        std::thread::sleep(TICK.saturating_sub(self.last.elapsed()));
        let before = std::mem::replace(&mut self.last, Instant::now());
        self.now += (self.last - before).min(most);
        self.now
    }
}

pub fn serve(Serve { run, bind, secret }: &Serve, style: Style) -> Result<(), Failure> {
    if run.has_cues() {
        return Err(Failure::Unusable(
            "a server has no viewer of its own; give --do and --skip-at to `join`".into(),
        ));
    }
    let mut listener = Listener::bind(resolve(bind)?, secret.as_deref().unwrap_or_default())?;
    let mut options = run.options();
    options.all_humans = true;
    let mut scene = run.open(&options)?;
    let roster = scene.roster();
    if let Some(&first) = roster.first().filter(|_| run.skip_cutscene) {
        if !scene.can_hurry() {
            notes::cannot_hurry();
        }
        scene.command(first, Command::FastForward(true), &mut Vec::new());
    }
    let mut server = Server::hosting(scene, cutscene::fingerprint(run.input.as_deref(), &options)?);
    if run.verbose {
        server.observe(Box::new(log::write));
    }
    let numbers: Vec<_> = roster.iter().map(Player::to_string).collect();
    let interruptions = interruptions::hold_back()?;
    note(&format!("note: listening on {}", listener.address()));
    note(&format!("note: the roster is {}; time starts when the first player joins.", numbers.join(", ")));

    let (mut ticker, mut viewers, mut last_watched) = (Ticker::start(), Vec::new(), Time::ZERO);
    let until = run.until.unwrap_or(Time::NEVER);
    let reason = loop {
        let now = ticker.tick(LONGEST_TICK.min(until - server.real_time()));
        listener.serve(&mut server, now)?;
        viewers = note_arrivals(viewers, server.viewers().collect());
        if !viewers.is_empty() {
            last_watched = server.real_time();
        }
        if server.status() == Status::Ended {
            break "the scene is over";
        } else if interruptions.try_recv().is_ok() {
            break "it was interrupted";
        } else if server.real_time() >= until {
            break "the time is up";
        } else if run.until.is_none() && server.real_time() - last_watched >= ABANDONED_AFTER {
            break "everyone has left";
        }
    };
    server.finish(reason);
    while listener.linger(ticker.tick(LONGEST_TICK))? {}
    note(&format!("note: stopped at {}: {reason}.", server.real_time()));
    notes::findings(&server.scene().findings(), style.gaps);
    Ok(())
}

fn note_arrivals(mut before: Vec<(Player, Role)>, now: Vec<(Player, Role)>) -> Vec<(Player, Role)> {
    let tell = |&(player, role): &(Player, Role), verb| {
        let whose = if role == Role::Spectator { "a spectator of " } else { "" };
        note(&format!("note: {whose}player {player} has {verb}."));
    };
    for viewer in &now {
        match before.iter().position(|known| known == viewer) {
            Some(index) => drop(before.remove(index)),
            None => tell(viewer, "joined"),
        }
    }
    before.iter().for_each(|viewer| tell(viewer, "left"));
    now
}

pub fn join(join: &Join, style: Style) -> Result<(), Failure> {
    let (address, run) = (resolve(&join.address)?, &join.run);
    let mut options = run.options();
    let player = match std::mem::take(&mut options.players)[..] {
        [] => None,
        [player] => Some(player),
        _ => return Err(Failure::Unusable("a client has one view; give --player once".into())),
    };
    if options.retail {
        note("note: the server chooses the rules, so --retail does nothing here.");
    }
    if join.spectate && run.has_cues() {
        note("note: the server ignores a spectator's commands.");
    }
    let stage = run.open(&options)?.stage();
    let fingerprint = cutscene::fingerprint(run.input.as_deref(), &options)?;
    let connect = |headless: bool| -> Result<Session, Failure> {
        let role = if join.spectate { Role::Spectator } else { Role::Player };
        let fingerprint = (!headless || run.input.is_some()).then_some(fingerprint);
        let plan = if headless { run.headless_plan(Limit::Settled) } else { run.plan(Limit::None, false) };
        let transport = UdpTransport::connect(address, join.secret.as_deref().unwrap_or_default())?;
        let seat = Seat { player, role, fingerprint };
        Ok(run.logged(Session::remote(Box::new(transport), seat, stage.clone(), plan)?))
    };
    let interruptions = interruptions::hold_back()?;
    if !join.headless {
        let host = player::Host {
            request: crate::loader::request(run),
            loader: None,
            shows_panels: false,
            is_muted: join.mute,
            is_interrupted: &|| interruptions.try_recv().is_ok(),
        };
        match player::show(connect(false)?, &mut player::Console::new(note), host) {
            Ok(session) => return conclude(&session),
            Err(reason) => note(&format!("note: {reason}, so here is a timed transcript.")),
        }
    }
    let (mut session, mut ticker) = (connect(true)?, Ticker::start());
    while session.stop().is_none() {
        if let Some(client) = session.client().filter(|_| interruptions.try_recv().is_ok()) {
            client.disconnect();
        }
        for timed in session.run_until(ticker.tick(LONGEST_TICK)) {
            print_event(&timed.event, style)?;
        }
    }
    conclude(&session)
}

fn conclude(session: &Session) -> Result<(), Failure> {
    match session.closure() {
        None | Some(Closure::Left | Closure::Finished(_)) => notes::stop(session),
        Some(fault) => return Err(fault.clone().into()),
    }
    Ok(())
}

/// `HOST:PORT`, or a host alone. IPv4 comes first, as it does for a server that is given no address.
fn resolve(text: &str) -> Result<SocketAddr, Failure> {
    let found = text.to_socket_addrs().or_else(|_| (text, DEFAULT_PORT).to_socket_addrs());
    let address = found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    address.ok_or_else(|| {
        Failure::Unusable(format!("`{text}` is not an address, such as 127.0.0.1:{DEFAULT_PORT}"))
    })
}
