//! Errors that stop a command.

use std::{fmt, io};

/// A message for standard error.
pub struct CommandError(String);

impl CommandError {
    pub fn new(attempt: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self(format!("cannot {attempt}: {cause}"))
    }

    /// Turns a failed write into an error, unless the reader has only closed the pipe, as `head` does.
    pub fn of_output(result: io::Result<()>) -> Result<(), Self> {
        match result {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Self::new("write the output", error))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
