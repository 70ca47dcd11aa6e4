#include "board/animation.hpp"
#include "board/layout.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

const BoardGeometry board{{0, 0, 800, 800}};

Animation animation_of(std::string_view fen, std::string_view move, Square dropped_on = NoSquare) {
    Animation animation;
    animation.show(test::position(fen).placement(), Instant{});
    animation.show(test::after(test::position(fen), move).placement(), Instant{}, dropped_on);
    return animation;
}

Point place_of(const Animation& animation, Square square, Millis time) {
    const std::vector<PlacedPiece> pieces = animation.pieces_at(Instant{} + time, board);
    return std::ranges::find(pieces, square, &PlacedPiece::square)->centre;
}

}  // namespace

TEST_CASE("A move glides for 200 ms, slowly at first") {
    const Animation animation = animation_of("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "a1a5");
    CHECK(place_of(animation, A5, 0ms) == board.centre_of(A1));
    CHECK(place_of(animation, A5, 50ms).y == Approx(725));
    CHECK(place_of(animation, A5, 100ms) == board.centre_of(A3));
    CHECK(place_of(animation, A5, 200ms) == board.centre_of(A5));
    CHECK_FALSE(animation.is_moving(Instant{} + 200ms));
}

TEST_CASE("A dropped king does not glide, but its rook does") {
    const Animation animation = animation_of("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", G1);
    CHECK(place_of(animation, G1, 0ms) == board.centre_of(G1));
    CHECK(place_of(animation, F1, 0ms) == board.centre_of(H1));
}

TEST_CASE("A new queen comes from its pawn's square") {
    const Animation animation = animation_of("1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a7b8q");
    CHECK(place_of(animation, B8, 0ms) == board.centre_of(A7));
}

TEST_CASE("Board and panel fit every window and text size, on whole pixels") {
    const auto [width, height] = GENERATE(
        table<float, float>({{720, 480}, {900, 600}, {1920, 1080}, {3840, 2160}, {2560, 500}}));
    const float scale =
        interface_scale(width, height, GENERATE(1.0F, 2.0F), GENERATE(90, 100, 160));
    const Layout layout = lay_out(width, height, scale);
    CHECK(std::fmod(layout.board.width, 8) == 0);
    CHECK(layout.board.width >= 280);
    CHECK(layout.evaluation_bar.x >= 0);
    CHECK(layout.top_strip.y >= 0);
    CHECK(layout.bottom_strip.bottom() <= height);
    CHECK(layout.board.right() < layout.panel.x);
    CHECK(layout.panel.right() <= width);
    CHECK(layout.panel.width >= std::round(336 * scale));
}

TEST_CASE("Sideways, a phone keeps the size of its controls, and the board takes the height") {
    const auto [width, height, density] = GENERATE(table<float, float, float>(
        {{844, 390, 1}, {2532, 1170, 3}, {2250, 900, 3}, {1480, 720, 2}}));
    const float scale = interface_scale(width, height, density, GENERATE(90, 100));
    const Layout layout = lay_out(width, height, scale);
    CHECK(layout.is_compact);
    CHECK(scale >= density);
    CHECK(layout.board.height > height - 8);
    CHECK(layout.board.right() == layout.panel.x);
    CHECK(layout.panel.right() == width);
    CHECK(lay_out(width, height, scale, {.board = false}).panel.width == width);
    CHECK(layout.panel.y == layout.bottom_strip.bottom());
    CHECK(layout.panel.width >= 344 * scale);
    CHECK(layout.panel.height >= 152 * scale);
}

TEST_CASE("Under a browser's bars, a small sideways phone shrinks its controls by a tenth") {
    const float scale = interface_scale(2340, 792, 3, 100);
    CHECK(scale == Approx(2.7));
    CHECK(lay_out(2340, 792, scale).is_compact);
}

TEST_CASE("Upright, the board takes the full width and leaves room for a sentence and a button") {
    const auto [width, height, density] = GENERATE(table<float, float, float>(
        {{360, 640, 1}, {390, 844, 1}, {1170, 2532, 3}, {800, 1400, 1}}));
    const float scale = interface_scale(width, height, density, GENERATE(90, 100));
    const Layout layout = lay_out(width, height, scale);
    CHECK(scale >= density);
    CHECK(layout.board.width > width - 8);
    CHECK(layout.top_strip.y == layout.bar.bottom());
    CHECK(layout.panel.y == layout.bottom_strip.bottom());
    CHECK(layout.panel.height >= 152 * scale);
    CHECK(lay_out(width, height, scale, {.board = false}).panel.y == layout.bar.bottom());
}
