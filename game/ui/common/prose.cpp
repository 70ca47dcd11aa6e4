#include "ui/common/prose.hpp"

#include <algorithm>
#include <vector>

namespace ferz {
namespace {

// In bytes.
struct ProseLine {
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<ProseLine> prose_lines(Widgets& ui, std::string_view text, Font font) {
    constexpr std::string_view spaced_dash = " — ";
    std::vector<ProseLine> lines;
    bool starts_line = true;
    for (std::size_t word = 0; word < text.size();) {
        std::size_t end = std::min(text.find_first_of(" \n", word), text.size());
        // A dash stays with the word before it.
        end += text.substr(end).starts_with(spaced_dash) ? spaced_dash.size() - 1 : 0;
        if (starts_line ||
            ui.measure(text.substr(lines.back().begin, end - lines.back().begin), font).x >
                ui.width()) {
            lines.push_back({word, end});
        }
        lines.back().end = end;
        starts_line = end < text.size() && text[end] == '\n';
        word = end + 1;
    }
    return lines;
}

// True when it is pressed.
bool underline_term(Widgets& ui, const GlossaryTerm& term, Rect box) {
    const Language& language = ui.language();
    const Widgets::Hit area =
        ui.hit_word({Role::Link, language.format("Meaning: {}", term.name.in(language))}, box);
    const Rgba ink = area.hovered ? ui.palette().accent : ui.palette().muted;
    const float dash = ui.px(2);
    const int dashes = static_cast<int>((box.width + dash) / (2 * dash));
    for (int index = 0; index < dashes; ++index) {
        const float x = box.x + 2 * dash * static_cast<float>(index);
        ui.draw_box({x, box.bottom() - ui.px(1), area.hovered ? 2 * dash : dash, ui.px(1)}, ink, 0);
    }
    return area.pressed;
}

// True when it is pressed.
bool draw_move_in_prose(Widgets& ui, std::string_view move, Rect box, Font font) {
    const Widgets::Hit area = ui.hit_word({Role::Move, std::string(move)}, box);
    const Rgba ink = area.hovered ? ui.palette().text : ui.palette().accent;
    ui.draw_text({box.x, box.y}, move, font, ink);
    ui.draw_box({box.x, box.bottom() - ui.px(1), box.width, ui.px(1)}, ink, 0);
    return area.pressed;
}

}  // namespace

void draw_prose(Widgets& ui, GlossaryLookup& glossary, std::string_view text, Tone tone) {
    draw_prose(ui, glossary, text, {}, Font::Body, tone);
}

const MoveMention* draw_prose(Widgets& ui, GlossaryLookup& glossary, std::string_view text,
                              std::span<const MoveMention> moves, Font font, Tone tone) {
    const std::vector<TermMention> mentions = glossary.mentions_in(text);
    if (mentions.empty() && moves.empty()) {
        ui.text(text, tone, font);
        return nullptr;
    }
    const std::vector<ProseLine> lines = prose_lines(ui, text, font);
    const float pitch = ui.measure("", font).y;
    const Point top = Widgets::next_place();
    const Rect box{top.x, top.y, ui.width(), pitch * static_cast<float>(lines.size())};
    ui.record_text(text, box);
    const GlossaryTerm* pressed_term = nullptr;
    const MoveMention* pressed_move = nullptr;
    float y = top.y;
    for (const ProseLine& line : lines) {
        const auto box_of = [&](std::size_t begin, std::size_t end) {
            const auto x_at = [&](std::size_t at) {
                const std::size_t length = std::clamp(at, line.begin, line.end) - line.begin;
                return ui.measure(text.substr(line.begin, length), font).x;
            };
            return Rect{top.x + x_at(begin), y, x_at(end) - x_at(begin), pitch};
        };
        std::size_t written = line.begin;
        const auto write_up_to = [&](std::size_t end) {
            ui.draw_text({box_of(written, end).x, y}, text.substr(written, end - written), font,
                         ui.color(tone));
        };
        for (const MoveMention& move : moves) {
            if (move.begin >= line.begin && move.begin < line.end) {
                write_up_to(move.begin);
                written = move.end;
                const std::string_view word = text.substr(move.begin, move.end - move.begin);
                pressed_move = draw_move_in_prose(ui, word, box_of(move.begin, move.end), font)
                                   ? &move
                                   : pressed_move;
            }
        }
        write_up_to(line.end);
        for (const TermMention& mention : mentions) {
            if (mention.begin < line.end && mention.end > line.begin &&
                underline_term(ui, *mention.term, box_of(mention.begin, mention.end))) {
                pressed_term = mention.term;
            }
        }
        y += pitch;
    }
    Widgets::place_next_at(top);
    ui.space(box.width, box.height);
    if (pressed_term != nullptr) {
        glossary.explain(*pressed_term);
    }
    return pressed_move;
}

}  // namespace ferz
