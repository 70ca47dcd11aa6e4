#include "insights/played_game.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "analysis/openings.hpp"
#include "notation/annotations.hpp"
#include "notation/fraction.hpp"
#include "notation/names.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

/// About four pawns up.
constexpr double won_chances = 80;
/// Below this a move has too little to lose, and as far from 100 nearly any move will do.
constexpr double decided_chances = 10;
constexpr std::size_t fewest_moves_in_a_phase = 3;

/// What a review says of each move of the main line, whichever way it came.
struct MoveVerdict {
    double white_chances = 50;
    std::optional<PlayerFault> fault = {};
};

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

Move better_move_beside(const GameTree& tree, NodeId played) {
    for (const NodeId move : tree.children(tree.parent(played))) {
        if (tree.annotation(move).comment.find("[%coach line") != std::string::npos) {
            return tree.move(move);
        }
    }
    return {};
}

/// From the moves, since each site spells its names in its own way. The tag serves where the moves
/// do not start from the beginning.
std::string opening_family_of(const PgnGame& game, Color side) {
    constexpr int longest_named_line = 40;
    const GameTree& tree = game.tree;
    const NodeId first = tree.step(GameTree::root, 1);
    const bool moves_first = tree.position(GameTree::root).side_to_move() == side;
    if (tree.children(moves_first ? GameTree::root : first).empty()) {
        return {};
    }
    const auto opening = opening_at(tree, tree.step(GameTree::root, longest_named_line));
    return std::string(opening_family(opening ? opening->name : game.tags.known("Opening")));
}

int rating_of(const Tags& tags, Color side) {
    for (const Color whose : {side, ~side}) {
        const auto rating = leading_number(tags.get(whose == White ? "WhiteElo" : "BlackElo"));
        if (rating && *rating >= 100 && *rating < 4000) {
            return static_cast<int>(*rating);
        }
    }
    return 0;
}

std::string time_of_play(const Tags& tags) {
    const bool has_utc = !tags.known("UTCDate").empty();
    std::string date = known_date(tags.known(has_utc ? "UTCDate" : "Date"));
    return date.empty() ? date : date.append(" ").append(tags.known(has_utc ? "UTCTime" : "Time"));
}

/// Sorts the player's moves by what the clock showed.
class ClockReader {
public:
    ClockReader(const TimeOfGame& time, std::optional<std::chrono::milliseconds> at_first_move)
        // For a daily game Chess.com writes the time spent, and not the time left.
        : whole_(time.speed == GameSpeed::Daily ? std::nullopt : at_first_move),
          increment_(time.increment) {}

    void count(ReviewedPlay& play, int ply, bool is_error,
               std::optional<std::chrono::milliseconds> before,
               std::optional<std::chrono::milliseconds> after) const {
        if (!whole_ || !after) {
            return;
        }
        const auto add = [&](ErrorRate& rate, int& first_error) {
            rate.add({1, is_error ? 1 : 0});
            first_error = first_error == 0 && is_error ? ply : first_error;
        };
        if (*after < *whole_ / 10) {
            add(play.short_of_time, play.short_of_time_ply);
            return;
        }
        play.with_time.add({1, is_error ? 1 : 0});
        // A fifth of what each of forty moves may take.
        const auto at_once = std::max<std::chrono::milliseconds>((*whole_ / 40 + increment_) / 5,
                                                                 std::chrono::seconds(1));
        if (before && *before + increment_ - *after <= at_once) {
            add(play.hurried, play.hurried_ply);
        }
    }

private:
    std::optional<std::chrono::milliseconds> whole_;
    std::chrono::milliseconds increment_;
};

void count_if_open(ErrorsByPhase& errors, PlayPhase phase, double chances, double loss) {
    const bool is_error = loss >= mistake_loss;
    if (is_error || std::min(chances, 100 - chances) > decided_chances) {
        errors[static_cast<std::size_t>(phase)].add({1, is_error ? 1 : 0});
    }
}

