//! The page: Leptos components over signal stores.

mod app;
mod blank;
mod board;
mod browser;
mod controls;
mod render;
mod rules_card;
mod settings;
#[cfg(test)]
mod tests;

pub fn start() {
    render::install();
    leptos::mount::mount_to_body(app::App);
    render::flush();
}
