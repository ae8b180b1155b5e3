//! The show, for a projector: the closest matches, then the top two or the final, and a podium.

use egui::{Align2, Id, Key, Modal, Rect, Sense, Ui, Vec2, ViewportCommand, vec2};

use super::art;
use super::board::{Board, Overlay};
use crate::robogame::record::Record;
use crate::robogame::rules::{Match, Seat};
use crate::robogame::tournament::{Played, Results};
use crate::widgets::controls::{fitted_text, whole_name};
use crate::widgets::frame::{Pane, exact, rest, share};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{self, BUTTON, GOLD, INK, MAIN_BUTTON, PADDING, palette, rgb};

const CLOSEST_MATCHES: usize = 3;
const MATCH_SECONDS: f32 = 20.0;
/// The final scores stay up for this long.
const PAUSE_SECONDS: f32 = 4.0;

struct Act {
    title: &'static str,
    record: Record,
}

pub struct Projector {
    acts: Vec<Act>,
    /// Rank, name and wins.
    podium: Vec<(usize, String, u64)>,
    /// One past the last act is the podium.
    act: usize,
    seconds: f32,
    is_paused: bool,
    /// The act's match, after that many of its moves.
    state: Option<(Match, usize)>,
    board: Board,
}

impl Projector {
    pub fn new(results: &Results, ui: &Ui) -> Self {
        let finalists = results.final_standings();
        let (table, shown) = if finalists.is_empty() {
            (results.standings(), highlights(results))
        } else {
            (finalists, closest_finals(results))
        };
        let act = |&(title, played): &(_, &Played)| Some(Act { title, record: played.read_replay()? });
        ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self {
            acts: shown.iter().filter_map(act).collect(),
            podium: table
                .iter()
                .take(3)
                .map(|row| (row.rank, results.names[row.robot].clone(), row.wins.hits))
                .collect(),
            act: 0,
            seconds: 0.0,
            is_paused: false,
            state: None,
            board: Board::new("projector"),
        }
    }

    /// Covers the whole window. False once it is over.
    pub fn show(&mut self, ui: &Ui) -> bool {
        let size = ui.ctx().content_rect().size();
        let frame = egui::Frame::new().fill(palette(ui).background);
        let shown = Modal::new(Id::unique("projector")).frame(frame).show(ui.ctx(), |ui| {
            let (whole, _) = ui.allocate_exact_size(size, Sense::hover());
            self.follow_keys(ui);
            let page = Pane::within(ui, whole.shrink(PADDING));
            let [sentence, stage, foot] = page.rows([exact(MAIN_BUTTON), rest(), exact(BUTTON)]);
            if self.act < self.acts.len() {
                self.show_act(ui, sentence, stage);
            } else {
                sentence.say("The winners", palette(ui).text);
                self.show_podium(ui, stage.rect());
            }
            let keys = if self.is_paused { "Paused. Space goes on." } else { "Space pauses, and the arrows skip." };
            foot.row(|ui| {
                let ends = ui.button("End the show").clicked();
                ui.weak(keys);
                ends
            })
        });
        let ends = shown.inner || shown.should_close();
        if ends {
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(false));
        }
        !ends
    }

    fn follow_keys(&mut self, ui: &Ui) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        if pressed(Key::Space) {
            self.is_paused = !self.is_paused;
        }
        if pressed(Key::ArrowRight) || self.seconds > MATCH_SECONDS + PAUSE_SECONDS {
            self.go_to(self.act + 1);
        } else if pressed(Key::ArrowLeft) {
            self.go_to(self.act.saturating_sub(1));
        }
    }

    fn go_to(&mut self, act: usize) {
        self.act = act.min(self.acts.len());
        self.seconds = 0.0;
        self.state = None;
    }

    fn show_act(&mut self, ui: &Ui, sentence: Pane, stage: Pane) {
        if !self.is_paused {
            self.seconds += ui.input(|input| input.stable_dt).min(0.25);
            ui.ctx().request_repaint();
        }
        let Act { title, record } = &self.acts[self.act];
        let (state, played) = self.state.get_or_insert_with(|| (record.start().clone(), 0));
        let due = (record.moves().len() as f32 * self.seconds / MATCH_SECONDS) as usize;
        for &chosen in record.moves().iter().take(due).skip(*played) {
            // A record's moves have all passed the rules.
            let _ = state.play(chosen);
            *played += 1;
        }

        sentence.say(&format!("{title} · {} · tick {}", record.setup().title, state.ticks_played()), palette(ui).text);
        let [left, city, right] = stage.columns([share(0.22), rest(), share(0.22)]);
        city.fill(|ui| self.board.show(ui, state, &Overlay::default()));
        let [[first, third], [second, fourth]] = [left, right].map(|side| side.rows([rest(), rest()]));
        for (seat, pane) in state.seats().zip([first, second, third, fourth]) {
            show_score(ui, pane.rect(), seat, &record.robot(seat).name, state.score(seat));
        }
    }

    fn show_podium(&self, ui: &Ui, stage: Rect) {
        let colours = palette(ui);
        let width = stage.width() * 0.29;
        for ((rank, name, wins), column) in self.podium.iter().zip([0.0, -1.0, 1.0]) {
            let (height, metal) = [(0.6, GOLD), (0.44, rgb(0xc9ced6)), (0.32, rgb(0xcd8f55))][(rank - 1).min(2)];
            let foot = stage.center_bottom() + vec2(column * width * 1.04, -12.0);
            let block = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width, stage.height() * height));
            ui.painter().rect_filled(block, 14.0, metal);
            let pen =
                Pen::new(ui.painter(), Rect::from_center_size(block.center_top(), Vec2::splat(stage.height() * 0.2)));
            pen.text([0.0, 0.6], rank, 0.8, INK);
            pen.text([0.0, 1.25], format!("{wins} won"), 0.22, INK);
            let above = Rect::from_min_size(block.left_top() - vec2(0.0, 90.0), vec2(width, 80.0));
            let largest = above.height() * 0.75;
            let natural = ui.painter().layout_no_wrap(name.clone(), theme::bold(largest), INK).size().x;
            let size = (largest * width / natural).clamp(largest / 3.0, largest).floor();
            let start = above.center() - vec2((natural * size / largest).min(width) / 2.0, 0.0);
            fitted_text(ui.painter(), start, width, name, theme::bold(size), colours.text);
        }
    }
}

