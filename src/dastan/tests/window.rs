//! The Dastan screen, driven through the whole window by clicks and keys.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers, PointerButton, Role, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::scene::*;
use crate::common::dice::Dice;
use crate::dastan::files;
use crate::dastan::record::Record;
use crate::play::seat::Seat;
use crate::play::strength::Strength;
use crate::store::home::Home;
use crate::store::settings::Pace;
use crate::widgets::theme;
use crate::window::Window;

struct User(Harness<'static, Option<Window>>);

impl User {
    /// Opens the window and chooses Dastan.
    fn arrives(home: &Path) -> Self {
        let home = home.to_owned();
        let show = move |ui: &mut egui::Ui, window: &mut Option<Window>| match window {
            Some(window) => window.show(ui),
            None => {
                theme::install(ui.ctx());
                let desk = &mut window.insert(Window::new(ui.ctx(), Home::at(home.clone()), &[])).desk;
                desk.dialogs.types_paths = true;
                desk.tasks.runs_inline = true;
                desk.storage.settings.pace = Pace::Instant;
            }
        };
        let mut user = Self(Harness::builder().with_size(vec2(1024.0, 640.0)).build_ui_state(show, None));
        user.settle().click("Games").click("Dastan");
        user
    }

    fn opens(&mut self, path: &Path) -> &mut Self {
        self.0.state_mut().as_mut().unwrap().open(path);
        self.settle()
    }

    /// Opens the window on a game.
    fn plays(home: &Path, game: &Record) -> Self {
        std::fs::write(home.join("game.txt"), files::write(game)).unwrap();
        let mut user = Self::arrives(home);
        user.opens(&home.join("game.txt"));
        user
    }

    fn settle(&mut self) -> &mut Self {
        self.0.run_steps(3);
        self
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        self.0.get_by_label(label).click();
        self.settle()
    }

    #[track_caller]
    fn squares(&mut self, squares: &[At]) -> &mut Self {
        for &at in squares {
            let name = format!("{}: ", cell(at));
            self.0
                .get_by(|node| {
                    node.role() == Role::Button && node.label().is_some_and(|label| label.starts_with(&name))
                })
                .click();
            self.settle();
        }
        self
    }

    fn drags(&mut self, from: At, to: At) -> &mut Self {
        let centre = |at| self.0.get_all_by_label_contains(&format!("{}: ", cell(at))).last().unwrap().rect().center();
        let [from, to] = [from, to].map(centre);
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moved = egui::Event::PointerMoved;
        for event in [moved(from), button(from, true), moved(from.lerp(to, 0.5)), moved(to), button(to, false)] {
            self.0.event(event);
        }
        self.settle()
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.0.key_press(key);
        self.settle()
    }

    fn can_see(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.can_see(words), "{words:?} is not on the screen:\n{:#?}", self.0.root());
        self
    }

    /// Waits for work on another thread.
    #[track_caller]
    fn comes_to_see(&mut self, words: &str) -> &mut Self {
        let patience = Instant::now() + Duration::from_secs(120);
        while !self.can_see(words) && Instant::now() < patience {
            std::thread::sleep(Duration::from_millis(20));
            self.0.step();
        }
        self.sees(words)
    }
}

fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

#[test]
fn two_people_play_a_whole_game_by_clicking() {
    let home = home();
    let mut user = User::arrives(home.path());
    user.click("Start").sees("Blue, drag a piece, or click one.");
    user.squares(&[(2, 4)])
        .click("Blue's slot 3: cuirassier")
        .sees("Blue scores −2 (−7 for slot 3, +5 for their Kotla).");
    user.squares(&[(4, 4)]).sees("Blue has 98 points");
    user.click("Orange's slot 2: chowkidar").squares(&[(5, 2), (4, 1)]).sees("Orange has 101 points");
    user.squares(&[(2, 2), (3, 2), (4, 1), (3, 1)]).sees("Blue has 102 points").sees("Orange has 105 points");
    user.click("Take the jazair into slot 1 for 8 points")
        .squares(&[(4, 4)])
        .sees("Orange's Mirza is lost. Orange wins");
    user.squares(&[(6, 4)]).sees("Blue has 104 points").sees("New game");
    user.click("Undo")
        .sees("Blue has 94 points")
        .click("Redo")
        .sees("Orange wins on score.")
        .click("New game")
        .sees("Start");
}

#[test]
fn a_game_can_be_played_from_the_keyboard() {
    let home = home();
    let mut user = User::plays(home.path(), &record(Choices::default(), 1));
    for key in
        [Key::Num0, Key::ArrowDown, Key::ArrowRight, Key::Enter, Key::Num2, Key::ArrowDown, Key::ArrowLeft, Key::Enter]
    {
        user.press(key);
    }
    user.sees("(3,1): Blue's piece").press(Key::O).press(Key::Num2).sees("Orange has 94 points");
}

