#include "coach/review_job.hpp"

#include <algorithm>

#include "system/side_by_side.hpp"
#include "text/review_notes.hpp"

namespace ferz {

ReviewFindings findings_of(Analyst& analyst, Executor& executor, const GameTree& tree,
                           ReviewOptions options, const CoachWords& words,
                           const DraftWatch<ReviewFindings>& watch) {
    // One for each side is enough to begin with.
    std::vector<FoundFault> first_faults;
    options.on_fault = [&](std::size_t index, const Judgement& judgement) {
        const bool is_sides_first = std::ranges::none_of(
            first_faults,
            [&](const FoundFault& known) { return known.judgement.mover() == judgement.mover(); });
        if (is_sides_first && judgement.verdict >= Verdict::Mistake) {
            first_faults.push_back({index, judgement});
            watch.offer_draft({first_faults});
        }
    };
    options.progress = [&watch](double done) { watch.report(done, 1); };
    options.spread = [&](const std::function<void(Analyst&)>& work) {
        side_by_side(executor, Executor::cores(), [&](std::size_t core) {
            if (core == 0) {
                work(analyst);
                return;
            }
            Searcher searcher(analysis_hash_megabytes);
            Analyst helper(searcher, watch.stop);
            work(helper);
        });
    };
    // What a stopped review gives is never handed out.
    ReviewFindings findings{.review = review_game(analyst, tree, options)};
    if (findings.review) {
        annotate(findings.annotated.emplace(tree), *findings.review, words);
    }
    return findings;
}

}  // namespace ferz
