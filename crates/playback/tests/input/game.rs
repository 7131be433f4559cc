//! A small scene with a console, and a viewer of it.

use crate::{CANVAS, DONE_BUTTON, EAST, PLAIN, SCENERY, STRANGER, TENTH, WEST};
use playback::{Button, Client, Controls, Input, KeyCode, MemoryTransport, Modifiers, Role, Server, Surface};
use scene::{
    Actor, Click, Command, Corner, Event, Fact, Finding, Frame, Layer, Look, Player, Point, Progress,
    Reaction, Rect, Scene, Stage, Status, Terrain, Time, Vec2, Vec3, Widget, Window, WindowFlags,
};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// One viewer of a [`Recorder`]. Every packet has arrived by the time that a method returns.
pub struct Game {
    pub controls: Controls,
    pub client: Client,
    server: Server,
    world: Recorder,
}

impl Game {
    pub fn new() -> Game {
        let world = Recorder { frame: Arc::new(Mutex::new(first_frame())), commands: Arc::default() };
        let mut server = Server::new(world.fork());
        let (near, far) = MemoryTransport::pair();
        server.accept(Box::new(far));
        let client = Client::join(Box::new(near), Player(0), Role::Player);
        let mut game = Game { controls: Controls::default(), client, server, world };
        game.take(Input::Focus(true));
        game
    }

    /// Long enough for a snapshot to go out even under a pause.
    pub fn exchange(&mut self) {
        for _ in 0..2 {
            self.server.run_until(self.server.real_time() + TENTH);
            self.client.poll();
        }
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut Frame)) {
        edit(&mut self.world.frame.lock().unwrap());
        self.exchange();
    }

    pub fn take(&mut self, input: Input) {
        let plain_button_at = &|_: &Window, pixel| (pixel == DONE_BUTTON).then_some(0);
        let surface = Surface { canvas: CANVAS, stage: &self.world.stage(), plain_button_at };
        self.controls.take(input, surface, &mut self.client);
        self.exchange();
    }

    pub fn wait(&mut self, span: Duration) {
        self.controls.advance(span, CANVAS, &mut self.client);
        self.exchange();
    }

    pub fn press(&mut self, key: KeyCode, modifiers: Modifiers) {
        self.take(Input::KeyDown(key, modifiers));
        self.take(Input::KeyUp(key));
    }

    pub fn hold(&mut self, button: Button, [from, to]: [Vec2; 2]) {
        self.take(Input::PointerAt(from));
        self.take(Input::ButtonDown(button));
        self.take(Input::PointerAt(to));
    }

    pub fn drag(&mut self, button: Button, ends: [Vec2; 2]) {
        self.hold(button, ends);
        self.take(Input::ButtonUp(button, PLAIN));
    }

    pub fn click(&mut self, button: Button, pixel: Vec2, modifiers: Modifiers) {
        self.hold(button, [pixel; 2]);
        self.take(Input::ButtonUp(button, modifiers));
    }

    /// What the scene has been sent since the last call.
    pub fn sent(&self) -> Vec<Command> {
        std::mem::take(&mut self.world.commands.lock().unwrap())
    }

    pub fn frame(&self) -> &Frame {
        self.client.frame().unwrap()
    }

    pub fn target(&self) -> Vec2 {
        self.frame().camera.target.truncate()
    }

    pub fn windows(&self) -> Vec<String> {
        self.frame().windows.iter().map(|window| window.name.clone()).collect()
    }

    pub fn marquee(&self) -> Option<[Vec2; 2]> {
        self.controls.marquee(CANVAS, &self.client)
    }

    pub fn hovered(&self) -> Option<u32> {
        self.controls.hovered(CANVAS, &self.client)
    }

    /// Where an actor's head is drawn.
    pub fn pixel_of(&self, id: u32) -> Vec2 {
        let actor = self.frame().actors.iter().find(|actor| actor.id == id).unwrap();
        self.frame().camera.pixel_of(actor.position + Vec3::Z * actor.height, CANVAS).unwrap()
    }
}

/// Keeps every command. It obeys even without control, so that only the controls can hold one back.
#[derive(Clone)]
struct Recorder {
    frame: Arc<Mutex<Frame>>,
    commands: Arc<Mutex<Vec<Command>>>,
}

impl Scene for Recorder {
    fn roster(&self) -> Vec<Player> {
        vec![Player(0)]
    }

