#include "cli/referee_command.hpp"

#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>
#include <ostream>

#include "cli/output.hpp"
#include "notation/attempt.hpp"
#include "notation/code_points.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

// By RefusalReason.
constexpr std::array refusal_names{"unreadable",
                                   "no-piece",
                                   "not-your-piece",
                                   "castling-right-lost",
                                   "castling-path-blocked",
                                   "castling-out-of-check",
                                   "castling-through-check",
                                   "castling-into-check",
                                   "own-piece-on-target",
                                   "pawn-double-step-spent",
                                   "wrong-shape",
                                   "pawn-blocked",
                                   "path-blocked",
                                   "en-passant-expired",
                                   "pawn-nothing-to-capture",
                                   "king-into-check",
                                   "pinned",
                                   "check-unanswered",
                                   "promotion-required",
                                   "promotion-invalid"};
static_assert(refusal_names.size() ==
              static_cast<std::size_t>(RefusalReason::PromotionInvalid) + 1);

// By Status.
constexpr std::array status_names{
    "checkmate",          "stalemate",           "insufficient-material",
    "seventy-five-moves", "fivefold-repetition", "ongoing"};
static_assert(status_names.size() == static_cast<std::size_t>(Status::Ongoing) + 1);

// Removes and returns the first word; empty if there is none.
std::string_view take_referee_word(std::string_view& text) {
    constexpr std::string_view blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

// Removes the words up to and including "moves", and returns the FEN that they stand for.
std::string take_referee_fen(std::string_view& line) {
    std::string fen;
    for (auto word = take_referee_word(line); !word.empty() && word != "moves";
         word = take_referee_word(line)) {
        fen.append(fen.empty() ? "" : " ").append(word);
    }
    return fen == "startpos" ? std::string(start_fen) : fen;
}

nlohmann::ordered_json position_report(const GameTree& game, NodeId node) {
    const Position& position = game.position(node);
    const std::vector<Key> earlier = game.keys_before(node);
    std::vector<std::string> legal;
    for (const Move move : legal_moves(position)) {
        legal.push_back(to_uci(move, position.variant()));
    }
    std::sort(legal.begin(), legal.end());
    const Claims claims = claims_in(position, earlier);
    std::vector<std::string> claim_names;
    if (claims.threefold_repetition) {
        claim_names.emplace_back("threefold-repetition");
    }
    if (claims.fifty_moves) {
        claim_names.emplace_back("fifty-moves");
    }
    return {{"fen", to_fen(position)},
            {"legal", legal},
            {"status", status_names.at(static_cast<std::size_t>(status_of(position, earlier)))},
            {"claims", claim_names}};
}

class Referee {
public:
    Referee(Variant variant, const Language& language) : variant_(variant), language_(language) {}

    nlohmann::ordered_json answer(std::string_view line) {
        std::string_view moves = line;
        if (continues_last_line(line)) {
            moves.remove_prefix(last_line_.size());
        } else if (const auto start = parse_fen(take_referee_fen(moves), variant_)) {
            game_ = GameTree(*start);
            node_ = GameTree::root;
        } else {
            return {{"error", describe(start.error(), language_)}};
        }
        last_line_.clear();
        for (auto word = take_referee_word(moves); !word.empty(); word = take_referee_word(moves)) {
            const auto ruling = try_move(game_, node_, parse_attempt(word), CastlingInput::UciForm);
            if (!ruling) {
                return refusal_report(word, ruling.error().reason);
            }
            node_ = game_.add(node_, *ruling);
        }
        if (node_ != GameTree::root) {
            last_line_ = line;
        }
        return position_report(game_, node_);
    }

private:
    // A client that follows a game sends it whole after each move; only the new moves are played.
    bool continues_last_line(std::string_view line) const {
        return !last_line_.empty() && line.starts_with(last_line_) &&
               line.substr(last_line_.size()).starts_with(' ');
    }

    nlohmann::ordered_json refusal_report(std::string_view move, RefusalReason reason) const {
        nlohmann::ordered_json report = position_report(game_, node_);
        report["refused"] = {{"move", move},
                             {"reason", refusal_names.at(static_cast<std::size_t>(reason))}};
        return report;
    }

    Variant variant_;
    Language language_;
    GameTree game_;
    NodeId node_ = GameTree::root;
    std::string last_line_;
};

}  // namespace

int run_referee(std::istream& input, std::ostream& output, Variant variant,
                const Language& language) {
    Referee referee(variant, language);
    for (std::string line; output && std::getline(input, line);) {
        line = std::string(without_byte_order_mark(line));
        output << json_line(referee.answer(line)) << std::flush;
    }
    return has_written(output, language) ? 0 : 1;
}

}  // namespace ferz
