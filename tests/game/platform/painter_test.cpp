#include "platform/painter.hpp"

#include <span>

#include "platform/imgui_adapter.hpp"
#include "support/catch.hpp"

using namespace ferz;

namespace {

std::vector<Uint32> pixels_of(const SDL_Surface& canvas) {
    const auto* first = static_cast<const Uint32*>(canvas.pixels);
    return {first, first + std::ptrdiff_t{canvas.h} * canvas.pitch / 4};
}

const ImDrawData& frame_with_disc_at(float x) {
    ImGuiAdapter::begin_frame({320, 200}, 0.01F);
    ImDrawList* list = ImGui::GetBackgroundDrawList();
    list->AddRectFilled({0, 0}, {320, 200}, IM_COL32(0, 0, 0, 255));
    list->AddText({10, 10}, IM_COL32_WHITE, "Ферзь");
    list->AddCircleFilled({x, 100}, 30, IM_COL32(255, 255, 255, 128));
    return ImGuiAdapter::end_frame();
}

}  // namespace

TEST_CASE("The painter draws only what changed, and the picture is as if it had drawn all") {
    ImGuiAdapter imgui(find_font_files());
    imgui.load_fonts(1);
    Painter thrifty;
    thrifty.paint(frame_with_disc_at(60));
    CHECK_FALSE(thrifty.paint(frame_with_disc_at(60)));
    CHECK(thrifty.paint(frame_with_disc_at(75.5F)).value().w <= 128);

    Painter fresh;
    fresh.paint(frame_with_disc_at(75.5F));
    const std::vector<Uint32> pixels = pixels_of(*fresh.canvas());
    CHECK((pixels == pixels_of(*thrifty.canvas())));

    // A translucent disc is a fan of triangles, and no seam may show between them.
    const std::span<const Uint32> across(&pixels[105 * 320 + 50], 50);
    CHECK(std::ranges::count(across, 0x808080U) == 50);
}

TEST_CASE("The painter paints straight on a screen of its own format, and on no other") {
    ImGuiAdapter imgui(find_font_files());
    imgui.load_fonts(1);
    const auto screen_in = [](Uint32 format) {
        return Surface(SDL_CreateRGBSurfaceWithFormat(0, 320, 200, 32, format));
    };
    const Surface other = screen_in(SDL_PIXELFORMAT_BGR888);
    const Surface same = screen_in(SDL_PIXELFORMAT_RGB888);
    Painter painter;
    painter.paint(frame_with_disc_at(60), other.get());
    REQUIRE(painter.canvas() != other.get());
    const std::vector<Uint32> pixels = pixels_of(*painter.canvas());
    painter.paint(frame_with_disc_at(60), same.get());
    CHECK((pixels == pixels_of(*same)));
}

TEST_CASE("An image is blended by its own opacity and by its tint, and only where it is in sight") {
    const Surface canvas(SDL_CreateRGBSurfaceWithFormat(0, 4, 1, 32, SDL_PIXELFORMAT_RGB888));
    std::array<Uint32, 5> row{0xFFFFFFFF, 0xFF804020, 0x00FFFFFF, 0x80FF0000, 0xFFFFFFFF};
    const Surface image(
        SDL_CreateRGBSurfaceWithFormatFrom(row.data(), 5, 1, 32, 20, SDL_PIXELFORMAT_ARGB8888));
    const auto over_blue = [&](std::uint32_t tint) {
        fill_rectangle(*canvas, {0, 0, 4, 1}, IM_COL32(0, 0, 255, 255));
        copy_image(*canvas, {-1, 0}, {image.get(), {0, 0, 4, 1}}, tint);
        return pixels_of(*canvas);
    };
    CHECK(over_blue(IM_COL32_WHITE) == std::vector<Uint32>{0x804020, 0xFF, 0x80007E, 0xFF});
    CHECK(over_blue(IM_COL32(255, 0, 255, 255)).front() == 0x800020);
    CHECK(over_blue(IM_COL32(255, 255, 255, 128)).front() == 0x40208E);
}

TEST_CASE("Letters that are turned for the player across the screen are painted upside down") {
    ImGuiAdapter imgui(find_font_files());
    imgui.load_fonts(1);
    const auto picture = [](bool is_turned) {
        ImGuiAdapter::begin_frame({320, 200}, 0.01F);
        ImDrawList* list = ImGui::GetBackgroundDrawList();
        list->AddRectFilled({0, 0}, {320, 200}, IM_COL32(0, 0, 0, 255));
        list->AddText({10, 10}, IM_COL32_WHITE, "Ферзь");
        for (ImDrawVert& vertex : list->VtxBuffer) {
            vertex.pos = is_turned ? ImVec2(320 - vertex.pos.x, 200 - vertex.pos.y) : vertex.pos;
        }
        Painter painter;
        painter.paint(ImGuiAdapter::end_frame());
        return pixels_of(*painter.canvas());
    };
    std::vector<Uint32> turned = picture(true);
    REQUIRE((turned != picture(false)));
    std::ranges::reverse(turned);
    CHECK((turned == picture(false)));
}
