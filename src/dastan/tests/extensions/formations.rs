//! Formations.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use crate::dastan::narration;
use crate::dastan::tests::scene::*;

fn dealt(size: Size, extensions: &[Extension], formations: [Formation; 2]) -> Scene {
    Scene::of(
        &Choices { size, formations: BySide::from_array(formations.map(Some)), ..choices(extensions) }.deal(1).unwrap(),
    )
}

#[test]
fn five_different_formations_fit_every_board_with_the_usual_pieces() {
    for size in SIDES.flat_map(|rows| SIDES.map(move |columns| Size::new(rows, columns))) {
        let starts: Vec<_> =
            Formation::iter().map(|formation| dealt(size, &[Extension::Formations], [formation; 2]).position).collect();
        assert_eq!(starts.iter().map(Position::occupied).collect::<HashSet<_>>().len(), 5);
        for (start, player) in starts.iter().flat_map(|start| [(start, One), (start, Two)]) {
            assert_eq!(start.pieces(player).len(), usize::from(size.columns.min(8)) - 1);
            assert_eq!((start.standing(player) & start.kotlas(player)).len(), 1);
        }
    }
}

#[test]
fn each_player_picks_their_own_as_seen_from_their_side() {
    dealt(Size::square(6), &[Extension::Formations], [Formation::Wedge, Formation::Fortress])
        .shows(["..1...", ".x..x.", "..xx..", "......", "..oo..", "..o2o."]);
}

#[test]
fn with_the_switch_off_both_are_standard() {
    assert_eq!(dealt(Size::square(6), &[], [Formation::Wedge; 2]).position, Scene::start(&[]).position);
}

#[test]
fn the_log_opens_by_naming_them() {
    let formations = [Some(Formation::Wedge), Some(Formation::Standard)];
    let opening = |extensions| {
        let game = record(Choices { formations: BySide::from_array(formations), ..choices(extensions) }, 1);
        narration::log_from(&game, 0).map(|(_, line)| line.text).collect::<Vec<_>>()
    };
    assert_eq!(
        opening(&[Extension::Formations]),
        ["Blue lines up in the Wedge formation.", "Orange lines up in the Standard formation."]
    );
    assert!(opening(&[]).is_empty());
}
