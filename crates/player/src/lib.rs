//! The window. It plays a [`Session`] on the wall clock, as its first viewer.
#![warn(missing_docs)]

mod app;
mod picture;

use app::App;
use playback::Session;

/// Opens the input afresh, or says why it cannot.
pub type Loader<'a> = &'a dyn Fn() -> Result<Session, String>;

/// Why no window could be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Neither X11 nor Wayland is named in the environment.
    #[error("there is no display")]
    NoDisplay,
    /// There is no graphics driver.
    #[error("there is no graphics adapter (on Debian, install mesa-vulkan-drivers)")]
    NoAdapter,
    /// The window system refused.
    #[error("no window could be opened on the display")]
    Window(#[source] eframe::Error),
}

const FIRST_SIZE: [f32; 2] = [1280.0, 720.0];
const SMALLEST_SIZE: [f32; 2] = [320.0, 180.0];

/// Plays the session in a window until that is closed, and gives back the one that was playing then.
///
/// # Errors
/// If no window can be opened.
pub fn show(title: &str, mut session: Session, reload: Loader) -> Result<Session, Error> {
    let is_named = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    let needs_a_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_a_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_named) {
        return Err(Error::NoDisplay);
    }
    let viewport = eframe::egui::ViewportBuilder::default()
        .with_title(format!("{title} - cutscene"))
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE);
    // Dithering would turn the letterbox's black into noise.
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let playing = &mut session;
    let closed = eframe::run_native(
        "cutscene",
        options,
        Box::new(|context| {
            let gpu = context.wgpu_render_state.clone().ok_or(Error::NoAdapter.to_string())?;
            Ok(Box::new(App::new(playing, reload, gpu)))
        }),
    );
    match closed {
        Ok(()) => Ok(session),
        Err(eframe::Error::Wgpu(_)) => Err(Error::NoAdapter),
        Err(error) => Err(Error::Window(error)),
    }
}
