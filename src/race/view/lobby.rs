//! The lobby: the link by which guests join, and who has each seat. It can be called up in any race but a cup's.

use std::net::Ipv4Addr;
use std::time::Duration;

use egui::{Align2, Color32, Label, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::QrCode;

use super::figures;
use crate::common::words::count;
use crate::play::seat::{Holder, Seat};
use crate::play::strength::Strength;
use crate::play::table::Table;
use crate::race::files::record::Record;
use crate::race::guests::addresses::{self, Address};
use crate::race::guests::{Hosting, Port};
use crate::rules::Player;
use crate::widgets::controls::{captioned, choice, main_button, seat_choice, section, wide_button};
use crate::widgets::frame::{self, Pane, exact, rest, share};
use crate::widgets::theme::{self, BUTTON, GAP, MAIN_BUTTON, PADDING, Text, palette};

/// After this many seconds with nobody arriving, something is probably in the way.
const PATIENCE: f64 = 30.0;
/// The blank border that a camera needs round a QR code, in its modules.
const QUIET_ZONE: usize = 4;

const CAUSES: [(&str, &str); 3] = [
    (
        "Another network",
        "Each device must be on the same Wi-Fi as this computer, and not on mobile data. If this computer has \
         several networks, try another in the list.",
    ),
    (
        "The firewall",
        "Let RoboRace through, under “Allow an app through firewall” on Windows, or “Firewall” in a Mac's settings.",
    ),
    (
        "A school or guest network",
        "Many keep devices apart. Turn on a phone's hotspot, and connect everything to that.",
    ),
];

pub enum LobbyRequest {
    Race,
    Close,
}

pub struct Lobby {
    /// Tests set this, so that they listen on loopback alone.
    pub find_addresses: fn() -> Vec<Address>,
    /// Why the table could not be opened.
    trouble: Option<String>,
    addresses: Vec<Address>,
    /// When the addresses were last looked up, by the window's clock.
    looked_at: Option<f64>,
    /// How many guests were there in the last frame, and since when.
    present: Option<(usize, f64)>,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            find_addresses: addresses::of_this_machine,
            trouble: None,
            addresses: Vec::new(),
            looked_at: None,
            present: None,
        }
    }
}

impl Lobby {
    /// For when the page comes into sight.
    pub fn enter(&mut self) {
        *self = Self { find_addresses: self.find_addresses, ..Self::default() };
    }

