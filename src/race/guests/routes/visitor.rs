//! Who is asking: somebody who knows the table's code, with the key from their cookie or a new one.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{FromRequestParts, Path};
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::request::Parts;
use axum_extra::extract::CookieJar;
use tokio::time::sleep;

use super::{Peer, Refusal, Site};
use crate::common::sync::lock;
use crate::race::guests::secrets::{Code, Key};

/// It outlasts a closed browser, and any evening's play.
const COOKIE_SECONDS: u32 = 7 * 24 * 3600;

#[derive(Clone, Copy)]
pub struct Visitor {
    pub code: Code,
    pub key: Key,
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, site: &Arc<Site>) -> Result<Self, Refusal> {
        let Path(typed) = Path::<String>::from_request_parts(request, site).await.map_err(|_| Refusal::NoSuchTable)?;
        let code = typed.parse().ok().filter(|&code| site.room.borrow().knows(code));
        let cookies = CookieJar::from_headers(&request.headers);
        let key =
            cookies.get(&site.cookie_name).and_then(|cookie| Key::read(cookie.value())).unwrap_or_else(Key::fresh);

        // A whole school may share one address, and a guesser there must not slow down those who are playing.
        if site.room.borrow().guest(key).is_none() {
            let address = address_of(request, site).ok_or(Refusal::NoSuchTable)?;
            let wait = lock(&site.gate).wait(address, code.is_none(), Instant::now());
            let wait = wait.map_err(|_| Refusal::TooManyGuesses)?;
            if !wait.is_zero() {
                sleep(wait).await;
            }
        }
        Ok(Self { code: code.ok_or(Refusal::NoSuchTable)?, key })
    }
}

impl Visitor {
    /// It is set before anybody joins, so that a double tap on Join takes one seat. `Lax` lets a link that is followed
    /// from a camera or a chat lead back to the seat.
    pub fn cookie(self, site: &Site) -> [(HeaderName, String); 1] {
        let public = site.public.as_ref();
        let path = public.map_or("", |url| &url.path);
        let secure = if public.is_some_and(|url| url.origin.starts_with("https:")) { "; Secure" } else { "" };
        let terms = format!("Path={path}/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}");
        [(header::SET_COOKIE, format!("{}={}; {terms}", site.cookie_name, self.key))]
    }
}

/// Only a proxy on this machine is believed about whom it speaks for.
fn address_of(request: &Parts, site: &Site) -> Option<IpAddr> {
    let &Peer(peer) = request.extensions.get()?;
    let is_proxy = site.public.is_some() && peer.to_canonical().is_loopback();
    match text(&request.headers, "x-real-ip").map(str::parse) {
        Some(Ok(claimed)) if is_proxy => Some(claimed),
        _ => Some(peer),
    }
}

/// Whether a browser says that another site's page has sent this.
pub fn is_from_elsewhere(headers: &HeaderMap, site: &Site) -> bool {
    let is_ours = |origin: &str| {
        site.public.as_ref().is_some_and(|url| url.origin == origin)
            || origin.strip_prefix("http://").is_some_and(|host| Some(host) == text(headers, "host"))
    };
    text(headers, "origin").is_some_and(|origin| !is_ours(origin))
        || matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"))
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get(name)?.to_str().unwrap_or_default())
}
