#include "ui/play/editor_page.hpp"

#include <cmath>

#include "notation/letters.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

std::string tool_label(const Language& language, PositionEditor::Tool tool) {
    if (!tool || *tool == NoPiece) {
        return tool ? language.tr("Eraser") : language.tr("Move the pieces");
    }
    return fmt::format("{}: {}", side_name(language, color_of(*tool)),
                       piece_name(language, type_of(*tool)).text());
}

void draw_tool(Widgets& ui, PositionEditor& editor, PositionEditor::Tool tool, float side) {
    const Palette& palette = ui.palette();
    const bool is_picked = editor.tool() == tool;
    const bool is_piece = tool && *tool != NoPiece;
    const Widgets::Hit hit =
        ui.hit({Role::Option, tool_label(ui.language(), tool), is_picked}, side, side);
    if (is_piece) {
        ui.let_drag();
    }
    // A middle tone, on which both armies show in either appearance.
    const Rgba ground = is_piece ? mixed(palette.control, palette.muted, 0.7F) : palette.control;
    ui.draw_box(hit.rect,
                mixed(ground, palette.accent, is_picked ? 0.5F : (hit.hovered ? 0.2F : 0)));
    if (is_picked) {
        ui.draw_frame(hit.rect, palette.text);
    }
    if (is_piece) {
        ui.draw_piece(hit.rect, *tool);
    } else {
        ui.draw_icon(hit.rect.centre(), tool ? "close" : "pointer", palette.text);
    }
    if (hit.pressed) {
        editor.pick(tool);
    } else if (is_piece && hit.released) {
        editor.drop(*tool, ui.square_under_pointer());
    } else if (is_piece && hit.held && !hit.rect.contains(Widgets::pointer())) {
        Widgets::on_top([&] { ui.draw_piece(square_around(Widgets::pointer(), side), *tool); });
    }
}

void draw_palette(Widgets& ui, PositionEditor& editor) {
    constexpr float columns = 7;
    constexpr float spacing = 3;
    const float side = std::floor((ui.width() - ui.px(spacing) * (columns - 1)) / columns);
    ui.spaced(spacing, [&] {
        for (const Color color : colors) {
            for (const PieceType type : {King, Queen, Rook, Bishop, Knight, Pawn}) {
                draw_tool(ui, editor, make_piece(color, type), side);
                Widgets::same_line();
            }
            draw_tool(ui, editor, color == White ? std::nullopt : std::optional(NoPiece), side);
        }
    });
    const Language& language = ui.language();
    if (!editor.tool()) {
        ui.caption(language.tr("Drag the pieces, or pick one to add."));
    } else {
        ui.caption(*editor.tool() == NoPiece ? language.tr("Press a piece to remove it.")
                                             : language.tr("Press a square to put it there."));
    }
}

void draw_starts(Widgets& ui, PositionEditor& editor) {
    const Language& language = ui.language();
    const auto pressed =
        ui.buttons({{language.tr("Clear")},
                    {language.tr("Usual start")},
                    {.label = "960", .tooltip = language.tr("A random Chess960 start")},
                    icon_button("flip", language.tr("Flip the board"))});
    if (pressed == 0) {
        editor.draft().clear();
    } else if (pressed == 1) {
        editor.draft() = Draft();
    } else if (pressed == 2) {
        editor.shuffle();
    } else if (pressed == 3) {
        editor.flip();
    }
}

void draw_castling(Widgets& ui, Draft& draft) {
    const Language& language = ui.language();
    const Setup setup = draft.setup();
    ui.section(language.tr("May still castle"));
    bool any = false;
    for (const Color side : colors) {
        for (const bool king_side : {true, false}) {
            const Square rook = draft.castling_rook(side, king_side);
            if (rook == NoSquare) {
                continue;
            }
            any = true;
            bool allowed = contains(setup.castling_rooks, rook);
            const char* name = side_name(language, side);
            if (ui.toggle(king_side ? language.format("{}, kingside", name)
                                    : language.format("{}, queenside", name),
                          allowed)) {
                draft.allow_castling(rook, allowed);
            }
        }
    }
    if (!any) {
        ui.caption(language.tr("Nobody: a king and a rook must stand on their first squares."));
    }
    if (bool chess960 = setup.variant == Variant::Chess960;
        ui.toggle(language.tr("Castling as in Chess960"), chess960)) {
        draft.set_variant(chess960 ? Variant::Chess960 : Variant::Standard);
    }
}

void draw_en_passant(Widgets& ui, Draft& draft) {
    std::vector<Square> squares = draft.en_passant_choices();
    if (squares.empty()) {
        return;
    }
    squares.insert(squares.begin(), NoSquare);
    std::vector<std::string> names;
    int chosen = 0;
    for (const Square square : squares) {
        chosen = square == draft.setup().passed_square ? static_cast<int>(names.size()) : chosen;
        names.push_back(square == NoSquare ? ui.language().tr_in("en passant", "None")
                                           : square_name(square));
    }
    ui.section(ui.language().tr("Capture en passant"));
    if (ui.choice({names.begin(), names.end()}, chosen)) {
        draft.set_passed_square(squares[static_cast<std::size_t>(chosen)]);
    }
}

void draw_editor_footer(Widgets& ui, PositionEditor& editor) {
    const Language& language = ui.language();
    const std::string obstacle = editor.obstacle();
    if (!obstacle.empty()) {
        ui.card(Tone::Warning, [&] { ui.text(obstacle, Tone::Normal, Font::Small); });
    }
    if (const auto pressed =
            ui.buttons({{language.tr_in("from a position", "Play from here"), ButtonKind::Primary,
                         obstacle.empty()},
                        {language.tr("Analyse"), ButtonKind::Normal, editor.can_analyse()}})) {
        *pressed == 0 ? editor.play() : editor.analyse();
    }
}

}  // namespace

void draw_editor_page(Widgets& ui, PositionEditor& editor) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Set up a position"));
    const auto body = [&] {
        draw_palette(ui, editor);
        if (Color side = editor.draft().setup().side_to_move;
            ui.choice_of({language.tr("White moves"), language.tr("Black moves")}, side)) {
            editor.draft().set_side_to_move(side);
        }
        draw_starts(ui, editor);
        draw_en_passant(ui, editor.draft());
        draw_castling(ui, editor.draft());
        ui.section("FEN");
        if (std::string fen = editor.fen(); ui.text_field("FEN", fen).changed) {
            editor.set_fen(std::move(fen));
        }
    };
    ui.scroll_with_footer("editor", body, [&] { draw_editor_footer(ui, editor); });
}

}  // namespace ferz