    /// 8000 by 4000, with a plateau 200 high from 750 eastwards.
    fn stage(&self) -> Arc<Stage> {
        let corners = (0..33 * 17).map(|index| {
            let mut corner = Corner::default();
            corner.ground = if index % 33 >= 19 { 200.0 } else { 0.0 };
            corner
        });
        let mut stage = Stage::default();
        stage.terrain = Terrain::new(Vec2::new(-4000.0, -2000.0), 250.0, 33, corners.collect());
        Arc::new(stage)
    }

    fn advance(&mut self, to: Time, _: &mut Vec<Event>) -> Progress {
        self.frame.lock().unwrap().time = to;
        Progress::new(to, Status::Running, None)
    }

    fn idle(&mut self, _: Duration, _: &mut Vec<Event>) -> Progress {
        Progress::new(self.frame.lock().unwrap().time, Status::Running, None)
    }

    fn command(&mut self, _: Player, command: Command, _: &mut Vec<Event>) {
        let frame = &mut *self.frame.lock().unwrap();
        match &command {
            Command::Select(ids) => frame.selection.clone_from(ids),
            Command::Camera(target) => {
                frame.camera.eye += target.extend(0.0) - frame.camera.target;
                frame.camera.target = target.extend(0.0);
            }
            _ => {}
        }
        self.commands.lock().unwrap().push(command);
    }

    fn frame(&self, _: Player) -> Frame {
        self.frame.lock().unwrap().clone()
    }

    fn window(&self, _: Player, name: &str) -> Option<Window> {
        let mut window = Window::plain_menu();
        (window.name, window.buttons, window.reactions) =
            (name.into(), vec!["Done".into()], vec![Reaction::Close]);
        window.widgets = vec![button([0.35, 0.5], [0.45, 0.55], Click::Button(0))];
        if name == "allies" {
            window.flags = WindowFlags::MODAL.with(WindowFlags::NO_PAUSE);
        }
        Some(window)
    }

    fn facts(&self, _: Player) -> Vec<Fact> {
        Vec::new()
    }

    fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}

fn first_frame() -> Frame {
    let mut frame = Frame::default();
    frame.control = true;
    frame.camera_bounds = Some([Vec2::splat(-5000.0), Vec2::splat(5000.0)]);
    (frame.camera.eye, frame.camera.target) = (Vec3::new(0.0, -900.0, 1200.0), Vec3::ZERO);
    (frame.camera.up, frame.camera.band) = (Vec3::new(0.0, 0.8, 0.6), [0.22, 0.98]);
    frame.actors = vec![
        actor(WEST, -300.0, 0.0, true),
        actor(EAST, 300.0, 0.0, true),
        actor(STRANGER, 0.0, 300.0, false),
        actor(SCENERY, 0.0, -200.0, false),
    ];
    frame.actors[3].selectable = false;

    let mut console = panel([0.0, 0.0], [0.8, 0.132]);
    console.stretches = true;
    let note = Look::Label {
        text: "Text lets clicks through".into(),
        size: 0.01,
        color: [1.0; 3],
        align: Vec2::ZERO,
        offset: Point::default(),
    };
    let mut layer = Layer::default();
    layer.widgets = vec![
        console,
        panel([0.3, 0.0], [0.5, 0.18]),
        Widget::new("minimap", Rect::new(Vec2::ZERO, Vec2::splat(0.1)), Look::Minimap),
        button([0.7, 0.0], [0.74, 0.07], Click::Send(Command::Order("stop".into()))),
        Widget::new("note", Rect::new(Vec2::ZERO, scene::SCREEN), note),
    ];
    frame.layers = vec![Arc::new(layer)];
    frame
}

pub fn actor(id: u32, x: f32, y: f32, obeys: bool) -> Actor {
    let mut actor = Actor::default();
    (actor.id, actor.position, actor.height) = (id, Vec3::new(x, y, 0.0), 100.0);
    (actor.selectable, actor.obeys) = (true, obeys);
    actor
}

fn panel(low: [f32; 2], high: [f32; 2]) -> Widget {
    let look = Look::Panel { fill: [0.0; 4], border: None, art: String::new() };
    Widget::new("panel", Rect::new(low.into(), high.into()), look)
}

fn button(low: [f32; 2], high: [f32; 2], click: Click) -> Widget {
    let mut button = panel(low, high);
    button.click = Some(click);
    button
}

/// A script's, with no layout.
pub fn dialog() -> Window {
    let mut window = Window::default();
    (window.id, window.name, window.flags) = (7, "dialog".into(), WindowFlags::MODAL);
    window.buttons = vec!["Yes".into(), "No".into()];
    window
}
