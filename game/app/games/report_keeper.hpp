#pragma once

#include <memory>

#include "app/games/library_report.hpp"
#include "app/services.hpp"
#include "store/library_store.hpp"

namespace ferz {

/// Keeps a report up to date with the library, in the background.
class ReportKeeper {
public:
    ReportKeeper(const Services& services, const LibraryStore& library)
        : services_(services), library_(library) {}

    /// Null until the first is made.
    const std::shared_ptr<const LibraryReport>& report() const { return report_; }
    float progress() const { return job_.progress(); }

    /// For each update while the report is wanted. True when there is a new one.
    bool follow(const ReportScope& scope);
    void rest() { job_.cancel(); }

private:
    const Services& services_;
    const LibraryStore& library_;
    std::shared_ptr<const LibraryReport> report_;
    Job<std::shared_ptr<const LibraryReport>> job_{services_.executor};
};

}  // namespace ferz
