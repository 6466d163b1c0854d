//! The page: Leptos components over signal stores.

mod app;
mod blank;
mod board;
mod browser;
mod controls;
mod own;
mod play;
mod render;
mod rules_card;
mod script;
mod settings;
mod source;
#[cfg(test)]
mod tests;
mod validator;

pub fn start() -> std::process::ExitCode {
    script::expose();
    render::install();
    leptos::mount::mount_to_body(app::App);
    render::flush();
    std::process::ExitCode::SUCCESS
}
