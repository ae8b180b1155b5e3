//! Seeded random clicks and keys on every screen. A panic, or a control without a name, fails it.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::NodeT;
use roborace::common::dice::Dice;
use roborace::store::settings::Pace;

use crate::user::User;

const KEYS: [Key; 18] = {
    use Key::*;
    [
        Num1, Num2, Num3, Num5, Enter, Space, Tab, Escape, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Home, End,
        PageUp, H, P, Delete,
    ]
};
const SHORTCUTS: [Key; 6] = [Key::Z, Key::Z, Key::Y, Key::N, Key::Plus, Key::Num0];

fn mischief(user: &mut User, dice: &mut Dice) {
    let anywhere = egui::pos2(dice.below(1040) as f32, dice.below(656) as f32);
    match dice.below(20) {
        0..=10 => {
            // Tiles outnumber all else, so most picks leave them out.
            let with_tiles = dice.percent(25);
            let controls: Vec<_> = user
                .controls("")
                .filter(|node| with_tiles || !node.accesskit_node().label().unwrap().starts_with("Row "))
                .collect();
            dice.pick(&controls).into_iter().for_each(|control| control.click());
        }
        11..=14 => user.harness.key_press(*dice.pick(&KEYS).unwrap()),
        15 => user.harness.key_press_modifiers(Modifiers::COMMAND, *dice.pick(&SHORTCUTS).unwrap()),
        16 => user.harness.event(Event::Text(dice.pick(&["7", "-1", "é", "Я", " ", "\""]).unwrap().to_string())),
        17 => user.harness.drag_at(anywhere),
        18 => user.harness.drop_at(anywhere),
        _ => user.harness.hover_at(anywhere),
    }
    user.harness.run_steps(2);
    // A path typed at random would be written outside the test's folder.
    if user.sees("No file dialog") {
        user.press(Key::Escape);
        user.press(Key::Escape);
    }
}

#[test]
fn no_screen_panics_under_random_use() {
    let seeds = std::env::var("MONKEY_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let ways_in: [&[&str]; 7] = [
        &[],
        &["Start game"],
        &["Map editor"],
        &["Edit", "Set up a position"],
        &["Help", "First game"],
        &["Games", "RoboGame"],
        &["Games", "Dastan"],
    ];
    for (seed, (screen, way_in)) in (0..seeds).flat_map(|seed| (0..).zip(ways_in).map(move |way| (seed, way))) {
        let (mut user, mut dice) = (User::new(), Dice::new(seed, "monkey", screen));
        user.type_in("Seed", &seed.to_string());
        user.clicks(way_in);
        user.window().desk.settings.pace = [Pace::Fast, Pace::Instant][dice.below(2)];
        (0..120).for_each(|_| mischief(&mut user, &mut dice));
        user.must_see("Games");
    }
}
