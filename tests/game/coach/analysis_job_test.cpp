#include "coach/analysis_job.hpp"

#include <latch>

#include "support/catch.hpp"

using namespace ferz;

TEST_CASE("Replacing an analysis does not wait for it, and its late drafts are never handed out") {
    std::latch may_go_on(1);
    std::latch has_drafted(1);
    std::latch may_finish(1);
    bool was_told_to_stop = false;
    AnalysisJob<int> job;
    job.start([&](Analyst& analyst, const Watch&) {
        may_go_on.wait();
        was_told_to_stop = analyst.stopped();
        job.offer_draft(1);
        has_drafted.count_down();
        return 1;
    });
    job.start([&](Analyst&, const Watch&) {
        may_finish.wait();
        return 2;
    });
    may_go_on.count_down();
    has_drafted.wait();
    CHECK(was_told_to_stop);
    CHECK_FALSE(job.take());

    may_finish.count_down();
    std::optional<int> result;
    while (job.is_pending()) {
        std::this_thread::yield();
        result = job.take();
    }
    CHECK(result.value() == 2);
}
