//! Random clicks and keys.

use egui::{Key, Modifiers, pos2, vec2};

use super::left_button;
use crate::common::dice::Dice;
use crate::dastan::files;
use crate::dastan::tests::scene::*;
use crate::store::settings::Pace;
use crate::window::tests::user::User;

#[test]
fn a_monkey_cannot_break_the_screens() {
    use Key::*;
    const KEYS: [Key; 24] = [
        Num0, Num1, Num2, Num3, Num4, Num5, Num9, A, B, C, D, F, H, O, P, Q, X, Escape, Enter, Tab, ArrowUp, ArrowDown,
        ArrowLeft, ArrowRight,
    ];
    let mut most_steps = 0;
    for seed in 0..4 {
        let mut dice = Dice::new(seed, "monkey", 0);
        let mut user =
            User::playing_dastan(&record(Choices { extensions: Extensions::all(), ..Choices::default() }, seed));
        user.harness.set_size(vec2(1024.0, 640.0));
        user.settle();
        user.window().desk.storage.settings.pace = [Pace::Instant, Pace::Fast][seed as usize % 2];
        if seed >= 2 {
            user.ctrl(N);
            user.click(["Show me: mole", "Set up a position"][seed as usize - 2]);
        }
        for action in 0..450 {
            match dice.below(10) {
                _ if action == 350 => user.harness.key_press_modifiers(Modifiers::COMMAND, N),
                _ if action == 420 => _ = user.harness.set_size(vec2(300.0, 200.0)),
                0 | 1 => user.harness.key_press(KEYS[dice.below(KEYS.len())]),
                2 => user.harness.event(egui::Event::Text("é,\"".to_owned())),
                // Below the menu bar, and more often than not about the board.
                kind => {
                    let [x, y] = if kind < 5 {
                        [dice.below(1024), 40 + dice.below(600)]
                    } else {
                        [340 + dice.below(350), 90 + dice.below(350)]
                    };
                    let pos = pos2(x as f32, y as f32);
                    user.harness.input_mut().events.push(egui::Event::PointerMoved(pos));
                    for pressed in [true, false] {
                        user.harness.input_mut().events.push(left_button(pos, pressed));
                    }
                }
            }
            user.harness.step();
        }
        // Closing the window brings the shelf up to date.
        for text in user.relaunch().shelf("dastan") {
            most_steps = most_steps.max(files::read(&text).unwrap().history.steps().len());
        }
    }
    assert!(most_steps > 5, "the monkey took only {most_steps} steps");
}
