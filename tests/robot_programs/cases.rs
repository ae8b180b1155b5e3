//! The tests. An actor that hangs does so for longer than the harness waits, so waiting it out is a failure.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use roborace::common::job::Progress;
use roborace::robogame::confinement::Confinement;
use roborace::robogame::files::replay;
use roborace::robogame::narration;
use roborace::robogame::record::{Cause, Record};
use roborace::robogame::robots::Limits;
use roborace::robogame::rules::{Move, Seat};
use roborace::robogame::tournament::{self, Folder, Options, Plan};
use serde_json::{Value, json};

use crate::stage::{CONFINEMENT, Stage};

macro_rules! cases {
    ($($(#[$only:meta])? $name:ident),+ $(,)?) => { &[$($(#[$only])? (stringify!($name), $name)),+] };
}

pub const ALL: &[(&str, fn())] = cases![
    a_robot_is_sent_start_senses_and_end,
    a_full_stderr_pipe_stalls_nothing_and_the_log_is_capped,
    writing_to_a_dead_robot_does_no_harm,
    a_crash_is_noticed_with_no_time_limit,
    a_crash_is_noticed_while_a_child_holds_the_pipes,
    #[cfg(unix)]
    a_process_that_left_the_group_cannot_stall_the_match,
    a_late_robot_is_ended_behind_its_wrapper,
    stop_does_not_wait_out_a_long_move,
    #[cfg(unix)]
    ctrl_c_ends_every_robot,
    #[cfg(unix)]
    killing_the_game_ends_every_robot,
    #[cfg(unix)]
    a_suspended_game_retires_nobody,
    unflushed_output_gets_a_hint,
    starting_is_not_charged_to_the_first_move,
    thinking_time_adds_up,
    a_flood_is_retired_at_its_deadline,
    a_robot_that_never_reads_is_retired,
    early_moves_are_used_in_order,
    a_robot_that_outstays_the_end_is_ended,
    namesakes_in_different_folders_stay_apart,
    a_class_folder_plays_despite_a_bad_entry,
    timeouts_can_be_played_again,
];

fn with_move_ms(milliseconds: u64) -> Limits {
    Limits { per_move: Duration::from_millis(milliseconds), ..Limits::default() }
}

fn unlimited() -> Limits {
    Limits::default().lifted()
}

/// Plays a whole match, after which nothing of the robot may be left running.
fn play(part: &str, ticks: u32, limits: Limits) -> Record {
    let stage = Stage::new();
    let record = stage.play(part, ticks, limits, &Progress::default());
    stage.assert_all_ended();
    assert!(record.is_finished());
    record
}

/// Gives the tick of the retirement.
fn assert_retired(record: &Record, cause: Cause, words: &str) -> u32 {
    let robot = record.robot(Seat::Blue);
    let story = narration::retirement_in_full(robot).expect("the robot is retired");
    assert!(story.contains(words), "{story}");
    assert_eq!(robot.retirement.as_ref().map(|retirement| retirement.cause), Some(cause));
    assert!(record.latest().score(Seat::Red) > 0, "the match goes on");
    assert_eq!(&replay::parse(&replay::write(record)).unwrap(), record);
    robot.retirement.as_ref().map_or(0, |retirement| retirement.tick)
}

fn log_bytes(record: &Record) -> usize {
    record.robot(Seat::Blue).log.iter().map(|line| line.text.len()).sum()
}

fn a_robot_is_sent_start_senses_and_end() {
    let record = play("echoes", 2, unlimited());
    let log = &record.robot(Seat::Blue).log;
    let sent: Vec<Value> = log.iter().map(|line| serde_json::from_str(&line.text).unwrap()).collect();
    let seed = &sent[0]["seed"];
    let start = json!({
        "type": "start", "protocol": 1, "you": 1, "robots": 2, "rows": 51, "cols": 51, "ticks": 2, "seed": seed
    });
    assert_eq!((&sent[0], &sent[3]), (&start, &json!({"type": "end", "scores": [0, 0]})));
    assert_eq!((&sent[2]["tick"], &sent[2]["front"]["cell"]), (&json!(2), &json!("outer_wall")));
    assert_eq!(log.iter().map(|line| line.tick).collect::<Vec<_>>(), [0, 1, 2, 2]);
}

fn a_full_stderr_pipe_stalls_nothing_and_the_log_is_capped() {
    let record = play("shouts", 30, Limits { log_bytes: 10_000, ..unlimited() });
    assert_eq!(record.robot(Seat::Blue).retirement, None);
    assert!((1000..12_000).contains(&log_bytes(&record)));
    assert!(record.robot(Seat::Blue).log.iter().any(|line| line.text.contains("left out")));
}

fn writing_to_a_dead_robot_does_no_harm() {
    assert_eq!(assert_retired(&play("exits at once", 40, unlimited()), Cause::Exit, "exited before"), 0);
}

fn a_crash_is_noticed_with_no_time_limit() {
    let record = play("crashes", 40, unlimited());
    assert_eq!(assert_retired(&record, Cause::Exit, "status 7. Its log ends:\n  index out of range"), 3);
}

fn a_crash_is_noticed_while_a_child_holds_the_pipes() {
    assert_eq!(assert_retired(&play("abandons a child", 40, unlimited()), Cause::Exit, "status 1"), 2);
}

#[cfg(unix)]
fn a_process_that_left_the_group_cannot_stall_the_match() {
    // Unconfined, the daemon is beyond our reach. It goes when its folder does.
    let record = Stage::with(Confinement::Off).play("starts a daemon", 40, unlimited(), &Progress::default());
    assert_eq!(assert_retired(&record, Cause::Exit, "status 1"), 2);
}

fn a_late_robot_is_ended_behind_its_wrapper() {
    let record = play("wrapper", 40, Limits::default());
    assert_eq!(assert_retired(&record, Cause::Timeout, "gave no move within 1 s."), 3);
}

fn stop_does_not_wait_out_a_long_move() {
    let (stage, progress) = (Stage::new(), Progress::default());
    let record = thread::scope(|scope| {
        let playing = scope.spawn(|| stage.play("wrapper", 40, unlimited(), &progress));
        stage.wait_until_stuck();
        progress.cancel();
        playing.join().unwrap()
    });
    assert_eq!((record.moves().len(), &record.robot(Seat::Blue).retirement), (4, &None));
    stage.assert_all_ended();
}

/// `robogame match`, to which more options may be added.
fn cli() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roborace-cli"));
    command.args(["robogame", "match"]);
    if !CONFINEMENT.is_on() {
        command.arg("--unconfined");
    }
    command
}

#[cfg(unix)]
fn ctrl_c_ends_every_robot() {
    use process_wrap::std::CommandWrap;
    const SIGINT: i32 = 2;
    let (stage, mut command) = (Stage::new(), cli());
    command.args("--level 1 --seed 1 --move-ms 0 --robot".split(' ')).arg(stage.cast("robot", "wrapper"));
    let mut runner = CommandWrap::from(command).spawn().unwrap();
    stage.wait_until_stuck();
    runner.signal(SIGINT).unwrap();
    assert_eq!(runner.wait().unwrap().code(), Some(130));
    stage.assert_all_ended();
}

#[cfg(unix)]
fn killing_the_game_ends_every_robot() {
    let (stage, mut command) = (Stage::new(), cli());
    command.args("--level 1 --seed 1 --move-ms 0 --robot".split(' ')).arg(stage.cast("robot", "wrapper"));
    // A killed game cannot remove its copies.
    let mut runner = command.env("TMPDIR", stage.path()).spawn().unwrap();
    stage.wait_until_stuck();
    runner.kill().unwrap();
    runner.wait().unwrap();
    stage.assert_all_ended();
}

/// It is under `nohup` too, and so outlives a hang-up.
#[cfg(unix)]
fn a_suspended_game_retires_nobody() {
    let stage = Stage::new();
    let mut command = Command::new("nohup");
    command.arg(cli().get_program()).args(cli().get_args()).stdout(std::process::Stdio::piped());
    command.args("--level 1 --seed 1 --ticks 40 --json --robot".split(' '));
    let runner = command.arg(stage.cast("robot", "dawdles")).spawn().unwrap();
    stage.wait_until_running();
    let signals = format!("kill -HUP {0}; kill -STOP {0}; sleep 2; kill -CONT {0}", runner.id());
    assert!(Command::new("sh").args(["-c", &signals]).status().unwrap().success());
    let result: Value = serde_json::from_slice(&runner.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&result["ticks"], &result["robots"][0]["retired"]), (&json!(40), &Value::Null));
}

fn unflushed_output_gets_a_hint() {
    let record = play("never flushes", 40, Limits { start: Duration::from_secs(1), ..Limits::default() });
    assert_eq!(assert_retired(&record, Cause::Timeout, "flush stdout"), 0);
}

fn starting_is_not_charged_to_the_first_move() {
    let record = play("slow to start", 2, Limits { total: Duration::from_secs(1), ..Limits::default() });
    assert_eq!(record.robot(Seat::Blue).retirement, None);
}

fn thinking_time_adds_up() {
    let record = play("dawdles", 40, Limits { total: Duration::from_millis(300), ..Limits::default() });
    assert!(assert_retired(&record, Cause::Timeout, "total thinking time of 0.3 s") <= 8);
}

fn a_flood_is_retired_at_its_deadline() {
    for part in ["floods lines", "floods one line"] {
        let record = play(part, 40, Limits { log_bytes: 10_000, ..with_move_ms(400) });
        assert_retired(&record, Cause::Timeout, "gave no move");
        assert!(log_bytes(&record) < 12_000);
    }
}

fn a_robot_that_never_reads_is_retired() {
    assert!(assert_retired(&play("never reads", 5000, with_move_ms(400)), Cause::Timeout, "gave no move") > 1);
}

fn early_moves_are_used_in_order() {
    let record = play("answers early", 40, unlimited());
    let own: Vec<Move> = record.moves().iter().step_by(2).take(4).copied().collect();
    assert_eq!(own, [Move::TurnLeft, Move::TurnRight, Move::AheadWithCrumbs, Move::Skip]);
    assert_eq!(assert_retired(&record, Cause::Exit, "exited"), 4);
    assert_eq!(record.latest().trail(Seat::Blue).len(), 1, "a retired robot keeps its crumbs");
}

fn a_robot_that_outstays_the_end_is_ended() {
    assert_eq!(play("outstays", 3, unlimited()).robot(Seat::Blue).retirement, None);
}

fn namesakes_in_different_folders_stay_apart() {
    let (stage, mut command) = (Stage::new(), cli());
    let saved = stage.path().join("replay.json");
    command.args("--level 1 --seed 1 --ticks 1 --move-ms 0 --save".split(' ')).arg(&saved);
    command.arg("--robot").arg(stage.cast("ann/MyRobot", "turns left"));
    command.arg("--robot").arg(stage.cast("bo/MyRobot", "turns right"));
    assert!(command.output().unwrap().status.success());
    let record = replay::parse(&fs::read_to_string(saved).unwrap()).unwrap();
    assert_eq!(record.robots().iter().map(|robot| &robot.name).collect::<Vec<_>>(), ["ann/MyRobot", "bo/MyRobot"]);
    assert_eq!(record.moves(), [Move::TurnLeft, Move::TurnRight]);
}

fn small_plan() -> Plan {
    Plan { robots: vec!["predictable".into()], levels: vec![1], cities: 1, ticks: 30, ..Plan::with_seed(1) }
}

fn a_class_folder_plays_despite_a_bad_entry() {
    let stage = Stage::new();
    stage.cast("=1+1", "crashes");
    stage.cast("team two/MyRobot", "turns left");
    fs::create_dir(stage.path().join("@empty")).unwrap();
    let out = stage.path().join("out");
    fs::create_dir(&out).unwrap();
    let options = Options {
        limits: unlimited(),
        confinement: *CONFINEMENT,
        folder: Some(Folder::at(&out)),
        retry_timeouts: false,
    };
    let plan = Plan { submissions: vec![stage.path().into()], ..small_plan() };
    let results = tournament::run(&plan, &options, &Progress::default()).unwrap();

    assert_eq!(results.names, ["predictable", "=1+1", "team two"]);
    assert_eq!(results.rejected.iter().map(|robot| &robot.name).collect::<Vec<_>>(), ["@empty"]);
    assert_eq!(results.standings().iter().map(|row| row.retirements).collect::<Vec<_>>(), [0, 4, 0]);
    let table = fs::read_to_string(out.join("standings.csv")).unwrap();
    assert!(table.contains("\n2,'=1+1,4,0,2,") && table.contains("\n,'@empty,"), "{table}");
    assert!(!fs::read_to_string(out.join("matches.csv")).unwrap().contains(",=1+1"));
}

fn timeouts_can_be_played_again() {
    let stage = Stage::new();
    let mut plan = small_plan();
    plan.robots.push(stage.cast("robot", "slow in the first seat"));
    let run = |move_ms, retry_timeouts| {
        let folder = Some(Folder::at(stage.path().join("out")));
        let options = Options { limits: with_move_ms(move_ms), confinement: *CONFINEMENT, folder, retry_timeouts };
        let results = tournament::run(&plan, &options, &Progress::default()).unwrap();
        (results.resumed, results.timeouts())
    };
    assert_eq!([run(500, false), run(9000, false), run(9000, true)], [(0, 1), (2, 1), (1, 0)]);
}
