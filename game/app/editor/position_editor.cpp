#include "app/editor/position_editor.hpp"

#include "notation/code_points.hpp"
#include "notation/loose_fen.hpp"
#include "text/game_end_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {

void PositionEditor::open() {
    // A look at another page does not undo the player's work.
    if (const Position& shown = game_.live().shown_position(); shown != begun_from_) {
        begun_from_ = shown;
        draft_ = Draft(shown.setup());
        bottom_ = game_.live().record().bottom;
    }
    tool_.reset();
    typed_.reset();
    services_.navigator.show(*this);
}

void PositionEditor::drop(Piece piece, Square square) {
    if (square != NoSquare && draft_.setup().placement[square] != piece) {
        draft_.put(square, piece);
    }
}

void PositionEditor::shuffle() {
    draft_ = Draft(chess960_setup(static_cast<int>(services_.random() % chess960_start_count)));
}

std::string PositionEditor::fen() const {
    return is_fen_typed() ? typed_->text : to_fen(draft_.setup());
}

void PositionEditor::set_fen(std::string text) {
    const Variant variant = draft_.setup().variant;
    const auto lawful =
        parse_loose_fen(text, variant == Variant::Chess960 ? std::optional(variant) : std::nullopt);
    // A position that cannot be played is set up all the same, to be put right.
    const auto setup = lawful ? lawful->setup() : parse_fen_setup(text, variant);
    if (setup) {
        draft_ = Draft(*setup);
    }
    typed_ = {std::move(text), draft_.setup(), setup ? std::nullopt : std::optional(setup.error())};
}

void PositionEditor::paste(const std::string& text) {
    constexpr std::size_t longest_fen = 200;
    set_fen(single_spaced(cut_to(text, longest_fen)));
}

std::string PositionEditor::obstacle() const {
    const Language& language = services_.language();
    if (const std::optional<FenError> error = fen_error()) {
        return describe(*error, language);
    }
    const auto position = draft_.position();
    if (!position) {
        return describe(position.error(), language);
    }
    const std::optional<GameEnd> game_end = game_end_on_board(*position);
    return game_end ? game_end_text(language, *game_end, *position) : "";
}

void PositionEditor::analyse() {
    GameRecord record = fresh_game(*draft_.position(), {}, services_.random());
    record.bottom = bottom_;
    game_.start(std::move(record), GameMode::Analysis);
}

std::optional<BoardScene> PositionEditor::scene() const {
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

void PositionEditor::on_square(Square square) {
    if (tool_) {
        draft_.put(square, *tool_);
    }
}

bool PositionEditor::on_key(std::string_view key) {
    if (key == "Ctrl+F") {
        flip();
    } else if (key == "Ctrl+C") {
        services_.copy(fen(), services_.language().tr("The position is copied as FEN."));
    } else if (key == "Ctrl+V") {
        services_.devices.read_clipboard([this](const std::string& text) { paste(text); });
    }
    return key == "Ctrl+F" || key == "Ctrl+C" || key == "Ctrl+V";
}

}  // namespace ferz
