//! Who plays whom, where, and from which seat.

/// One match to be played.
pub struct Fixture {
    /// An index into the tournament's setups.
    pub setup: usize,
    /// Indices of robots, in seat order.
    pub robots: Vec<usize>,
}

/// Every group on every setup, in each rotation of its seats, so that no robot gains from where it starts.
/// One setup is finished before the next, which keeps the standings of a cancelled tournament close to fair.
pub fn fixtures(robots: usize, per_match: usize, setups: usize) -> Vec<Fixture> {
    let seats = per_match.min(robots);
    let mut groups: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..seats {
        let longer = |group: Vec<usize>| {
            (group.last().map_or(0, |last| last + 1)..robots).map(move |next| [&group[..], &[next]].concat())
        };
        groups = groups.into_iter().flat_map(longer).collect();
    }
    let mut fixtures = Vec::new();
    for setup in 0..setups {
        for group in &groups {
            fixtures
                .extend((0..seats).map(|turn| Fixture { setup, robots: [&group[turn..], &group[..turn]].concat() }));
        }
    }
    fixtures
}
