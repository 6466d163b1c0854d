//! The browser, the site it visits and the page object.

mod browser;
pub mod game;
mod page;
pub mod site;
pub mod tour;

pub use browser::{Options, setting};
pub use page::Page;
pub use site::Site;
