#include "ui/editor/editor_page.hpp"

#include <cmath>

#include "notation/characters.hpp"
#include "notation/letters.hpp"
#include "text/ending_text.hpp"
#include "text/piece_names.hpp"
#include "text/setup_text.hpp"
#include "ui/clipboard.hpp"

namespace ferz {

void EditorPage::draw() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    if (ui.back_heading(language.tr("Set up a position"))) {
        app_.show(Tab::Play);
    }
    const auto body = [&] {
        draw_palette();
        Color side = draft_.setup().side_to_move;
        if (ui.choice_of("side", {language.tr("White moves"), language.tr("Black moves")}, side)) {
            draft_.set_side_to_move(side);
        }
        draw_starts();
        draw_en_passant();
        draw_castling();
        draw_fen();
    };
    ui.scroll_with_footer("editor", body, [this] { draw_verdict(); });
}

void EditorPage::on_shown() {
    // A look at another page does not undo the player's work.
    if (const Position& shown = app_.game().shown_position(); shown != begun_from_) {
        begun_from_ = shown;
        draft_ = Draft(shown.setup());
        bottom_ = app_.game().record().bottom;
    }
    tool_.reset();
    fen_setup_.reset();
}

std::optional<BoardScene> EditorPage::scene() {
    BoardScene scene{.pieces = draft_.setup().placement,
                     .handling = tool_ ? Handling::Locked : Handling::Free,
                     .bottom = bottom_};
    if (const auto position = draft_.position(); !position) {
        for (const Square square : Squares(position.error().squares)) {
            scene.marks.push_back(square_mark(Mark::Shape::Circle, square, MarkColor::Red));
        }
    }
    return scene;
}

void EditorPage::on_square(Square square) {
    if (tool_) {
        draft_.put(square, *tool_);
    }
}

void EditorPage::on_drag(Square from, Square to) {
    draft_.move(from, to);
}

bool EditorPage::on_shortcut(Shortcut shortcut) {
    if (!app_.is_shown(*this) || !shortcut.control) {
        return false;
    }
    switch (shortcut.key) {
        case SDLK_f:
            bottom_ = ~bottom_;
            return true;
        case SDLK_c:
            copy_as_fen(app_, to_fen(draft_.setup()));
            return true;
        case SDLK_v:
            fen_ = single_spaced(cut_to(clipboard_text(), 200));
            read_fen();
            return true;
        default:
            return false;
    }
}

void EditorPage::draw_slot(Slot slot) {
    if (slot == Slot::NewGame && app_.ui().link(app_.language().tr("Set up a position"))) {
        app_.show(Tab::Play, *this);
    }
}

void EditorPage::draw_palette() {
    Widgets& ui = app_.ui();
    constexpr float columns = 7;
    const float spacing = ui.px(4);
    const float side = std::floor((ui.width() - spacing * (columns - 1)) / columns);
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing, spacing});
    for (const Color color : colors) {
        for (const PieceType type : {King, Queen, Rook, Bishop, Knight, Pawn}) {
            draw_tool(make_piece(color, type), side);
            ImGui::SameLine();
        }
        draw_tool(color == White ? std::nullopt : std::optional(NoPiece), side);
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    const Language& language = app_.language();
    if (!tool_) {
        ui.caption(language.tr("Drag the pieces, or pick one to add."));
    } else {
        ui.caption(*tool_ == NoPiece ? language.tr("Press a piece to remove it.")
                                     : language.tr("Press a square to put it there."));
    }
}

void EditorPage::draw_tool(std::optional<Piece> tool, float side) {
    Widgets& ui = app_.ui();
    const Palette& palette = ui.palette();
    const Widgets::Hit hit = ui.hit(tool ? std::to_string(*tool) : "drag", side, side);
    if (hit.pressed) {
        tool_ = tool_ == tool ? std::nullopt : tool;
    }
    const bool is_piece = tool && *tool != NoPiece;
    // A middle tone, on which both armies show in either appearance.
    const Rgba ground = is_piece ? mixed(palette.control, palette.muted, 0.7F) : palette.control;
    const float glow = tool_ == tool ? 0.5F : (hit.hovered ? 0.2F : 0);
    ui.draw_box(hit.rect, mixed(ground, palette.accent, glow));
    if (tool_ == tool) {
        ui.draw_frame(hit.rect, palette.text);
    }
    if (is_piece) {
        ui.draw_piece(hit.rect, *tool);
    } else {
        ui.draw_icon(hit.rect.centre(), tool ? "close" : "pointer", palette.text);
    }
}

