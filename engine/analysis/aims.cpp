#include <algorithm>

#include "analysis/positional.hpp"
#include "analysis/stroke.hpp"

namespace ferz {

std::vector<Tactic> aims_of(const Line& line, const ThreatAccount& threats) {
    std::vector<Tactic> aims;
    if (line.size() == 0 || line.move(0).is_null()) {
        return aims;
    }
    const Stroke stroke{line, threats};
    add_threat_aims(stroke, aims);
    add_king_aims(stroke, aims);
    // A king or a pawn that answers a check does all else by chance.
    if (!stroke.before.in_check() || line.captures(0) ||
        (stroke.piece.type != King && stroke.piece.type != Pawn)) {
        add_pawn_aims(stroke, aims);
        add_piece_aims(stroke, aims);
    }
    sort_by_weight(aims);
    return aims;
}

std::vector<Tactic> aims_of(const Line& line) {
    return aims_of(line, line.size() == 0 || line.move(0).is_null()
                             ? ThreatAccount{}
                             : plain_account(line.before(0), line.move(0)));
}

void sort_by_weight(std::vector<Tactic>& tactics) {
    std::ranges::stable_sort(tactics, std::greater{},
                             [](const Tactic& tactic) { return traits_of(tactic.motif).weight; });
}

}  // namespace ferz
