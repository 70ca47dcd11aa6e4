#include "ui/analysis/explorer_page.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "opponent/levels.hpp"
#include "text/number_text.hpp"
#include "ui/common/action_buttons.hpp"

namespace ferz {
namespace {

/// The move, the player's games, people's choice and the score.
using ExplorerCells = std::array<Rect, 4>;

ExplorerCells cells_in(Rect row) {
    constexpr std::array edges{0.0F, 0.24F, 0.61F, 0.79F, 1.0F};
    ExplorerCells cells;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = {std::round(row.x + row.width * edges[index]), row.y,
                        std::round(row.width * (edges[index + 1] - edges[index])), row.height};
    }
    return cells;
}

std::string share_text(const Language& language, double share) {
    return share > 0 && share < 0.005 ? "<" + percent_text(language, 1)
                                      : percent_text(language, 100 * share);
}

/// The sign goes with the colour, for those who do not see it.
std::pair<const char*, Tone> verdict_look(Verdict verdict) {
    constexpr std::array<std::pair<const char*, Tone>, 5> looks{{{"", Tone::Good},
                                                                 {"", Tone::Normal},
                                                                 {"?!", Tone::Accent},
                                                                 {"?", Tone::Warning},
                                                                 {"??", Tone::Danger}}};
    return looks.at(static_cast<std::size_t>(verdict));
}

std::string row_in_words(const Explorer::Row& row, const Language& language) {
    std::string words = row.is_in_repertoire ? language.tr("In your repertoire.") : "";
    const auto add = [&words](const std::string& more) {
        words += (words.empty() ? "" : " ") + more;
    };
    if (row.own) {
        add(language.format("You won {}, drew {} and lost {}.", row.own->won, row.own->drawn,
                            row.own->lost));
    }
    if (row.prospect) {
        add(language.format("People choose it: {}.", share_text(language, row.prospect->chance)));
    }
    if (row.prospect && row.prospect->score) {
        add(fmt::format("{}, {}.", verdict_title(language, row.prospect->verdict),
                        score_text(language, *row.prospect->score)));
    }
    return words;
}

void draw_results(Widgets& ui, Rect cell, const MoveResults& own) {
    ui.draw_centred({cell.x, cell.y, cell.width, cell.height - ui.px(6)},
                    fmt::format("{} · {}", own.games(), share_text(ui.language(), own.score())),
                    Font::Small, ui.palette().text);
    Rect part{cell.x + ui.px(8), cell.bottom() - ui.px(8), 0, ui.px(4)};
    for (const auto& [games, tone] :
         {std::pair(own.won, Tone::Good), {own.drawn, Tone::Muted}, {own.lost, Tone::Danger}}) {
        part.x += part.width;
        part.width = std::round((cell.width - ui.px(16)) * static_cast<float>(games) /
                                static_cast<float>(own.games()));
        ui.draw_box(part, ui.color(tone), 0);
    }
}

/// True when it is pressed.
bool draw_explorer_row(Widgets& ui, const Explorer::Row& row) {
    const Widgets::Hit area = ui.hit(
        {Role::Row, row.name, {}, true, row_in_words(row, ui.language())}, ui.width(), ui.px(34));
    const Palette& palette = ui.palette();
    if (row.is_in_repertoire || area.hovered) {
        ui.draw_box(area.rect,
                    area.hovered ? palette.control : mixed(palette.panel, palette.accent, 0.16F),
                    6);
    }
    const ExplorerCells cells = cells_in(area.rect);
    const bool is_judged = row.prospect && row.prospect->score;
    const auto [sign, tone] = verdict_look(is_judged ? row.prospect->verdict : Verdict::Good);
    const Font font = row.is_in_repertoire ? Font::Bold : Font::Body;
    ui.draw_text({cells[0].x + ui.px(6), cells[0].y + ui.px(7)}, row.name + sign, font,
                 palette.text);
    if (row.own) {
        draw_results(ui, cells[1], *row.own);
    }
    if (row.prospect) {
        ui.draw_centred(cells[2], share_text(ui.language(), row.prospect->chance), Font::Small,
                        palette.text);
    }
    if (is_judged) {
        ui.draw_centred(cells[3], score_text(ui.language(), *row.prospect->score), Font::Small,
                        ui.color(tone));
    }
    return area.pressed;
}

void draw_explorer_table(Widgets& ui, Explorer& explorer) {
    const Language& language = ui.language();
    const std::array titles{language.tr_in("explorer", "Your games"),
                            language.tr_in("explorer", "People"),
                            language.tr_in("explorer", "Score")};
    std::optional<Move> pressed;
    ui.spaced(0, [&] {
        const ExplorerCells cells = cells_in(ui.space(ui.width(), ui.px(22)));
        for (std::size_t index = 0; index < titles.size(); ++index) {
            ui.draw_centred(cells[index + 1], titles[index], Font::Small, ui.palette().muted);
            ui.record_text(titles[index], cells[index + 1]);
        }
        for (const Explorer::Row& row : explorer.rows()) {
            pressed = draw_explorer_row(ui, row) ? row.move : pressed;
        }
    });
    if (pressed) {
        explorer.play(*pressed);
    }
}

void draw_own_games_note(Widgets& ui, const Explorer& explorer) {
    const Language& language = ui.language();
    if (const std::optional<float> progress = explorer.reading_progress()) {
        ui.caption(language.tr("Reading your games…"));
        ui.progress(language.tr("Reading your games…"), *progress);
    } else if (!explorer.knows_own_games()) {
        ui.caption(
            language.tr("Your own games will show here once you finish some, or import them on the "
                        "Games tab."));
    } else if (std::ranges::none_of(explorer.rows(),
                                    [](const Explorer::Row& row) { return row.own.has_value(); })) {
        ui.caption(language.tr("None of your games with this colour went on from here."));
    } else {
        ui.caption(
            language.tr("For your games: how many, and the share of the points that you took."));
    }
}

}  // namespace

void draw_explorer_page(Widgets& ui, Explorer& explorer, RepertoireShelf& repertoire,
                        const Actions& actions) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Explorer"));
    const auto body = [&] {
        const std::string line = explorer.line();
        ui.text(line.empty() ? language.tr("Before the first move") : line, Tone::Normal,
                Font::Small);
        draw_explorer_table(ui, explorer);
        if (Color side = explorer.side();
            ui.choice_of({language.tr("As White"), language.tr("As Black")}, side)) {
            explorer.set_side(side);
        }
        draw_own_games_note(ui, explorer);
        if (int rating = explorer.rating();
            ui.slider(language.tr("People's rating"), std::to_string(rating), rating,
                      {lowest_rating, full_strength_rating, 100})) {
            explorer.set_rating(rating);
        }
        if (repertoire.board_has_variations() &&
            ui.link(language.tr("Add all the lines of this game to my repertoire"))) {
            repertoire.add_lines_on_board();
        }
    };
    ui.scroll_with_footer("explorer", body, [&] {
        const bool has_line = repertoire.has_line_on_board();
        if (ui.button(has_line ? language.tr("Remove from my repertoire")
                               : language.tr("Add to my repertoire"),
                      ButtonKind::Normal, repertoire.can_mark_line())) {
            repertoire.toggle_line_on_board();
        }
        using enum ActionId;
        draw_actions(ui, actions,
                     {{FirstMove, ButtonKind::Quiet, true},
                      {PreviousMove, ButtonKind::Quiet, true},
                      {NextMove, ButtonKind::Quiet, true}});
    });
}

}  // namespace ferz