#[test]
fn a_click_that_does_nothing_says_why() {
    let home = home();
    let mut user = User::plays(home.path(), &record(Choices::default(), 1));
    user.squares(&[(4, 4)]).sees("First pick one of your own pieces.");
    user.squares(&[(2, 2), (6, 6)]).sees("None of your options reaches (6,6).");
    user.press(Key::Num1).squares(&[(4, 2)]).sees("A ryott cannot go from (2,2) to (4,2).");
    user.press(Key::Num4).sees("Only slots 1 to 3 can make a move, not slot 4.");
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    let (home, mut game) = (home(), record(Choices::default(), 1));
    game.seats[Two] = Seat::new(Two.into(), "", Some(Strength::Easy));
    let mut user = User::plays(home.path(), &game);
    user.squares(&[(2, 2), (3, 2)]).comes_to_see("turn 3").click("Undo").sees("turn 1").sees("Blue has 100 points");
}

#[test]
fn a_hint_names_a_winning_move() {
    let (home, mut setup) = (home(), Choices::default().deal(0).unwrap());
    setup.armies[One].pieces[0] = cell((6, 3));
    let game = Record::new(setup, Side::BOTH.map(Seat::usual).into(), 1).unwrap();
    User::plays(home.path(), &game).click("Hint").comes_to_see("Hint: move (6,3) to (6,4) with slot 1.");
}

#[test]
fn controls_appear_only_with_their_extension() {
    let home = home();
    let mut user = User::arrives(home.path());
    let controls = ["Multi-move", "Dig under", "Aqrab", "Swap Mirza", "Chainmail", "Peek", "Throw bomb"];
    user.click("Start");
    assert!(!controls.iter().any(|control| user.can_see(control)));
    user.0.key_press_modifiers(Modifiers::COMMAND, Key::N);
    user.settle().click("Everything").click("Rows: 7").click("Columns: 10").click("Start").sees("Dastan 7×10");
    assert!(controls.iter().all(|control| user.can_see(control)));
}

#[test]
fn each_extensions_action_can_be_made() {
    use Extension::{Aqrab, Giant, Mole, MultiMove, Muraqib, QuantumMirza};
    let home = home();
    let mut user =
        User::plays(home.path(), &record(choices(&[Aqrab, Giant, Mole, MultiMove, Muraqib, QuantumMirza]), 1));
    user.squares(&[(1, 1), (6, 6)]).sees("(6,6): Orange's Muraqib");
    user.press(Key::A).squares(&[(2, 2)]).sees("(2,2): Blue's piece (Aqrab)");
    user.press(Key::Q).squares(&[(2, 5)]).sees("(2,5): Blue's Mirza");
    user.press(Key::Num1).squares(&[(2, 5), (2, 4)]).sees("(2,4): Blue's Giant");
    user.press(Key::D).squares(&[(5, 5), (4, 5)]).sees("(4,5): Orange's piece (mole)");
    user.press(Key::Num9).squares(&[(2, 2), (3, 1), (4, 1)]).sees("(5,2): Orange's piece (paralysed)");
    user.press(Key::D).squares(&[(3, 6)]).sees("Mole used");
}

#[test]
fn the_bomb_is_thrown_from_beside_the_offer() {
    let armed = |game: &Record| game.position().bomb().is_some();
    let (home, game) = (home(), (0..).map(|seed| record(choices(&[Extension::Bomb]), seed)).find(armed).unwrap());
    User::plays(home.path(), &game).click("Throw bomb").squares(&[(5, 2)]).sees("(5,2): Orange's piece, the bomb");
}

#[test]
fn pointing_at_a_move_warns_of_the_machine() {
    let (home, game) = (home(), record(choices(&[Extension::InspectionMachine]), 1));
    let (from, to) = if game.position().machine() == Some(cell((3, 6))) { ((2, 5), (3, 5)) } else { ((2, 2), (3, 2)) };
    let mut user = User::plays(home.path(), &game);
    user.squares(&[from]).0.get_by_label_contains(&format!("{}: empty", cell(to))).hover();
    user.settle().sees("The inspection machine could take a piece that lands there.");
}

#[test]
fn the_last_move_under_a_limit_says_who_wins_though_a_roll_follows() {
    let choices = Choices { limit: Some(1), ..choices(&[Extension::Bomb]) };
    let (home, game) = (home(), (0..).map(|seed| record(choices, seed)).find(|game| game.position().bomb().is_some()));
    let mut user = User::plays(home.path(), &game.unwrap());
    user.squares(&[(2, 2)]).0.get_by_label_contains("(3,2): empty").hover();
    user.settle().sees("This move ends the game, and Blue wins.");
}

