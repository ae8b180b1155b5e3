//! What each card in a hand would bring, against every reply that its owner could meet, and which replies can hurt.
//!
//! It uses only what that player may know, and all of it comes from running the real round.

use std::cmp::Reverse;

use strum::{EnumIter, IntoEnumIterator, VariantArray};

use crate::common::words::{capitalised, list};
use crate::rules::{Card, Cause, Event, Force, GameState, Hands, Ignore, Phase, Player, Preview, Victory};

/// Something that a round can bring to the player who is choosing, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray)]
pub enum Fact {
    Falls,
    KnockedOut,
    /// The other robot wins at its flag.
    Outraced,
    Wins,
    Reboots,
    Hurt,
    PassesPad,
    TheyReboot,
    HitsThem,
}

impl Fact {
    pub fn is_good(self) -> bool {
        matches!(self, Self::Wins | Self::PassesPad | Self::TheyReboot | Self::HitsThem)
    }

    fn holds(self, round: &Preview, player: Player) -> bool {
        let ending = round.events.iter().find_map(|event| match event {
            Event::Ended { outcome } => Some(*outcome),
            _ => None,
        });
        let lost_by = ending.filter(|outcome| outcome.winner() != player).map(|outcome| outcome.by());
        match self {
            Self::Falls => lost_by == Some(Victory::Fall),
            Self::KnockedOut => lost_by == Some(Victory::Knockout),
            Self::Outraced => lost_by == Some(Victory::Destination),
            Self::Wins => ending.is_some() && lost_by.is_none(),
            // Once the game is over, nothing else is news.
            _ if ending.is_some() => false,
            Self::Reboots => round.reboots(player),
            Self::Hurt => round.damage(player) > 0 && !round.reboots(player),
            Self::PassesPad => round.passes(player),
            Self::TheyReboot => round.reboots(player.other()),
            Self::HitsThem => contact(round, player.other()).is_some() && !round.reboots(player.other()),
        }
    }
}

