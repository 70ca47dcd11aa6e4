#include "system/storage.hpp"

#include <array>
#include <cerrno>
#include <thread>

namespace ferz {

Stored<std::optional<std::string>> Storage::read(const Path& path) {
    const Stored<std::unique_ptr<std::istream>> file = open(path);
    const int cause = file ? EIO : file.error().error_number;
    if (cause == ENOENT || cause == ENOTDIR) {
        return std::nullopt;
    }
    std::string content;
    content.reserve(static_cast<std::size_t>(file ? facts(path).size : 0));
    for (std::array<char, 8192> block{}; file && **file;) {
        (*file)->read(block.data(), block.size());
        content.append(block.data(), static_cast<std::size_t>((*file)->gcount()));
    }
    if (!file || (*file)->bad()) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotRead, path, cause});
    }
    return content;
}

Stored<> Storage::add_files(std::span<const NewFile> files) {
    for (const NewFile& file : files) {
        if (Stored<> done = patiently([&] { return replace(file.path, file.content); }); !done) {
            return done;
        }
    }
    return {};
}

Stored<Lock> Storage::lock(const Path& path) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        if (Stored<Lock> held = try_lock(path); !held || *held) {
            return held;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotWrite, path, EBUSY});
}

Stored<StoreProblem> Storage::set_aside(const Path& path) {
    for (int number = 1;; ++number) {
        const Path aside = Path(path).concat(".damaged-" + std::to_string(number));
        const Stored<> moved = move(path, aside);
        if (moved) {
            return StoreProblem{StoreProblem::Kind::SetAside, path, 0, aside};
        }
        if (const int cause = moved.error().error_number; cause != EEXIST) {
            return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotWrite, path, cause});
        }
    }
}

Stored<> patiently(const std::function<Stored<>()>& change) {
    const auto deadline = std::chrono::steady_clock::now() + longest_scan;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
        if (Stored<> done = change(); done || done.error().error_number != EBUSY ||
                                      std::chrono::steady_clock::now() >= deadline) {
            return done;
        }
    }
}

}  // namespace ferz
