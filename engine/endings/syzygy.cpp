#include "endings/syzygy.hpp"

#include <tbprobe.h>

#include <atomic>
#include <mutex>

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// Debian builds Fathom with no locks of its own.
std::mutex fathom_mutex;
std::atomic<int> largest_syzygy_table = 0;

ExactResult from_fathom(unsigned verdict, int plies_to_progress) {
    const auto outcome = [verdict](unsigned lost, unsigned won) {
        return static_cast<ExactOutcome>(int{verdict >= won} - int{verdict <= lost});
    };
    return {outcome(TB_LOSS, TB_WIN), std::nullopt, plies_to_progress,
            outcome(TB_BLESSED_LOSS, TB_CURSED_WIN)};
}

}  // namespace

int use_syzygy_folders(const std::string& folders) {
    const std::scoped_lock lock(fathom_mutex);
    // With no folder, Fathom leaves the last count standing.
    TB_LARGEST = 0;
    tb_init(folders.c_str());
    return largest_syzygy_table = static_cast<int>(TB_LARGEST);
}

int most_syzygy_men() {
    return largest_syzygy_table;
}

std::optional<ExactResult> syzygy_result(const Position& position) {
    if (count(position.occupied()) > most_syzygy_men()) {
        return std::nullopt;
    }
    if (count_legal_moves(position) == 0) {
        return position.in_check() ? ExactResult{ExactOutcome::Loss, 0} : ExactResult{};
    }
    const auto ask = [&](auto probe, auto... more) {
        const Square passed = position.en_passant_square();
        const std::scoped_lock lock(fathom_mutex);
        return TB_LARGEST == 0
                   ? TB_RESULT_FAILED
                   : probe(position.pieces(White), position.pieces(Black), position.pieces(King),
                           position.pieces(Queen), position.pieces(Rook), position.pieces(Bishop),
                           position.pieces(Knight), position.pieces(Pawn),
                           position.halfmove_clock(), 0, passed == NoSquare ? A1 : passed,
                           position.side_to_move() == White, more...);
    };
    // The small, quick files tell the outcome only just after a capture or a pawn move.
    if (position.halfmove_clock() == 0) {
        const unsigned verdict = ask(tb_probe_wdl);
        return verdict == TB_RESULT_FAILED ? std::nullopt : std::optional(from_fathom(verdict, 0));
    }
    const unsigned answer = ask(tb_probe_root, nullptr);
    if (answer == TB_RESULT_FAILED) {
        return std::nullopt;
    }
    return from_fathom(TB_GET_WDL(answer), static_cast<int>(TB_GET_DTZ(answer)));
}

}  // namespace ferz