#[test]
fn a_first_leg_that_would_paralyse_is_refused() {
    let (home, mut game) = (home(), record(choices(&[Extension::Aqrab, Extension::MultiMove]), 1));
    for action in [go((2, 5), (2, 6)), Action::MakeAqrab(cell((5, 2))), go((5, 5), (5, 6))] {
        game.play(action).unwrap();
    }
    let mut user = User::plays(home.path(), &game);
    user.click("Blue's slot 2: cuirassier").press(Key::Num9).squares(&[(2, 2), (4, 2)]);
    user.sees("The piece on (4,2) is paralysed");
}

#[test]
fn the_timeline_and_the_log_come_to_rest_past_what_chance_deals() {
    let (home, mut game) = (home(), record(Choices::default(), 1));
    for action in [Action::TakeOffer(Slot::First), Action::TakeOffer(Slot::Second)] {
        game.play(action).unwrap();
    }
    let mut user = User::plays(home.path(), &game);
    user.0.get_by_label_contains("Blue scores −6").click();
    user.settle().sees("Blue has 86 points");

    let track = user.0.get_by_label("Timeline").rect();
    let pos = track.lerp_inside([0.3, 0.5]);
    user.0.hover_at(pos);
    user.0.event(egui::Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    user.settle();
    for _ in 0..4 {
        user.sees("Blue has 92 points").0.step();
    }
    user.0.event(egui::Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: false,
        modifiers: Modifiers::NONE,
    });
    user.settle().0.get_by_label("Timeline").focus();
    user.settle().press(Key::ArrowLeft).sees("Blue has 100 points");
}

#[test]
fn chainmail_goes_on_while_the_other_player_looks_away() {
    let home = home();
    let mut user = User::plays(home.path(), &record(choices(&[Extension::Chainmail]), 1));
    user.press(Key::C).sees("Orange, look away").click("Ready").squares(&[(2, 2)]).click("OK").sees("Chainmail ×1");
    assert!(!user.can_see("chainmail)") && !user.can_see("Board, at (2,2)"));
    user.squares(&[(2, 3), (3, 3), (5, 2), (4, 2), (3, 3), (4, 4), (4, 2)]).sees("Blue's piece on (2,2) is captured");
    user.squares(&[(2, 2)]).sees("(2,2): Blue's piece (chainmail)").sees("Orange, drag");
}

#[test]
fn the_next_window_continues_the_game() {
    let home = home();
    User::arrives(home.path()).click("Start").squares(&[(2, 2), (3, 2)]);
    let mut user = User::arrives(home.path());
    user.click("Continue").sees("(3,2): Blue's piece").sees("Orange, drag");
}

#[test]
fn a_game_is_saved_and_a_corrupt_save_leaves_it_running() {
    let home = home();
    let (path, mut user) = (home.path().join("game.txt"), User::plays(home.path(), &record(Choices::default(), 1)));
    user.squares(&[(2, 2), (3, 2)]).press(Key::S).click("Replace");
    let saved = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, saved.replace("move,1,2,2,1,3,2", "move,1,2,2,1,9,2")).unwrap();
    user.opens(&path).sees("line 14: row 9, column 2 is off the 6×6 board").click("OK").sees("(3,2): Blue's piece");
}

#[test]
fn a_different_move_after_undo_asks_before_it_drops_the_future() {
    let home = home();
    let mut user = User::plays(home.path(), &record(Choices::default(), 1));
    user.squares(&[(2, 2), (3, 2)]).click("Undo").squares(&[(2, 3), (3, 3)]).sees("Play on from here?");
    user.press(Key::Enter).sees("(3,3): Blue's piece").sees("(2,2): Blue's piece");
}

#[test]
fn resigning_asks_first() {
    let home = home();
    let mut user = User::plays(home.path(), &record(Choices::default(), 1));
    user.click("Resign")
        .click("Cancel")
        .sees("Blue, drag")
        .click("Resign")
        .click("Resign the game")
        .sees("Orange wins.");
}

#[test]
fn a_piece_is_dragged_on_a_board_either_way_up() {
    let home = home();
    let mut user = User::plays(home.path(), &record(Choices::default(), 1));
    user.drags((2, 2), (3, 2)).sees("(3,2): Blue's piece").press(Key::F);
    let top = |user: &User, words| user.0.get_by_label_contains(words).rect().top();
    assert!(top(&user, "(6,4): ") < top(&user, "(1,3): ") && top(&user, "Orange has") < top(&user, "Blue has"));
    user.drags((5, 5), (1, 1)).sees("None of your options reaches (1,1).");
    user.drags((5, 2), (4, 2)).sees("(4,2): Orange's piece");
}

