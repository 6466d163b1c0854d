//! The browser, the site it visits and the page object.

mod browser;
mod page;
mod site;

pub use browser::Options;
pub use page::Page;
pub use site::Site;