/// How the other robot first damages this player's, if it does.
fn contact(round: &Preview, victim: Player) -> Option<Cause> {
    round.events.iter().find_map(|&event| match event {
        Event::Damaged { player, cause, .. } if player == victim && event.contact().is_some() => Some(cause),
        _ => None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub fact: Fact,
    /// Whether it holds after every reply.
    pub is_certain: bool,
}

/// One card's outcome.
pub struct Outlook {
    /// What is certain and what is possible, the gravest first.
    pub prospects: Vec<Prospect>,
    /// The least and the most health lost, among the replies after which it is [`Fact::Hurt`].
    least_damage: i32,
    most_damage: i32,
    /// Whether each of its reboots comes from a fall.
    reboots_by_falling: bool,
}

impl Outlook {
    fn of(rounds: &[Preview], player: Player) -> Self {
        let with = |fact: Fact| rounds.iter().filter(move |round| fact.holds(round, player));
        let mut prospects = Vec::new();
        for fact in Fact::iter() {
            let times = with(fact).count();
            if times > 0 {
                prospects.push(Prospect { fact, is_certain: times == rounds.len() });
            }
        }
        let losses = || with(Fact::Hurt).map(|round| round.damage(player));
        let least_damage = losses().min().unwrap_or(0);
        let most_damage = losses().max().unwrap_or(0);
        let reboots_by_falling = with(Fact::Reboots).all(|round| round.falls(player));
        Self { prospects, least_damage, most_damage, reboots_by_falling }
    }

    /// Its two gravest prospects in a few words, for under the card.
    pub fn caption(&self) -> String {
        let words: Vec<String> = self.prospects.iter().take(2).map(|&prospect| self.briefly(prospect)).collect();
        if words.is_empty() { "Safe".to_owned() } else { capitalised(&words.join(", ")) }
    }

    fn briefly(&self, Prospect { fact, is_certain }: Prospect) -> String {
        let Self { least_damage: least, most_damage: most, .. } = self;
        let words = match (fact, is_certain) {
            (Fact::Hurt, true) if least < most => return format!("loses {least}–{most}"),
            (Fact::Hurt, true) => return format!("loses {most}"),
            (Fact::Hurt, false) => return format!("may lose {most}"),
            (Fact::Falls, true) => "falls",
            (Fact::Falls, false) => "may fall",
            (Fact::KnockedOut, true) => "knocked out",
            (Fact::KnockedOut, false) => "may be out",
            (Fact::Outraced, true) => "loses the race",
            (Fact::Outraced, false) => "they may win",
            (Fact::Wins, true) => "wins",
            (Fact::Wins, false) => "may win",
            (Fact::Reboots, true) if self.reboots_by_falling => "falls, reboots",
            (Fact::Reboots, true) => "out, reboots",
            (Fact::Reboots, false) => "may reboot",
            (Fact::PassesPad, true) => "passes the pad",
            (Fact::PassesPad, false) => "may pass",
            (Fact::TheyReboot, true) => "they reboot",
            (Fact::TheyReboot, false) => "they may reboot",
            (Fact::HitsThem, true) => "hits them",
            (Fact::HitsThem, false) => "may hit",
        };
        words.to_owned()
    }

    /// All of it in a sentence or two. `other` is the opponent's name.
    pub fn in_full(&self, other: &str) -> String {
        let deeds = |is_certain: bool| -> Vec<String> {
            let chosen = self.prospects.iter().filter(|prospect| prospect.is_certain == is_certain);
            chosen.map(|&prospect| self.deed(prospect, other)).collect()
        };
        let certain = deeds(true);
        let possible = deeds(false);
        let mut sentences = Vec::new();
        if !certain.is_empty() {
            sentences.push(format!("You {}.", list(&certain)));
        }
        if !possible.is_empty() {
            sentences.push(format!("Depending on {other}'s reply, you may {}.", possible.join(", or ")));
        }
        if sentences.is_empty() { "You take no damage.".to_owned() } else { sentences.join(" ") }
    }

    fn deed(&self, prospect: Prospect, other: &str) -> String {
        match prospect.fact {
            Fact::Falls => "fall and lose".to_owned(),
            Fact::KnockedOut => "get knocked out".to_owned(),
            Fact::Outraced => "lose the race".to_owned(),
            Fact::Wins => "win".to_owned(),
            Fact::Reboots if self.reboots_by_falling => "fall and reboot".to_owned(),
            Fact::Reboots => "have to reboot".to_owned(),
            Fact::Hurt if self.least_damage == self.most_damage => format!("lose {} health", self.most_damage),
            Fact::Hurt => format!("lose {} to {} health", self.least_damage, self.most_damage),
            Fact::PassesPad => "pass the pad".to_owned(),
            Fact::TheyReboot => format!("see {other} reboot"),
            Fact::HitsThem => format!("hit {other}"),
        }
    }
}

/// The worst that one of the opponent's cards can do.
pub struct Threat {
    pub theirs: Card,
    /// The card against which it does that.
    pub ours: Card,
    pub round: Preview,
    /// Completes "It can …".
    pub deed: &'static str,
    victim: Player,
}

impl Threat {
    fn of(victim: Player, ours: Card, theirs: Card, round: &Preview) -> Option<Self> {
        let is_shove =
            |event: &Event| matches!(*event, Event::Moved { player, by: Force::Shove, .. } if player == victim);
        let deed = match contact(round, victim) {
            _ if Fact::Outraced.holds(round, victim) => "win",
            _ if round.events.iter().any(is_shove) => "shove you",
            Some(Cause::Shot) => "shoot you",
            Some(_) => "collide",
            None => return None,
        };
        Some(Self { theirs, ours, round: round.clone(), deed, victim })
    }

    /// A key that sorts the worst threat first.
    fn mildness(&self) -> (usize, Reverse<i32>) {
        let gravest = Fact::VARIANTS.iter().position(|fact| !fact.is_good() && fact.holds(&self.round, self.victim));
        (gravest.unwrap_or(Fact::VARIANTS.len()), Reverse(self.round.damage(self.victim)))
    }

    pub fn in_full(&self, other: &str) -> String {
        let outlook = Outlook::of(std::slice::from_ref(&self.round), self.victim);
        let theirs = self.theirs.action();
        let ours = self.ours.action();
        format!("{other}'s {theirs} can {}, if you play {ours}. {}", self.deed, outlook.in_full(other))
    }
}

pub struct Forecast {
    /// For each card in the hand.
    pub outlooks: Vec<Outlook>,
    /// Only of cards that can be seen.
    pub threats: Vec<Threat>,
}

impl Forecast {
    /// For whoever is to play a card.
    pub fn of(game: &GameState) -> Option<Self> {
        let Phase::Play(player) = game.phase() else { return None };
        let led = game.round().card(player.other());
        let is_open = game.arena().rules.hands == Hands::Open;
        let mut forecast = Self { outlooks: Vec::new(), threats: Vec::new() };
        for ours in game.hand(player) {
            let replies = match led {
                Some(card) => vec![card],
                None if is_open => game.hand(player.other()),
                None => unlike_replies(ours, game.unseen_by(player)),
            };
            let mut rounds = Vec::new();
            for theirs in replies {
                let round = play_out(game, ours, theirs)?;
                if is_open || led.is_some() {
                    forecast.threats.extend(Threat::of(player, ours, theirs, &round));
                }
                rounds.push(round);
            }
            forecast.outlooks.push(Outlook::of(&rounds, player));
        }
        forecast.threats.sort_by_key(Threat::mildness);
        Some(forecast)
    }

    /// The worst that this card of the opponent's can do, if anything.
    pub fn threat(&self, theirs: Card) -> Option<&Threat> {
        self.threats.iter().find(|threat| threat.theirs == theirs)
    }
}

fn play_out(game: &GameState, ours: Card, theirs: Card) -> Option<Preview> {
    let mut round = game.round();
    if round.card(round.first()).is_some() {
        return Preview::of(game.arena(), round, ours);
    }
    round.play(ours, &mut Ignore);
    Preview::of(game.arena(), round, theirs)
}

/// A reply matters only by its action, and by whether it is the faster card.
fn unlike_replies(ours: Card, mut cards: Vec<Card>) -> Vec<Card> {
    let kind = |card: &Card| (card.action().name(), card.speed() > ours.speed());
    cards.sort_by_key(kind);
    cards.dedup_by_key(|card| kind(card));
    cards
}
