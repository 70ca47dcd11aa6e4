#pragma once

#include "coach/practice_book.hpp"
#include "store/versioned_file.hpp"

namespace ferz {

/// The practice book in `practice.json`, which several windows may share.
class PracticeStore {
public:
    using Edit = std::function<void(PracticeBook&)>;

    explicit PracticeStore(const std::string& data_folder, Disk disk = {});

    /// Reads the file on first use.
    const PracticeBook& book();

    /// Applies the edit and saves. One that cannot be saved still holds in this window, and is
    /// saved along with the next.
    void edit(Edit change);

    std::vector<StoreProblem> take_problems() { return file_.take_problems(); }

private:
    VersionedFile file_;
    std::optional<PracticeBook> book_;
    std::vector<Edit> unsaved_;
};

}  // namespace ferz
