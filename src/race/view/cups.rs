//! The page of cups: the list with its trophies, and the chosen cup's rivals, races and standings.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Label, Rect, Sense, Ui, Vec2, vec2};

use super::tiles::map_picture;
use super::{figures, standings};
use crate::common::job::Job;
use crate::common::player::Player;
use crate::common::words::{count, list, ordinal};
use crate::play::seat::Seat;
use crate::race::computer::rival::Rival;
use crate::race::cups::{Cabinet, ENTRANT, Place};
use crate::race::files::cup::Cup;
use crate::race::files::record::Record;
use crate::race::look;
use crate::rules::Preset;
use crate::widgets::controls::{Picture, Way, card, main_and_back, note, section, two_lines, wide_button};
use crate::widgets::desk::Desk;
use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{BUTTON, GAP, MAIN_BUTTON, PADDING, Text, palette};

const LIST_ROW: f32 = 66.0;
const RIVAL_ROW: f32 = 62.0;
/// Under a race's map.
const CAPTION: f32 = 40.0;

pub enum CupRequest {
    Start(Arc<Cup>),
    /// From that file of the shelf.
    Resume(PathBuf),
    Open,
    Back,
}

#[derive(Default)]
pub struct CupsPage {
    cabinet: Option<Cabinet>,
    counting: Option<Job<Cabinet>>,
    /// Those that have been opened from files.
    opened: Vec<Arc<Cup>>,
    /// `None` stands for the one that is suggested.
    chosen: Option<Arc<Cup>>,
    /// Of the races of the cup that was last shown.
    pictures: Option<(Arc<Cup>, Vec<Picture>)>,
}

impl CupsPage {
    /// Counts the trophies again.
    pub fn refresh(&mut self, desk: &Desk) {
        let shelf = desk.storage.shelf::<Record>();
        self.counting = Some(desk.tasks.spawn(move |progress| Cabinet::count(&shelf, progress)));
    }

    /// As it was last counted.
    pub fn cabinet(&mut self) -> Option<&Cabinet> {
        if let Some(mut cabinet) = Job::take(&mut self.counting) {
            for cup in &self.opened {
                cabinet.find_or_add(cup);
            }
            self.cabinet = Some(cabinet);
        }
        self.cabinet.as_ref()
    }

    pub fn add(&mut self, cup: Cup) {
        let cup = Arc::new(cup);
        self.opened.retain(|known| known.name != cup.name);
        self.opened.push(cup.clone());
        self.chosen = Some(cup);
    }

    pub fn choose(&mut self, cup: Option<Arc<Cup>>) {
        self.chosen = cup;
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<CupRequest> {
        let mut cabinet = self.cabinet()?.clone();
        let index = match self.chosen.clone().or(cabinet.suggestion().map(|place| place.cup.clone())) {
            Some(cup) => cabinet.find_or_add(&cup),
            None => 0,
        };
        let tagline = format!(
            "You have {} of the {} trophies. Play the cups in any order.",
            cabinet.count_trophies(),
            cabinet.places.len()
        );
        let [left, right] = frame::form(ui, "Cups", &tagline).columns([share(0.3).at_most(340.0), rest()]);
        let [about, foot] = right.with_foot();
        // Until the count is done, a cup that is under way could be started anew by mistake.
        let request = show_ways_on(foot, &cabinet.places[index], self.counting.is_none());
        let [cups, more] = left.panel().rows([rest(), exact(BUTTON)]);
        if let Some(clicked) = cups.scroll(|ui| show_list(ui, &cabinet, index)) {
            self.chosen = Some(clicked);
        }
        let opens = more.fill(|ui| wide_button(ui, "Open a cup…", BUTTON));
        self.show_cup(about.panel(), &cabinet.places[index]);
        request.or(opens.then_some(CupRequest::Open))
    }

    fn show_cup(&mut self, pane: Pane, place: &Place) {
        let cup = &place.cup;
        let rivals_height = 26.0 + (RIVAL_ROW + GAP) * cup.rivals.len().max(2) as f32;
        let [head, middle, races] = pane.rows([exact(96.0), exact(rivals_height), rest()]);
        let [words, trophy] = head.columns([rest(), exact(96.0)]);
        trophy.fill(|ui| Pen::new(ui.painter(), ui.max_rect()).layers(&look::trophy(place.trophy)));
        words.fill(|ui| {
            ui.add(Label::new(Text::Title.of(&cup.name)).truncate());
            ui.label(&cup.idea);
            note(ui, prize(place));
        });
        let [rivals, table] = middle.columns([share(0.64), rest()]);
        rivals.fill(|ui| show_rivals(ui, cup));
        table.fill(|ui| show_standings(ui, place));
        races.fill(|ui| self.show_races(ui, place));
    }

    fn show_races(&mut self, ui: &mut Ui, place: &Place) {
        let cup = &place.cup;
        self.pictures.take_if(|(drawn, _)| drawn != cup);
        let draw = || (cup.clone(), cup.maps.iter().map(|map| map_picture(map.value.clone())).collect());
        let (_, pictures) = self.pictures.get_or_insert_with(draw);
        section(ui, &format!("{}, under {} rules", count(cup.maps.len(), "race"), rules_name(cup)));
        let room = ui.available_rect_before_wrap();
        let pitch = (room.width() + GAP) / cup.maps.len() as f32;
        let side = (pitch - GAP).min(room.height() - CAPTION).max(GAP);
        let finished = place.latest.as_ref().map_or(&[][..], |(_, standings)| standings.races());
        for (index, (map, picture)) in cup.maps.iter().zip(pictures).enumerate() {
            let square = Rect::from_min_size(room.min + vec2(pitch * index as f32, 0.0), Vec2::splat(side));
            picture(ui, square);
            let own_place = finished.get(index).and_then(|places| places.iter().position(|&player| player == ENTRANT));
            let result =
                own_place.map_or(format!("Race {}", index + 1), |place| format!("You came {}", ordinal(place + 1)));
            let caption = Rect::from_min_size(square.left_bottom(), vec2(pitch - GAP, CAPTION));
            two_lines(ui, caption, &map.name, &result);
        }
    }
}

fn rules_name(cup: &Cup) -> &'static str {
    Preset::of(cup.rules).map_or("house", Preset::name)
}

