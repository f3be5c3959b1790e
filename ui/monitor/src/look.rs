//! The editor's colours and language.

use std::sync::{Arc, LazyLock};

use eframe::egui::{self, Color32, FontId, RichText, Stroke, Style, TextStyle, Theme, ThemePreference, vec2};
use egui_system_font_provider::SystemFontProvider;
use toolwright_workbench::Workbench;
use toolwright_workbench::api::Theme as Chosen;
use toolwright_workbench::model::{Language, Message, msg};

const TOKENS: &str = include_str!("../../editor/src/design/tokens.css");

macro_rules! colors {
    ($($name:ident),+) => {
        /// Each is the editor's token of the same name.
        pub struct Colors { $(pub $name: Color32),+ }

        impl Colors {
            fn read(theme: &str) -> Self {
                Self { $($name: token(theme, &stringify!($name).replace('_', "-"))),+ }
            }
        }
    };
}

colors! {
    surface, surface_sunken, surface_raised, fill_hover, fill_active, border, border_strong, text, text_muted, text_faint,
    accent, accent_soft, accent_solid, on_solid, selection, success, success_soft, warning, warning_soft, danger, danger_soft
}

fn token(theme: &str, name: &str) -> Color32 {
    let found = || {
        let (_, block) = TOKENS.split_once(&format!("[data-theme=\"{theme}\"]"))?;
        let (_, rest) = block.split_once('}')?.0.split_once(&format!("--{name}: "))?;
        Color32::from_hex(rest.split_once(';')?.0).ok()
    };
    found().unwrap_or_else(|| panic!("tokens.css has no colour --{name} for the {theme} theme"))
}

impl Colors {
    fn of(theme: Theme) -> &'static Self {
        static BOTH: LazyLock<[Colors; 2]> = LazyLock::new(|| ["light", "dark"].map(Colors::read));
        &BOTH[usize::from(theme == Theme::Dark)]
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    pub colors: &'static Colors,
    pub language: Language,
}

impl Look {
    pub fn chosen(context: &egui::Context, workbench: &Workbench) -> Self {
        context.set_theme(match workbench.window_preferences().theme {
            Some(Chosen::Light) => ThemePreference::Light,
            Some(Chosen::Dark) => ThemePreference::Dark,
            None => ThemePreference::System,
        });
        let look = Self { colors: Colors::of(context.theme()), language: workbench.chosen_language() };
        context.send_viewport_cmd(egui::ViewportCommand::Title(look.text(msg!("monitor-window"))));
        look
    }

    pub fn in_theme(self, theme: Theme) -> Self {
        Self { colors: Colors::of(theme), ..self }
    }

    pub fn text(self, message: Message) -> String {
        message.text(self.language)
    }

    pub fn say(self, message: Message) -> RichText {
        self.text(message).into()
    }

    pub fn aside(self, text: impl Into<RichText>) -> RichText {
        text.into().small().color(self.colors.text_muted)
    }
}

pub fn install(context: &egui::Context) {
    // Without the locale, an English system draws Chinese with Japanese letterforms.
    context.add_font_provider(Arc::new(SystemFontProvider::new().with_locale(Some("zh-Hans"))));
    // Where the system does not say, the editor is light.
    context.options_mut(|options| options.fallback_theme = Theme::Light);
    for theme in [Theme::Light, Theme::Dark] {
        context.style_mut_of(theme, |style| restyle(style, Colors::of(theme)));
    }
}

fn restyle(style: &mut Style, colors: &Colors) {
    let sizes = [(TextStyle::Small, 12.0), (TextStyle::Body, 13.5), (TextStyle::Button, 13.5)];
    style.text_styles.extend(sizes.map(|(role, size)| (role, FontId::proportional(size))));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.0));
    style.spacing.item_spacing = vec2(8.0, 4.0);
    style.spacing.interact_size.y = 16.0;
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.interaction.selectable_labels = false;
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (colors.surface, colors.surface_raised);
    visuals.window_stroke = Stroke::new(1.0, colors.border_strong);
    visuals.hyperlink_color = colors.accent;
    visuals.selection.bg_fill = colors.selection;
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, colors.surface, colors.border),
        (&mut widgets.inactive, colors.surface_raised, colors.border_strong),
        (&mut widgets.hovered, colors.fill_hover, colors.border_strong),
        (&mut widgets.active, colors.fill_active, colors.accent),
    ];
    for (state, fill, border) in states {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, Stroke::new(1.0, border));
        (state.fg_stroke.color, state.corner_radius, state.expansion) = (colors.text, 6.into(), 0.0);
    }
}
