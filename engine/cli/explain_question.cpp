#include "cli/explain_question.hpp"

#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "notation/uci_move.hpp"
#include "text/pgn_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

tl::expected<Position, FenError> read_position(std::string_view text) {
    return parse_fen(text == "startpos" ? start_fen : text);
}

}  // namespace

tl::expected<ExplainQuestion, std::string> read_question(std::string_view text,
                                                         const Language& language) {
    constexpr std::string_view blanks = " \t\r";
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    const auto whole = read_position(text);
    if (whole) {
        return ExplainQuestion{*whole};
    }
    const std::size_t gap = text.find_last_of(blanks);
    const std::string_view word = text.substr(gap + 1);
    const auto position = read_position(text.substr(0, gap));
    if (!position) {
        return tl::unexpected(describe(position.error(), language));
    }
    const std::optional<Move> in_uci = parse_uci_move(*position, word);
    const auto move = in_uci ? *in_uci : read_san(*position, word);
    if (!move) {
        return tl::unexpected(describe(move.error(), *position, language));
    }
    return ExplainQuestion{*position, *move};
}

}  // namespace ferz
