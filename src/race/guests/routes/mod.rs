//! What the server answers. All that it sends is built in or drawn from the room: it reads no file.

mod updates;
mod visitor;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, FromRequest, Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderValue};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router, middleware};
use serde::Deserialize;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use visitor::Visitor;

use super::addresses::{self, PublicUrl};
use super::gate::Gate;
use super::page::{self, Picture, Visit};
use super::room::Room;
use super::wish::Wish;

/// For a request's head, and then for its body.
pub const PATIENCE: Duration = Duration::from_secs(10);
const LARGEST_BODY: usize = 2048;
const MOST_WATCHERS: usize = 32;
/// How long a post waits for the table, so that the page which follows shows what came of it.
const WAIT_FOR_TABLE: Duration = Duration::from_millis(500);

const SCRIPT: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/guests/follow.js"));
const STYLE: &str = concat!(
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/guests/page.css")),
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/guests/board.css")),
    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/guests/cards.css")),
);
const SVG: &str = "image/svg+xml";
const FOR_AN_HOUR: &str = "private, max-age=3600";
/// Pieces are placed by their `style`. Nothing but our own script may run.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; \
                      frame-ancestors 'none'";

/// The address at a connection's other end.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// What the requests to one server share.
pub struct Site {
    room: watch::Sender<Room>,
    wake_host: Arc<dyn Fn() + Send + Sync>,
    base_url: String,
    public: Option<PublicUrl>,
    /// A browser sends a cookie to every port of a host, so each table there needs a name of its own.
    cookie_name: String,
    gate: Mutex<Gate>,
    watchers: Arc<Semaphore>,
}

impl Site {
    pub fn new(
        room: watch::Sender<Room>,
        wake_host: Arc<dyn Fn() + Send + Sync>,
        address: SocketAddr,
        public: Option<PublicUrl>,
    ) -> Self {
        let base_url = match &public {
            Some(PublicUrl { origin, path }) => format!("{origin}{path}"),
            None => addresses::base_url(address),
        };
        let cookie_name = format!("seat-{}", address.port());
        let watchers = Arc::new(Semaphore::new(MOST_WATCHERS));
        Self { room, wake_host, base_url, public, cookie_name, gate: Mutex::default(), watchers }
    }

    pub fn base_url(&self) -> &str {
        &self.base_url
    }
}

/// Why a request gets no more than a sentence.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(
        "There is no table at this address. Check the letters at its end, or ask the host for the link: \
         a table gets a new one each time that it opens."
    )]
    NoSuchTable,
    #[error("Too many wrong addresses have been tried from here. Wait a few seconds, and try again.")]
    TooManyGuesses,
    #[error("The seats are taken, and {MOST_WATCHERS} are watching already.")]
    Full,
    #[error("That came from another site, so nothing was played.")]
    FromElsewhere,
    #[error("That was more than a choice needs, so nothing was played.")]
    TooLarge,
    #[error("That did not arrive whole, so nothing was played. Go back, and try again.")]
    TooSlow,
    #[error("That is none of the page's choices, so nothing was played.")]
    NotAChoice,
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::NoSuchTable => StatusCode::NOT_FOUND,
            Self::TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
            Self::Full => StatusCode::SERVICE_UNAVAILABLE,
            Self::FromElsewhere => StatusCode::FORBIDDEN,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::NotAChoice => StatusCode::BAD_REQUEST,
        };
        (status, Html(page::notice(&self.to_string()))).into_response()
    }
}

/// Every link in a page is relative, so that a proxy may put any path before these.
pub fn router(site: Site) -> Router {
    Router::new()
        .route("/{code}", get(show).post(choose))
        .route("/{code}/", get(async |visitor: Visitor| Redirect::to(&format!("../{}", visitor.code))))
        .route("/{code}/updates", get(updates::follow))
        .route("/{code}/light.svg", get(async |site, visitor| board(site, visitor, false)))
        .route("/{code}/dark.svg", get(async |site, visitor| board(site, visitor, true)))
        .route("/static/{name}", get(built_in))
        .fallback(async || Refusal::NoSuchTable)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::map_response(add_guards))
        .with_state(Arc::new(site))
}

async fn add_guards(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        // So Back shows the table as it is now, and no proxy keeps a hand.
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in guards {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn show(State(site): State<Arc<Site>>, visitor: Visitor) -> Result<impl IntoResponse, Refusal> {
    let room = site.room.borrow().clone();
    let visit = Visit::new(&room, visitor.key, visitor.code);
    if visit.only_watches() && site.watchers.available_permits() == 0 {
        return Err(Refusal::Full);
    }
    Ok((visitor.cookie(&site), Html(page::whole(&visit))))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Posted {
    wish: Option<String>,
    occasion: String,
    name: String,
}

/// Whatever comes of it, the answer leads to the page as it is now.
async fn choose(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    request: Request,
) -> Result<impl IntoResponse, Refusal> {
    if visitor::is_from_elsewhere(request.headers(), &site) {
        return Err(Refusal::FromElsewhere);
    }
    let posted = match timeout(PATIENCE, Form::<Posted>::from_request(request, &())).await {
        Ok(Ok(Form(posted))) => posted,
        Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => return Err(Refusal::TooLarge),
        Ok(Err(_)) => return Err(Refusal::NotAChoice),
        Err(_) => return Err(Refusal::TooSlow),
    };
    let wish = Wish::read(posted.wish.as_deref().unwrap_or("join")).ok_or(Refusal::NotAChoice)?;
    let is_taken = site.room.send_if_modified(|room| match wish {
        Wish::Join(seat) => room.join(visitor.key, visitor.code, &posted.name, seat),
        Wish::Leave => room.leave(visitor.key),
        _ => room.choose(visitor.key, &posted.occasion, wish),
    });
    if is_taken && site.room.borrow().has_news {
        (site.wake_host)();
        let _ = timeout(WAIT_FOR_TABLE, site.room.subscribe().wait_for(|room| !room.has_news)).await;
    }
    Ok((visitor.cookie(&site), Redirect::to(&visitor.code.to_string())))
}

fn board(State(site): State<Arc<Site>>, _: Visitor, dark: bool) -> Response {
    let sight = site.room.borrow().sight.clone();
    lasting(SVG, sight.board(dark))
}

async fn built_in(Path(name): Path<String>) -> Result<Response, Refusal> {
    Ok(match name.as_str() {
        "follow.js" => lasting("text/javascript; charset=utf-8", SCRIPT),
        "page.css" => lasting("text/css; charset=utf-8", STYLE),
        _ => lasting(SVG, Picture::named(&name).ok_or(Refusal::NoSuchTable)?.svg()),
    })
}

fn lasting(kind: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, FOR_AN_HOUR)], body).into_response()
}
