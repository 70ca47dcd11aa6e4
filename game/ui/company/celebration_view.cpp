#include "ui/company/celebration_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ferz {
namespace {

void draw_confetti(Widgets& ui, Rect board, float progress, float opacity) {
    constexpr int scraps = 64;
    constexpr std::array colours{rgb(0xF2C14E), rgb(0xE2452B), rgb(0x3F8FD5),
                                 rgb(0x6AB04C), rgb(0xFFFFFF), rgb(0xE77AB0)};
    // The golden angle spreads them evenly, and with no pattern that the eye can find.
    constexpr float golden_angle = 2.39996F;
    const float flight = 1 - std::pow(1 - progress, 4.0F);
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const auto index = static_cast<float>(scrap);
        const float reach = (0.2F + 0.27F * index / scraps) * flight * board.width;
        const float fall = 0.16F * progress * progress * board.width;
        const Point at{board.centre().x + reach * std::cos(index * golden_angle),
                       board.centre().y + reach * std::sin(index * golden_angle) + fall};
        const float width = board.width / 44;
        const float height = width * (0.3F + std::abs(std::sin(index + 9 * progress)));
        if (board.shrunk(width).contains(at)) {
            ui.draw_box({at.x - width / 2, at.y - height / 2, width, height},
                        faded(colours.at(scrap % colours.size()), opacity), 2);
        }
    }
}

/// Each size is a sprite of its own, so the emblem springs up through only a few.
float emblem_scale(float progress) {
    constexpr std::array scales{0.25F, 0.5F, 0.75F, 1.0F, 1.15F, 1.15F, 1.07F, 1.0F};
    return scales.at(std::min(static_cast<std::size_t>(progress * 40), scales.size() - 1));
}

}  // namespace

std::string emblem_of(Feat feat) {
    constexpr std::array names{"win", "star", "lesson", "day"};
    return fmt::format("feats/{}.svg", names.at(static_cast<std::size_t>(feat)));
}

void draw_celebration(Widgets& ui, const Celebration& celebration, Rect board,
                      bool reduced_motion) {
    const std::optional<Celebration::Frame> frame = celebration.frame();
    if (!frame) {
        return;
    }
    const float opacity = reduced_motion ? 1 : std::min(1.0F, 4 * (1 - frame->progress));
    const float scale = reduced_motion ? 1 : emblem_scale(frame->progress);
    Widgets::on_top([&] {
        if (!reduced_motion) {
            draw_confetti(ui, board, frame->progress, opacity);
        }
        ui.draw_picture(square_around(board.centre(), std::round(0.36F * board.width * scale)),
                        emblem_of(frame->feat), opacity);
    });
}

}  // namespace ferz
