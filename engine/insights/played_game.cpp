#include "insights/played_game.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "analysis/openings.hpp"
#include "notation/annotations.hpp"
#include "notation/code_points.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

/// About four pawns up.
constexpr double won_chances = 80;
constexpr std::size_t fewest_moves_in_a_phase = 3;

/// What a review says of each move of the main line, whichever way it came.
struct MoveVerdict {
    double white_chances = 50;
    std::optional<PlayerFault> fault = {};
};

std::optional<double> leading_number(std::string_view text) {
    double number = 0;
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc{} && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> white_chances_at(const GameTree& tree, NodeId node) {
    const Position& position = tree.position(node);
    if (is_checkmate(position)) {
        return winning_chances(position.side_to_move() == White ? mated_in(0) : mate_in(0));
    }
    const std::string_view text = comment_evaluation(tree.annotation(node).comment);
    if (text.starts_with('#')) {
        return winning_chances(text.starts_with("#-") ? mated_in(0) : mate_in(0));
    }
    const std::optional<double> pawns = leading_number(text);
    return pawns ? std::optional(winning_chances(
                       static_cast<Score>(std::lround(std::clamp(*pawns, -99.0, 99.0) * 100))))
                 : std::nullopt;
}

/// From "[%fault 23.4 hangs-piece hanging-piece]".
std::optional<PlayerFault> fault_in(const std::string& comment, int ply) {
    constexpr std::string_view command = "[%fault ";
    const std::size_t start = comment.find(command);
    if (start == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t first = start + command.size();
    std::istringstream words(comment.substr(first, comment.find(']', first) - first));
    std::string loss;
    std::string motif;
    std::string theme;
    words >> loss >> motif >> theme;
    return PlayerFault{ply, std::clamp(leading_number(loss).value_or(0), 0.0, 100.0), motif,
                       theme_from_name(theme)};
}

/// From the tag, as the library does, or else from the moves.
std::string opening_family_of(const PgnGame& game) {
    std::string_view name = game.tags.known("Opening");
    if (name.empty()) {
        name = opening_at(game.tree, game.tree.line_end()).value_or(Opening{}).name;
    }
    return std::string(opening_family(name));
}

std::string time_of_play(const Tags& tags) {
    const bool has_utc = !tags.known("UTCDate").empty();
    std::string date(tags.known(has_utc ? "UTCDate" : "Date"));
    std::ranges::replace(date, '.', '-');
    return date.empty() ? date : date.append(" ").append(tags.known(has_utc ? "UTCTime" : "Time"));
}

/// A tenth of the time that the player started with; nothing where there are no clocks.
std::optional<std::chrono::milliseconds> time_trouble_in(const GameTree& tree,
                                                         const std::vector<NodeId>& nodes,
                                                         std::size_t first_move) {
    const auto clock = tree.annotation(nodes[first_move]).clock;
    return clock ? std::optional(*clock / 10) : std::nullopt;
}

std::optional<ReviewedPlay> summed_up(const GameTree& tree, Color side,
                                      const std::vector<MoveVerdict>& verdicts,
                                      double white_chances_at_start) {
    const std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    const bool moves_first = tree.position(GameTree::root).side_to_move() == side;
    const std::size_t first_move = moves_first ? 0 : 1;
    if (first_move >= nodes.size()) {
        return std::nullopt;
    }
    const auto own = [side](double chances) { return side == White ? chances : 100 - chances; };
    std::vector<double> chances{own(white_chances_at_start)};
    for (const MoveVerdict& verdict : verdicts) {
        chances.push_back(own(verdict.white_chances));
    }
    ReviewedPlay play{.accuracy = game_accuracy(chances, moves_first)};
    const auto time_trouble = time_trouble_in(tree, nodes, first_move);
    std::array<std::vector<double>, game_phases.size()> losses;
    double worst_loss_when_winning = 0;
    for (std::size_t index = first_move; index < nodes.size(); index += 2) {
        const int ply = static_cast<int>(index) + 1;
        const double loss = std::max(chances[index] - chances[index + 1], 0.0);
        const PlayPhase phase = game_phase_of(tree.position(tree.parent(nodes[index])));
        losses[static_cast<std::size_t>(phase)].push_back(loss);
        if (const std::optional<PlayerFault>& fault = verdicts[index].fault) {
            play.faults.emplace_back(*fault).phase = phase;
        }
        if (play.worst_ply_when_winning && loss > worst_loss_when_winning) {
            play.worst_ply_when_winning = ply;
            worst_loss_when_winning = loss;
        } else if (!play.worst_ply_when_winning && chances[index + 1] >= won_chances) {
            play.worst_ply_when_winning = ply;
        }
        const auto clock = tree.annotation(nodes[index]).clock;
        if (time_trouble && clock && phase != PlayPhase::Opening) {
            const bool is_hurried = *clock < *time_trouble;
            const bool is_error = loss >= mistake_loss;
            (is_hurried ? play.short_of_time : play.with_time).add({1, is_error ? 1 : 0});
            play.hurried_ply =
                play.hurried_ply == 0 && is_hurried && is_error ? ply : play.hurried_ply;
        }
    }
    for (std::size_t phase = 0; phase < losses.size(); ++phase) {
        if (losses[phase].size() >= fewest_moves_in_a_phase) {
            play.accuracy_by_phase[phase] = accuracy_of(losses[phase]);
        }
    }
    return play;
}

}  // namespace

PlayPhase game_phase_of(const Position& position) {
    const int pieces = count(position.occupied() & ~position.pieces(Pawn)) - 2;
    if (pieces <= 6) {
        return PlayPhase::Ending;
    }
    return pieces > 10 && position.fullmove_number() <= 10 ? PlayPhase::Opening
                                                           : PlayPhase::Middlegame;
}

std::optional<Color> side_named(const Tags& tags, std::string_view name) {
    const auto folded = [](std::string_view text) {
        std::string letters = lower_case(single_spaced(text));
        std::erase(letters, ' ');
        return letters;
    };
    const bool is_white = folded(tags.get("White")) == folded(name);
    const bool is_black = folded(tags.get("Black")) == folded(name);
    return is_white == is_black ? std::nullopt : std::optional(is_white ? White : Black);
}

std::optional<PlayedGame> played_game(const PgnGame& game, Color side) {
    const std::string_view result = game.tags.get("Result");
    if (result != "1-0" && result != "0-1" && result != "1/2-1/2") {
        return std::nullopt;
    }
    const PlayerResult decided =
        (result == "1-0") == (side == White) ? PlayerResult::Win : PlayerResult::Loss;
    return PlayedGame{side, result == "1/2-1/2" ? PlayerResult::Draw : decided,
                      opening_family_of(game), time_of_play(game.tags)};
}

std::optional<ReviewedPlay> reviewed_play(const PgnGame& game, Color side,
                                          const GameReview& review) {
    if (review.moves.empty()) {
        return std::nullopt;
    }
    std::vector<MoveVerdict> verdicts;
    for (const Judgement& judgement : review.moves) {
        MoveVerdict verdict{winning_chances(review.white_score_after(verdicts.size()))};
        if (judgement.is_fault()) {
            // In tenths, as a review prints and stores it, so that the sums agree.
            PlayerFault fault{static_cast<int>(verdicts.size()) + 1,
                              std::floor(judgement.loss * 10) / 10};
            if (!judgement.causes.empty()) {
                fault.motif = cause_name(judgement.causes.front());
                fault.theme = judgement.causes.front().theme();
            }
            verdict.fault = std::move(fault);
        }
        verdicts.push_back(std::move(verdict));
    }
    const Judgement& first = review.moves.front();
    return summed_up(
        game.tree, side, verdicts,
        winning_chances(first.mover() == White ? first.best.score : -first.best.score));
}

std::optional<ReviewedPlay> annotated_play(const PgnGame& game, Color side) {
    const GameTree& tree = game.tree;
    std::vector<MoveVerdict> verdicts;
    for (const NodeId node : tree.path_to(tree.line_end())) {
        const std::optional<double> chances = white_chances_at(tree, node);
        if (!chances) {
            return std::nullopt;
        }
        const int ply = static_cast<int>(verdicts.size()) + 1;
        verdicts.push_back({*chances, fault_in(tree.annotation(node).comment, ply)});
    }
    if (verdicts.empty()) {
        return std::nullopt;
    }
    // No score is stored for the start. It is that after the first move, with the move's loss.
    const double loss = verdicts.front().fault.value_or(PlayerFault{}).loss;
    const bool white_starts = tree.position(GameTree::root).side_to_move() == White;
    return summed_up(tree, side, verdicts,
                     verdicts.front().white_chances + (white_starts ? loss : -loss));
}

}  // namespace ferz