fn by_closeness(matches: &[Played]) -> Vec<&Played> {
    let mut sorted: Vec<&Played> = matches.iter().collect();
    sorted.sort_by(|a, b| a.margin().total_cmp(&b.margin()));
    sorted
}

/// The closest matches, and last that of the top two. Each group is seen once.
fn highlights(results: &Results) -> Vec<(&'static str, &Played)> {
    let top_two: Vec<usize> = results.standings().iter().take(2).map(|row| row.robot).collect();
    let matches = by_closeness(&results.matches);
    let last = matches.iter().find(|played| top_two.iter().all(|robot| played.robots.contains(robot)));
    let mut shown: Vec<_> = last.map(|&played| ("The top two", played)).into_iter().collect();
    for &played in &matches {
        let is_new = shown.iter().all(|(_, other)| !other.robots.iter().all(|robot| played.robots.contains(robot)));
        if is_new && shown.len() < CLOSEST_MATCHES + usize::from(last.is_some()) {
            shown.insert(0, ("A close match", played));
        }
    }
    shown
}

/// One for each city.
fn closest_finals(results: &Results) -> Vec<(&'static str, &Played)> {
    let cities = results.finals.chunk_by(|a, b| a.city == b.city);
    cities.map(|matches| ("The final", by_closeness(matches)[0])).collect()
}

fn show_score(ui: &Ui, rect: Rect, seat: Seat, name: &str, score: u32) {
    let colours = palette(ui);
    let unit = rect.width();
    let line = |down: f32| rect.left_top() + vec2(0.0, unit * down);
    art::robot(Pen::new(ui.painter(), Rect::from_min_size(line(0.05), Vec2::splat(unit * 0.2))), colours, seat, 0.0);
    whole_name(ui.painter(), line(0.4), unit, name, (unit * 0.16).round(), colours.text);
    let font = theme::bold((unit * 0.32).round());
    fitted_text(ui.painter(), line(0.68), unit, &score.to_string(), font, art::colour(colours, seat));
}
