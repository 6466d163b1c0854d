//! Times `sudoku solve` against a process that does the same with the `sudoku` crate.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

/// Makes this benchmark's own program the peer's process.
const AS_PEER: &str = "--as-peer";
/// Enough copies of a file that starting the process counts for little.
const COPIES: usize = 30;
const ROUNDS: usize = 21;

/// `None` unless this process was started as the peer.
pub fn act_as_peer() -> Option<ExitCode> {
    let path = std::env::args().skip_while(|arg| arg != AS_PEER).nth(1)?;
    Some(solve_with_peer(&path).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

/// It is as quick as such a program can be: it knows one format, and allocates nothing for a line.
fn solve_with_peer(path: &str) -> io::Result<()> {
    let mut input = BufReader::new(File::open(path)?);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut line = String::new();
    let mut solutions = [[0; 81]; 2];
    while input.read_line(&mut line)? > 0 {
        let word = line.trim_end().split(' ').find(|word| word.len() == 81);
        if let Some(puzzle) = word.and_then(|word| peer::Sudoku::from_str_line(word).ok()) {
            match puzzle.solutions_up_to_buffer(&mut solutions, 2) {
                0 => out.write_all(b"none")?,
                1 => out.write_all(&solutions[0].map(|value| b'0' + value))?,
                _ => out.write_all(b"multiple")?,
            }
            out.write_all(b"\n")?;
        }
        line.clear();
    }
    out.flush()
}

pub fn compare(text: &str, puzzles: usize) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(format!("{}\n", text.trim_end()).repeat(COPIES).as_bytes())?;
    let mut ours = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    ours.args(["solve", "--threads", "1"]).arg(file.path());
    let mut peer = Command::new(std::env::current_exe()?);
    peer.arg(AS_PEER).arg(file.path());
    if ours.output()?.stdout != peer.output()?.stdout {
        return Err(io::Error::other("their answers differ"));
    }

    let rate = |command: &mut Command| {
        let start = Instant::now();
        command.stdout(Stdio::null()).status()?;
        io::Result::Ok((puzzles * COPIES) as f64 / start.elapsed().as_secs_f64())
    };
    let mut our_rate = 0.0_f64;
    let mut peer_rate = 0.0_f64;
    for _ in 0..ROUNDS {
        our_rate = our_rate.max(rate(&mut ours)?);
        peer_rate = peer_rate.max(rate(&mut peer)?);
    }
    let ratio = our_rate / peer_rate;
    println!("  as processes: {our_rate:.0}/s; peer {peer_rate:.0}/s; ratio {ratio:.2}");
    Ok(())
}
