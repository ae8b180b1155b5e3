//! The computer players.

use super::scene::*;
use crate::common::job::Progress;
use crate::common::player::{ByPlayer, Headcount};
use crate::dastan::computer::review::review;
use crate::dastan::computer::{Effort, duel, plan_turn};
use crate::dastan::record::Record;
use crate::dastan::rules::Side;
use crate::play::seat::Seat;
use crate::play::strength::Strength;

fn plan(position: &Position, level: Strength, seed: u64) -> Vec<Action> {
    plan_turn(
        position,
        Effort::of(level).scaled(if level == Strength::Hard { 1 } else { 100 }),
        seed,
        &Progress::default(),
    )
    .actions
}

fn easy_games(extensions: Extensions, count: u64, limit: u32) -> impl Iterator<Item = Record> {
    let choices = Choices { extensions, limit: Some(limit), ..Choices::default() };
    (0..count).map(move |seed| duel::play(choices, ByPlayer::same(Headcount::Two, Strength::Easy), 100, seed).unwrap())
}

#[test]
fn every_thinking_level_takes_a_win() {
    let scene = Scene::drawn(&[], [Ryott; 2], ["..1...", "......", "......", "......", "...x..", "...2.."]);
    for level in [Strength::Easy, Strength::Medium, Strength::Hard] {
        assert_eq!(
            plan(&scene.position, level, 1).last().map(|&last| scene
                .position
                .after(last)
                .unwrap()
                .outcome()
                .unwrap()
                .winner),
            Some(Some(One))
        );
    }
}

#[test]
fn it_does_not_end_a_game_that_it_would_lose() {
    let mut scene = Scene::drawn(&[], [Ryott; 2], ["..1...", "......", "......", "......", "x.....", "2..o.."]);
    for _ in 0..4 {
        scene.play(Action::TakeOffer(Slot::First)).play(Chance::Offer(Ryott));
    }
    assert!(!plan(&scene.position, Strength::Hard, 1).contains(&go((5, 1), (6, 1))));
}

#[test]
fn it_buys_the_offer_to_win_but_only_once_a_turn() {
    let mut scene = Scene::drawn(&[], [Faujdar; 2], ["..1...", "......", "......", ".x....", "......", "...2.."]);
    assert_eq!(plan(&scene.position, Strength::Medium, 1).len(), 2);
    scene.play(Action::TakeOffer(Slot::Fifth)).play(Chance::Offer(Jazair));
    assert_eq!(plan(&scene.position, Strength::Medium, 1).len(), 1);
}

#[test]
fn it_plays_the_same_wherever_the_secret_mail_is() {
    let [first, second] = [(3, 3), (1, 1)].map(|wearer| {
        let picture = ["x.....", "......", "..1...", "..o...", "......", "...2.."];
        let mut scene = Scene::drawn(&[Extension::Chainmail], [Ryott; 2], picture);
        scene.play(Action::WearChainmail(cell(wearer))).play(go((1, 1), (1, 2)));
        plan(&scene.position, Strength::Hard, 1)
    });
    assert_eq!(first, second);
    assert_eq!(first.last(), Some(&go((4, 3), (3, 3))));
}

#[test]
fn it_does_not_try_the_mirzas_mail_when_getting_through_would_lose() {
    let picture = ["x.....", "......", "..1...", "..o...", "......", "...2.."];
    let mut setup = Scene::setup(&[Extension::Chainmail], [Ryott; 2], picture);
    setup.armies[One].score = 130;
    let mut scene = Scene::of(&setup);
    scene.play(Action::WearChainmail(cell((1, 1)))).play(go((1, 1), (1, 2)));
    for level in [Strength::Medium, Strength::Hard] {
        assert_eq!(after(&scene.position, &plan(&scene.position, level, 1)).outcome(), None);
    }
}

#[test]
fn it_keeps_to_its_budget_and_stops_when_cancelled() {
    let (position, progress) = (Scene::start(&[]).position, Progress::default());
    assert_eq!(plan_turn(&position, Effort::of(Strength::Hard).scaled(1), 1, &progress).positions_searched, 12_001);
    progress.cancel();
    let cancelled = plan_turn(&position, Effort::of(Strength::Hard), 1, &progress);
    assert!(cancelled.positions_searched <= 1024 && !cancelled.actions.is_empty());
}

#[test]
fn hard_beats_random_from_either_seat() {
    for (seed, player) in [(1, One), (2, Two)] {
        let levels = Side::BOTH.map(|seat| if seat == player { Strength::Hard } else { Strength::Random });
        assert_eq!(
            duel::play(Choices::default(), levels.into(), 1, seed).unwrap().position().outcome().unwrap().winner,
            Some(player)
        );
    }
}

#[test]
fn it_uses_each_extension() {
    type Sign = fn(&Event) -> bool;
    let signs: [(Extension, Sign); 9] = [
        (Extension::Health, |event| matches!(event, Event::Damaged { .. })),
        (Extension::Bomb, |event| matches!(event, Event::BombThrown { .. })),
        (Extension::MultiMove, |event| matches!(event, Event::Scored { reason: Reason::MultiMove, .. })),
        (Extension::Mole, |event| matches!(event, Event::Moved { path: Move { way: Way::Surface, .. }, .. })),
        (Extension::Giant, |event| matches!(event, Event::GiantFormed { .. })),
        (Extension::Chainmail, |event| matches!(event, Event::TurnedBack { .. })),
        (Extension::Muraqib, |event| matches!(event, Event::MuraqibWarned { .. })),
        (Extension::Aqrab, |event| matches!(event, Event::Paralysed { .. })),
        (Extension::QuantumMirza, |event| matches!(event, Event::Swapped { .. })),
    ];
    for (extension, sign) in signs {
        let mut games = easy_games(Extensions::only(extension), 30, 60);
        assert!(games.any(|game| game.history.events().iter().flatten().any(sign)), "{extension} goes unused");
    }
}

