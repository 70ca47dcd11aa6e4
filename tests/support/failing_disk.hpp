#pragma once

#include <cerrno>
#include <functional>
#include <string>
#include <utility>

#include "system/disk.hpp"

namespace ferz::test {

/// A real disk on which the test decides what fails.
class FailingDisk : public Disk {
public:
    /// Asked before each step of a change. Any answer but 0 is the errno with which it fails.
    using Faults = std::function<int(Step step, const std::string& path)>;

    explicit FailingDisk(Faults faults) : faults_(std::move(faults)) {}

    /// A file with this name cannot be read.
    std::string unreadable;

    Stored<std::unique_ptr<std::istream>> open(const Path& path) override {
        if (text_of(path.filename()) == unreadable) {
            return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, EIO});
        }
        return Disk::open(path);
    }

private:
    bool allows(Step step, const Path& path) override {
        errno = faults_(step, text_of(path));
        return errno == 0;
    }

    Faults faults_;
};

}  // namespace ferz::test
