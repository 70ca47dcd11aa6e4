// Works back from the mates one ply at a time. A position is won if a move leads to a lost one, and
// lost if all lead to won ones. Each step treats a whole row at once, as a set of the squares of
// Black's king, and starts only from what the last ply decided.
#include "endings/solver.hpp"

#include <algorithm>
#include <utility>

#include "endings/exits.hpp"

namespace ferz {
namespace {

Bitboard king_steps_from(Bitboard set) {
    const Bitboard sideways = step_west(set) | step_east(set);
    return sideways | step_forward(White, set | sideways) | step_forward(Black, set | sideways);
}

/// Solves the positions that have the same pawns. Within them, each move can be made backwards.
class SliceSolver {
public:
    SliceSolver(EndingTable& table, std::span<const SharedTable> known)
        : table_(table), known_(known), men_(table.slice_size()), values_(2 * men_.size()) {
        for (std::vector<Bitboard>* sets : {&unwon_, &unlosable_, &reached_}) {
            sets->resize(2 * men_.size());
        }
    }

    void solve(std::uint32_t first_row, const std::stop_token& stop) {
        first_row_ = first_row;
        last_due_ = 0;
        for (std::uint32_t row = 0; row < men_.size(); ++row) {
            men_[row] = table_.men_at(first_row + row);
            for (const Color side : colors) {
                schedule(2 * row + side);
            }
        }
        std::vector<Batch> wins;
        std::vector<Batch> losses;
        for (int plies = 0;
             (plies <= last_due_ || !wins.empty() || !losses.empty()) && !stop.stop_requested();
             ++plies) {
            std::vector<Batch> new_losses = find_losses(wins, plies);
            wins = find_wins(losses, plies);
            losses = std::move(new_losses);
        }
        for (Turn turn = 0; turn < values_.size(); ++turn) {
            table_.put(mover_in(turn), first_row + turn / 2, std::exchange(values_[turn], {}),
                       men_[turn / 2].lawful(mover_in(turn)));
        }
    }

private:
    /// Twice a row's number in the slice, and one more with Black to move.
    using Turn = std::uint32_t;

    struct Batch {
        Turn turn;
        Bitboard kings;
    };

    static Color mover_in(Turn turn) { return static_cast<Color>(turn % 2); }
    std::vector<Batch>& due(TableValue value) { return due_[value + won_in(0)]; }

    /// Notes when a mate, or the best capture or pawn move, may decide each position of a row.
    void schedule(Turn turn) {
        const FewMen& men = men_[turn / 2];
        const Bitboard lawful = unwon_[turn] = men.lawful(mover_in(turn));
        if (lawful == 0) {
            return;
        }
        const Exits exits(men, mover_in(turn), known_);
        unlosable_[turn] = exits.kings();
        if (const Bitboard cornered = lawful & ~exits.kings() & men.checks(mover_in(turn))) {
            due(lost_in(0)).push_back({turn, cornered});
        }
        for (const Square king : Squares(lawful & exits.kings())) {
            TableValue value = exits.best(king);
            if (value == 0) {
                continue;
            }
            if (table_.goal() == TableGoal::Progress) {
                value = value > 0 ? won_in(1) : lost_in(1);
            }
            std::vector<Batch>& batches = due(value);
            if (batches.empty() || batches.back().turn != turn) {
                batches.push_back({turn, 0});
                last_due_ = std::max(last_due_, plies_of(value));
            }
            batches.back().kings |= bit(king);
        }
    }

    /// Visits the rows that `mover` reaches by a move of a man other than Black's king, with the
    /// squares of that king which leave the way free.
    void for_each_move(std::uint32_t row, Color mover, auto visit) const {
        const FewMen& men = men_[row];
        const Bitboard blockers = men.blockers();
        for (const int slot : {0, 1}) {
            const Piece piece = men.material.pieces[slot];
            if (piece == NoPiece || color_of(piece) != mover || type_of(piece) == Pawn) {
                continue;
            }
            const Square from = men.squares[slot];
            for (const Square to : Squares(attacks(piece, from, blockers) & ~blockers)) {
                visit(row + (to - from) * table_.stride(slot), ~between(from, to), BoardSymmetry{});
            }
        }
        if (mover == Black) {
            return;
        }
        FewMen next = men;
        for (const Square to : Squares(king_attacks(men.kings[White]) & ~blockers)) {
            next.kings[White] = to;
            auto [index, symmetry] = table_.place_of(next);
            visit(index - first_row_, all_squares, symmetry);
            // With the king on the long diagonal, the table holds both images.
            if (const Square king = symmetry.of(to);
                !table_.has_pawns() && file_of(king) == rank_of(king)) {
                symmetry.transposes = true;
                const FewMen image{men.material,
                                   {symmetry.of(men.squares[0]), symmetry.of(men.squares[1])},
                                   {king, king}};
                visit(table_.place_of(image).row, all_squares, symmetry);
            }
        }
    }