/// These are the mixes that can end a game soonest. The benchmark measures every extension and preset.
#[test]
fn most_games_between_easy_computers_last_twelve_plies() {
    let hasty = [Extension::InspectionMachine, Extension::QuantumMirza];
    for extensions in [hasty[..1].iter().copied().collect(), hasty[1..].iter().copied().collect(), Extensions::all()] {
        let lasting = easy_games(extensions, 11, 12).filter(|game| game.position().plies() == 12).take(6).count();
        assert_eq!(lasting, 6, "{extensions:?}");
    }
}

fn after(position: &Position, actions: &[Action]) -> Position {
    let mut position = *position;
    for &action in actions {
        position.pass_chance_quietly();
        position = position.after(action).unwrap();
    }
    position
}

/// Whether the player to move has a win, by any free action, offer and move.
fn can_win(position: &Position) -> bool {
    let mut position = *position;
    position.pass_chance_quietly();
    let player = position.mover();
    position.actions().into_iter().filter(|action| !matches!(action, Action::TakeOffer(Slot::Fifth))).any(|action| {
        let next = position.after(action).unwrap();
        let is_second_offer = matches!(action, Action::TakeOffer(_)) && position.offer_taken_this_turn();
        match next.outcome() {
            Some(outcome) => outcome.winner == Some(player),
            None => next.plies() == position.plies() && !is_second_offer && can_win(&next),
        }
    })
}

#[test]
fn it_sees_the_opponents_swap_and_multi_move() {
    let mut swapping = Scene::setup(
        &[Extension::QuantumMirza],
        [Chowkidar, Faujdar],
        ["....o.", ".....x", "1.....", "......", "......", "...2.."],
    );
    swapping.armies[Two].score = 130;
    let mut doubling = Scene::setup(
        &[Extension::MultiMove],
        [Chowkidar, Cuirassier],
        ["..1...", "......", "......", "......", "..o...", "x..2.."],
    );
    doubling.armies[Two].score = 130;
    doubling.offer = Cuirassier;
    for setup in [swapping, doubling] {
        let position = Scene::of(&setup).position;
        assert!(position.moves().iter().any(|&path| can_win(&after(&position, &[Action::Move(path)]))));
        for level in [Strength::Medium, Strength::Hard] {
            assert!(
                !can_win(&after(&position, &plan(&position, level, 1))),
                "{level} {:?}",
                Extension::names(setup.extensions)
            );
        }
    }
}

#[test]
fn it_keeps_off_its_own_bomb_and_does_not_blow_itself_into_a_loss() {
    let mut setup =
        Scene::setup(&[Extension::Bomb], [Ryott; 2], ["x.1...", "......", "..x...", "..o...", "o.....", "....2."]);
    setup.armies[Two].score = 140;
    for seed in 0..6 {
        let mut scene = Scene::of(&setup);
        scene.play(Chance::Bomb(Some(cell((1, 1)))));
        let end = after(&scene.position, &plan(&scene.position, Strength::Medium, seed));
        assert!(!end.holds_bomb(One) && end.bomb() != end.place(Piece::mirza(Two)), "{:?}", end.bomb());
    }
}

#[test]
fn it_buys_a_move_and_does_not_pass() {
    let mut setup = Scene::setup(&[], [Cuirassier; 2], ["2.....", "......", "......", "......", "......", "1....."]);
    setup.offer = Ryott;
    assert_eq!(Scene::of(&setup).position.count_moves(), 0);
    assert!(matches!(
        plan(&Scene::of(&setup).position, Strength::Medium, 1)[..],
        [Action::TakeOffer(_), Action::Move(_)]
    ));
}

#[test]
fn medium_ends_a_game_that_it_leads_by_far() {
    let mut setup = Scene::setup(&[], [Ryott; 2], ["..1...", ".xxx..", "......", "......", "......", "2....."]);
    setup.armies[One].score = 200;
    let mut position = Scene::of(&setup).position;
    while position.outcome().is_none() && position.plies() < 30 {
        position = after(&position, &plan(&position, Strength::Medium, 1));
    }
    assert_eq!(position.outcome().and_then(|outcome| outcome.winner), Some(One));
}

#[test]
fn a_review_finds_the_missed_win_and_names_it() {
    let setup = Scene::setup(&[], [Ryott; 2], ["..1...", "...o..", "......", "......", "...x..", "...2.."]);
    let mut game = Record::new(setup, ByPlayer::from_fn(Headcount::Two, Seat::usual), 1).unwrap();
    for action in [go((1, 3), (1, 4)), go((2, 4), (1, 4))] {
        game.play(action).unwrap();
    }
    let review = review(&game, &Progress::default());
    let [mistake] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert_eq!((mistake.moment, mistake.player, &mistake.better[..]), (0, One.into(), &[go((5, 4), (6, 4))][..]));
    assert_eq!(mistake.why, "There was a win at once: move (5,4) to (6,4) with slot 1.");
    assert_eq!(review.points.iter().map(|point| point.chances[Side::One]).collect::<Vec<_>>(), [1.0, 0.0, 0.0]);
}
