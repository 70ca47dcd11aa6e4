#include "ui/analysis/best_lines.hpp"

#include <algorithm>
#include <optional>

namespace ferz {
namespace {

/// In a compact window the lines stand far enough apart for a finger to tell them apart.
float best_line_height(const Widgets& ui) {
    return ui.px(ui.is_compact() ? 32 : 24);
}

/// Returns how many plies lead up to the move that was pressed.
std::optional<std::size_t> draw_best_line(Widgets& ui, const LiveEvaluation::ShownLine& line,
                                          std::size_t number, bool in_full, bool can_be_played) {
    const Point origin = Widgets::next_place();
    const float width = ui.width();
    const float height = best_line_height(ui);
    const float indent = ui.px(48);
    const float padding = ui.px(3);
    ui.draw_text({origin.x + padding, origin.y + padding}, line.score, Font::Small,
                 ui.palette().text);
    ui.record_text(line.score, {origin.x, origin.y, indent, height});
    std::optional<std::size_t> pressed;
    Point at{origin.x + indent, origin.y};
    for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
        const Point size = ui.measure(line.moves[ply], Font::Small);
        if (at.x + size.x + 2 * padding > origin.x + width) {
            if (!in_full) {
                break;
            }
            at = {origin.x + indent, at.y + height};
        }
        // The search keeps changing the move, so it is named by its place.
        const std::string label = ui.language().format("Line {}, move {}", number, ply + 1);
        const Widgets::Hit area = ui.hit_word({Role::Move, label, line.moves[ply], can_be_played},
                                              {at.x, at.y, size.x + 2 * padding, ui.px(24)});
        const bool lit = area.hovered && can_be_played;
        if (lit) {
            ui.draw_box(area.rect, ui.palette().control, 6);
        }
        ui.draw_text({at.x + padding, at.y + padding}, line.moves[ply], Font::Small,
                     lit ? ui.palette().text : ui.palette().muted);
        pressed = area.pressed ? ply + 1 : pressed;
        at.x += area.rect.width;
    }
    Widgets::place_next_at(origin);
    ui.space(width, at.y + height - origin.y);
    return pressed;
}

void draw_depth(Widgets& ui, LiveEvaluation& evaluation) {
    const Language& language = ui.language();
    const Point at = Widgets::next_place();
    const char* label = evaluation.shows_in_full ? language.tr("Shorten") : language.tr("In full");
    const Point size = ui.measure(label, Font::Small);
    const std::string depth =
        evaluation.depth() > 0 ? language.format("Depth {}", evaluation.depth()) : "";
    const float link_width = std::max(size.x, ui.target(0));
    ui.space(ui.width() - link_width, ui.px(24), depth);
    Widgets::same_line();
    const Widgets::Hit link = ui.hit({Role::Link, label}, link_width, ui.px(24));
    ui.draw_text({at.x + ui.px(3), link.rect.y + ui.px(3)}, depth, Font::Small, ui.palette().muted);
    ui.draw_text({link.rect.x, link.rect.y + ui.px(3)}, label, Font::Small,
                 link.hovered ? ui.palette().text : ui.palette().accent);
    evaluation.shows_in_full = evaluation.shows_in_full != link.pressed;
}

}  // namespace

void draw_best_lines(Widgets& ui, LiveEvaluation& evaluation) {
    const Language& language = ui.language();
    const std::string guest = evaluation.guest_name();
    const std::string title = guest.empty() ? language.tr("Evaluation and best lines")
                                            : language.format("Analysis by {}", guest);
    if (bool on = evaluation.is_on_in_analysis();
        evaluation.is_analysing() && ui.toggle(title, on)) {
        evaluation.switch_in_analysis(on);
    }
    if (!evaluation.shows_lines()) {
        return;
    }
    const std::vector<LiveEvaluation::ShownLine> lines = evaluation.lines();
    std::optional<std::pair<std::size_t, std::size_t>> pressed;
    ui.spaced(0, [&] {
        for (std::size_t index = 0; index < LiveEvaluation::line_count; ++index) {
            if (index >= lines.size()) {
                ui.space(ui.width(),
                         best_line_height(ui));  // so that the move list below stays still
            } else if (const auto plies =
                           draw_best_line(ui, lines[index], index + 1, evaluation.shows_in_full,
                                          evaluation.is_analysing())) {
                pressed = {index, *plies};
            }
        }
        draw_depth(ui, evaluation);
    });
    if (pressed) {
        evaluation.play(pressed->first, pressed->second);
    }
}

}  // namespace ferz
