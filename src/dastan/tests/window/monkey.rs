//! Random clicks and keys.

use egui::{Key, Modifiers, PointerButton, pos2, vec2};

use super::user::{User, home};
use crate::common::dice::Dice;
use crate::dastan::files;
use crate::dastan::tests::scene::*;
use crate::store::settings::Pace;

#[test]
fn a_monkey_cannot_break_the_screens() {
    use Key::*;
    const KEYS: [Key; 24] = [
        Num0, Num1, Num2, Num3, Num4, Num5, Num9, A, B, C, D, F, H, O, P, Q, X, Escape, Enter, Tab, ArrowUp, ArrowDown,
        ArrowLeft, ArrowRight,
    ];
    let mut most_steps = 0;
    for seed in 0..4 {
        let (home, dice) = (home(), &mut Dice::new(seed, "monkey", 0));
        let mut user =
            User::plays(home.path(), &record(Choices { extensions: Extensions::all(), ..Choices::default() }, seed));
        user.0.state_mut().as_mut().unwrap().desk.storage.settings.pace =
            [Pace::Instant, Pace::Fast][seed as usize % 2];
        if seed >= 2 {
            user.0.key_press_modifiers(Modifiers::COMMAND, N);
            user.settle().click(["Show me: mole", "Set up a position"][seed as usize - 2]);
        }
        for action in 0..450 {
            match dice.below(10) {
                _ if action == 350 => user.0.key_press_modifiers(Modifiers::COMMAND, N),
                _ if action == 420 => _ = user.0.set_size(vec2(300.0, 200.0)),
                0 | 1 => user.0.key_press(KEYS[dice.below(KEYS.len())]),
                2 => user.0.event(egui::Event::Text("é,\"".to_owned())),
                // Below the menu bar, and more often than not about the board.
                kind => {
                    let [x, y] = if kind < 5 {
                        [dice.below(1024), 40 + dice.below(600)]
                    } else {
                        [340 + dice.below(350), 90 + dice.below(350)]
                    };
                    let pos = pos2(x as f32, y as f32);
                    user.0.input_mut().events.push(egui::Event::PointerMoved(pos));
                    for pressed in [true, false] {
                        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
                        user.0.input_mut().events.push(egui::Event::PointerButton { pos, button, pressed, modifiers });
                    }
                }
            }
            user.0.step();
        }
        drop(user);
        let autosaves =
            home.path().join("shelf/dastan").read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
        for text in autosaves.map(|path| std::fs::read_to_string(path).unwrap()).filter(|text| files::recognises(text))
        {
            most_steps = most_steps.max(files::read(&text).unwrap().history.steps().len());
        }
    }
    assert!(most_steps > 5, "the monkey took only {most_steps} steps");
}
