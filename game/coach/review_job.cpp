#include "coach/review_job.hpp"

#include <algorithm>

#include "text/review_notes.hpp"

namespace ferz {

ReviewFindings findings_of(Analyst& analyst, const GameTree& tree, std::array<int, 2> ratings,
                           const CoachWords& words, const DraftWatch<ReviewFindings>& watch) {
    // One for each side is enough to begin with.
    std::vector<FoundFault> first_faults;
    const auto note_fault = [&](std::size_t index, const Judgement& judgement) {
        const bool is_sides_first = std::ranges::none_of(
            first_faults,
            [&](const FoundFault& known) { return known.judgement.mover() == judgement.mover(); });
        if (is_sides_first && judgement.verdict >= Verdict::Mistake) {
            first_faults.push_back({index, judgement});
            watch.offer_draft({first_faults});
        }
    };
    const auto report = [&watch](double done) { watch.report(done, 1); };
    // What a stopped review gives is never handed out.
    ReviewFindings findings{.review =
                                review_game(analyst, tree, {ratings, report, note_fault})};
    if (findings.review) {
        annotate(findings.annotated.emplace(tree), *findings.review, words);
    }
    return findings;
}

}  // namespace ferz