void EditorPage::draw_starts() {
    const Language& language = app_.language();
    const auto pressed =
        app_.ui().buttons({{language.tr("Clear")},
                           {language.tr("Usual start")},
                           {.label = "960", .tooltip = language.tr("A random Chess960 start")},
                           {.icon = "flip", .tooltip = language.tr("Flip the board")}});
    if (pressed == 0) {
        draft_.clear();
    } else if (pressed == 1) {
        draft_ = Draft();
    } else if (pressed == 2) {
        draft_ = Draft(chess960_setup(static_cast<int>(app_.random() % chess960_start_count)));
    } else if (pressed == 3) {
        bottom_ = ~bottom_;
    }
}

void EditorPage::draw_castling() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    const Setup setup = draft_.setup();
    ui.section(language.tr("May still castle"));
    bool any = false;
    for (const Color side : colors) {
        for (const bool king_side : {true, false}) {
            const Square rook = draft_.castling_rook(side, king_side);
            if (rook == NoSquare) {
                continue;
            }
            any = true;
            bool allowed = contains(setup.castling_rooks, rook);
            const char* name = side_name(language, side);
            if (ui.toggle(king_side ? language.format("{}, kingside", name)
                                    : language.format("{}, queenside", name),
                          allowed)) {
                draft_.allow_castling(rook, allowed);
            }
        }
    }
    if (!any) {
        ui.caption(language.tr("Nobody: a king and a rook must stand on their first squares."));
    }
    bool chess960 = setup.variant == Variant::Chess960;
    if (ui.toggle(language.tr("Castling as in Chess960"), chess960)) {
        draft_.set_variant(chess960 ? Variant::Chess960 : Variant::Standard);
    }
}

void EditorPage::draw_en_passant() {
    const Language& language = app_.language();
    std::vector<Square> squares = draft_.en_passant_choices();
    if (squares.empty()) {
        return;
    }
    squares.insert(squares.begin(), NoSquare);
    std::vector<std::string> names;
    int chosen = 0;
    for (const Square square : squares) {
        chosen = square == draft_.setup().passed_square ? static_cast<int>(names.size()) : chosen;
        names.push_back(square == NoSquare ? language.tr_in("en passant", "None")
                                           : square_name(square));
    }
    app_.ui().section(language.tr("Capture en passant"));
    if (app_.ui().choice("en passant", {names.begin(), names.end()}, chosen)) {
        draft_.set_passed_square(squares[static_cast<std::size_t>(chosen)]);
    }
}

void EditorPage::draw_fen() {
    if (const Setup setup = draft_.setup(); setup != fen_setup_) {
        fen_ = to_fen(setup);
        fen_setup_ = setup;
        fen_error_.reset();
    }
    app_.ui().section("FEN");
    if (app_.ui().text_field("fen", {}, fen_)) {
        read_fen();
    }
}

void EditorPage::draw_verdict() {
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    const auto position = draft_.position();
    const std::optional<Ending> ending = position ? ending_on_board(*position) : std::nullopt;
    std::string obstacle;
    if (fen_error_) {
        obstacle = describe(*fen_error_, language);
    } else if (!position) {
        obstacle = describe(position.error(), language);
    } else if (ending) {
        obstacle = ending_text(language, *ending, *position);
    }
    if (!obstacle.empty()) {
        ui.card(Tone::Warning, [&] { ui.text(obstacle, Tone::Normal, Font::Small); });
    }
    const auto pressed = ui.buttons(
        {{language.tr_in("from a position", "Play"), ButtonKind::Primary, obstacle.empty()},
         {language.tr("Analyse"), ButtonKind::Normal, position && !fen_error_}});
    if (pressed == 0) {
        app_.offer_game_from(GameTree(*position));
    } else if (pressed == 1) {
        GameRecord record = fresh_game(*position, {}, app_.random());
        record.bottom = bottom_;
        app_.open_game(std::move(record), GameMode::Analysis);
    }
}

void EditorPage::read_fen() {
    const auto setup = parse_fen_setup(fen_, draft_.setup().variant);
    fen_error_ = setup ? std::nullopt : std::optional(setup.error());
    if (setup) {
        draft_ = Draft(*setup);
    }
    fen_setup_ = draft_.setup();
}

}  // namespace ferz
