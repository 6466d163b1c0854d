//! A private copy of the release, on disk or behind a loopback server.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use axum::response::Response;
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tower_http::services::ServeDir;

pub struct Site {
    pub folder: TempDir,
    /// The address of the page with no route.
    pub url: String,
    server: Option<JoinHandle<()>>,
    uploads: Cell<u64>,
}

/// The policy that `docs/hosting.md` says is enough. Every hosted site sends it.
pub fn policy() -> &'static str {
    let mut lines = include_str!("../../../docs/hosting.md").lines();
    lines.find(|line| line.starts_with("default-src")).unwrap()
}

pub fn release() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dist");
    assert!(folder.join("sudoku.zip").exists(), "{folder:?} is not built: use scripts/test");
    folder
}

/// The release under another name, which is all that a worker knows a release by.
pub fn next_release() -> TempDir {
    let style = fs::read_to_string(release().join("style.css")).unwrap();
    let name = style.split(' ').nth_back(1).unwrap();
    let folder = TempDir::new().unwrap();
    for entry in release().read_dir().unwrap().map(Result::unwrap) {
        let bytes = match String::from_utf8(fs::read(entry.path()).unwrap()) {
            Ok(text) => text.replace(name, "the-next-release").into_bytes(),
            Err(binary) => binary.into_bytes(),
        };
        fs::write(folder.path().join(entry.file_name()), bytes).unwrap();
    }
    folder
}

impl Site {
    /// The hand-in, unzipped and opened by `file://`.
    pub fn unzipped() -> Self {
        let folder = TempDir::new().unwrap();
        let zip = File::open(release().join("sudoku.zip")).unwrap();
        zip::ZipArchive::new(zip).unwrap().extract(folder.path()).unwrap();
        let url = url::Url::from_file_path(folder.path().join("sudoku.html")).unwrap().into();
        Self { folder, url, server: None, uploads: Cell::new(0) }
    }

    /// All of `dist/`, served under `/a/b/`.
    pub async fn hosted() -> Self {
        Self::hosting(&release()).await
    }

    pub async fn hosting(build: &Path) -> Self {
        let site = Self::serve(TempDir::new().unwrap(), "").await;
        site.upload(build, |_| true);
        site
    }

    /// Copies in those of a build's files that are `wanted`.
    pub fn upload(&self, build: impl AsRef<Path>, wanted: impl Fn(&str) -> bool) {
        // A server tells a changed file by its time, in whole seconds.
        self.uploads.set(self.uploads.get() + 1);
        let time = SystemTime::now() - Duration::from_secs(3600 - self.uploads.get());
        for entry in build.as_ref().read_dir().unwrap().map(Result::unwrap) {
            if wanted(entry.file_name().to_str().unwrap()) {
                let mut copy = File::create(self.folder.path().join(entry.file_name())).unwrap();
                std::io::copy(&mut File::open(entry.path()).unwrap(), &mut copy).unwrap();
                copy.set_modified(time).unwrap();
            }
        }
    }

    /// The hand-in, unzipped and served under `/a/b/`.
    pub async fn unzipped_and_hosted() -> Self {
        Self::serve(Self::unzipped().folder, "sudoku.html").await
    }

    async fn serve(folder: TempDir, page: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/a/b/{page}", listener.local_addr().unwrap());
        let files = axum::Router::new()
            .nest_service("/a/b", ServeDir::new(folder.path()).precompressed_gzip());
        // Without keep-alive, no connection outlives the server.
        let headers = [("connection", "close"), ("content-security-policy", policy())];
        let files =
            files.layer(axum::middleware::map_response(move |response: Response| async move {
                (headers, response)
            }));
        let server = tokio::spawn(async { axum::serve(listener, files).await.unwrap() });
        Self { folder, url, server: Some(server), uploads: Cell::new(0) }
    }

    /// Stops the server, which is all the network the page has.
    pub async fn go_offline(&mut self) {
        let server = self.server.take().expect("a hosted site");
        server.abort();
        assert!(server.await.unwrap_err().is_cancelled());
    }
}
