//! `sudoku serve`: connections and signals. `axum::serve` has no time-out for a request's head
//! or for an answer that is never read, so the connections are driven here.

use std::io::{self, Write};
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use axum::Router;
use axum::http::HeaderValue;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use super::late_end::LateEnd;
use super::{CommandError, routes};

/// How long requests under way get to finish after a signal.
const GRACE: Duration = Duration::from_secs(3);
/// How long the rest of a refused body is discarded before the connection closes.
const LINGER: Duration = Duration::from_secs(1);
/// How long to wait after a connection could not be accepted.
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

pub fn run(
    host: &str,
    port: u16,
    timeout_seconds: u64,
    origin: Option<HeaderValue>,
) -> Result<ExitCode, CommandError> {
    let served = tokio::runtime::Runtime::new().and_then(|runtime| {
        let time_limit = Duration::from_secs(timeout_seconds);
        let served =
            runtime.block_on(serve(host, port, time_limit, routes::router(time_limit, origin)));
        // Dropping the runtime would wait for work whose answer nobody will read.
        runtime.shutdown_background();
        served
    });
    served.map_err(|error| CommandError::new(format!("serve on {host} port {port}"), error))?;
    Ok(ExitCode::SUCCESS)
}

async fn serve(host: &str, port: u16, time_limit: Duration, routes: Router) -> io::Result<()> {
    let mut stop_signal = pin!(stop_signal()?);
    let listener = TcpListener::bind((host, port)).await?;
    _ = writeln!(io::stdout(), "Listening on http://{}", listener.local_addr()?);
    let stopping = watch::Sender::new(());
    loop {
        tokio::select! {
            () = &mut stop_signal => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => {
                    tokio::spawn(serve_connection(stream, routes.clone(), time_limit, stopping.subscribe()));
                }
                // The likely cause is a lack of file descriptors, and time-outs will free some.
                Err(_) => sleep(ACCEPT_RETRY).await,
            },
        }
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(GRACE, stopping.closed()).await;
    Ok(())
}

async fn serve_connection(
    mut stream: TcpStream,
    routes: Router,
    time_limit: Duration,
    mut stopping: watch::Receiver<()>,
) {
    {
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(time_limit);
        let service = TowerToHyperService::new(routes);
        let (reader, writer) = stream.split();
        let mut timed_writer = TimeoutWriter::new(writer);
        timed_writer.set_timeout(Some(time_limit));
        // The end of the input drops a request that is under way, and that stops its work.
        let io = TokioIo::new(tokio::io::join(LateEnd::new(reader), Box::pin(timed_writer)));
        let mut connection = pin!(builder.serve_connection(io, service));
        tokio::select! {
            _ = connection.as_mut() => {}
            _ = stopping.changed() => {
                connection.as_mut().graceful_shutdown();
                _ = connection.await;
                return;
            }
        }
    }
    // Closing with unread data resets the connection, and a client that is still sending a
    // refused body would never see its 413.
    _ = stream.shutdown().await;
    _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

/// Listens from now on, so that a signal straight after the start is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
