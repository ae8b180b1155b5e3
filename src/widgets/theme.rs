//! Colours, fonts and spacing, in dark and light.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Ui, vec2,
};

use crate::common::player::Player;

/// Every colour but `floor` and the three backgrounds is readable as text on `panel`.
pub struct Palette {
    pub dark: bool,
    pub background: Color32,
    pub panel: Color32,
    /// Cards and buttons on a panel.
    pub raised: Color32,
    pub hovered: Color32,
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
    pub purple: Color32,
    /// The two shades of a chequered board.
    pub floor: [Color32; 2],
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    dark: true,
    background: rgb(0x13161d),
    panel: rgb(0x1e232c),
    raised: rgb(0x2b323e),
    hovered: rgb(0x394252),
    line: rgb(0x3d4656),
    text: rgb(0xeaeef5),
    weak: rgb(0x9ca7b8),
    on_strong: rgb(0x10131a),
    accent: rgb(0x4fd6b0),
    good: rgb(0x62d98a),
    warning: rgb(0xf5c846),
    bad: rgb(0xff6474),
    blue: rgb(0x4da9ff),
    orange: rgb(0xff9d3c),
    purple: rgb(0xbda3ff),
    floor: [rgb(0x39414f), rgb(0x333a47)],
};

const LIGHT: Palette = Palette {
    dark: false,
    background: rgb(0xe6e9ef),
    panel: rgb(0xfcfdfe),
    raised: rgb(0xebeef4),
    hovered: rgb(0xdbe1eb),
    line: rgb(0xc2cad8),
    text: rgb(0x1a2130),
    weak: rgb(0x586478),
    on_strong: rgb(0xffffff),
    accent: rgb(0x08806a),
    good: rgb(0x1a7f3f),
    warning: rgb(0x946500),
    bad: rgb(0xd0263c),
    blue: rgb(0x1569d0),
    orange: rgb(0xc85a00),
    purple: rgb(0x7044d0),
    floor: [rgb(0xd3d9e4), rgb(0xc9d0dd)],
};

impl Palette {
    pub fn player(&self, player: Player) -> Color32 {
        [self.blue, self.orange][player]
    }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Sets up fonts and styles. It must come before the first frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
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
    fonts
}

fn restyle(style: &mut egui::Style, colours: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Heading, bold(19.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size.y = 27.0;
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
    visuals.extreme_bg_color = colours.background;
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
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke) = (fill, fill, outline);
        look.fg_stroke = Stroke::new(1.5, colours.text);
        look.corner_radius = CornerRadius::same(6);
        look.expansion = 0.0;
    }
}
