//! `champion`: spoils the rivals' big loops first, and then drives the best loops of its own.

use super::atlas::{Atlas, Ground, Holder};
use super::errand::{Aim, Strategy};
use super::greedy::nearest_free;
use super::prospects::Prospects;
use crate::common::grid::Square;
use crate::robogame::robots::driver::Briefing;
use crate::robogame::rules::Block;

/// A loop round fewer cells is not worth a detour to see whether it paid.
const CLAIM_WORTH_CHECKING: usize = 12;
/// A rival's crumbs are news for this many ticks, and a threat unless a building of ours is this near.
const FRESH_CRUMBS: u32 = 40;
const GUARDED_WITHIN: i16 = 8;

pub struct Champion {
    briefing: Briefing,
    /// The tick of the latest sighting of crumbs that has been acted on.
    answered_crumbs: u32,
}

impl Champion {
    pub fn new(briefing: &Briefing) -> Self {
        Self { briefing: *briefing, answered_crumbs: 0 }
    }

    /// One small capture ruins every loop that holds it. The first is made at home, against the outer ring; the second
    /// at the centre, which any rectangle of over half the city holds; and more wherever a rival's crumbs are seen
    /// in open country.
    fn spoil(&mut self, atlas: &Atlas) -> Option<Aim> {
        let size = atlas.size();
        let centre = Square::new((size.rows as i16 + 1) / 2, (size.columns as i16 + 1) / 2);
        let holds_ours = |near: Square, reach: i16| {
            let ours = |at| matches!(atlas.lots[at].holder, Holder::Us | Holder::Claimed(_));
            Block::of(near).grown(reach).within(size).squares().any(ours)
        };
        let is_opening = atlas.tick < 3 * u32::from(size.rows + size.columns);
        let threatened = if is_opening && atlas.claims_made() == 0 {
            atlas.pose.at
        } else if is_opening && !holds_ours(centre, GUARDED_WITHIN) {
            centre
        } else {
            let (crumb, seen) = atlas.rival_crumbs.filter(|&(_, seen)| seen > self.answered_crumbs)?;
            self.answered_crumbs = seen;
            let inward = |from: i16, to: i16| 2 * (to - from).signum();
            let inside = crumb.shifted(inward(crumb.row(), centre.row()), inward(crumb.column(), centre.column()));
            if atlas.tick - seen >= FRESH_CRUMBS || holds_ours(crumb, GUARDED_WITHIN) {
                return None;
            }
            inside
        };
        let stake = nearest_free(atlas, threatened)?;
        (stake.steps_to(threatened) <= GUARDED_WITHIN as u16).then(|| Aim::building(stake))
    }
}

/// A robot learns of a capture only by looking, and a big one that failed should not be counted on.
fn check_claim(atlas: &Atlas) -> Option<Aim> {
    let claim = atlas.open_claim();
    if claim.len() < CLAIM_WORTH_CHECKING {
        return None;
    }
    let telling = |&&at: &&Square| atlas.ground(at) == Ground::Building && atlas.lots[at].grudge < 1.0;
    claim.iter().filter(telling).min_by_key(|&&at| atlas.pose.at.steps_to(at)).map(|&at| Aim::Inspect(at))
}

impl Strategy for Champion {
    fn choose(&mut self, atlas: &Atlas) -> Option<Aim> {
        let spoiler = if self.briefing.robots > 1 { check_claim(atlas).or_else(|| self.spoil(atlas)) } else { None };
        spoiler.or_else(|| {
            let best_loop = Prospects::survey(atlas, &self.briefing).best_block().and_then(|block| {
                // The anchor must lie well inside, since the loop may cut corners.
                let middle = |a: i16, b: i16| (a + b) / 2;
                let centre = Square::new(
                    middle(block.first.row(), block.last.row()),
                    middle(block.first.column(), block.last.column()),
                );
                let free = block.grown(-1).squares().filter(|&at| atlas.may_be_free(at));
                Some(Aim::Encircle { block, anchor: free.min_by_key(|&at| at.steps_to(centre))? })
            });
            best_loop.or_else(|| nearest_free(atlas, atlas.pose.at).map(Aim::building))
        })
    }
}
