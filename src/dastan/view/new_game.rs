//! The new-game form: players, board and extensions, beside a picture of the start.

use egui::{Align, Button, Checkbox, DragValue, Layout, RichText, Ui, vec2};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::board;
use crate::common::dice::fresh_seed;
use crate::common::grid::Size;
use crate::common::player::{ByPlayer, Headcount};
use crate::dastan::computer::duel::PLY_LIMIT;
use crate::dastan::lessons::Lesson;
use crate::dastan::record::Record;
use crate::dastan::rules::{BySide, Choices, Extension, Formation, PRESETS, Preset, SIDES, SetupFault, Side, caution};
use crate::play::seat::{Holder, Seat};
use crate::play::strength::Strength;
use crate::store::settings::Settings;
use crate::widgets::canvas::Canvas;
use crate::widgets::controls::{
    Way, button_row, choice, main_and_back, name_field, note, seat_choice, section, wide_button,
};
use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::theme::{BUTTON, GAP, MAIN_BUTTON, Text, palette};

const SETTINGS_KEY: &str = "dastan";
const LIMITS: std::ops::RangeInclusive<u32> = 2..=9_999;

pub enum Request {
    Start(Box<Record>),
    Continue,
    Open,
    SetUp(Box<Record>),
    Lessons,
    /// An index into the lessons.
    Lesson(usize),
    Back,
}

/// The form as it is kept in the settings. These names are a format, and unknown words in it are passed over.
#[derive(Serialize, Deserialize)]
struct Stored {
    names: [String; 2],
    players: [String; 2],
    formations: [String; 2],
    size: [u16; 2],
    extensions: Vec<String>,
    limit: Option<u32>,
}

pub struct NewGame {
    names: ByPlayer<String>,
    holders: ByPlayer<Holder>,
    choices: Choices,
    /// Chosen ahead, so that the picture is of the game that will start.
    seed: u64,
    canvas: Canvas,
}

impl NewGame {
    pub fn new(settings: &Settings) -> Self {
        let mut form = Self {
            names: ByPlayer::same(Headcount::Two, String::new()),
            holders: ByPlayer::same(Headcount::Two, Holder::Person),
            choices: Choices { formations: BySide::from_fn(|_| Some(Formation::Standard)), ..Choices::default() },
            seed: fresh_seed(),
            canvas: Canvas::new("dastan start"),
        };
        if let Some(stored) = settings.game::<Stored>(SETTINGS_KEY) {
            let [rows, columns] = stored.size.map(|side| side.clamp(*SIDES.start(), *SIDES.end()));
            let formation_named = |name| Formation::iter().find(|known| known.name() == name);
            form.names = stored.names.into();
            form.holders = stored.players.map(|player| Holder::from(player.parse::<Strength>().ok())).into();
            form.choices = Choices {
                size: Size::new(rows, columns),
                extensions: stored.extensions.iter().filter_map(|name| name.parse::<Extension>().ok()).collect(),
                formations: BySide::from_array(stored.formations.map(formation_named)),
                limit: stored.limit.filter(|limit| LIMITS.contains(limit)),
            };
        }
        form
    }

    fn store(&self, settings: &mut Settings) {
        let formation_name = |formation: Option<Formation>| formation.map_or("Random", Formation::name).to_owned();
        let stored = Stored {
            names: self.names.clone().into_pair(),
            players: self.holders.map(|holder| holder.name().to_owned()).into_pair(),
            formations: self.choices.formations.into_array().map(formation_name),
            size: [self.choices.size.rows, self.choices.size.columns],
            extensions: self.choices.extensions.iter().map(|extension| extension.to_string()).collect(),
            limit: self.choices.limit,
        };
        settings.set_game(SETTINGS_KEY, &stored);
    }

    fn has_no_person(&self) -> bool {
        self.holders.iter().all(|&holder| holder != Holder::Person)
    }

    fn record(&self) -> Result<Record, SetupFault> {
        let limit = self.choices.limit.or(self.has_no_person().then_some(PLY_LIMIT));
        let seats = Seat::all(self.names.each_ref().map(String::as_str), self.holders);
        Record::new(Choices { limit, ..self.choices }.deal(self.seed)?, seats, self.seed)
    }

    /// `resumable` describes the game that Continue would go back to.
    pub fn show(&mut self, ui: &mut Ui, settings: &mut Settings, resumable: Option<String>) -> Option<Request> {
        let page = frame::form(ui, "Dastan", "Spend points to move, hold your Kotla, and end the game while you lead.");
        let [players, extensions, start] = page.columns([share(0.27), share(0.37), rest()]);
        let teaching = players.panel().scroll(|ui| {
            self.players_and_board(ui);
            self.teaching(ui)
        });
        let lesson = extensions.panel().scroll(|ui| {
            self.presets(ui);
            self.switches(ui)
        });
        let request = self.start(start.panel(), resumable);
        if matches!(request, Some(Request::Start(_))) {
            self.store(settings);
            self.seed = fresh_seed();
        }
        request.or(teaching).or(lesson.map(Request::Lesson))
    }

