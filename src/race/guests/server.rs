//! Listening, on a thread of its own, with limits on how many may connect and for how long.

use std::io;
use std::net::{self, IpAddr, SocketAddr};
use std::ops::Range;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio::{runtime, select, task};

use super::gate::device;
use super::routes::{self, PATIENCE, Peer, Site};

const USUAL_PORTS: Range<u16> = 7700..7720;
const MOST_CONNECTIONS: usize = 512;
const MOST_FROM_ONE_DEVICE: usize = 256;
/// A page that is still there connects again at once. One that has vanished is forgotten.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);
const LARGEST_HEAD: usize = 16 * 1024;
/// How long the guests get to hear that the table has closed.
const FAREWELL: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug)]
pub enum Port {
    /// A short one if any is free, and otherwise any.
    Usual,
    /// 0 takes any.
    Exactly(u16),
}

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {}", cause(source))]
pub struct ListenError {
    address: SocketAddr,
    source: io::Error,
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AddrInUse => "another program is using that port".to_owned(),
        io::ErrorKind::AddrNotAvailable => "this computer does not have that address".to_owned(),
        _ => error.to_string(),
    }
}

/// Once it has been dropped, nothing listens.
pub struct Server {
    address: SocketAddr,
    base_url: String,
    stop: watch::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(ip: IpAddr, port: Port, site: impl FnOnce(SocketAddr) -> Site) -> Result<Self, ListenError> {
        let ports: Vec<u16> = match port {
            Port::Usual => USUAL_PORTS.chain([0]).collect(),
            Port::Exactly(port) => vec![port],
        };
        let wanted: Vec<SocketAddr> = ports.into_iter().map(|port| SocketAddr::new(ip, port)).collect();
        let started = net::TcpListener::bind(&wanted[..]).and_then(|listener| Self::run(listener, site));
        started.map_err(|source| ListenError { address: wanted[0], source })
    }

    fn run(listener: net::TcpListener, site: impl FnOnce(SocketAddr) -> Site) -> io::Result<Self> {
        #[cfg(unix)]
        allow_enough_open_files();
        let address = listener.local_addr()?;
        let site = site(address);
        let base_url = site.base_url().to_owned();
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let (stop, stopped) = watch::channel(());
        let serve = move || runtime.block_on(accept_all(listener, routes::router(site), stopped));
        let thread = thread::Builder::new().name("guests".to_owned()).spawn(serve)?;
        Ok(Self { address, base_url, stop, thread: Some(thread) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn base_url(&self) -> &str {
        &self.base_url
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.send_replace(());
        if let Some(thread) = self.thread.take() {
            // A panic there has been logged already.
            let _ = thread.join();
        }
    }
}

/// macOS allows a program 256 at first, and connections would then leave none for saving the race.
#[cfg(unix)]
fn allow_enough_open_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const ENOUGH: u64 = 2 * MOST_CONNECTIONS as u64;
    let limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|files| files < ENOUGH) {
        // If that is refused, the table still serves all but a flood.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(ENOUGH), ..limit });
    }
}

async fn accept_all(listener: TcpListener, router: Router, mut stopped: watch::Receiver<()>) {
    let mut open: Vec<(IpAddr, task::JoinHandle<()>)> = Vec::new();
    loop {
        let accepted = select! {
            accepted = listener.accept() => accepted,
            _ = stopped.changed() => break,
        };
        let Ok((stream, peer)) = accepted else {
            // The system is short of something, and asking again at once would only spin.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        open.retain(|(_, connection)| !connection.is_finished());
        let device = device(peer.ip());
        let from_there = open.iter().filter(|(other, _)| *other == device).count();
        if open.len() < MOST_CONNECTIONS && from_there < MOST_FROM_ONE_DEVICE {
            open.push((device, task::spawn(converse(stream, Peer(peer.ip()), router.clone(), stopped.clone()))));
        }
    }
    drop(listener);
    let all_closed = async {
        for (_, connection) in open {
            let _ = connection.await;
        }
    };
    let _ = timeout(FAREWELL, all_closed).await;
}

/// A connection that fails is its guest's affair alone, so no error is kept.
async fn converse(stream: TcpStream, peer: Peer, router: Router, mut stopped: watch::Receiver<()>) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = std::pin::pin!(connection);
    select! {
        _ = timeout(LONGEST_CONNECTION, connection.as_mut()) => {}
        _ = stopped.changed() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}