    /// It opens the table if any seat is a guest's, and goes on to the race when the last guest comes.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        table: &mut Table<Record>,
        hosting: &mut Option<Hosting>,
    ) -> Option<LobbyRequest> {
        let now = ui.input(|input| input.time);
        self.look_for_networks(ui, now);
        if hosting.is_none() && self.trouble.is_none() && table.record().setup.has_guests() {
            let ctx = ui.ctx().clone();
            *hosting = Some(Hosting::new(table, move || ctx.request_repaint()));
            self.listen(hosting, self.addresses[0].ip);
        }

        let seats = table.record().setup.seats.players();
        let present = seats.filter(|&seat| hosting.as_ref().is_some_and(|hosting| hosting.has_guest_in(seat))).count();
        let vacancies = hosting.as_ref().map(|hosting| hosting.vacancies(table)).unwrap_or_default();
        let missing = vacancies.len();
        let (before, since) = self.present.unwrap_or((present, now));
        self.present = Some((present, if present == before { since } else { now }));

        let page = frame::whole(ui).centred(vec2(1500.0, 1000.0));
        let [invitation, side] = page.columns([rest(), share(0.36).at_least(380.0).at_most(480.0)]);
        let [side, foot] = side.with_foot();
        let request = ways_on(foot, hosting.is_some(), missing);
        if matches!(request, Some(LobbyRequest::Race)) {
            for player in vacancies {
                let seat = table.record().setup.seats[player].clone();
                table.reseat(player, Seat { holder: Holder::Computer(Strength::Medium), ..seat });
            }
        }
        self.invite(invitation.panel(), if missing > 0 { "Scan to join" } else { "Scan to watch" }, hosting);
        side.panel().scroll(|ui| {
            section(ui, "Seats");
            for player in table.record().setup.seats.players() {
                ui.push_id(player, |ui| show_seat(ui, player, table, hosting.as_mut()));
            }
            if missing > 0 {
                advise(ui, now - since > PATIENCE);
            }
        });
        request.or((missing == 0 && present > before).then_some(LobbyRequest::Race))
    }

    /// The host may switch to a hotspot while the lobby is showing.
    fn look_for_networks(&mut self, ui: &Ui, now: f64) {
        const EVERY: Duration = Duration::from_secs(3);
        // The frame that is asked for below may come a little early.
        if self.looked_at.is_none_or(|then| now - then >= EVERY.as_secs_f64() * 0.9) {
            self.addresses = (self.find_addresses)();
            self.looked_at = Some(now);
        }
        ui.ctx().request_repaint_after(EVERY);
    }

    /// A table that cannot listen anywhere is closed again.
    fn listen(&mut self, hosting: &mut Option<Hosting>, ip: Ipv4Addr) {
        let refusal = hosting.as_mut().and_then(|hosting| hosting.listen(ip.into(), Port::Usual, None).err());
        self.trouble = refusal.map(|refusal| format!("RoboRace {refusal}."));
        hosting.take_if(|hosting| hosting.address().is_none());
    }

    fn invite(&mut self, pane: Pane, heading: &str, hosting: &mut Option<Hosting>) {
        let Some((link, address)) = hosting.as_ref().and_then(|hosting| hosting.link().zip(hosting.address())) else {
            let words =
                self.trouble.as_deref().unwrap_or("Give a seat to a guest, and a code for their phone appears here.");
            pane.fill(|ui| ui.centered_and_justified(|ui| ui.label(Text::Heading.of(words))));
            return;
        };
        let [title, code, typed, network] = pane.rows([exact(36.0), rest(), exact(70.0), exact(BUTTON)]);
        title.fill(|ui| ui.vertical_centered(|ui| ui.label(Text::Title.of(heading))));
        code.fill(|ui| qr_code(ui, &link));
        typed.fill(|ui| ui.vertical_centered(|ui| self.typed_link(ui, &link, address.ip().is_loopback())));

        let in_use = self.addresses.iter().map(|option| option.ip).find(|&ip| ip == address.ip());
        let mut chosen = in_use;
        network.centred(vec2(480.0, BUTTON)).fill(|ui| {
            captioned(ui, "Network", 60.0, |ui| {
                let name = |option: &Address| (Some(option.ip), format!("{} ({})", option.ip, option.adapter));
                let options: Vec<_> = self.addresses.iter().map(name).collect();
                ui.allocate_ui(vec2(300.0, BUTTON), |ui| choice(ui, "Network", &mut chosen, &options, 300.0));
                if ui.button("Copy link").clicked() {
                    ui.ctx().copy_text(link.clone());
                }
            })
        });
        // If the network in use has gone, the likeliest of those that are left takes its place.
        if chosen != in_use || (in_use.is_none() && self.trouble.is_none()) {
            self.listen(hosting, chosen.unwrap_or(self.addresses[0].ip));
        }
    }

    fn typed_link(&self, ui: &mut Ui, link: &str, is_loopback: bool) {
        let colours = palette(ui);
        match &self.trouble {
            Some(trouble) => ui.colored_label(colours.bad, trouble),
            None if is_loopback => ui.colored_label(
                colours.warning,
                "Only this computer can open this. Other devices need a network, chosen below.",
            ),
            None => ui.weak("or type this into a browser"),
        };
        let short = link.trim_start_matches("http://");
        let size = (ui.available_width() / short.len() as f32 * 1.6).clamp(16.0, 38.0).floor();
        let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, short));
        ui.painter().text(room.center(), Align2::CENTER_CENTER, short, theme::bold(size), colours.accent);
    }
}

