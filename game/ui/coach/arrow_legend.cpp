#include "ui/coach/arrow_legend.hpp"

#include <algorithm>

#include "text/coach_steps.hpp"

namespace ferz {

void draw_arrow_legend(Widgets& ui, const std::vector<CommentMark>& marks, BoardTheme theme) {
    using Colour = CommentMark::Colour;
    const BoardPalette board = board_palette_for(theme);
    for (const auto& [colour, hue] : {std::pair{Colour::Red, board.red},
                                      {Colour::Yellow, board.yellow},
                                      {Colour::Green, board.green}}) {
        if (std::ranges::count(marks, colour, &CommentMark::colour) > 0) {
            draw_legend_line(ui, hue, mark_meaning(ui.language(), colour));
        }
    }
}

void draw_legend_line(Widgets& ui, Rgba hue, std::string_view meaning) {
    const Rect line = ui.space(ui.width(), ui.measure(meaning, Font::Small).y, meaning);
    ui.draw_box({line.x, line.centre().y - ui.px(3), ui.px(20), ui.px(6)}, hue, 3);
    ui.draw_text({line.x + ui.px(28), line.y}, meaning, Font::Small, ui.palette().muted);
}

}  // namespace ferz
