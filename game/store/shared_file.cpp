#include "store/shared_file.hpp"

#include <algorithm>

#include "store/game_source.hpp"

namespace ferz {

bool SharedText::reload() {
    if (storage_.facts(path_).stamp == stamp_) {
        return false;
    }
    // Reading needs no lock, and a read-only folder gives none; it guards the setting aside.
    const Stored<Lock> held = lock();
    const Stored<std::optional<std::string>> text = read();
    return text && *text;
}

bool SharedText::is_large() const {
    constexpr std::uintmax_t read_in_a_frame = 100'000;
    return storage_.facts(path_).size > read_in_a_frame;
}

std::function<std::string()> SharedText::text_fetcher() const {
    return [storage = &storage_, path = path_] {
        return as_utf8(storage->read(path).value_or(std::nullopt).value_or(""));
    };
}

Stored<> SharedText::write_unsaved() {
    if (!has_unsaved()) {
        return {};
    }
    const Stored<Lock> held = lock();
    if (!held) {
        return tl::unexpected(StoreProblem{held.error().kind, path_, held.error().error_number});
    }
    // Where the file is gone, what this window remembers is all that is left, and is written.
    const Stored<std::optional<std::string>> stored = read();
    if (!stored) {
        return tl::unexpected(stored.error());
    }
    attempt_ = {compose(*stored), unsaved_count()};
    return storage_.replace(path_, attempt_->text).map([this] {
        forget_edits(attempt_->edits);
        written_ = std::move(attempt_->text);
        attempt_.reset();
        stamp_ = storage_.facts(path_).stamp;
    });
}

/// One lock serves all the small files of a folder.
Stored<Lock> SharedText::lock() const {
    return storage_.lock(path_.parent_path() / ".lock");
}

Stored<std::optional<std::string>> SharedText::read() {
    const auto fail = [this](const StoreProblem& problem) {
        tell_once({problem});
        return tl::unexpected(problem);
    };
    stamp_ = storage_.facts(path_).stamp;
    Stored<std::optional<std::string>> bytes = storage_.read(path_);
    if (!bytes || !*bytes) {
        return bytes ? bytes : fail(bytes.error());
    }
    if (*bytes == written_) {
        return bytes;
    }
    written_.reset();
    if (attempt_ && attempt_->text == **bytes) {
        // The edits are in the text, and must not be applied twice.
        forget_edits(std::exchange(attempt_->edits, 0));
    }
    std::string text = as_utf8(**bytes);
    // Ferz writes no empty file, so that is one whose content was lost.
    const tl::expected<std::vector<long>, FileError> bad_lines =
        text.empty() ? tl::unexpected(FileFault::Damaged) : adopt(text);
    if (bad_lines) {
        std::vector<StoreProblem> problems;
        for (const long line : *bad_lines) {
            problems.push_back({.kind = StoreProblem::Kind::BadLine, .path = path_, .line = line});
        }
        tell_once(problems);
        return text;
    }
    if (bad_lines.error() == FileFault::NewerVersion) {
        return fail({StoreProblem::Kind::NewerVersion, path_});
    }
    if (const auto [fault, line] = bad_lines.error(); fault == FileFault::Misspelt) {
        return fail({.kind = StoreProblem::Kind::Misspelt, .path = path_, .line = line});
    }
    const Stored<StoreProblem> moved = storage_.set_aside(path_);
    if (!moved) {
        return fail(moved.error());
    }
    tell(*moved);
    return std::nullopt;
}

/// A lasting problem is told when it begins.
void SharedText::tell_once(const std::vector<StoreProblem>& problems) {
    for (const StoreProblem& problem : problems) {
        if (std::find(told_.begin(), told_.end(), problem) == told_.end()) {
            tell(problem);
        }
    }
    told_ = problems;
}

}  // namespace ferz
