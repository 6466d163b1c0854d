//! The page: Leptos components over signal stores.

mod app;
mod background;
mod backup;
mod blank;
mod board;
mod browser;
mod controls;
mod daily;
mod dates;
mod games;
mod header;
mod icons;
mod keypad;
mod later;
mod learn;
mod make;
mod own;
mod paste;
mod play;
mod render;
mod routing;
mod rules_card;
mod script;
mod settings;
mod settings_panel;
mod sheet;
mod shortcuts;
mod signals;
mod source;
mod stats;
#[cfg(test)]
mod tests;
mod thumbnail;
mod validator;
mod walk;

pub fn start() -> std::process::ExitCode {
    // Without it the page would break its promise to scripts, so the start-up notice stays instead.
    if let Err(error) = render::install() {
        wasm_bindgen::throw_str(&error.to_string());
    }
    script::expose();
    leptos::mount::mount_to_body(app::App);
    render::flush();
    std::process::ExitCode::SUCCESS
}
