#include "ending_miner.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "analysis/positional.hpp"
#include "endings/best_play.hpp"
#include "endings/ending_tables.hpp"
#include "endings/few_men.hpp"
#include "opponent/intuition.hpp"
#include "puzzles/puzzle_themes.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

struct PracticalEnding {
    std::array<Piece, 2> pieces;
    /// How many quotas it gets.
    int weight = 1;
};

constexpr Piece white_man(PieceType type) {
    return make_piece(White, type);
}

constexpr Piece black_man(PieceType type) {
    return make_piece(Black, type);
}

constexpr auto practical_endings = std::to_array<PracticalEnding>({
    {{white_man(Pawn), NoPiece}, 2},
    {{white_man(Pawn), black_man(Pawn)}, 3},
    {{white_man(Pawn), white_man(Pawn)}},
    {{white_man(Pawn), black_man(Rook)}, 2},
    {{white_man(Pawn), black_man(Queen)}},
    {{white_man(Pawn), black_man(Knight)}},
    {{white_man(Pawn), black_man(Bishop)}},
    {{white_man(Pawn), white_man(Bishop)}},
    {{white_man(Pawn), white_man(Knight)}},
    {{white_man(Rook), black_man(Bishop)}},
    {{white_man(Rook), black_man(Queen)}},
});

constexpr std::size_t longest_ending_solution = 7;
constexpr int fewest_choices = 3;
constexpr int ending_rating = 1400;
constexpr double natural_chance = 0.06;

Square square_near(Square square, int reach, Dice& dice) {
    const auto near = [&](int line) {
        return std::clamp(line - reach + static_cast<int>(dice.next() % (2 * reach + 1)), 0, 7);
    };
    const int file = near(file_of(square));
    return make_square(file, near(rank_of(square)));
}

/// As in a game, the kings have come near the first man. Nothing if that is no calm position.
std::optional<Position> sampled_ending(const PracticalEnding& ending, Dice& dice) {
    const bool swaps_colours = dice.chance(0.5);
    Setup setup{.side_to_move = dice.chance(0.5) ? White : Black, .fullmove_number = 55};
    const auto place = [&](Piece piece, Square square) {
        const Square image = relative_square(swaps_colours ? Black : White, square);
        const bool is_free = setup.placement[image] == NoPiece;
        setup.placement[image] =
            swaps_colours ? make_piece(~color_of(piece), type_of(piece)) : piece;
        return is_free;
    };
    const auto anywhere = [&] { return static_cast<Square>(dice.next() % 64); };
    // Most of what there is to find is found when a pawn is about to promote.
    const Square drawn = anywhere();
    const Square focus = dice.chance(0.5) ? drawn : make_square(file_of(drawn), 6);
    if (!place(ending.pieces[0], focus) || !place(white_man(King), square_near(focus, 3, dice)) ||
        !place(black_man(King), square_near(focus, 4, dice)) ||
        (ending.pieces[1] != NoPiece && !place(ending.pieces[1], anywhere()))) {
        return std::nullopt;
    }
    const auto position = Position::from_setup(setup);
    return position && best_grab(*position).gain == 0 ? std::optional(*position) : std::nullopt;
}

/// The one move that does not spoil the outcome, if there is just one.
Move only_right_move(const EndingProbe& probe, const Position& position, ExactOutcome outcome) {
    Move right{};
    for (const Move move : legal_moves(position)) {
        const std::optional<ExactResult> result = probe.result_of(position, move);
        if (!result || (result->outcome == outcome && right)) {
            return {};
        }
        right = result->outcome == outcome ? move : right;
    }
    return right;
}

/// Whether the solver can see that the work is done, though the line has no theme of its own.
bool is_point_made(const PuzzleLine& puzzle) {
    const Line line = puzzle.answering();
    const int last = line.size() - 1;
    if (line.captures(last) || line.move(last).promotion() == Queen) {
        return last > 0;
    }
    return std::ranges::any_of(aims_of(line.from(last)),
                               [](const Tactic& aim) { return aim.motif == Motif::Opposition; });
}