fn prize(place: &Place) -> String {
    match place.trophy {
        Some(trophy) if trophy.is_unaided => format!("Your best: {}.", trophy.in_words()),
        Some(trophy) => format!("Your best: {}. Win it with no Undo or Hint for a star.", trophy.in_words()),
        None => "Most points wins. Undo and Hint are allowed, and a trophy won without them gets a star.".to_owned(),
    }
}

fn show_ways_on(foot: Pane, place: &Place, is_enabled: bool) -> Option<CupRequest> {
    let start = CupRequest::Start(place.cup.clone());
    let (way, on) = match place.under_way() {
        Some((path, standings)) => {
            let [again, foot] = foot.columns([exact(3.5 * MAIN_BUTTON), rest()]);
            let label = format!("Continue: race {} of {}", standings.races().len() + 1, standings.length());
            let way = main_and_back(foot, &label, is_enabled);
            if again.fill(|ui| wide_button(ui, "Start again", MAIN_BUTTON)) {
                return Some(start);
            }
            (way, CupRequest::Resume(path.clone()))
        }
        None => (main_and_back(foot, "Start the cup", is_enabled), start),
    };
    match way? {
        Way::On => Some(on),
        Way::Back => Some(CupRequest::Back),
    }
}

/// Gives the cup that was clicked.
fn show_list(ui: &mut Ui, cabinet: &Cabinet, chosen: usize) -> Option<Arc<Cup>> {
    let mut clicked = None;
    for (index, place) in cabinet.places.iter().enumerate() {
        let cup = &place.cup;
        let rivals: Vec<&str> = cup.rivals.iter().map(|seat| seat.name.as_str()).collect();
        let detail = match (place.under_way(), place.trophy) {
            (Some((_, standings)), _) => {
                format!("Under way: race {} of {}", standings.races().len() + 1, standings.length())
            }
            (None, Some(trophy)) => trophy.in_words(),
            (None, None) => format!("Against {}", list(&rivals)),
        };
        let lit = (index == chosen).then_some(palette(ui).accent);
        let row = card(ui, vec2(ui.available_width(), LIST_ROW), &format!("{}. {detail}", cup.name), true, lit);
        let (picture, words) = row.rect.split_left_right_at_x(row.rect.left() + LIST_ROW);
        Pen::new(ui.painter(), picture.shrink(GAP)).layers(&look::trophy(place.trophy));
        two_lines(ui, words, &cup.name, &detail);
        if row.clicked() {
            clicked = Some(cup.clone());
        }
    }
    clicked
}

fn show_rivals(ui: &mut Ui, cup: &Cup) {
    section(ui, if cup.rivals.len() == 1 { "Your rival" } else { "Your rivals" });
    let height = if cup.rivals.len() == 1 { 1.6 * RIVAL_ROW } else { RIVAL_ROW };
    for (&player, seat) in Player::ALL[1..].iter().zip(&cup.rivals) {
        let level = seat.computer().map_or("a person", |level| level.name());
        let (line, tip) = Rival::in_seat(seat).map_or(("A computer with no habits.", ""), |it| (&it.line, &it.tip));
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (face, words) = rect.split_left_right_at_x(rect.left() + height);
        figures::likeness(Pen::new(ui.painter(), face), player, seat);
        Pane::within(ui, words.with_min_x(words.left() + PADDING)).fill(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(Text::Strong.of(format!("{} · {level}", seat.name)).color(palette(ui).player(player)));
            ui.label(line);
            note(ui, tip);
        });
    }
}

fn show_standings(ui: &mut Ui, place: &Place) {
    let Some((_, series)) = place.latest.as_ref().filter(|(_, series)| !series.races().is_empty()) else { return };
    section(ui, if place.under_way().is_some() { "Standings" } else { "Last time" });
    standings::show(ui, series, &place.cup.seats(Seat::new(ENTRANT, "You", None)));
}
