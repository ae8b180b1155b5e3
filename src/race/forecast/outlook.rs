//! What one card brings to the player who chooses it, and the words for that.

use strum::{EnumIter, IntoEnumIterator, VariantArray};

use crate::common::words::{capitalised, list};
use crate::play::seat::Seat;
use crate::rules::{Cause, Event, Player, Preview};

/// Something that a round can bring to the player who is choosing, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray)]
pub enum Fact {
    Falls,
    KnockedOut,
    /// Another robot wins at its flag.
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

    pub(super) fn holds(self, round: &Preview, player: Player) -> bool {
        let is_over = round.outcome().is_some() || round.wins(player) || round.loses(player);
        match self {
            Self::Falls => round.loses(player) && round.falls(player),
            Self::KnockedOut => round.loses(player) && !round.falls(player),
            Self::Outraced => is_over && !round.wins(player) && !round.loses(player),
            Self::Wins => round.wins(player),
            // Once the player's race is over, nothing else is news.
            _ if is_over => false,
            Self::Reboots => round.reboots(player),
            Self::Hurt => round.damage(player) > 0 && !round.reboots(player),
            Self::PassesPad => round.passes(player),
            Self::TheyReboot | Self::HitsThem => {
                round.racing.without(player).into_iter().any(|rival| self.is_about(rival, round, player))
            }
        }
    }

    fn is_about(self, rival: Player, round: &Preview, player: Player) -> bool {
        match self {
            Self::Outraced => round.wins(rival),
            Self::TheyReboot => round.reboots(rival),
            Self::HitsThem => contact(round, player, rival).is_some() && !round.reboots(rival),
            _ => false,
        }
    }
}

/// How one robot first damages another, if it does.
pub(super) fn contact(round: &Preview, culprit: Player, victim: Player) -> Option<Cause> {
    round.events.iter().find_map(|&event| match event {
        Event::Damaged { player, cause, other, .. } if player == victim && other == Some(culprit) => Some(cause),
        _ => None,
    })
}

/// Which rival a prospect is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Whom {
    /// The only one who is racing.
    TheOther,
    /// One of several.
    Just(Player),
    /// More than one, or one who depends on the replies.
    Any,
}

impl Whom {
    fn of(fact: Fact, rounds: &[Preview], player: Player) -> Self {
        let rivals = rounds[0].racing.without(player);
        if rivals.len() == 1 {
            return Self::TheOther;
        }
        let is_meant = |&rival: &Player| {
            rounds.iter().any(|round| fact.holds(round, player) && fact.is_about(rival, round, player))
        };
        let meant: Vec<Player> = rivals.into_iter().filter(is_meant).collect();
        match meant[..] {
            [rival] => Self::Just(rival),
            _ => Self::Any,
        }
    }

    /// A player's name may not fit under a card, so a robot goes by its colour.
    fn name(self, pronoun: &str) -> String {
        match self {
            Self::TheOther => pronoun.to_owned(),
            Self::Just(rival) => Seat::usual(rival).name,
            Self::Any => "a rival".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub fact: Fact,
    /// Whether it holds after every reply.
    pub is_certain: bool,
    whom: Whom,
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
    /// Whether it holds only if nobody interferes.
    is_alone: bool,
}

impl Outlook {
    /// `rounds` are all the ways in which the card may turn out.
    pub fn of(rounds: &[Preview], player: Player) -> Self {
        let with = |fact: Fact| rounds.iter().filter(move |round| fact.holds(round, player));
        let mut prospects = Vec::new();
        for fact in Fact::iter() {
            let times = with(fact).count();
            if times > 0 {
                prospects.push(Prospect {
                    fact,
                    is_certain: times == rounds.len(),
                    whom: Whom::of(fact, rounds, player),
                });
            }
        }
        let losses = || with(Fact::Hurt).map(|round| round.damage(player));
        let least_damage = losses().min().unwrap_or(0);
        let most_damage = losses().max().unwrap_or(0);
        let reboots_by_falling = with(Fact::Reboots).all(|round| round.falls(player));
        Self {
            prospects,
            least_damage,
            most_damage,
            reboots_by_falling,
            is_alone: rounds.iter().any(|round| !round.exact),
        }
    }

    /// Its two gravest prospects in a few words, for under the card.
    pub fn caption(&self) -> String {
        let words: Vec<String> = self.prospects.iter().take(2).map(|&prospect| self.briefly(prospect)).collect();
        // Where the others' cards are left out, nothing can be called safe.
        if words.is_empty() && !self.is_alone { "Safe".to_owned() } else { capitalised(&words.join(", ")) }
    }

    fn briefly(&self, Prospect { fact, is_certain, whom }: Prospect) -> String {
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
            (Fact::Outraced, false) => return format!("{} may win", whom.name("they")),
            (Fact::Wins, true) => "wins",
            (Fact::Wins, false) => "may win",
            (Fact::Reboots, true) if self.reboots_by_falling => "falls, reboots",
            (Fact::Reboots, true) => "out, reboots",
            (Fact::Reboots, false) => "may reboot",
            (Fact::PassesPad, true) => "passes the pad",
            (Fact::PassesPad, false) => "may pass",
            (Fact::TheyReboot, true) if whom == Whom::TheOther => "they reboot",
            (Fact::TheyReboot, true) => return format!("{} reboots", whom.name("they")),
            (Fact::TheyReboot, false) => return format!("{} may reboot", whom.name("they")),
            (Fact::HitsThem, true) => return format!("hits {}", whom.name("them")),
            (Fact::HitsThem, false) => "may hit",
        };
        words.to_owned()
    }

    /// All of it in a sentence or two. `other` is what to call a rival.
    pub fn in_full(&self, other: &str) -> String {
        let deeds = |is_certain: bool| -> Vec<String> {
            let chosen = self.prospects.iter().filter(|prospect| prospect.is_certain == is_certain);
            chosen.map(|&prospect| self.deed(prospect, other)).collect()
        };
        let certain = deeds(true);
        let possible = deeds(false);
        if self.is_alone {
            let deeds = if certain.is_empty() { "take no damage".to_owned() } else { list(&certain) };
            return format!("If nobody interferes, you {deeds}.");
        }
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
