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

std::vector<ProseLine> prose_lines(Widgets& ui, std::string_view text) {
    constexpr std::string_view spaced_dash = " — ";
    std::vector<ProseLine> lines;
    bool starts_line = true;
    for (std::size_t word = 0; word < text.size();) {
        std::size_t end = std::min(text.find_first_of(" \n", word), text.size());
        // A dash stays with the word before it.
        end += text.substr(end).starts_with(spaced_dash) ? spaced_dash.size() - 1 : 0;
        if (starts_line ||
            ui.measure(text.substr(lines.back().begin, end - lines.back().begin), Font::Body).x >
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

}  // namespace

void draw_prose(Widgets& ui, GlossaryLookup& glossary, std::string_view text, Tone tone) {
    const std::vector<TermMention> mentions = glossary.mentions_in(text);
    if (mentions.empty()) {
        ui.text(text, tone);
        return;
    }
    const std::vector<ProseLine> lines = prose_lines(ui, text);
    const float pitch = ui.measure("", Font::Body).y;
    const Point top = Widgets::next_place();
    const Rect box{top.x, top.y, ui.width(), pitch * static_cast<float>(lines.size())};
    ui.record_text(text, box);
    const GlossaryTerm* pressed = nullptr;
    float y = top.y;
    for (const ProseLine& line : lines) {
        const auto up_to = [&](std::size_t end) {
            return text.substr(line.begin, end - line.begin);
        };
        ui.draw_text({top.x, y}, up_to(line.end), Font::Body, ui.color(tone));
        for (const TermMention& mention : mentions) {
            if (mention.begin >= line.end || mention.end <= line.begin) {
                continue;
            }
            const float left = ui.measure(up_to(std::max(mention.begin, line.begin)), Font::Body).x;
            const float right = ui.measure(up_to(std::min(mention.end, line.end)), Font::Body).x;
            if (underline_term(ui, *mention.term, {top.x + left, y, right - left, pitch})) {
                pressed = mention.term;
            }
        }
        y += pitch;
    }
    Widgets::place_next_at(top);
    ui.space(box.width, box.height);
    if (pressed != nullptr) {
        glossary.explain(*pressed);
    }
}

}  // namespace ferz
