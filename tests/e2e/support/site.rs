//! A private copy of the release, on disk or behind a loopback server.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tower_http::services::ServeDir;

pub struct Site {
    pub folder: TempDir,
    /// The address of the page with no route.
    pub url: String,
    server: Option<JoinHandle<()>>,
}

fn dist() -> PathBuf {
    let dist = Path::new(env!("CARGO_MANIFEST_DIR")).join("dist");
    assert!(dist.join("sudoku.zip").exists(), "run scripts/build first");
    dist
}

impl Site {
    /// The hand-in, unzipped and opened by `file://`.
    pub fn unzipped() -> Self {
        let folder = TempDir::new().unwrap();
        let mut unzip = Command::new("unzip");
        unzip.arg("-q").arg(dist().join("sudoku.zip")).arg("-d").arg(folder.path());
        assert!(unzip.status().expect("unzip is installed").success());
        let url = url::Url::from_file_path(folder.path().join("sudoku.html")).unwrap().into();
        Self { folder, url, server: None }
    }

    /// All of `dist/`, served under `/a/b/`.
    pub async fn hosted() -> Self {
        let folder = TempDir::new().unwrap();
        for entry in dist().read_dir().unwrap().map(Result::unwrap) {
            std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        Self::serve(folder, "").await
    }

    /// The hand-in, unzipped and served under `/a/b/`.
    pub async fn unzipped_and_hosted() -> Self {
        Self::serve(Self::unzipped().folder, "sudoku.html").await
    }

    async fn serve(folder: TempDir, page: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/a/b/{page}", listener.local_addr().unwrap());
        let files = axum::Router::new().nest_service("/a/b", ServeDir::new(folder.path()));
        // Without keep-alive, no connection outlives the server.
        let files = files.layer(axum::middleware::map_response(
            async |response: axum::response::Response| ([("connection", "close")], response),
        ));
        let server = tokio::spawn(async { axum::serve(listener, files).await.unwrap() });
        Self { folder, url, server: Some(server) }
    }

    /// Stops the server, which is all the network the page has.
    pub async fn go_offline(&mut self) {
        let server = self.server.take().expect("a hosted site");
        server.abort();
        assert!(server.await.unwrap_err().is_cancelled());
    }
}
