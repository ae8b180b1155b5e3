//! Undo, redo and seeking for any game that can apply a step.

/// A game as its history sees it. What chance dealt must be in the steps, or follow from the state.
pub trait Game: Clone {
    type Step: Clone;
    type Event: Clone;
    type Refusal;

    /// Steps between snapshots: more saves memory, fewer makes seeking quicker.
    const SNAPSHOT_EVERY: usize = 16;

    /// Applies a step and reports what happened. A refusal changes nothing.
    fn apply(&mut self, step: &Self::Step) -> Result<Vec<Self::Event>, Self::Refusal>;
}

/// A start, the steps taken from it, and a cursor that says how many of them are in effect.
#[derive(Clone)]
pub struct History<G: Game> {
    /// The state after every `SNAPSHOT_EVERY` steps, the start first.
    snapshots: Vec<G>,
    steps: Vec<G::Step>,
    events: Vec<Vec<G::Event>>,
    cursor: usize,
    current: G,
}

impl<G: Game> History<G> {
    pub fn new(start: G) -> Self {
        Self { snapshots: vec![start.clone()], steps: Vec::new(), events: Vec::new(), cursor: 0, current: start }
    }

    pub fn start(&self) -> &G {
        &self.snapshots[0]
    }

    /// The state at the cursor.
    pub fn current(&self) -> &G {
        &self.current
    }

    /// Every step, those past the cursor too.
    pub fn steps(&self) -> &[G::Step] {
        &self.steps
    }

    /// What each step reported.
    pub fn events(&self) -> &[Vec<G::Event>] {
        &self.events
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn has_future(&self) -> bool {
        self.cursor < self.steps.len()
    }

    /// The step that the cursor has been moved back over, if there is one.
    pub fn next_step(&self) -> Option<&G::Step> {
        self.steps.get(self.cursor)
    }

    /// Takes a step at the cursor and drops any future. A refusal drops nothing.
    pub fn push(&mut self, step: G::Step) -> Result<&[G::Event], G::Refusal> {
        let events = self.current.apply(&step)?;
        self.append(step, events);
        Ok(&self.events[self.cursor - 1])
    }

    /// As [`Self::push`], for a step that the caller has applied to its own copy of the game, which is now `state`.
    pub fn push_applied(&mut self, step: G::Step, events: Vec<G::Event>, state: G) {
        self.current = state;
        self.append(step, events);
    }

    /// Adds to the last step, for a game that applies a step in several parts.
    pub fn extend_last(&mut self, events: Vec<G::Event>, state: G) {
        debug_assert!(!self.has_future(), "only the last step can be unfinished");
        if let Some(last) = self.events.last_mut() {
            last.extend(events);
        }
        if self.cursor.is_multiple_of(G::SNAPSHOT_EVERY) {
            self.snapshots[self.cursor / G::SNAPSHOT_EVERY] = state.clone();
        }
        self.current = state;
    }

    fn append(&mut self, step: G::Step, events: Vec<G::Event>) {
        self.drop_future();
        self.steps.push(step);
        self.events.push(events);
        self.cursor += 1;
        if self.cursor.is_multiple_of(G::SNAPSHOT_EVERY) {
            self.snapshots.push(self.current.clone());
        }
    }

    /// Whether this has all the steps of `earlier`, and perhaps more.
    pub fn continues(&self, earlier: &Self) -> bool
    where
        G::Step: PartialEq,
    {
        self.steps.starts_with(&earlier.steps)
    }

    pub fn drop_future(&mut self) {
        self.steps.truncate(self.cursor);
        self.events.truncate(self.cursor);
        self.snapshots.truncate(self.cursor / G::SNAPSHOT_EVERY + 1);
    }

    /// The state after that many steps, or after the last one.
    pub fn state_at(&self, moment: usize) -> G {
        let moment = moment.min(self.steps.len());
        let snapshot = moment / G::SNAPSHOT_EVERY;
        let snapshot_moment = snapshot * G::SNAPSHOT_EVERY;
        let (mut state, from) = if (snapshot_moment..=moment).contains(&self.cursor) {
            (self.current.clone(), self.cursor)
        } else {
            (self.snapshots[snapshot].clone(), snapshot_moment)
        };
        for step in &self.steps[from..moment] {
            let replayed = state.apply(step);
            debug_assert!(replayed.is_ok(), "a step that was accepted once is accepted again");
        }
        state
    }

    pub fn seek(&mut self, moment: usize) {
        self.current = self.state_at(moment);
        self.cursor = moment.min(self.steps.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone)]
    struct Sum(u32);

    impl Game for Sum {
        type Step = u32;
        type Event = ();
        type Refusal = ();
        const SNAPSHOT_EVERY: usize = 3;

        fn apply(&mut self, step: &u32) -> Result<Vec<()>, ()> {
            self.0 = self.0.checked_add(*step).ok_or(())?;
            Ok(Vec::new())
        }
    }

    fn one_to_ten() -> History<Sum> {
        let mut history = History::new(Sum(0));
        for step in 1..=10 {
            history.push(step).unwrap();
        }
        history
    }

    #[test]
    fn seeking_finds_every_state_from_any_other() {
        let mut history = one_to_ten();
        for moment in [0, 10, 4, 5, 3, 9, 1] {
            history.seek(moment);
            assert_eq!(history.current().0 as usize, moment * (moment + 1) / 2);
        }
    }

    #[test]
    fn only_an_accepted_step_drops_the_future() {
        let mut history = one_to_ten();
        history.seek(4);
        assert!(history.push(u32::MAX).is_err());
        assert_eq!(history.steps().len(), 10);
        history.push(100).unwrap();
        history.push(200).unwrap();
        history.seek(0);
        assert_eq!(history.state_at(99).0, 310);
    }

    #[test]
    fn a_step_applied_in_parts_is_kept_whole_by_a_snapshot() {
        let mut history = one_to_ten();
        history.seek(2);
        history.push_applied(50, Vec::new(), Sum(3 + 20));
        history.extend_last(Vec::new(), Sum(3 + 50));
        history.seek(0);
        assert_eq!(history.state_at(3).0, 53);
    }
}