fn ways_on(pane: Pane, is_open: bool, missing: usize) -> Option<LobbyRequest> {
    let [main, other] = pane.columns([rest(), share(0.4)]);
    let goes_on = main.fill(|ui| match missing {
        0 => main_button(ui, "Go to the race", true).clicked(),
        _ => wide_button(ui, &format!("Give {} to the computer", count(missing, "seat")), MAIN_BUTTON),
    });
    let closes =
        other.fill(|ui| ui.add_enabled_ui(is_open, |ui| wide_button(ui, "Close the table", MAIN_BUTTON)).inner);
    goes_on.then_some(LobbyRequest::Race).or(closes.then_some(LobbyRequest::Close))
}

fn show_seat(ui: &mut Ui, player: Player, table: &mut Table<Record>, hosting: Option<&mut Hosting>) {
    let seat = table.record().setup.seats[player].clone();
    let hosting = hosting.filter(|hosting| hosting.has_guest_in(player));
    let colours = palette(ui);
    ui.horizontal(|ui| {
        figures::seat_portrait(ui, player);
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                ui.add(Label::new(Text::Heading.of(&seat.name).color(colours.player(player))).truncate());
                if seat.is_guests() && hosting.is_some() {
                    ui.colored_label(colours.good, "has joined");
                } else if seat.is_guests() {
                    ui.weak("is free");
                }
            });
            ui.horizontal(|ui| {
                let mut holder = seat.holder;
                let room = vec2(ui.available_width() - 84.0, BUTTON);
                let name = format!("Seat of {player}");
                let is_changed = ui.allocate_ui(room, |ui| seat_choice(ui, &name, &mut holder, Holder::all())).inner;
                if is_changed {
                    table.reseat(player, Seat { holder, ..seat.clone() });
                }
                if let Some(hosting) = hosting {
                    let button =
                        ui.button("Remove").on_hover_text("Frees the seat for another device, and changes the link");
                    if button.accessible_name(format!("Remove {}", seat.name)).clicked() {
                        hosting.remove(player);
                    }
                }
            });
        });
    });
}

fn advise(ui: &mut Ui, has_waited_long: bool) {
    ui.add_space(GAP);
    if !has_waited_long {
        ui.weak(
            "Guests need the same network as this computer, and nothing to install. The race starts when the last \
             one has joined. If the firewall asks, click Allow. On Windows, first tick “Private networks”, and \
             “Public networks” only if it counts your Wi-Fi as one.",
        );
        return;
    }
    ui.label(Text::Strong.of("Nobody arriving? The usual causes:").color(palette(ui).warning));
    for (cause, cure) in CAUSES {
        ui.label(Text::Strong.of(cause));
        ui.weak(cure);
    }
}

/// Black on white in either theme, and on whole pixels, as cameras like it.
fn qr_code(ui: &mut Ui, link: &str) {
    let Ok(code) = QrCode::new(link) else { return };
    let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "QR code of the link"));
    let pixels = ui.pixels_per_point();
    let across = (code.width() + 2 * QUIET_ZONE) as f32;
    let module = (room.size().min_elem() * pixels / across).floor() / pixels;
    let corner = ((room.center() - Vec2::splat(module * across / 2.0)) * pixels).round() / pixels;
    ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(module * across)), PADDING, Color32::WHITE);

    let mut mesh = egui::Mesh::default();
    for (place, colour) in code.to_colors().into_iter().enumerate() {
        let offset = vec2((place % code.width() + QUIET_ZONE) as f32, (place / code.width() + QUIET_ZONE) as f32);
        if colour == qrcode::Color::Dark {
            mesh.add_colored_rect(Rect::from_min_size(corner + offset * module, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
