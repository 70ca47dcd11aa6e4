#include "app/games/report_keeper.hpp"

namespace ferz {

bool ReportKeeper::follow(const ReportScope& scope) {
    const auto made = services_.pulse.await(job_);
    if (made) {
        report_ = *made;
    }
    const std::shared_ptr<const LibraryListing>& listing = library_.listing();
    if (listing && !job_.is_pending() &&
        (!report_ || report_->listing != listing || report_->scope != scope)) {
        job_.start(
            [library = library_.library(), listing, scope, earlier = report_](const Watch& watch) {
                return std::make_shared<const LibraryReport>(
                    report_on_library(library, listing, scope, earlier.get(), watch));
            });
        services_.pulse.await_work();
    }
    return made.has_value();
}

}  // namespace ferz
