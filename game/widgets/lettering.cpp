// Measuring, wrapping and drawing text.

#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "platform/imgui_adapter.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

std::string Widgets::laid_out(std::string_view text, Font font, float wrap_width) {
    std::string lines = imgui_.drawable(text);
    if (wrap_width <= 0) {
        return lines;
    }
    // ImGui would also break after a full stop, and so inside "3.e4".
    for (std::size_t start = 0; start < lines.size();) {
        const std::size_t line_end = std::min(lines.find('\n', start), lines.size());
        const char* stop = nullptr;
        imgui_.font(font)->CalcTextSizeA(imgui_.font_size(font), wrap_width + 1, 0, &lines[start],
                                         lines.data() + line_end, &stop);
        const auto fitting_end = static_cast<std::size_t>(stop - lines.data());
        const std::size_t space = lines.rfind(' ', fitting_end);
        if (fitting_end == line_end || fitting_end == start) {
            start = line_end + 1;
        } else if (space != std::string::npos && space > start) {
            lines[space] = '\n';
            start = space + 1;
        } else {
            lines.insert(fitting_end, 1, '\n');
            start = fitting_end + 1;
        }
    }
    return lines;
}

Point Widgets::measure(std::string_view text, Font font, float wrap_width) {
    if (text.empty()) {
        return {0, imgui_.font_size(font)};
    }
    const std::string lines = laid_out(text, font, wrap_width);
    const ImVec2 size = imgui_.font(font)->CalcTextSizeA(imgui_.font_size(font), FLT_MAX, 0,
                                                         lines.data(), lines.data() + lines.size());
    return {std::ceil(size.x), size.y};
}

std::string Widgets::shortened(std::string_view text, Font font, float width) {
    text = text.substr(0, text.find('\n'));
    if (text.empty() || measure(text, font).x <= width) {
        return std::string(text);
    }
    const std::string line = imgui_.drawable(text);
    const char* end = nullptr;
    imgui_.font(font)->CalcTextSizeA(imgui_.font_size(font), width - measure("…", font).x, 0,
                                     line.data(), line.data() + line.size(), &end);
    return imgui_.restored({line.data(), end}) + "…";
}

std::string Widgets::fitted(std::string_view text, Font font, float width) {
    std::string fitting = shortened(text, font, width);
    if (fitting != text) {
        note_flaw("clipped", text);
    }
    return fitting;
}

void Widgets::draw_text(Point at, std::string_view text, Font font, Rgba color, float wrap_width) {
    if (text.empty()) {
        return;
    }
    const std::string lines = laid_out(text, font, wrap_width);
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddText(imgui_.font(font), imgui_.font_size(font), {std::round(at.x), std::round(at.y)},
                  color, lines.data(), lines.data() + lines.size());
    if (is_recording_ && at.x + measure(text, font, wrap_width).x > list->GetClipRectMax().x + 1) {
        note_flaw("clipped", text);
    }
    if (is_recording_ && !imgui_.has_glyphs(font, lines)) {
        note_flaw("missing glyph", text);
    }
}

void Widgets::draw_centred(Rect box, std::string_view text, Font font, Rgba color) {
    const std::string fitting = fitted(text, font, box.width);
    const Point size = measure(fitting, font);
    draw_text({box.centre().x - size.x / 2, box.centre().y - size.y / 2 - 0.25F}, fitting, font,
              color);
}

}  // namespace ferz
