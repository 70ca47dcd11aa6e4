#include "store/versioned_file.hpp"

#include <utility>

namespace ferz {
namespace {

/// One lock serves all the small files of a folder.
std::string lock_beside(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1) + ".lock";
}

}  // namespace

VersionedFile::VersionedFile(std::string path, int version, VersionOf version_of, Disk disk)
    : path_(std::move(path)),
      version_(version),
      version_of_(std::move(version_of)),
      disk_(std::move(disk)) {}

std::optional<std::string> VersionedFile::load() {
    // Reading needs no lock, and a read-only folder gives none; it guards the setting aside.
    const Stored<FileHandle> lock = disk_.lock(lock_beside(path_));
    Stored<std::optional<std::string>> text = read_usable();
    if (!text) {
        report(text.error());
        return std::nullopt;
    }
    return *std::move(text);
}

bool VersionedFile::update(const Change& change) {
    const Stored<FileHandle> lock = disk_.lock(lock_beside(path_));
    if (!lock) {
        report({lock.error().kind, path_, lock.error().error_number});
        return false;
    }
    const Stored<> written = read_usable().and_then(
        [&](const std::optional<std::string>& text) { return disk_.replace(path_, change(text)); });
    if (!written) {
        report(written.error());
        return false;
    }
    last_reported_.reset();
    return true;
}

std::vector<StoreProblem> VersionedFile::take_problems() {
    return std::exchange(problems_, {});
}

Stored<std::optional<std::string>> VersionedFile::read_usable() {
    Stored<std::optional<std::string>> text = read_file(path_);
    if (!text || !*text) {
        return text;
    }
    const std::optional<int> version = version_of_(**text);
    if (!version) {
        return disk_.set_aside(path_).map([&](const StoreProblem& notice) {
            report(notice);
            return std::optional<std::string>();
        });
    }
    if (*version > version_) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::NewerVersion, path_});
    }
    return text;
}

void VersionedFile::report(const StoreProblem& problem) {
    if (problem != last_reported_) {
        problems_.push_back(problem);
        last_reported_ = problem;
    }
}

}  // namespace ferz
