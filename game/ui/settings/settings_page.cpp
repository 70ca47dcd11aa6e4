#include "ui/settings/settings_page.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/number_text.hpp"
#include "ui/company/speakers.hpp"
#include "ui/people/people_pages.hpp"
#include "ui/play/difficulty_page.hpp"
#include "ui/settings/engines_page.hpp"

namespace ferz {
namespace {

constexpr std::array theme_names{mark_tr("Walnut"), mark_tr("Meadow"), mark_tr("Slate"),
                                 mark_tr("For colour blindness"), mark_tr("For low vision")};

void draw_language(Widgets& ui, Preferences& preferences) {
    std::vector<std::string_view> names;
    names.reserve(all_languages.size());
    for (const LanguageId id : all_languages) {
        names.emplace_back(native_name(id));
    }
    if (LanguageId chosen = ui.language().id(); ui.choice_of(names, chosen)) {
        preferences.change([&](Settings& settings) { settings.language = chosen; });
    }
}

void draw_board_themes(Widgets& ui, BoardTheme& chosen) {
    const Language& language = ui.language();
    const auto themes = static_cast<float>(theme_names.size());
    const float side = std::floor((ui.width() - ui.px(8) * (themes - 1)) / themes);
    for (std::size_t index = 0; index < theme_names.size(); ++index) {
        const auto theme = static_cast<BoardTheme>(index);
        if (index > 0) {
            Widgets::same_line();
        }
        const Widgets::Hit hit =
            ui.hit({Role::Option, language.tr(theme_names.at(index)), theme == chosen}, side, side);
        chosen = hit.pressed ? theme : chosen;
        const BoardPalette board = board_palette_for(theme);
        ui.draw_checks(hit.rect.shrunk(ui.px(4)), board.light, board.dark);
        if (theme == chosen) {
            ui.draw_frame(hit.rect, ui.palette().accent);
        }
    }
    ui.caption(language.format("Board: {}",
                               language.tr(theme_names.at(static_cast<std::size_t>(chosen)))));
}

void draw_piece_sets(Widgets& ui, Settings& settings) {
    constexpr std::array names{mark_tr_in("pieces", "Classic"), mark_tr_in("pieces", "Flat"),
                               mark_tr_in("pieces", "Bold, for low vision")};
    const auto name_of = [&](PieceSet set) {
        const TextInContext& name = names.at(static_cast<std::size_t>(set));
        return ui.language().tr_in(name.context, name.english);
    };
    const BoardPalette board = board_palette_for(settings.board_theme);
    const float margin = ui.px(4);
    const float square = std::floor(((ui.width() - ui.px(16)) / 3 - 2 * margin) / 2);
    for (const PieceSet set : {PieceSet::Classic, PieceSet::Flat, PieceSet::Bold}) {
        if (set != PieceSet::Classic) {
            Widgets::same_line();
        }
        const Widgets::Hit hit = ui.hit({Role::Option, name_of(set), set == settings.piece_set},
                                        2 * (square + margin), square + 2 * margin);
        settings.piece_set = hit.pressed ? set : settings.piece_set;
        const Rect left{hit.rect.x + margin, hit.rect.y + margin, square, square};
        const Rect right{left.right(), left.y, square, square};
        ui.draw_box(left, board.dark, 0);
        ui.draw_box(right, board.light, 0);
        ui.draw_piece_of(set, left, make_piece(White, King));
        ui.draw_piece_of(set, right, make_piece(Black, Knight));
        if (set == settings.piece_set) {
            ui.draw_frame(hit.rect, ui.palette().accent);
        }
    }
    ui.caption(ui.language().format("Pieces: {}", name_of(settings.piece_set)));
}

void draw_notation(Widgets& ui, PieceLetters& chosen) {
    // Only the knight has a different letter in each language.
    std::vector<std::string> samples;
    samples.reserve(all_piece_letters.size());
    for (const PieceLetters letters : all_piece_letters) {
        samples.push_back(with_moves_in(letters, "Nf3"));
    }
    ui.section(ui.language().tr("Notation"));
    ui.choice_of(std::vector<std::string_view>(samples.begin(), samples.end()), chosen);
}

void draw_look(Widgets& ui, Settings& settings) {
    const Language& language = ui.language();
    ui.section(language.tr("Appearance"));
    ui.choice_of({language.tr("Dark"), language.tr("Light")}, settings.appearance);
    draw_board_themes(ui, settings.board_theme);
    draw_piece_sets(ui, settings);
    ui.slider(language.tr("Text size"), percent_text(language, settings.text_size),
              settings.text_size, {smallest_text_size, largest_text_size, 10});
    ui.toggle(language.tr("Full screen"), settings.full_screen);
    ui.toggle(language.tr("Reduce motion"), settings.reduced_motion);
    draw_notation(ui, settings.letters);
}

void draw_move_settings(Widgets& ui, Settings& settings) {
    const Language& language = ui.language();
    ui.section(language.tr("Making moves"));
    ui.toggle(language.tr("Show where a piece can go"), settings.show_targets);
    ui.toggle(language.tr("Explain why a move is not allowed"), settings.explain_moves);
    ui.toggle(language.tr("Premove while the computer thinks"), settings.allow_premoves);
    ui.toggle(language.tr("Always promote to a queen"), settings.always_queen);
    ui.toggle(language.tr("Turn the board after each move with a friend"), settings.turn_board);
}

/// True when the volume has changed.
bool draw_sound(Widgets& ui, Settings& settings, bool can_speak) {
    const Language& language = ui.language();
    ui.section(language.tr("Sound"));
    const bool changed = ui.slider(language.tr("Volume"), percent_text(language, settings.volume),
                                   settings.volume, {0, 100, 10});
    if (can_speak) {
        ui.toggle(language.tr("Speak the moves aloud"), settings.speak_moves);
    } else {
        ui.caption(language.tr("Install speech-dispatcher to have the moves spoken aloud."));
    }
    return changed;
}

void draw_coach_settings(Widgets& ui, Settings& settings) {
    const Language& language = ui.language();
    draw_company_settings(ui, settings);
    ui.toggle(language.tr("Evaluation bar during play"), settings.evaluation_bar);
    ui.toggle(language.tr("Best lines during play"), settings.best_lines);
    ui.caption(language.tr("A game in which the coach helps does not count toward your rating."));
}

void draw_pace(Widgets& ui, Settings& settings) {
    const Language& language = ui.language();
    constexpr std::array<std::optional<Pace>, 4> paces{std::nullopt, Pace::AtOnce, Pace::Brisk,
                                                       Pace::LikeAPerson};
    constexpr std::array meanings{
        mark_tr("Like a person in games of five minutes or less, and briskly otherwise."),
        mark_tr("It moves as soon as it has chosen."), mark_tr("It takes a few seconds at most."),
        mark_tr("It thinks as long as a person would, and can run short of time.")};
    int chosen = static_cast<int>(std::ranges::find(paces, chosen_pace(settings)) - paces.begin());
    ui.section(language.tr("The computer's pace"));
    if (ui.choice({language.tr("By the clock"), language.tr("At once"), language.tr("Brisk"),
                   language.tr("Like a person")},
                  chosen)) {
        choose_pace(settings, paces.at(chosen));
    }
    ui.caption(language.tr(meanings.at(chosen)));
}

}  // namespace

void draw_settings_page(Widgets& ui, Application& app) {
    draw_language(ui, app.preferences);
    ui.gap();
    draw_opponent_level(ui, app.play.opponent);
    Settings settings = app.preferences.settings();
    draw_people_entry(ui, app.household, app.person_form);
    draw_look(ui, settings);
    draw_move_settings(ui, settings);
    const bool is_new_volume = draw_sound(ui, settings, app.voice.can_speak());
    draw_coach_settings(ui, settings);
    draw_pace(ui, settings);
    draw_engine_entries(ui, app.navigator, app.advanced_settings, app.engines);

    app.preferences.set(settings);
    if (is_new_volume) {
        app.voice.play(Cue::Move);
    }
}

}  // namespace ferz
