//! Shares jobs among threads, and hands their results back in order.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::args::Threads;

/// How far each thread may run ahead of a slow job. This bounds the results held in memory.
const JOBS_AHEAD: usize = 16;

pub struct Pool {
    /// `None` where the calling thread does all the work.
    pool: Option<ThreadPool>,
}

impl Pool {
    /// Where the system refuses more threads, one does the work.
    pub fn new(Threads { threads }: Threads) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let count = threads.map_or_else(cores, usize::from);
        let pool = (count > 1).then(|| ThreadPoolBuilder::new().num_threads(count).build().ok());
        Self { pool: pool.flatten() }
    }

    /// Gives `take` the result of each job in turn, until it fails.
    pub fn in_order<Job: Send, Done: Send, Stop>(
        &self,
        mut jobs: impl Iterator<Item = Job>,
        work: impl Fn(Job) -> Done + Sync,
        mut take: impl FnMut(Done) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let several = jobs.size_hint().1.is_none_or(|most| most > 1);
        let Some(pool) = self.pool.as_ref().filter(|_| several) else {
            return jobs.try_for_each(|job| take(work(job)));
        };
        let (work, stopped) = (&work, &AtomicBool::new(false));
        pool.in_place_scope_fifo(|scope| {
            let mut started = jobs.fuse().map(|job| {
                let (sender, result) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    if !stopped.load(Ordering::Relaxed) {
                        _ = sender.send(work(job));
                    }
                });
                result
            });
            let ahead = JOBS_AHEAD * pool.current_num_threads();
            let mut due = VecDeque::<Receiver<Done>>::new();
            loop {
                // Drawing a job may take a while, so a result that is ready goes first.
                let ready = due.front().and_then(|result| result.try_recv().ok());
                if ready.is_none()
                    && due.len() < ahead
                    && let Some(result) = started.next()
                {
                    due.push_back(result);
                    continue;
                }
                let result = due.pop_front();
                // Only a job that panicked sends nothing, and the scope passes its panic on.
                let Some(done) = ready.or_else(|| result?.recv().ok()) else { return Ok(()) };
                take(done).inspect_err(|_| stopped.store(true, Ordering::Relaxed))?;
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn jobs_run_together_and_come_back_in_order() {
        let (meeting, mut results) = (Barrier::new(2), Vec::new());
        // The first job ends only after the next nine have.
        let work = |job| {
            if job == 0 || job == 10 {
                meeting.wait();
            }
            job
        };
        let take = |done| {
            results.push(done);
            Ok::<_, ()>(())
        };
        Pool::new(Threads { threads: Some(2) }).in_order(0..100, work, take).unwrap();
        assert_eq!(results, Vec::from_iter(0..100));
    }

    #[test]
    fn endless_jobs_are_drawn_only_so_far_ahead() {
        let drawn = Cell::new(0);
        let jobs = (0..).inspect(|_| drawn.set(drawn.get() + 1));
        let take = |done| if done < 500 { Ok(()) } else { Err(done) };
        let pool = Pool::new(Threads { threads: Some(3) });
        assert_eq!(pool.in_order(jobs, |job| job, take), Err(500));
        assert!(drawn.get() <= 500 + 3 * JOBS_AHEAD);
    }
}
