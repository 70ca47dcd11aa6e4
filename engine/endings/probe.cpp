#include "endings/probe.hpp"

#include <algorithm>

#include "endings/solver.hpp"
#include "endings/syzygy.hpp"

namespace ferz {
namespace {

/// A table knows no right to take en passant, so that capture is tried here.
TableValue value_in(const EndingTable& table, const Position& position) {
    const TableValue value = table.value(FewMen::of(position), position.side_to_move());
    if (position.en_passant_square() == NoSquare) {
        return value;
    }
    const Position taken = position.after(Move(first_square(position.en_passant_capturers()),
                                               position.en_passant_square(), MoveKind::EnPassant));
    const EndingTable& rest = *find_table(smallest_tables(), {{WhitePawn, NoPiece}});
    return std::max(value, one_ply_earlier(value_in(rest, taken)));
}

}  // namespace

EndingProbe::EndingProbe(std::vector<SharedTable> tables)
    : tables_(std::move(tables)),
      most_men_(std::max(most_solved_men - (tables_.empty() ? 1 : 0), most_syzygy_men())) {}

std::optional<ExactResult> EndingProbe::result(const Position& position) const {
    const int men = count(position.occupied());
    if (men > most_men_ || position.castling_rooks() != 0) {
        return std::nullopt;
    }
    const std::optional<ExactResult> own =
        men <= most_solved_men ? own_result(position) : std::nullopt;
    return own ? own : syzygy_result(position);
}

std::optional<ExactResult> EndingProbe::result_of(const Position& position, Move move) const {
    const Position next = position.after(move);
    const std::optional<ExactResult> later = result(next);
    if (!later) {
        return std::nullopt;
    }
    ExactResult now{.outcome = -later->outcome, .with_no_limit = -later->with_no_limit};
    if (later->plies_to_mate) {
        now.plies_to_mate = *later->plies_to_mate + 1;
    } else if (now.with_no_limit != ExactOutcome::Draw) {
        now.plies_to_progress = next.halfmove_clock() == 0 ? 1 : later->plies_to_progress + 1;
    }
    return now;
}

std::optional<ExactResult> EndingProbe::own_result(const Position& position) const {
    const EndingMaterial material = FewMen::of(position).material.in_table_form();
    const EndingTable* mates =
        find_table(material.men() < most_solved_men ? smallest_tables() : tables_, material);
    if (mates == nullptr) {
        return std::nullopt;
    }
    const TableValue value = value_in(*mates, position);
    if (value == 0) {
        return ExactResult{};
    }
    const ExactOutcome outcome = value > 0 ? ExactOutcome::Win : ExactOutcome::Loss;
    const int plies_left = std::max(fifty_move_plies - position.halfmove_clock(), 0);
    const EndingTable* progress = find_table(tables_, material, TableGoal::Progress);
    // Whoever could not wait for the second table plays for the quickest mate all the same.
    if (plies_of(value) <= plies_left || progress == nullptr) {
        return ExactResult{outcome, plies_of(value)};
    }
    const int plies = plies_of(progress->value(FewMen::of(position), position.side_to_move()));
    return ExactResult{plies <= plies_left ? outcome : ExactOutcome::Draw, std::nullopt, plies,
                       outcome};
}

}  // namespace ferz
