//! The page object's moves on the game page, and puzzles to play.

use std::io::Write;
use std::process::{Command, Stdio};

use super::Page;

/// Easy. Cells 3, 4 and 11 are blank, and take 4, 6 and 7.
pub const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// These two need chains.
pub const EXPERT: &str =
    "4..5.31...19.7.5.6.......8..957.........6.........821..4.......2.6.3.75...34.7..1";
pub const HONEYCOMB: &str = "5........17.....2.2......4.86.6";
/// One of the hardest classic puzzles, on which logic stalls.
pub const STALLS: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// Whether the tab would close without asking.
pub const NOTHING_TO_LOSE: &str = "dispatchEvent(new Event('beforeunload', {cancelable: true}))";

/// The share link's hash.
pub fn link(clues: &str) -> String {
    format!("#/{}/{clues}", if clues.len() == 81 { "classic" } else { "honeycomb" })
}

/// What the `sudoku` command prints.
pub fn sudoku(args: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().trim().into()
}

/// Each blank's number, with its digit in the solution.
pub fn answers(clues: &str) -> Vec<(usize, char)> {
    let solution = sudoku(&["solve"], clues);
    let cells = (1..).zip(solution.chars());
    cells.filter(|&(cell, _)| clues.as_bytes()[cell - 1] == b'.').collect()
}

impl Page {
    pub async fn play(clues: &str) -> Self {
        Self::open(&link(clues)).await
    }

    pub async fn state(&self) -> String {
        self.attribute("main", "data-state").await
    }

    pub async fn wait_for_game(&self) {
        self.wait_for("$('main.play')?.dataset.state == 'playing'").await;
    }

    /// Follows a link within the page.
    pub async fn go(&self, hash: &str) {
        self.run::<()>(&format!(
            "if (location.hash == '{hash}') return;
             await new Promise(done => {{
                 addEventListener('hashchange', () => setTimeout(done), {{once: true}});
                 location.hash = '{hash}';
             }})"
        ))
        .await;
    }

    pub async fn marks(&self, cell: usize) -> String {
        self.eval(&format!(
            "$$('#cell_{cell} ~ .face .mark').map(mark => mark.textContent).join('')"
        ))
        .await
    }

    /// Presses Hint until `condition` holds, and returns all that the page said on the way.
    pub async fn hint_until(&self, condition: &str) -> Vec<String> {
        self.run(&format!(
            "const said = [];
             while (!({condition})) {{
                 if (said.length > 1000) throw new Error('the hints lead nowhere');
                 $('#hint').click();
                 while ($('main[data-thinking]')) await new Promise(done => setTimeout(done));
                 said.push($('#status').textContent);
             }}
             return said"
        ))
        .await
    }

    pub async fn hint_to_the_end(&self) -> Vec<String> {
        self.hint_until("$('main').dataset.state == 'solved'").await
    }

    pub async fn open_drawers(&self) {
        self.run::<()>("$$('main details:not([open]) > summary').forEach(it => it.click())").await;
    }

    /// Presses one of the settings' switches.
    pub async fn switch(&self, id: &str) {
        for selector in ["#settings summary", id, "#settings summary"] {
            self.click(selector).await;
        }
    }

    /// Closes the tab, and opens the page in a new one.
    pub async fn reopen(&self, rest: &str) {
        let next = self.client().new_window(true).await.unwrap().handle;
        self.client().close_window().await.unwrap();
        self.client().switch_to_window(next).await.unwrap();
        self.load(rest).await;
    }

    /// The text of the file that a button offers.
    pub async fn download(&self, button: &str) -> String {
        self.run(&format!(
            "HTMLAnchorElement.prototype.click = () => {{}};
             return new Promise(done => {{
                 URL.createObjectURL = blob => (done(blob.text()), 'blob:');
                 $('{button}').click();
             }})"
        ))
        .await
    }

    /// Chooses a backup made of a script expression, and returns the page's answer.
    pub async fn load_backup(&self, content: &str) -> String {
        self.load("#/stats").await;
        self.choose_backup(content).await
    }

    /// As [`Self::load_backup`], on a page that is showing the statistics.
    pub async fn choose_backup(&self, content: &str) -> String {
        self.wait_for("$('#load-games')").await;
        self.run::<()>(&format!(
            "const data = new DataTransfer(), input = $('#load-games');
             data.items.add(new File([{content}], 'games.json'));
             input.files = data.files;
             input.dispatchEvent(new Event('change', {{bubbles: true}}))"
        ))
        .await;
        self.wait_for("$('#backup-note').textContent").await;
        self.text("#backup-note").await
    }

    /// Takes storage's last byte.
    pub async fn fill_storage(&self) {
        self.run::<()>(
            "localStorage.filler = '';
             for (let size = 1 << 23; size; size >>= 1)
                 try { localStorage.filler += 'x'.repeat(size) } catch {}",
        )
        .await;
    }
}

/// The line of a dealt puzzle.
pub fn dealt(kind: &str, level: &str) -> String {
    sudoku(&["generate", "--board", kind, "--level", level, "--seed", "3"], "")
}
