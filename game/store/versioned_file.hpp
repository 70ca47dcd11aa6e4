#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/disk.hpp"

namespace ferz {

/// A small file, such as the settings, that carries a version and that two windows may share.
/// A damaged file is set aside, and one from a later release is never written to.
class VersionedFile {
public:
    /// The version that a text declares, or nothing if it is damaged. For a version above ours it
    /// must answer without judging the rest.
    using VersionOf = std::function<std::optional<int>(std::string_view text)>;

    /// Makes the new text from the one on disk, which is absent if there is none to use.
    using Change = std::function<std::string(const std::optional<std::string>& stored)>;

    VersionedFile(std::string path, int version, VersionOf version_of, Disk disk = {});

    /// The text, if it is there, sound and not from a later release. Otherwise use defaults.
    std::optional<std::string> load();

    /// Reads, changes and replaces the file under a lock. Apply only what this window changed to
    /// `stored`, and the other window's changes survive. After a failure, keep the change and
    /// retry.
    bool update(const Change& change);

    /// What the player has not been told yet. A lasting problem is reported once.
    std::vector<StoreProblem> take_problems();

private:
    Stored<std::optional<std::string>> read_usable();
    void report(const StoreProblem& problem);

    std::string path_;
    int version_;
    VersionOf version_of_;
    Disk disk_;
    std::vector<StoreProblem> problems_;
    std::optional<StoreProblem> last_reported_;
};

}  // namespace ferz