    /// Marks the positions from which one move leads to those of `decided`, and those of `due`.
    void reach(const std::vector<Batch>& decided, std::vector<Batch>& due) {
        for (const Batch& batch : decided) {
            const Color mover = ~mover_in(batch.turn);
            if (mover == Black) {
                reached_[batch.turn ^ 1] |= king_steps_from(batch.kings);
            }
            for_each_move(batch.turn / 2, mover,
                          [&](std::uint32_t row, Bitboard free, BoardSymmetry symmetry) {
                              reached_[2 * row + mover] |= symmetry.of_set(batch.kings & free);
                          });
        }
        for (const Batch& batch : due) {
            reached_[batch.turn] |= batch.kings;
        }
        due.clear();
    }

    /// Gives `value` to what `choose` keeps of the reached positions that are not won.
    std::vector<Batch> decide(const std::vector<Batch>& last, TableValue value, auto choose) {
        std::vector<Batch> decided;
        if (last.empty() && due(value).empty()) {
            return decided;
        }
        reach(last, due(value));
        for (Turn turn = 0; turn < reached_.size(); ++turn) {
            const Bitboard open = std::exchange(reached_[turn], 0) & unwon_[turn];
            if (const Bitboard kings = open == 0 ? 0 : choose(turn, open)) {
                decided.push_back({turn, kings});
                for (const Square king : Squares(kings)) {
                    values_[turn][king] = value;
                }
            }
        }
        return decided;
    }

    std::vector<Batch> find_wins(const std::vector<Batch>& losses, int plies) {
        return decide(losses, won_in(plies), [this](Turn turn, Bitboard kings) {
            unwon_[turn] ^= kings;
            return kings;
        });
    }

    std::vector<Batch> find_losses(const std::vector<Batch>& wins, int plies) {
        for (const Batch& batch : due(lost_in(plies))) {
            unlosable_[batch.turn] &= ~batch.kings;
        }
        return decide(wins, lost_in(plies), [this](Turn turn, Bitboard kings) {
            const Color mover = mover_in(turn);
            kings &= ~unlosable_[turn] & ~(mover == Black ? king_steps_from(unwon_[turn ^ 1]) : 0);
            if (kings != 0) {
                for_each_move(turn / 2, mover,
                              [&](std::uint32_t row, Bitboard free, BoardSymmetry symmetry) {
                                  kings &= ~(symmetry.undone(unwon_[2 * row + ~mover]) & free);
                              });
            }
            return kings;
        });
    }

    EndingTable& table_;
    std::span<const SharedTable> known_;
    std::uint32_t first_row_ = 0;
    std::vector<FewMen> men_;
    /// This and the next three are by turn. What stays undecided is a draw.
    std::vector<TableRow> values_;
    /// Lawful, and not known to be won.
    std::vector<Bitboard> unwon_;
    /// A capture or pawn move holds out longer than the plies so far.
    std::vector<Bitboard> unlosable_;
    std::vector<Bitboard> reached_;
    std::array<std::vector<Batch>, 2 * won_in(0) + 1> due_;
    int last_due_ = 0;
};

/// The first row of each slice, in an order in which a pawn's step leads to an earlier one.
std::vector<std::uint32_t> slices_of(const EndingTable& table) {
    std::vector<std::uint32_t> slices;
    for (std::uint32_t row = 0; row < table.row_count(); row += table.slice_size()) {
        slices.push_back(row);
    }
    std::ranges::sort(slices, std::greater{}, [&](std::uint32_t row) {
        const FewMen men = table.men_at(row);
        return relative_rank(color_of(men.material.pieces[0]), men.squares[0]) +
               relative_rank(color_of(men.material.pieces[1]), men.squares[1]);
    });
    return slices;
}

}  // namespace

SharedTable solve_ending(EndingMaterial material, TableGoal goal, std::vector<SharedTable> known,
                         const std::stop_token& stop) {
    const auto table = std::make_shared<EndingTable>(material, goal);
    known.push_back(table);
    for (SliceSolver solver(*table, known); const std::uint32_t first_row : slices_of(*table)) {
        solver.solve(first_row, stop);
        if (stop.stop_requested()) {
            return nullptr;
        }
    }
    table->close();
    return table;
}

std::span<const SharedTable> smallest_tables() {
    static const std::vector<SharedTable> tables = [] {
        std::vector<SharedTable> solved;
        for (const EndingMaterial material : all_ending_materials()) {
            if (material.men() < most_solved_men) {
                solved.push_back(solve_ending(material, TableGoal::Mate, solved));
            }
        }
        return solved;
    }();
    return tables;
}

}  // namespace ferz