    fn players_and_board(&mut self, ui: &mut Ui) {
        let width = ui.available_width();
        for player in Side::BOTH {
            let title = format!("Player {}", player.number());
            ui.label(Text::Strong.of(&title).color(palette(ui).player(player)));
            name_field(ui, &format!("{title}'s name"), &mut self.names[player], player);
            let at_the_window = Holder::all().filter(|&holder| holder != Holder::Guest);
            seat_choice(ui, &format!("{title} is"), &mut self.holders[player], at_the_window);
            if self.choices.extensions.contains(Extension::Formations) {
                let named = Formation::iter().map(|formation| (Some(formation), formation.name()));
                let options = named.chain([(None, "Random")]).map(|(value, name)| (value, format!("{name} formation")));
                let options: Vec<_> = options.collect();
                choice(ui, &format!("{title}'s formation"), &mut self.choices.formations[player], &options, width);
            }
            ui.add_space(GAP);
        }
        section(ui, "11. Board size");
        side_choice(ui, "Rows", &mut self.choices.size.rows);
        side_choice(ui, "Columns", &mut self.choices.size.columns);
        note(
            ui,
            "From 9 columns, each player has two Kotlas. Extensions 6, the preview, and 10, saving, are always on.",
        );
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            let mut limited = self.choices.limit.is_some();
            if ui.checkbox(&mut limited, "Move limit").changed() {
                self.choices.limit = limited.then_some(PLY_LIMIT);
            }
            if let Some(limit) = &mut self.choices.limit {
                ui.add(DragValue::new(limit).range(LIMITS).suffix(" turns")).accessible_name("Turns allowed");
            }
        });
        if self.choices.limit.is_none() && self.has_no_person() {
            note(ui, format!("Two computers stop after {PLY_LIMIT} turns."));
        }
    }

    fn teaching(&self, ui: &mut Ui) -> Option<Request> {
        ui.add_space(GAP);
        section(ui, "For a lesson");
        let mut request = None;
        if wide_button(ui, "Learn to play", BUTTON) {
            request = Some(Request::Lessons);
        }
        if wide_button(ui, "Set up a position", BUTTON)
            && let Ok(record) = self.record()
        {
            request = Some(Request::SetUp(Box::new(record)));
        }
        request
    }

    fn presets(&mut self, ui: &mut Ui) {
        section(ui, "Extensions");
        for row in PRESETS.chunks(3) {
            let is_on = |preset: &Preset| self.choices.extensions == preset.extensions;
            let buttons: Vec<_> =
                row.iter().map(|preset| (Button::new(preset.name).selected(is_on(preset)), Some(preset))).collect();
            if let Some(preset) = button_row(ui, BUTTON, buttons) {
                self.choices = Choices { limit: self.choices.limit, ..preset.choices() };
            }
        }
    }

    /// Gives the lesson that was asked for.
    fn switches(&mut self, ui: &mut Ui) -> Option<usize> {
        let on = &mut self.choices.extensions;
        let spare = (ui.available_height() / Extension::iter().count() as f32 - 34.0).clamp(0.0, 18.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 18.0;
        let mut lesson = None;
        for extension in Extension::iter() {
            ui.add_space(spare);
            let mut ticked = on.contains(extension);
            ui.horizontal(|ui| {
                ui.add(Checkbox::new(
                    &mut ticked,
                    Text::Strong.of(format!("{}. {}", extension.number(), extension.title())),
                ));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let link = ui.link(RichText::new("Show me").small());
                    if link.accessible_name(format!("Show me: {}", extension.name())).clicked() {
                        lesson = Lesson::of(extension);
                    }
                });
            });
            if ticked != on.contains(extension) {
                *on ^= extension;
            }
            ui.horizontal_top(|ui| {
                ui.add_space(21.0);
                ui.add(egui::Label::new(RichText::new(extension.summary()).small().weak()).truncate());
            });
        }
        lesson
    }

    fn start(&mut self, pane: Pane, resumable: Option<String>) -> Option<Request> {
        let others = if resumable.is_some() { 3.0 * BUTTON } else { BUTTON };
        let [picture, buttons, foot] = pane.rows([rest(), exact(others), exact(MAIN_BUTTON)]);
        let record = self.record();
        picture.fill(|ui| match &record {
            Ok(record) => {
                if let Some(line) = caution(self.choices) {
                    ui.colored_label(palette(ui).warning, line);
                }
                board::show_still(ui, &mut self.canvas, record.position(), record.names());
            }
            Err(fault) => _ = ui.label(fault.to_string()),
        });
        let request = buttons.fill(|ui| {
            let mut request = None;
            if let Some(description) = resumable {
                ui.add(egui::Label::new(RichText::new(description).small().weak()).truncate());
                request = wide_button(ui, "Continue", BUTTON).then_some(Request::Continue);
            }
            wide_button(ui, "Open a saved game…", BUTTON).then_some(Request::Open).or(request)
        });
        match main_and_back(foot, "Start", record.is_ok()) {
            Some(Way::On) => Some(Request::Start(Box::new(record.ok()?))),
            Some(Way::Back) => Some(Request::Back),
            None => request,
        }
    }
}

fn side_choice(ui: &mut Ui, name: &str, side: &mut u16) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 0.0;
        let size =
            vec2(((ui.available_width() - 66.0) / SIDES.len() as f32 - 3.0).max(16.0), ui.spacing().interact_size.y);
        for count in SIDES {
            let button = ui.add_sized(size, Button::new(count.to_string()).selected(*side == count));
            if button.accessible_name(format!("{name}: {count}")).clicked() {
                *side = count;
            }
        }
        ui.add_space(3.0);
        ui.label(name);
    });
}
