//! The question that is asked where robots cannot be confined. They cannot be here, since this program has no hidden modes.

use std::fs;
use std::path::PathBuf;

use egui::Key;

use super::user::User;

const QUESTION: &str = "Run robots without protection?";

/// A class of one robot, which is a program for no system, and so could never run.
fn class(user: &User, name: &str) -> PathBuf {
    let folder = user.path(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("robot.exe"), "").unwrap();
    folder
}

#[test]
fn consent_is_for_one_class_until_the_window_closes() {
    let mut user = User::new();
    let (first, second) = (class(&user, "first"), class(&user, "second"));
    user.open(&first);
    user.wait_for(QUESTION);
    user.press(Key::Enter);
    user.must_see("so none was run");

    user.open(&first);
    user.wait_for("Your answer holds for first alone");
    user.click("Run unconfined");
    user.wait_for("no student is to blame");
    user.open(&first);
    user.wait_for("no student is to blame");
    assert!(!user.sees(QUESTION));

    user.open(&second);
    user.click("A new assignment");
    user.wait_for("Your answer holds for second alone");
    user.click("Run unconfined");
    user.wait_for("no student is to blame");

    let mut next_day = user.relaunch();
    next_day.open(&second);
    next_day.wait_for(QUESTION);
}
