//! The window. It plays a [`Session`] on the wall clock, with a timeline and other panels around the
//! picture. A [`Loader`] opens files for it. Its [`Console`] also works with no window.
#![warn(missing_docs)]

mod app;
mod blit;
mod captions;
mod console;
mod deck;
mod events;
mod job;
mod listening;
mod loader;
mod lookahead;
mod order;
mod panel;
mod picture;
mod project;
mod watcher;
mod workbench;

pub use console::{CANNOT_HURRY, Console, FRAME, MOST_FRAMES, Script, ScriptError};
pub use loader::{Catalogue, Loader, Report, Request};

use app::App;
use eframe::egui_wgpu::WgpuSetupCreateNew;
use eframe::wgpu::{Backends, InstanceFlags};
use playback::Session;
use std::sync::Arc;

/// What the program that opens the window gives it.
#[derive(Clone)]
pub struct Host<'a> {
    /// What the session plays.
    pub request: Request,
    /// Absent for a remote session, whose window has no panels and cannot seek.
    pub loader: Option<Arc<dyn Loader>>,
    /// Whether it starts with the panels, or with the whole window given to the game.
    pub shows_panels: bool,
    /// Whether it starts with no sound.
    pub is_muted: bool,
    /// Whether the window is to close. A remote session's window asks often, even while nothing moves.
    pub is_interrupted: &'a dyn Fn() -> bool,
}

/// Why no window could be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Neither X11 nor Wayland is named in the environment.
    #[error("there is no display")]
    NoDisplay,
    /// X11's keyboard library is not installed.
    #[error("a library for the keyboard is missing (on Debian, install libxkbcommon-x11-0)")]
    NoKeyboardLibrary,
    /// There is no graphics driver.
    #[error("there is no graphics adapter (on Debian, install mesa-vulkan-drivers)")]
    NoAdapter,
    /// The window system refused.
    #[error("no window could be opened on the display")]
    Window(#[source] eframe::Error),
}

const FIRST_SIZE: [f32; 2] = [1280.0, 720.0];
const SMALLEST_SIZE: [f32; 2] = [320.0, 180.0];

/// Plays the session in a window until that is closed or the console is done, and gives back the one that
/// was playing then.
///
/// # Errors
/// If no window can be opened.
pub fn show(mut session: Session, console: &mut Console, host: Host) -> Result<Session, Error> {
    check_display()?;
    session.record([]);
    for backends in render::backends_to_try() {
        match run(&mut session, console, &host, backends) {
            Ok(()) => return Ok(session),
            Err(eframe::Error::Wgpu(_)) => {}
            Err(error) => return Err(Error::Window(error)),
        }
    }
    Err(Error::NoAdapter)
}

fn title(request: &Request) -> String {
    format!("{} - cutscene", request.title())
}

fn check_display() -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    {
        let is_named = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
        let is_wayland = is_named("WAYLAND_DISPLAY") || is_named("WAYLAND_SOCKET");
        if !is_wayland && !is_named("DISPLAY") {
            return Err(Error::NoDisplay);
        }
        // Without this library, winit panics.
        if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            return Err(Error::NoKeyboardLibrary);
        }
    }
    Ok(())
}

fn run(session: &mut Session, console: &mut Console, host: &Host, backends: Backends) -> eframe::Result {
    let viewport = eframe::egui::ViewportBuilder::default()
        .with_title(title(&host.request))
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE);
    let mut setup = WgpuSetupCreateNew::without_display_handle();
    setup.instance_descriptor.backends = backends;
    setup.instance_descriptor.flags = InstanceFlags::empty();
    let mut options = eframe::NativeOptions { viewport, ..Default::default() };
    options.wgpu_options.wgpu_setup = setup.into();
    eframe::run_native(
        "cutscene",
        options,
        Box::new(|context| {
            let gpu = context.wgpu_render_state.clone().ok_or(Error::NoAdapter.to_string())?;
            Ok(Box::new(App::new(&context.egui_ctx, session, console, host, gpu)))
        }),
    )
}