/// The run of only moves against the best defence, as far as the last point that it makes.
std::optional<PuzzleLine> ending_solution(const EndingProbe& probe, const Position& before,
                                          Move lead_in, ExactOutcome outcome) {
    std::optional<PuzzleLine> found;
    PuzzleLine line{before, lead_in, {}};
    for (Position position = line.start(); line.solution.size() < longest_ending_solution;) {
        const Move move = only_right_move(probe, position, outcome);
        const bool is_plain = line.solution.empty() && move && position.is_capture(move) &&
                              move.promotion() == NoPieceType;
        if (!move || is_plain || count_legal_moves(position.after(move)) == 0) {
            break;
        }
        line.solution.push_back(move);
        position.play(move);
        if (ending_themes(probe, line, outcome == ExactOutcome::Draw).all().front() <
            PuzzleTheme::PawnEnding) {
            return line;
        }
        if (is_point_made(line)) {
            found = line;
        }
        const std::vector<ExactMove> replies = exact_moves(probe, position);
        if (replies.empty() || count(position.occupied()) < count(before.occupied())) {
            break;
        }
        line.solution.push_back(replies.front().move);
        position.play(replies.front().move);
    }
    return found;
}

/// Whether a person might play each of the opponent's moves. A table gives men away when all is
/// lost.
bool has_natural_opponent(const PuzzleLine& puzzle) {
    GameSoFar game(puzzle.before);
    for (std::size_t ply = 0; ply < puzzle.solution.size(); ply += 2) {
        const Move move = ply == 0 ? puzzle.lead_in : puzzle.solution[ply - 1];
        const std::vector<Idea> ideas = first_ideas(built_in_policy(), game, ending_rating);
        if (std::ranges::find(ideas, move, &Idea::move)->chance < natural_chance) {
            return false;
        }
        game.play(move);
        game.play(puzzle.solution[ply]);
    }
    return true;
}

}  // namespace

void mine_endings(PuzzleStock& stock, int quota, std::uint64_t seed, std::uint64_t samples,
                  const std::function<void(const Puzzle&)>& on_puzzle) {
    Dice dice(seed);
    for (const PracticalEnding& ending : practical_endings) {
        std::optional<EndingProbe> probe;
        std::map<std::pair<PuzzleTheme, ExactOutcome>, int> taken;
        for (std::uint64_t sample = 0; sample < samples; ++sample) {
            const std::optional<Position> before = sampled_ending(ending, dice);
            const MoveList moves = before ? quiet_moves(*before) : MoveList{};
            if (moves.empty()) {
                continue;
            }
            if (!probe) {
                probe = ending_tables().wait_for(*before);
            }
            const Move lead_in = moves[dice.next() % moves.size()];
            const Position start = before->after(lead_in);
            const ExactOutcome outcome = probe->result(start).value().outcome;
            const std::optional<PuzzleLine> line =
                outcome != ExactOutcome::Loss && count_legal_moves(start) >= fewest_choices
                    ? ending_solution(*probe, *before, lead_in, outcome)
                    : std::nullopt;
            if (!line) {
                continue;
            }
            const bool is_defence = outcome == ExactOutcome::Draw;
            const PuzzleTheme theme = ending_themes(*probe, *line, is_defence).all().front();
            int& alike = taken[{theme, outcome}];
            // Only a few endings have these two themes at all.
            const int weight = theme < PuzzleTheme::Zugzwang ? 3 : ending.weight;
            if (alike < quota * weight && !stock.has_seen(*line) && has_natural_opponent(*line)) {
                const Puzzle puzzle = PuzzleStock::describe(*line, is_defence).value();
                ++alike;
                stock.add(puzzle);
                on_puzzle(puzzle);
            }
        }
    }
}

}  // namespace ferz
