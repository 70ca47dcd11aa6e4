#include "assets/assets.hpp"
#include "notation/code_points.hpp"
#include "notation/pgn_spelling.hpp"
#include "notation/san.hpp"
#include "platform/imgui_adapter.hpp"
#include "support/catch.hpp"
#include "widgets/widgets.hpp"

using namespace ferz;

TEST_CASE("The fonts have a glyph for every letter that the game can show") {
    std::string text = "…·←↑↓→−";
    for (const LanguageId id : all_languages) {
        text += native_name(id);
    }
    for (const std::string_view folder : {"languages", "lessons", "openings"}) {
        REQUIRE_FALSE(assets_in(folder).empty());
        for (const std::string_view file : assets_in(folder)) {
            text += asset(file);
        }
    }
    for (const PieceType type : piece_types) {
        text += san_letter(type, PieceLetters::Figurines);
    }
    for (int nag = 0; nag < 256; ++nag) {
        text += glyph_of(nag);
    }
    ImGuiAdapter imgui(find_font_files());
    imgui.load_fonts(1);
    REQUIRE_FALSE(imgui.has_glyph(Font::Body, U'棋'));

    std::string missing;
    for (std::string_view rest = text; !rest.empty();
         rest.remove_prefix(first_code_point(rest).size)) {
        const char32_t letter = first_code_point(rest).code;
        for (const Font font : {Font::Body, Font::Bold, Font::Small, Font::Heading}) {
            if (letter >= ' ' && !imgui.has_glyph(font, letter)) {
                append_code_point(missing, letter);
            }
        }
    }
    INFO(cut_to(missing, 90));
    CHECK(missing.empty());
}

TEST_CASE("Text and coordinates have a contrast of 4.5 or more in every theme") {
    for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
        const Palette p = palette_for(appearance);
        for (const Rgba ink : {p.text, p.muted, p.accent, p.good, p.warning, p.danger}) {
            for (const Rgba paper : {p.background, p.panel, p.control}) {
                CHECK(contrast(ink, paper) >= 4.5);
            }
        }
        CHECK(contrast(p.on_accent, p.accent) >= 4.5);
        CHECK(contrast(p.on_accent, p.danger) >= 4.5);
    }
    for (const BoardTheme theme : {BoardTheme::Walnut, BoardTheme::Meadow, BoardTheme::Slate,
                                   BoardTheme::ColorBlind, BoardTheme::HighContrast}) {
        const BoardPalette board = board_palette_for(theme);
        CHECK(contrast(board.ink_on_light, board.light) >= 4.5);
        CHECK(contrast(board.ink_on_dark, board.dark) >= 4.5);
    }
}
