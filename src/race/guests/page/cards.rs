//! A page's cards: the hand, the slots of a program, and those that are down in a round.

use maud::{Markup, html};

use super::choices::Offer;
use super::picture::Picture;
use super::pieces::livery;
use super::visit::{Task, Visit};
use crate::common::player::ByPlayer;
use crate::race::forecast::Outlook;
use crate::race::guests::wish::Wish;
use crate::race::look::{self, Badge};
use crate::race::plan::Plan;
use crate::rules::{Card, Player, ROUNDS_PER_TURN, Round};

/// The style sheet prints the speed and the name on it. A screen reader gets them as the log has them.
pub fn card(card: Card, owner: Player, badge: Option<Badge>) -> Markup {
    html! {
        span.card aria-hidden="true" data-speed=(card.speed()) data-name=(look::short_name(card.action())) {
            (Picture::Card(owner, card.action()).img())
            @if let Some(badge) = badge { img.badge src=(Picture::Badge(badge).url()) alt=""; }
        }
        span.unseen { (card) ". " }
    }
}

fn caption(words: &str, badge: Option<Badge>) -> Markup {
    let tone = match badge {
        Some(Badge::Wins | Badge::Hits | Badge::PassesPad) => "good",
        Some(Badge::Warning) => "warning",
        Some(Badge::Hurts | Badge::Reboots | Badge::Fatal) => "bad",
        Some(Badge::Unsure) | None => "weak",
    };
    html! { small class=(tone) { (words) } }
}

/// A card that cannot be chosen now keeps its place, so that none moves under a finger.
pub fn hand(visit: &Visit, player: Player, offers: &[Offer]) -> Markup {
    html! {
        div.hand {
            @for (key, &id) in (1..).zip(visit.game.hand_ids(player)) {
                @let face = |badge| card(visit.game.card(id), player, badge);
                @if let Some((number, offer)) = offers.iter().enumerate().find(|(_, offer)| offer.is_of(id)) {
                    button.place id={ "offer-" (number) } name="wish" value=(offer.wish) aria-keyshortcuts=(key)
                        aria-describedby={ "about-" (number) } data-plays[offer.wish == Wish::Play(id)] {
                        (face(offer.badge)) (caption(&offer.caption, offer.badge))
                    }
                } @else {
                    @let is_taken = visit.program.as_ref().is_some_and(|program| program.cards().contains(&id));
                    div.place.taken[is_taken] {
                        (face(None))
                        small { @if is_taken { span.unseen { "In the program. " } } }
                    }
                }
            }
        }
    }
}

/// While the program can be changed, each of its cards is a button that takes it out.
pub fn slots(visit: &Visit, player: Player, program: &Plan) -> Markup {
    let can_change = visit.task == Task::Program(player);
    html! {
        ol.row aria-label="Your program" {
            @for step in 0..usize::from(ROUNDS_PER_TURN) {
                li {
                    @if let Some(&id) = program.cards().get(step) {
                        @let round = visit.program_previews().get(step);
                        @let outlook = round.map(|round| Outlook::of(std::slice::from_ref(round), player));
                        @let badge = outlook.as_ref().and_then(Badge::of);
                        @let face = html! {
                            (card(visit.game.card(id), player, badge))
                            (caption(&outlook.map(|outlook| outlook.caption()).unwrap_or_default(), badge))
                        };
                        @if can_change {
                            button.place.removable name="wish" value=(Wish::TakeOut(id)) {
                                span.unseen { "Take out " } (face)
                            }
                        } @else {
                            div.place { (face) }
                        }
                    } @else {
                        div.place { span.card.well { span.unseen { "Empty slot " } (step + 1) } small {} }
                    }
                }
            }
        }
    }
}

/// In the order of play.
pub fn down(round: Round, names: ByPlayer<&str>) -> Markup {
    html! {
        ol.row aria-label="This round's cards" {
            @for player in round.order {
                li.place.(livery(player)) {
                    @match round.card(player) {
                        Some(played) => (card(played, player, None)),
                        None => span.card.well {},
                    }
                    small.name { (names[player]) }
                }
            }
        }
    }
}
