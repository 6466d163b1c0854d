//! Starts and stops a browser behind its WebDriver.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, UNIX_EPOCH};

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The browser's language; English when empty, and always in WebKit.
    pub language: &'static str,
    pub no_javascript: bool,
    pub fonts: Fonts,
}

/// The only fonts that the browser sees, so that no result depends on the machine's. macOS has no
/// Fontconfig, and keeps its own.
#[derive(Clone, Copy, Debug, Default)]
pub enum Fonts {
    /// DejaVu Sans.
    #[default]
    Wide,
    /// Noto Sans, whose Arabic is also tall.
    Narrow,
}

impl Fonts {
    fn config(self) -> String {
        let name = match self {
            Self::Wide => "wide",
            Self::Narrow => "narrow",
        };
        format!("{}/{name}.conf", setting("FONTS"))
    }
}

pub struct Browser {
    pub client: Client,
    _driver: Driver,
}

/// The driver's process group, which includes the browser, and their temporary files.
struct Driver(Child, TempDir);

impl Drop for Driver {
    fn drop(&mut self) {
        _ = Command::new("sh").arg("-c").arg(format!("kill -s KILL -- -{}", self.0.id())).status();
        _ = self.0.wait();
    }
}

/// What `scripts/test` passes in the environment.
pub fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: use scripts/test"))
}

/// Below the ports that the system hands out, so that nothing takes it before the driver does.
fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next = || 20_000 + (std::process::id() * 500 + TRIED.fetch_add(1, Relaxed)) % 10_000;
    let is_free = |port: &u16| TcpListener::bind(("127.0.0.1", *port)).is_ok();
    std::iter::repeat_with(|| next() as u16).find(is_free).unwrap()
}

/// Where it is now about noon, so that no test meets midnight.
static TIME_ZONE: LazyLock<String> = LazyLock::new(|| {
    let hour = UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    format!("Etc/GMT{:+}", hour as i64 - 12)
});

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Chrome,
    Firefox,
    WebKit,
}

pub fn engine() -> Engine {
    match std::env::var("E2E_BROWSER").as_deref() {
        Ok("firefox") => Engine::Firefox,
        Ok("webkit") => Engine::WebKit,
        _ => Engine::Chrome,
    }
}

impl Browser {
    pub async fn start(options: Options) -> Self {
        let (port, scratch) = (free_port(), TempDir::new().unwrap());
        let mut command = Command::new(setting(match engine() {
            Engine::Chrome => "CHROMEDRIVER",
            Engine::Firefox => "GECKODRIVER",
            Engine::WebKit => "WEBKITDRIVER",
        }));
        command.arg(format!("--port={port}")).env("TMPDIR", scratch.path()).env("TZ", &*TIME_ZONE);
        command.env("FONTCONFIG_FILE", options.fonts.config());
        match engine() {
            Engine::Chrome => &mut command,
            Engine::Firefox => command.arg(format!("--websocket-port={}", free_port())),
            // Left alone, it would follow the desktop's display, theme and language.
            Engine::WebKit => command.envs([
                ("GDK_BACKEND", "x11"),
                ("GTK_THEME", "Adwaita"),
                ("LC_ALL", "C.UTF-8"),
            ]),
        };
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0).spawn();
        let driver = Driver(child.unwrap(), scratch);
        for _ in 0..500 {
            if TcpStream::connect(("127.0.0.1", port)).is_ok() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        let as_root = driver.1.path().metadata().unwrap().uid() == 0;
        let capabilities = capabilities(options, as_root).as_object().unwrap().clone();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client =
            builder.capabilities(capabilities).connect(&format!("http://127.0.0.1:{port}")).await;
        Self { client: client.unwrap(), _driver: driver }
    }

    /// A command that only chromedriver has.
    pub async fn vendor(&self, path: &'static str, body: Value) -> Value {
        self.client.issue_cmd(Vendor { path, body }).await.unwrap()
    }
}

fn capabilities(options: Options, as_root: bool) -> Value {
    let language = if options.language.is_empty() { "en-US" } else { options.language };
    if engine() == Engine::WebKit {
        let args = ["--automation", "--geometry=1280x900"];
        return json!({"webkitgtk:browserOptions": {"binary": setting("WEBKIT"), "args": args}});
    }
    if engine() == Engine::Firefox {
        let prefs = json!({"intl.accept_languages": language, "ui.systemUsesDarkTheme": 0});
        return json!({"moz:firefoxOptions": {"binary": setting("FIREFOX"), "args": ["-headless"], "prefs": prefs}});
    }
    let mut args = vec![
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--disable-ipc-flooding-protection",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ];
    // Chrome refuses to start as root with its sandbox on.
    args.extend(as_root.then_some("--no-sandbox"));
    let prefs = json!({
        "intl.accept_languages": language,
        "profile.managed_default_content_settings.javascript": if options.no_javascript { 2 } else { 1 },
    });
    json!({
        "goog:chromeOptions": {"binary": setting("CHROME"), "args": args, "prefs": prefs},
        "goog:loggingPrefs": {"browser": "WARNING"},
    })
}

#[derive(Debug)]
struct Vendor {
    path: &'static str,
    body: Value,
}

impl WebDriverCompatibleCommand for Vendor {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap(), self.path))
    }

    fn method_and_body(&self, _: &url::Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.body.to_string()))
    }
}