#[test]
fn the_preview_shows_giants_and_digging_before_they_are_asked_for() {
    let home = home();
    let mut user = User::plays(home.path(), &record(choices(&[Extension::Giant, Extension::Mole]), 1));
    user.squares(&[(1, 3)]).sees("joins the piece on (2,2), and becomes a Giant");
    user.squares(&[(2, 2)])
        .click("Pick that piece")
        .sees("Press D, and instead: Blue's piece digs from (2,2) to under (2,3)");
    user.squares(&[(1, 3), (2, 3)]).click("Make a Giant").sees("(2,3): Blue's Giant");
}

#[test]
fn c_and_then_enter_puts_chainmail_on() {
    let (home, mut game) = (home(), record(choices(&[Extension::Chainmail]), 1));
    User::plays(home.path(), &game).press(Key::C).press(Key::Enter).press(Key::Enter).sees("The chainmail is on");
    game.seats[Two] = Seat::new(Two.into(), "", Some(Strength::Easy));
    User::plays(home.path(), &game).press(Key::C).press(Key::Enter).sees("Chainmail ×1");
}

#[test]
fn undo_does_not_let_one_player_peek_at_the_others_mail() {
    let (home, mut game) = (home(), record(choices(&[Extension::Chainmail]), 1));
    for action in [Action::WearChainmail(cell((2, 2))), go((2, 3), (3, 3))] {
        game.play(action).unwrap();
    }
    let peeks =
        |user: &User| user.0.get_all_by_label("Peek").filter(|peek| !peek.accesskit_node().is_disabled()).count();
    let mut user = User::plays(home.path(), &game);
    assert_eq!(peeks(&user), 1);
    assert_eq!(peeks(user.click("Undo")), 0);
    assert_eq!(peeks(user.click("Take the jazair into slot 5 for 0 points").click("Play on")), 0);
    assert_eq!(peeks(user.squares(&[(2, 4), (3, 4)])), 1);
}

#[test]
fn a_finished_game_is_reviewed_tried_again_and_rematched() {
    let setup = Scene::setup(&[], [Ryott; 2], ["..1...", "...o..", "......", "......", "...x..", "...2.."]);
    let (home, mut game) = (home(), Record::new(setup, Seat::pair(["Ann", ""].into(), [None; 2].into()), 1).unwrap());
    for action in [go((1, 3), (1, 4)), go((2, 4), (1, 4))] {
        game.play(action).unwrap();
    }
    let mut user = User::plays(home.path(), &game);
    user.sees("Orange took the Mirza, and wins 109 to 99.").click("Review").comes_to_see("Blunder by Ann");
    user.press(Key::ArrowUp).sees("There was a win at once").click("Try again");
    user.squares(&[(5, 4), (6, 4)]).sees("Ann wins.").click("Rematch").sees("Blue, drag").sees("(6,4): Ann's Mirza");
}

#[test]
fn a_lesson_takes_back_a_wrong_move_and_remembers_its_solving() {
    let home = home();
    let mut user = User::arrives(home.path());
    user.click("Learn to play").click("Next unsolved").squares(&[(2, 2), (3, 2)]).sees("Not that one");
    user.click("Take it back").click("Hint").click("Show me").sees("Move (5,3) to (6,4) with slot 2.");
    user.squares(&[(5, 3), (6, 4)]).sees("Solved").click("Next").sees("Hold your Kotla");
    User::arrives(home.path()).click("Learn to play").sees("1 of 19 solved, 0 at the first try");
}

#[test]
fn a_switch_opens_its_lesson_and_leads_back_to_the_form() {
    let home = home();
    let mut user = User::arrives(home.path());
    user.click("Show me: wrap").squares(&[(4, 5), (5, 1)]).sees("Solved at the first try!").click("Back");
    user.click("Aqrab").sees("With the Aqrab on six rows").click("Mayhem");
    assert!(!user.can_see("on six rows"));
}

#[test]
fn a_position_is_set_up_and_saved_as_an_ordinary_game() {
    let home = home();
    let mut user = User::arrives(home.path());
    user.click("Set up a position")
        .click("Clear the pieces")
        .squares(&[(4, 4), (1, 3)])
        .sees("A Mirza stays on the board");
    user.click("Put down Blue's Mirza").squares(&[(3, 3)]).click("Put down Orange's Mirza").squares(&[(1, 3)]);
    user.sees("the Mirza of player 2 starts on an enemy Kotla").click("Who moves first");
    user.0.get_all_by_label("Orange").last().unwrap().click();
    user.settle().click("Save as…");
    let path = home.path().join("lesson.txt");
    user.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    user.0.event(egui::Event::Text(path.display().to_string()));
    user.settle().press(Key::Enter).settle().click("Play from here").sees("Orange, drag");
    let saved = files::read(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!((saved.position().standing(One), saved.position().mover()), (cells(&[(3, 3), (4, 4)]), Two));
}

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
