//! One player's side of the screen: name, score and how it was earned, queue, and the extensions' controls.

use egui::{Align2, Button, Key, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use strum::VariantArray;

use super::art;
use super::cards::OptionCard;
use super::picking::{Picking, Tool};
use super::session::Session;
use crate::common::words::capitalised;
use crate::dastan::account::Earnings;
use crate::dastan::narration::signed;
use crate::dastan::rules::{Action, Extension, Mole, MoveOption, Phase, Rank, Side, Slot};
use crate::widgets::controls::{fitted_text, whole_name};
use crate::widgets::frame::Pane;
use crate::widgets::keyboard::{keys_are_free, pressed};
use crate::widgets::pen::Pen;
use crate::widgets::theme::{BUTTON, TIGHT, Text, palette};

const HEADER: f32 = 42.0;
const EARNINGS: f32 = 36.0;
const BUTTONS_IN_A_ROW: usize = 3;
const SLOT_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

/// What a person asked for, by a click or a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Slot(Slot),
    Tool(Tool),
    Dig,
    /// Sent in every frame for as long as the button is held.
    Peek(Side),
    /// Sent in every frame for as long as the pointer is on a card.
    PointAt(Side, MoveOption),
    Act(Action),
}

impl Request {
    /// The others only change what the board shows.
    pub fn is_a_choice(&self) -> bool {
        !matches!(self, Self::Peek(_) | Self::PointAt(..))
    }
}

struct Control {
    text: String,
    help: &'static str,
    key: Key,
    request: Request,
    available: bool,
    on: bool,
}

pub struct Panel<'a> {
    pub player: Side,
    pub session: &'a Session<'a>,
    pub picking: &'a Picking,
    pub is_flipped: bool,
}