std::optional<ReviewedPlay> summed_up(const PgnGame& game, Color side,
                                      const std::vector<MoveVerdict>& verdicts,
                                      double white_chances_at_start) {
    const GameTree& tree = game.tree;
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
    ReviewedPlay play{.accuracy = game_accuracy(chances, moves_first),
                      .last_chances = chances.back()};
    const ClockReader clocks(time_of_game(game.tags, side),
                             tree.annotation(nodes[first_move]).clock);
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
        if (!play.ply_when_lost && index > 0 && chances[index] <= 100 - won_chances) {
            play.ply_when_lost = ply - 1;
        }
        const bool is_error = loss >= mistake_loss;
        count_if_open(play.errors_by_phase, phase, chances[index], loss);
        if (phase != PlayPhase::Opening) {
            clocks.count(play, ply, is_error,
                         index >= 2 ? tree.annotation(nodes[index - 2]).clock : std::nullopt,
                         tree.annotation(nodes[index]).clock);
        }
    }
    for (std::size_t index = 1 - first_move; index < nodes.size(); index += 2) {
        if (const std::optional<PlayerFault>& fault = verdicts[index].fault) {
            play.opponents_faults.push_back(*fault);
        }
        count_if_open(play.opponents_errors,
                      game_phase_of(tree.position(tree.parent(nodes[index]))), chances[index],
                      chances[index + 1] - chances[index]);
    }
    for (std::size_t phase = 0; phase < losses.size(); ++phase) {
        if (losses[phase].size() >= fewest_moves_in_a_phase) {
            play.accuracy_by_phase[phase] = accuracy_of(losses[phase]);
        }
    }
    return play;
}

}  // namespace

std::string_view phase_name(PlayPhase phase) {
    constexpr std::array names{"opening", "middlegame", "ending"};
    return names[static_cast<std::size_t>(phase)];
}

PlayPhase game_phase_of(const Position& position) {
    const int pieces = count(position.occupied() & ~position.pieces(Pawn)) - 2;
    if (pieces <= 6) {
        return PlayPhase::Ending;
    }
    return pieces > 10 && position.fullmove_number() <= 10 ? PlayPhase::Opening
                                                           : PlayPhase::Middlegame;
}

ErrorRate in_all_phases(const ErrorsByPhase& errors) {
    ErrorRate all;
    for (const ErrorRate& rate : errors) {
        all.add(rate);
    }
    return all;
}

std::optional<Color> side_named(const Tags& tags, std::string_view name) {
    return side_of(std::array{name}, tags.get("White"), tags.get("Black"));
}

std::optional<PlayedGame> played_game(const PgnGame& game, Color side) {
    const std::string_view result = game.tags.get("Result");
    if (result != "1-0" && result != "0-1" && result != "1/2-1/2") {
        return std::nullopt;
    }
    const PlayerResult decided =
        (result == "1-0") == (side == White) ? PlayerResult::Win : PlayerResult::Loss;
    return PlayedGame{.side = side,
                      .result = result == "1/2-1/2" ? PlayerResult::Draw : decided,
                      .opening = opening_family_of(game, side),
                      .when = time_of_play(game.tags),
                      .time = time_of_game(game.tags, side),
                      .rating = rating_of(game.tags, side)};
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
        game, side, verdicts,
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
        if (std::optional<PlayerFault>& fault = verdicts.back().fault) {
            fault->better = better_move_beside(tree, node);
        }
    }
    if (verdicts.empty()) {
        return std::nullopt;
    }
    // No score is stored for the start. It is that after the first move, with the move's loss.
    const double loss = verdicts.front().fault.value_or(PlayerFault{}).loss;
    const bool white_starts = tree.position(GameTree::root).side_to_move() == White;
    return summed_up(game, side, verdicts,
                     verdicts.front().white_chances + (white_starts ? loss : -loss));
}

}  // namespace ferz
