//! Who is kept out, and the limits.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::thread;

use super::browser::{Browser, agent};
use super::hall::Hall;
use crate::rules::HouseRules;

fn party() -> Hall {
    Hall::new("guest,guest", HouseRules::party())
}

fn connect(hall: &Hall) -> TcpStream {
    TcpStream::connect(hall.with(|_, hosting| hosting.address().unwrap())).unwrap()
}

#[test]
fn a_seat_is_held_by_a_long_cookie_that_no_script_or_other_site_can_use() {
    let hall = party();
    let [ann, _] = hall.seat(["Ann", "Bo"]);
    let response = ann.get("");
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(
        cookie.contains("; HttpOnly; SameSite=Lax") && ann.cookie.split_once('=').unwrap().1.len() == 32,
        "{cookie}"
    );
    assert_eq!(response.headers()["cache-control"], "no-store");

    let card = &ann.choices()[0];
    let post = |header: &str, value: &str| {
        let request = agent().post(&ann.link).header("cookie", &ann.cookie).header(header, value);
        request.send_form([("occasion", card.occasion.as_str()), ("wish", &card.wish)]).unwrap().status()
    };
    let own = ann.link.rsplit_once('/').unwrap().0;
    for origin in ["http://elsewhere.invalid", "null", "http://127.0.0.1:1", &format!("{own}.invalid")] {
        assert_eq!(post("origin", origin), 403, "{origin}");
    }
    assert_eq!(post("sec-fetch-site", "cross-site"), 403);
    Browser::visit(&ann.link).press(card);
    ann.must_see("choose three cards");
    assert_eq!(post("origin", own), 303);
    ann.must_see("choose your second card");
}

#[test]
fn a_name_stays_text_and_bad_forms_are_refused() {
    let hall = party();
    let [ann, _] = hall.seat(["<b>\"'&</b>", &"é".repeat(200)]);
    ann.must_see("&lt;b&gt;&quot;'&amp;&lt;/b&gt;, choose");
    assert!(!ann.page().contains("<b>\"") && !ann.page().contains(&"é".repeat(31)));

    let occasion = ann.choices()[0].occasion.clone();
    let steps = hall.steps();
    for (wish, status) in [
        ("", 400),
        ("add-x", 400),
        ("add-99999", 400),
        ("join-9", 400),
        ("add-9999", 303),
        ("commit-9999-1-1", 303),
        ("face-9-0", 303),
        ("play-0", 303),
    ] {
        assert_eq!(ann.post(&[("occasion", &occasion), ("wish", wish)]).status(), status, "{wish}");
    }
    assert_eq!(ann.post(&[("name", &"x".repeat(3000))]).status(), 413);
    assert_eq!(hall.steps(), steps);
}

#[test]
fn no_path_leads_to_a_file_or_past_the_code() {
    let hall = party();
    for path in [
        "/",
        "/static/../Cargo.toml",
        "/static/..%2fCargo.toml",
        "/static/%ff",
        "/aaaaaaa",
        "/aaaaaaa/updates",
        "/aaaaaaa/dark.svg",
    ] {
        let mut stream = connect(&hall);
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.0 40") && !answer.contains("Foundry"), "{path}: {answer}");
    }
}

#[test]
fn a_flood_of_guesses_is_refused_and_those_who_are_seated_play_on() {
    let hall = party();
    let [ann, _] = hall.seat(["Ann", "Bo"]);
    let wrong = format!("{}/aaaaaaa", ann.link.rsplit_once('/').unwrap().0);
    thread::scope(|scope| {
        let guesses: Vec<_> = (0..80).map(|_| scope.spawn(|| agent().get(&wrong).call().unwrap().status())).collect();
        assert!(ann.press_first());
        let refused = guesses.into_iter().map(|guess| guess.join().unwrap()).filter(|&status| status == 429).count();
        assert!((1..=60).contains(&refused), "{refused}");
    });
    ann.must_see("choose your second card");
}

#[test]
fn a_guests_oldest_page_gives_way_to_a_fifth() {
    let hall = party();
    let [ann, _] = hall.seat(["Ann", "Bo"]);
    let pages: Vec<_> = (0..5).map(|_| ann.get("/updates").into_body().into_reader()).collect();
    assert!(ann.press_first());
    let follows = |page| BufReader::new(page).lines().any(|line| line.unwrap().contains("choose your second card"));
    assert_eq!(pages.into_iter().map(follows).collect::<Vec<_>>(), [false, true, true, true, true]);
}

#[test]
fn watchers_and_connections_past_their_limits_are_refused_and_the_race_goes_on() {
    let hall = party();
    let [ann, _] = hall.seat(["Ann", "Bo"]);
    let watcher = Browser::visit(&hall.link());
    let watching: Vec<_> = (0..32).map(|_| watcher.get("/updates")).collect();
    assert!(watching.iter().all(|response| response.status() == 200));
    assert_eq!([watcher.get("/updates").status(), watcher.get("").status()], [503; 2]);
    assert_eq!(ann.get("/updates").status(), 200);

    let mut stalled: Vec<TcpStream> = (0..200).map(|_| connect(&hall)).collect();
    for stream in &mut stalled {
        stream.write_all(b"GET / HT").unwrap();
    }
    assert!(ann.press_first());
    ann.must_see("choose your second card");

    stalled.extend((0..60).map(|_| connect(&hall)));
    let mut one_too_many = connect(&hall);
    let _ = one_too_many.write_all(b"GET / HTTP/1.0\r\n\r\n");
    assert_eq!(one_too_many.read(&mut [0]).unwrap_or(0), 0);
}
