//! The browser, the site it visits and the page object.

mod browser;
pub mod game;
mod page;
mod pointer;
pub mod site;
pub mod tour;

pub use browser::{Fonts, Options, setting};
pub use page::Page;
pub use site::Site;
