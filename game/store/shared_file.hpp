#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

namespace ferz {

enum class FileFault { Damaged, NewerVersion, Misspelt };

struct FileError {
    FileError(FileFault what, long where = 0) : fault(what), line(where) {}

    FileFault fault;
    /// Where a misspelt file stops making sense.
    long line;

    bool operator==(const FileError&) const = default;
};

template <typename Value>
struct FileContent {
    Value value{};
    /// The lines that made no sense and were passed over, counted from 1.
    std::vector<long> bad_lines{};
};

template <typename Value>
using FileReading = tl::expected<FileContent<Value>, FileError>;

/// The part of `SharedFile` that is the same for every kind of value.
class SharedText : public Store {
public:
    bool has_unsaved() const final { return unsaved_count() > 0 || attempt_; }
    bool reload() override;

protected:
    SharedText(Path path, Storage& storage) : path_(std::move(path)), storage_(storage) {}

    /// Takes the text as what is stored, and returns its bad lines.
    virtual tl::expected<std::vector<long>, FileError> adopt(std::string_view text) = 0;
    /// The text with the unsaved edits in it.
    virtual std::string compose(const std::optional<std::string>& stored) const = 0;
    virtual std::size_t unsaved_count() const = 0;
    virtual void forget_edits(std::size_t oldest) = 0;

private:
    /// A write that was reported to fail, and may have reached the disk all the same.
    struct Attempt {
        std::string text;
        std::size_t edits = 0;
    };

    Stored<> write_unsaved() override;
    Stored<Lock> lock() const;
    Stored<std::optional<std::string>> read();
    void tell_once(const std::vector<StoreProblem>& problems);

    Path path_;
    Storage& storage_;
    std::string stamp_;
    /// What this window last wrote, while the value still rests on it.
    std::optional<std::string> written_;
    std::optional<Attempt> attempt_;
    std::vector<StoreProblem> told_;
};

/// A small file, such as the settings, that several windows and an editor may share.
///
/// A change is a function of the value. It is applied to what the file holds at that moment, under
/// a lock, so the others' changes survive. A damaged file is set aside, and one that is misspelt
/// or from a later release is never written to.
template <typename Value>
class SharedFile : public SharedText {
public:
    struct Format {
        /// Takes UTF-8, whatever an editor has saved the file as.
        FileReading<Value> (*read)(std::string_view text);
        /// `stored` is the text that is being replaced, for a format that keeps its notes.
        std::string (*write)(const Value& value, const std::optional<std::string>& stored);
    };

    /// May be called again later, so it must own what it uses.
    using Edit = std::function<void(Value&)>;

    SharedFile(Path path, Format format, Storage& storage = local_disk())
        : SharedText(std::move(path), storage), format_(format) {
        SharedText::reload();
    }

    /// What is stored, with this window's unsaved edits.
    const Value& value() const { return value_; }

    /// Applies the edit and saves.
    void edit(Edit change) {
        change(value_);
        edits_.push_back(std::move(change));
        static_cast<void>(flush());
    }

private:
    tl::expected<std::vector<long>, FileError> adopt(std::string_view text) final {
        return format_.read(text).map([this](FileContent<Value> content) {
            value_ = std::move(content.value);
            for (const Edit& change : edits_) {
                change(value_);
            }
            return std::move(content.bad_lines);
        });
    }

    std::string compose(const std::optional<std::string>& stored) const final {
        return format_.write(value_, stored);
    }

    std::size_t unsaved_count() const final { return edits_.size(); }

    void forget_edits(std::size_t oldest) final {
        edits_.erase(edits_.begin(), edits_.begin() + static_cast<std::ptrdiff_t>(oldest));
    }

    Format format_;
    Value value_{};
    std::vector<Edit> edits_;
};

}  // namespace ferz
