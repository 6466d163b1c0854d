//! The page's addresses. They live in the hash, so they work from `file://` and on any host.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Blank,
    Validator,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route(Page);

impl Route {
    pub fn parse(hash: &str) -> Self {
        Self(if hash.trim_end_matches('/') == "#/validate" { Page::Validator } else { Page::Blank })
    }

    pub fn page(&self) -> Page {
        self.0
    }
}

impl Page {
    pub fn hash(self) -> String {
        match self {
            Self::Blank => "#/".into(),
            Self::Validator => "#/validate".into(),
        }
    }
}
