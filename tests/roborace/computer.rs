//! The computer players. Their strength is measured by `duel`; see `docs/performance.md`.

use proptest::prelude::*;
use roborace::common::dice::Dice;
use roborace::common::job::Progress;
use roborace::play::history::History;
use roborace::play::strength::Strength;
use roborace::race::computer::duel::duel;
use roborace::race::computer::review::review;
use roborace::race::computer::{Brain, Knowledge};
use roborace::race::files::record::{Record, Setup};
use roborace::race::maps::bundled::standard_setup;
use roborace::rules::CardAction::*;
use roborace::rules::*;

use crate::support::*;

fn cards(actions: &[CardAction]) -> Vec<Card> {
    (1..).zip(actions).map(|(speed, &action)| Card::new(speed * 10, action)).collect()
}

fn choice(game: &GameState, level: Strength) -> usize {
    let Phase::Play(player) = game.phase() else { panic!("nobody is to play") };
    Brain::new(game).choose(&Knowledge::of(game, player), level)
}

fn after(game: &GameState, index: usize) -> GameState {
    let (mut game, Phase::Play(player)) = (game.clone(), game.phase()) else { panic!("nobody is to play") };
    game.play_card(player, index).unwrap();
    game.finish_round(&mut Ignore);
    game
}

/// Plain minimax to the end of the turn: 1 for a forced win, -1 for a forced loss, and otherwise 0.
fn forced(game: &GameState, of: Player) -> i8 {
    match game.phase() {
        Phase::Over(outcome) => [-1, 1][usize::from(outcome.winner() == of)],
        Phase::Play(player) => {
            let results = (0..game.hand_ids(player).len()).map(|index| forced(&after(game, index), of));
            if player == of { results.max() } else { results.min() }.unwrap()
        }
        _ => 0,
    }
}

/// The first two cards drive into a pit.
fn before_a_pit() -> GameState {
    let rows = [". 1> O . .", ". . . A .", ". . . . .", ". . . . .", ". . 2v . B"];
    let (ours, theirs) = (cards(&[Forward1, Forward3, TurnLeft, Backward1, TurnRight]), cards(&[TurnAround; 5]));
    staged(&rows, HouseRules::default(), [5, 5], [&ours, &theirs], 3)
}

#[test]
fn hard_finds_a_win_three_rounds_deep_and_says_so() {
    let rows = ["1> . . . .", ". . . . .", ". . . A .", ". . . . .", "2< . . . B"];
    let (ours, theirs) = (cards(&[Forward2, Forward1, TurnRight, Forward3, TurnAround]), cards(&[TurnAround; 5]));
    let game = staged(&rows, HouseRules::default(), [5, 5], [&ours, &theirs], 3);
    let hint = Brain::new(&game).hint(&Knowledge::of(&game, Player::One), "Orange");
    assert_eq!(forced(&after(&game, hint.index), Player::One), 1);
    assert!(hint.why.ends_with("it wins this turn, whatever Orange plays."), "{}", hint.why);
}

#[test]
fn no_thinking_level_drives_into_a_pit() {
    for level in [Strength::Medium, Strength::Hard] {
        assert!(choice(&before_a_pit(), level) > 1);
    }
}

#[test]
fn review_marks_the_card_that_threw_the_game() {
    let mut history = History::new(before_a_pit());
    for player in Player::BOTH {
        history.push(Step::Play { player, card: history.current().hand_ids(player)[0] }).unwrap();
    }
    let found = review(&Brain::new(history.start()), &history, &Progress::default());
    let blunders: Vec<_> =
        found.blunders.iter().map(|blunder| (blunder.moment, blunder.player, blunder.played.action())).collect();
    assert_eq!(blunders, [(0, Player::One, Forward1)]);
    assert_eq!(found.standings.last().unwrap().advantage, -1.0);
}

#[test]
fn hard_never_misses_a_forced_win_or_walks_into_a_forced_loss() {
    let mut mattered = 0;
    for seed in 0..60 {
        let setup = wild_setup(seed);
        let mut record = Record::new(Setup { rules: setup.rules.with_hands(Hands::Open), ..setup });
        play_on(&mut record, &mut Dice::new(seed, "test", 0), 4 + seed as usize % 6);
        let game = record.history.current();
        let Phase::Play(player) = game.phase() else { continue };
        let results: Vec<i8> =
            (0..game.hand_ids(player).len()).map(|index| forced(&after(game, index), player)).collect();
        assert_eq!(Some(&results[choice(game, Strength::Hard)]), results.iter().max(), "seed {seed}");
        mattered += usize::from(results.iter().min() != results.iter().max());
    }
    assert!(mattered >= 10, "only {mattered} positions had a wrong card");
}

#[test]
fn the_levels_come_in_order() {
    for levels in [[Strength::Easy, Strength::Random], [Strength::Medium, Strength::Easy]] {
        let score = duel(&standard_setup(1), levels, 60, &Progress::default(), |_, _| Ok::<(), ()>(())).unwrap();
        assert!(score.wins[0] > score.wins[1] * 3 / 2, "{levels:?}: {score:?}");
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    /// The same hand is dealt to the first player twice, against different hidden hands and so different decks.
    #[test]
    fn hidden_cards_do_not_change_the_choice(seed: u64) {
        let setup = standard_setup(seed);
        let mut record = Record::new(Setup { rules: setup.rules.with_hands(Hands::Hidden), ..setup });
        play_on(&mut record, &mut Dice::new(seed, "test", 0), 3);
        let before = record.history.current();
        let player = before.first_player();
        let games = [5, 40].map(|from: usize| {
            let hand = |from: usize| before.undealt_ids()[from..from + 5].try_into().unwrap();
            let mut hands = [hand(from); 2];
            hands[player] = hand(20);
            let mut game = before.clone();
            game.begin(&Step::Deal(hands)).unwrap();
            game
        });
        prop_assert_ne!(games[0].hand(player.other()), games[1].hand(player.other()));
        prop_assert_eq!(Knowledge::of(&games[0], player), Knowledge::of(&games[1], player));
        for level in Strength::ALL {
            prop_assert_eq!(choice(&games[0], level), choice(&games[1], level));
        }
    }
}
