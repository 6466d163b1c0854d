//! Runs the engine off the server's I/O threads, so that slow requests do not hold up quick ones.
//!
//! Each request starts at once, on a thread of its own. One that turns out to be slow pauses until
//! one of a few lanes is free. Work stops as soon as nobody waits for its answer.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::timeout;

use crate::api::answers::GoOn;

/// How many requests may be under way besides those in the lanes.
const QUEUE: usize = 64;
/// How long a request may work before it needs a lane.
const HEAD_START: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Workers {
    /// A permit for each request that is under way.
    admitted: Arc<Semaphore>,
    /// A permit for each slow request that is working.
    lanes: Arc<Semaphore>,
    /// How long a request may wait and run, together.
    time_limit: Duration,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    QueueFull,
    OutOfTime,
}

impl Workers {
    /// A lane for each core, and at least two, so that one slow request holds up no other.
    pub fn for_this_machine(time_limit: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::new(cores.max(2), QUEUE, time_limit)
    }

    fn new(lanes: usize, queue: usize, time_limit: Duration) -> Self {
        let permits = |count| Arc::new(Semaphore::new(count));
        Self { admitted: permits(lanes + queue), lanes: permits(lanes), time_limit }
    }

    /// Dropping this future tells the work to stop.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(GoOn) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let admitted = self.admitted.clone().try_acquire_owned().or(Err(Refusal::QueueFull))?;
        // The receiver is dropped with this future, which closes the channel.
        let (request, _receiver) = watch::channel(());
        let lanes = self.lanes.clone();
        let worker = tokio::task::spawn_blocking(move || {
            // The permit stays with the work, which can outlast its request by a moment.
            let _admitted = admitted;
            let job =
                RequestWork { request, lanes, lane: OnceCell::new(), started: Instant::now() };
            work(&|| job.may_go_on())
        });
        match timeout(self.time_limit, worker).await {
            Ok(Ok(answer)) => Ok(answer),
            Ok(Err(_)) | Err(_) => Err(Refusal::OutOfTime),
        }
    }
}

/// A request's work, as its thread sees it.
struct RequestWork {
    /// Closes when nobody waits for the answer any more.
    request: watch::Sender<()>,
    lanes: Arc<Semaphore>,
    lane: OnceCell<Option<OwnedSemaphorePermit>>,
    started: Instant,
}

impl RequestWork {
    /// Blocks while the job is slow and has no lane.
    fn may_go_on(&self) -> bool {
        if self.started.elapsed() > HEAD_START {
            self.lane.get_or_init(|| Handle::current().block_on(self.wait_for_lane()));
        }
        !self.request.is_closed()
    }

    /// `None` if the request ends first.
    async fn wait_for_lane(&self) -> Option<OwnedSemaphorePermit> {
        tokio::select! {
            lane = self.lanes.clone().acquire_owned() => lane.ok(),
            () = self.request.closed() => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AN_HOUR: Duration = Duration::from_secs(3600);

    fn endless(go_on: GoOn) {
        while go_on() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    #[tokio::test]
    async fn a_full_queue_refuses_and_then_recovers() {
        let workers = Workers::new(1, 0, AN_HOUR);
        let (release, held) = std::sync::mpsc::channel();
        let refused = async {
            let outcome = workers.run(|_| 2).await;
            release.send(1).unwrap();
            outcome
        };
        let first = workers.run(move |_| held.recv().unwrap());
        assert_eq!(tokio::join!(biased; first, refused), (Ok(1), Err(Refusal::QueueFull)));
        assert_eq!(workers.run(|_| 3).await, Ok(3));
    }

    #[tokio::test]
    async fn endless_work_is_stopped_at_the_time_limit() {
        let workers = Workers::new(1, 0, Duration::from_millis(1));
        assert_eq!(workers.run(endless).await, Err(Refusal::OutOfTime));
        assert!(workers.admitted.acquire().await.is_ok());
    }

    #[tokio::test]
    async fn quick_work_passes_slow_work_which_stops_when_it_is_dropped() {
        let workers = Workers::new(1, 2, AN_HOUR);
        let quick = async {
            while workers.lanes.available_permits() > 0 {
                tokio::time::sleep(HEAD_START).await;
            }
            workers.run(|_| 1).await
        };
        tokio::select! {
            _ = workers.run(endless) => panic!("the work in the lane ended"),
            _ = workers.run(endless) => panic!("the work that waits for a lane ended"),
            answer = quick => assert_eq!(answer, Ok(1)),
        }
        assert!(workers.admitted.acquire_many(3).await.is_ok());
    }
}