impl Panel<'_> {
    fn is_acting(&self) -> bool {
        self.session.person() == Some(self.player) && self.session.position().phase() == Phase::Acting
    }

    pub fn show(&self, ui: &Ui, pane: Pane, requests: &mut Vec<Request>) {
        let shown = self.session.shown();
        let in_focus = shown.outcome().map_or(Some(shown.mover()), |outcome| outcome.winner);
        let outline = (in_focus == Some(self.player)).then(|| palette(ui).player(self.player));
        pane.outlined(outline).panel().scroll(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(TIGHT);
            let controls = self.controls();
            let rows = controls.len().div_ceil(BUTTONS_IN_A_ROW) as f32;
            let room = ui.available_height() - HEADER - EARNINGS - 2.0 * TIGHT - rows * (BUTTON + TIGHT);
            self.header(ui);
            self.earnings(ui);
            self.queue(ui, room, requests);
            let size = vec2((ui.available_width() + TIGHT) / BUTTONS_IN_A_ROW as f32 - TIGHT, BUTTON);
            for row in controls.chunks(BUTTONS_IN_A_ROW) {
                ui.horizontal(|ui| requests.extend(row.iter().filter_map(|control| control.show(ui, size))));
            }
        });
    }

    /// With room for it, the three slots that can move get a row of their own.
    fn queue(&self, ui: &mut Ui, room: f32, requests: &mut Vec<Request>) {
        let rows: &[(&[Slot], f32)] = if room >= 150.0 {
            let height = room.min(230.0) - TIGHT;
            &[(&Slot::VARIANTS[..3], height * 0.66), (&Slot::VARIANTS[3..], height * 0.34)]
        } else {
            &[(Slot::VARIANTS, room.clamp(72.0, 100.0))]
        };
        for &(slots, height) in rows {
            let size = vec2((ui.available_width() + TIGHT) / slots.len() as f32 - TIGHT, height.floor());
            ui.horizontal(|ui| requests.extend(slots.iter().filter_map(|&slot| self.show_card(ui, slot, size))));
        }
    }

    fn show_card(&self, ui: &mut Ui, slot: Slot, size: Vec2) -> Option<Request> {
        let card = self.card(slot);
        let response = card.show(ui, size);
        if response.clicked() || self.is_acting() && pressed(ui, SLOT_KEYS[slot as usize]) {
            return Some(Request::Slot(slot));
        }
        (response.hovered() || response.has_focus()).then_some(Request::PointAt(self.player, card.option))
    }

    /// The score as a sum.
    fn earnings(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let Earnings { start, kotlas, captures, moves, offers } = Earnings::of(self.session.record(), self.player);
        let terms = [
            ("Start", start.to_string()),
            ("Kotlas", signed(kotlas)),
            ("Captures", signed(captures)),
            ("Moves", signed(moves)),
            ("Offers", signed(offers)),
        ];
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), EARNINGS), Sense::hover());
        let words = || terms.iter().map(|(name, figure)| format!("{name} {figure}")).collect::<Vec<_>>().join(", ");
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
        ui.painter().rect_filled(rect, 6.0, colours.well);
        for (place, (name, figure)) in terms.iter().enumerate() {
            let middle = rect.lerp_inside([(place as f32 + 0.5) / terms.len() as f32, 0.5]);
            ui.painter().text(middle - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, name, Text::Small.font(), colours.weak);
            ui.painter().text(middle - vec2(0.0, 1.0), Align2::CENTER_TOP, figure, Text::Strong.font(), colours.text);
        }
    }

    fn header(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let seat = &self.session.record().seats[self.player];
        let score = self.session.shown().scores()[self.player];
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEADER), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{} has {score} points", seat.name)));
        response.on_hover_text(&seat.name);
        let painter = ui.painter();
        let badge = Rect::from_min_size(rect.min, Vec2::splat(HEADER));
        art::piece(Pen::new(painter, badge), self.player, Rank::Mirza);

        let colour = colours.player(self.player);
        let score = painter.text(rect.right_center(), Align2::RIGHT_CENTER, score, Text::Title.font(), colour);
        let role = match seat.computer() {
            _ if self.session.shown().outcome().is_some_and(|outcome| outcome.winner == Some(self.player)) => {
                "Winner".to_owned()
            }
            Some(strength) => format!("{} computer", capitalised(strength.name())),
            None => capitalised(&self.player.to_string()),
        };
        let left = badge.right() + 6.0;
        let room = score.left() - left - 4.0;
        whole_name(painter, pos2(left, rect.top() + 12.0), room, &seat.name, Text::Heading.size(), colours.text);
        fitted_text(painter, pos2(left, rect.top() + 33.0), room, &role, Text::Small, colours.weak);
    }

    fn card(&self, slot: Slot) -> OptionCard<'_> {
        let acting = self.is_acting();
        let cost = match self.picking.tool {
            Tool::Offer if acting => Some(slot.offer_cost()),
            Tool::MultiMove if acting => None,
            _ => slot.move_cost(),
        };
        OptionCard {
            player: self.player,
            name: self.session.record().names()[self.player],
            slot,
            option: self.session.position().queue(self.player)[slot],
            price: cost.map_or_else(String::new, |cost| signed(-cost)),
            usable: if acting { self.picking.usable_slots().contains(&slot) } else { cost.is_some() },
            clickable: acting,
            picked: acting && self.picking.slot == Some(slot),
            is_flipped: self.is_flipped,
        }
    }

    fn controls(&self) -> Vec<Control> {
        let position = self.session.position();
        let player = self.player;
        let acting = self.is_acting();
        let control = |text: &str, help, key, request, available: bool| {
            let on = acting
                && (request == Request::Tool(self.picking.tool) || request == Request::Dig && self.picking.digging);
            Control { text: text.to_owned(), help, key, request, available: acting && available, on }
        };
        let mut controls = Vec::new();
        if position.has(Extension::MultiMove) {
            let help = "Move one piece twice, with any two slots, for 25 points";
            controls.push(control("Multi-move", help, Key::Num9, Request::Tool(Tool::MultiMove), true));
        }
        if position.has(Extension::Mole) {
            let (text, help) = match position.mole(player) {
                Mole::Unused => ("Dig under", "The piece goes under the board with this move"),
                Mole::Under(_) => ("Come up", "The mole comes up at the end of this move"),
                Mole::Spent => ("Mole used", "Each player has a mole only once a game"),
            };
            controls.push(control(text, help, Key::D, Request::Dig, position.mole(player) != Mole::Spent));
        }
        if position.has(Extension::Aqrab) {
            let help = "Make a piece your scorpion, once a game";
            let unused = position.aqrab(player).is_none();
            let text = if unused { "Aqrab" } else { "Aqrab used" };
            controls.push(control(text, help, Key::A, Request::Tool(Tool::Aqrab), unused));
        }
        if position.has(Extension::QuantumMirza) {
            let help = "Swap your Mirza with a piece, once a turn";
            let possible = !position.cells_for(Action::SwapMirza).is_empty();
            controls.push(control("Swap Mirza", help, Key::Q, Request::Tool(Tool::Swap), possible));
        }
        if position.has(Extension::Chainmail) {
            let help = "Secretly shield a piece from the front";
            let left = position.chainmail_left(player);
            let text = format!("Chainmail ×{left}");
            controls.push(control(&text, help, Key::C, Request::Tool(Tool::Chainmail), left > 0));
            if self.session.table.is_person(player) {
                // Against a computer there is nobody to hide it from, so a person may look at any time.
                let is_hidden = self.session.hides_secrets();
                let available = acting && !is_hidden || !self.session.table.is_person(player.other());
                let help = if is_hidden {
                    "Secrets stay hidden in a turn that was taken back"
                } else {
                    "Hold to see your secret chainmail"
                };
                let peek = control("Peek", help, Key::P, Request::Peek(player), true);
                controls.push(Control { available, ..peek });
            }
        }
        if acting && position.count_moves() == 0 {
            controls.push(control("Pass", "You have no legal move", Key::X, Request::Act(Action::Pass), true));
        }
        controls
    }
}

impl Control {
    fn show(&self, ui: &mut Ui, size: Vec2) -> Option<Request> {
        ui.spacing_mut().button_padding.x = 2.0;
        let button = Button::new(Text::Small.of(&self.text)).selected(self.on).truncate();
        let response = ui.add_enabled_ui(self.available, |ui| ui.add_sized(size, button)).inner;
        let help = format!("{} ({})", self.help, self.key.name());
        let response = response.on_hover_text(&help).on_disabled_hover_text(help);
        let asked = match self.request {
            Request::Peek(_) => is_held(ui, &response, self.key),
            _ => response.clicked() || pressed(ui, self.key),
        };
        (self.available && asked).then_some(self.request)
    }
}

fn is_held(ui: &Ui, button: &Response, key: Key) -> bool {
    let down = |key| keys_are_free(ui) && ui.input(|input| input.key_down(key));
    button.is_pointer_button_down_on() || down(key) || button.has_focus() && down(Key::Space)
}
