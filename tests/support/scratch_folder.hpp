#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ferz::test {

/// An empty folder that goes, with all in it, at the end of a test. Names are relative to it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::string& path() const { return path_; }
    std::string operator/(std::string_view name) const { return path_ + '/' + std::string(name); }

    /// Makes the folders on the way.
    void write(std::string_view name, std::string_view content) const;
    /// Marks a file read-only.
    void protect(std::string_view name) const;
    /// Empty if there is no such file.
    std::string read(std::string_view name) const;
    /// Sorted, and without lock files.
    std::vector<std::string> names_in(std::string_view folder = ".") const;

private:
    std::string path_;
};

}  // namespace ferz::test
