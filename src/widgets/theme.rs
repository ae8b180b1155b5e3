//! Colours, fonts and spacing, in dark and light.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, RichText, Stroke, TextStyle, Ui,
    vec2,
};

use crate::common::livery::Shades;
use crate::common::player::Player;

/// `text`, `weak` and the strong colours, from `accent` to `purple`, are readable as text on `panel`.
pub struct Palette {
    pub dark: bool,
    pub background: Color32,
    pub panel: Color32,
    /// Cards and buttons on a panel.
    pub raised: Color32,
    pub hovered: Color32,
    /// A recess in a panel.
    pub well: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// Text on a filled patch of one of the strong colours.
    pub on_strong: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
    pub blue: Color32,
    pub orange: Color32,
    pub green: Color32,
    pub pink: Color32,
    pub purple: Color32,
    /// The two shades of a chequered board.
    pub floor: [Color32; 2],
    /// The rim of a board, and the numbers on it.
    pub frame: Color32,
    pub on_frame: Color32,
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

// The one scale of spacing: within a group, between groups and panes, and inside a panel's edge.
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const PADDING: f32 = 12.0;
// The heights of an ordinary button, and of those that lead to another page.
pub const BUTTON: f32 = 28.0;
pub const MAIN_BUTTON: f32 = 40.0;

// The art's own colours, which are the same in both themes.
pub const INK: Color32 = rgb(0x14171c);
pub const CREAM: Color32 = rgb(0xf7ecd4);
pub const BRASS: Color32 = rgb(0xc2a866);
pub const MINT: Color32 = rgb(0x7fd1ae);
/// Act now, or beware. Text on it is [`INK`].
pub const GOLD: Color32 = rgb(0xffd35c);
pub const HARM: Color32 = rgb(0xff4d5e);

const DARK: Palette = Palette {
    dark: true,
    background: rgb(0x1b1715),
    panel: rgb(0x2b2522),
    raised: rgb(0x403832),
    hovered: rgb(0x51473f),
    well: rgb(0x1e1a17),
    line: rgb(0x544a42),
    text: CREAM,
    weak: rgb(0xbfb19e),
    on_strong: INK,
    accent: GOLD,
    good: MINT,
    warning: rgb(0xf0bd55),
    bad: rgb(0xff6f7c),
    blue: rgb(0x55b2ff),
    orange: rgb(0xff9638),
    green: rgb(0x5cc75a),
    pink: rgb(0xffb4de),
    purple: rgb(0xbda8f5),
    floor: [rgb(0x4b4640), rgb(0x423d38)],
    frame: rgb(0x43372b),
    on_frame: rgb(0xe3d5ba),
};

const LIGHT: Palette = Palette {
    dark: false,
    background: rgb(0xe9dfca),
    panel: rgb(0xfcf7ea),
    raised: rgb(0xf0e7d3),
    hovered: rgb(0xe4d7bb),
    well: rgb(0xeee5d1),
    line: rgb(0xcbbc9e),
    text: rgb(0x2a221c),
    weak: rgb(0x685b4a),
    on_strong: rgb(0xffffff),
    accent: rgb(0x1d6b58),
    good: rgb(0x1e7a45),
    warning: rgb(0x8a5c00),
    bad: rgb(0xc2273a),
    blue: rgb(0x175cb0),
    orange: rgb(0xb34a08),
    green: rgb(0x0a7030),
    pink: rgb(0xb52a7c),
    purple: rgb(0x6747b8),
    floor: [rgb(0xdcd6c6), rgb(0xd0c9b7)],
    frame: rgb(0xc4ad84),
    on_frame: rgb(0x3a2e20),
};

impl Palette {
    pub fn player(&self, player: impl Into<Player>) -> Color32 {
        match player.into() {
            Player::One => self.blue,
            Player::Two => self.orange,
            Player::Three => self.green,
            Player::Four => self.pink,
        }
    }
}

/// A player's colour as the art has it, in either theme. Green is dark and Pink is light, so that the four differ to
/// colour-blind eyes too.
#[derive(Clone, Copy)]
pub struct Livery {
    pub pale: Color32,
    pub main: Color32,
    /// White text is readable on this.
    pub deep: Color32,
    pub darkest: Color32,
}

pub fn livery(player: impl Into<Player>) -> Livery {
    let Shades { pale, main, deep, darkest } = Shades::of(player.into());
    let colour = |hex| Color32::from_hex(hex).expect("a shade is spelled in hex");
    Livery { pale: colour(pale), main: colour(main), deep: colour(deep), darkest: colour(darkest) }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// The five styles in which a page's words are set.
#[derive(Clone, Copy)]
pub enum Text {
    Small,
    Body,
    Strong,
    Heading,
    Title,
}

impl Text {
    pub const fn size(self) -> f32 {
        match self {
            Self::Small => 12.0,
            Self::Body | Self::Strong => 14.0,
            Self::Heading => 19.0,
            Self::Title => 28.0,
        }
    }

    pub fn font(self) -> FontId {
        match self {
            Self::Small | Self::Body => regular(self.size()),
            Self::Strong | Self::Heading | Self::Title => bold(self.size()),
        }
    }

    pub fn of(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.font())
    }
}

impl From<Text> for FontId {
    fn from(style: Text) -> Self {
        style.font()
    }
}

/// This and [`bold`] are for lettering that grows and shrinks with the art, on boards and cards.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Sets up fonts and styles. It must come before the first frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.add_plugin(super::right_to_left::RightToLeft);
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let faces: [(&str, FontFamily, &'static [u8]); 2] = [
        ("Inter", FontFamily::Proportional, include_bytes!("../../data/fonts/Inter-Regular.otf")),
        ("Inter SemiBold", bold(1.0).family, include_bytes!("../../data/fonts/Inter-SemiBold.otf")),
    ];
    for (name, family, bytes) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    // Other scripts come from the system. Where it lacked these two, egui would turn the English round them backwards.
    let leftward: [(&str, &'static [u8]); 2] = [
        ("Hebrew", include_bytes!("../../data/fonts/NotoSansHebrew-Regular.ttf")),
        ("Arabic", include_bytes!("../../data/fonts/NotoSansArabic-Regular.ttf")),
    ];
    for (name, bytes) in leftward {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        for family in fonts.families.values_mut() {
            family.insert(1, name.into());
        }
    }
    fonts
}

fn restyle(style: &mut egui::Style, colours: &Palette) {
    style.text_styles = [
        (TextStyle::Small, Text::Small.font()),
        (TextStyle::Body, Text::Body.font()),
        (TextStyle::Button, Text::Body.font()),
        (TextStyle::Heading, Text::Heading.font()),
        (TextStyle::Monospace, FontId::monospace(Text::Small.size())),
    ]
    .into();
    style.spacing.item_spacing = vec2(GAP, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size.y = BUTTON;
    style.spacing.icon_width = 17.0;
    style.spacing.tooltip_width = 340.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    // The log places itself exactly, which a bounce would spoil, and its newest line must not be dimmed.
    style.spacing.scroll.kinetic.rubber_band = false;
    style.spacing.scroll.fade.strength = 0.0;
    style.spacing.scroll.floating_width = 4.0;
    style.spacing.scroll.foreground_color = true;
    style.spacing.scroll.dormant_handle_opacity = 0.35;
    style.spacing.scroll.active_handle_opacity = 0.45;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    let visuals = &mut style.visuals;
    visuals.panel_fill = colours.background;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.extreme_bg_color = colours.well;
    visuals.faint_bg_color = colours.raised.gamma_multiply(0.5);
    visuals.weak_text_color = Some(colours.weak);
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.bad;
    visuals.hyperlink_color = colours.accent;
    visuals.selection.bg_fill = colours.panel.lerp_to_gamma(colours.accent, 0.35);
    visuals.selection.stroke = Stroke::new(1.5, colours.text);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (look, fill, outline) in [
        (&mut widgets.noninteractive, colours.panel, Stroke::new(1.0, colours.line)),
        (&mut widgets.inactive, colours.raised, Stroke::new(1.0, colours.line)),
        (&mut widgets.hovered, colours.hovered, Stroke::new(1.0, colours.weak)),
        (&mut widgets.open, colours.hovered, Stroke::new(1.0, colours.line)),
        // Also the look of keyboard focus.
        (&mut widgets.active, colours.hovered, Stroke::new(2.0, colours.accent)),
    ] {
        look.bg_fill = fill;
        look.weak_bg_fill = fill;
        look.bg_stroke = outline;
        look.fg_stroke = Stroke::new(1.5, colours.text);
        look.corner_radius = CornerRadius::same(6);
        look.expansion = 0.0;
    }
}
