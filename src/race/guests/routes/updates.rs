//! The server-sent events by which a page follows the table.
//!
//! A stream draws its page only when its connection can take more, and from the room as it is by then. So nothing
//! piles up behind a slow guest.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::stream;
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::visitor::Visitor;
use super::{Refusal, Site};
use crate::race::guests::page::{Update, Visit};
use crate::race::guests::room::{Room, Status, change_quietly};
use crate::race::guests::sight::Moment;

/// The script takes a longer silence for a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// The oldest gives way, since it is most likely one that a dropped network has left behind.
const MOST_PAGES_OF_A_GUEST: u64 = 4;

/// What entitles a stream to go on.
enum Ticket {
    /// Which of its guest's pages it is.
    Guest(u64),
    Watcher {
        _place: OwnedSemaphorePermit,
    },
}

struct Follower {
    site: Arc<Site>,
    visitor: Visitor,
    room: watch::Receiver<Room>,
    ticket: Ticket,
    seen: Option<Moment>,
    last_page: String,
    has_seen_closing: bool,
}

pub async fn follow(State(site): State<Arc<Site>>, visitor: Visitor) -> Result<impl IntoResponse, Refusal> {
    let ticket = ticket(&site, visitor).ok_or(Refusal::Full)?;
    let mut room = site.room.subscribe();
    room.mark_changed();
    let follower =
        Follower { site, visitor, room, ticket, seen: None, last_page: String::new(), has_seen_closing: false };
    let updates = stream::unfold(follower, async |mut follower| {
        let update = follower.next().await?;
        Some((Ok::<_, Infallible>(Event::default().data(serde_json::to_string(&update).ok()?)), follower))
    });
    let heartbeat = KeepAlive::new().interval(HEARTBEAT).event(Event::default().event("heartbeat").data("."));
    // Without this header, nginx would hold the events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(updates).keep_alive(heartbeat)))
}

/// `None` if the visitor has no seat, and there is no room left to watch.
fn ticket(site: &Site, visitor: Visitor) -> Option<Ticket> {
    if let Some(page) = change_quietly(&site.room, |room| room.count_page(visitor.key)) {
        return Some(Ticket::Guest(page));
    }
    let place = site.watchers.clone().try_acquire_owned().ok()?;
    Some(Ticket::Watcher { _place: place })
}

impl Follower {
    /// Waits until this page would look different. `None` ends the stream.
    async fn next(&mut self) -> Option<Update> {
        while !self.has_seen_closing {
            self.room.changed().await.ok()?;
            let room = self.room.borrow_and_update().clone();
            self.has_seen_closing = room.status == Status::Closed;
            self.check_ticket(&room)?;
            let update = Update::of(&Visit::new(&room, self.visitor.key, self.visitor.code), self.seen);
            self.seen = Some(room.sight.moment);
            if update.is_news_after(&self.last_page) {
                self.last_page.clone_from(&update.page);
                return Some(update);
            }
        }
        None
    }

    /// `None` if this page must give way to its guest's newer ones, or has lost its seat and finds no room to watch.
    fn check_ticket(&mut self, room: &Room) -> Option<()> {
        match (&self.ticket, room.guest(self.visitor.key)) {
            (Ticket::Guest(page), Some(_)) if page + MOST_PAGES_OF_A_GUEST <= room.pages_of(self.visitor.key) => {
                return None;
            }
            (Ticket::Guest(_), Some(_)) | (Ticket::Watcher { .. }, None) => {}
            // They have taken a seat, or lost it.
            _ => self.ticket = ticket(&self.site, self.visitor)?,
        }
        Some(())
    }
}
