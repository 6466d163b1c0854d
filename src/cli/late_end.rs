//! A reader that tells of the end of its input a moment late.
//!
//! A client that has left looks the same as one that has only closed its sending side, as `nc` does,
//! and still waits for its answer. The delay lets a quick answer reach the second kind.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::{Sleep, sleep};

const DELAY: Duration = Duration::from_millis(500);

pub struct LateEnd<R> {
    reader: R,
    /// Starts when the input ends.
    delay: Option<Pin<Box<Sleep>>>,
}

impl<R> LateEnd<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, delay: None }
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for LateEnd<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let room = buffer.remaining();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        let has_ended = room > 0 && buffer.remaining() == room;
        if has_ended {
            let delay = self.delay.get_or_insert_with(|| Box::pin(sleep(DELAY)));
            ready!(delay.as_mut().poll(context));
        }
        Poll::Ready(Ok(()))
    }
}
