#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"
#include "system/job.hpp"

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

    /// Whether reading it would hold up the start.
    bool is_large() const;
    /// Gives the file's text on any thread, and takes no lock. Empty if there is none to be had.
    std::function<std::string()> text_fetcher() const;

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

    /// With a `reader`, a large file is parsed there, and taken in when it is done or first needed.
    SharedFile(Path path, Format format, Storage& storage = local_disk(),
               Executor* reader = nullptr)
        : SharedText(std::move(path), storage), format_(format) {
        if (reader == nullptr || !is_large()) {
            SharedText::reload();
            return;
        }
        ahead_.emplace(*reader).start(
            [fetch = text_fetcher(), parse = format.read](const Watch& /*watch*/) {
                std::string text = fetch();
                FileReading<Value> reading = parse(text);
                return ReadAhead{std::move(text), std::move(reading)};
            });
    }

    /// While this holds, `value` and `edit` would wait.
    bool is_being_read() const { return ahead_ && !ahead_->is_done(); }

    bool reload() override {
        if (is_being_read()) {
            return false;
        }
        return ahead_ ? take_in() : SharedText::reload();
    }

    /// What is stored, with this window's unsaved edits.
    const Value& value() const {
        if (ahead_) {
            // To the caller the value has been there all along.
            const_cast<SharedFile*>(this)->take_in();
        }
        return value_;
    }

    /// Applies the edit and saves.
    void edit(Edit change) {
        if (ahead_) {
            take_in();
        }
        change(value_);
        edits_.push_back(std::move(change));
        static_cast<void>(flush());
    }

private:
    struct ReadAhead {
        std::string text;
        FileReading<Value> reading;
    };

    /// By the usual way, so that a file that is damaged or has changed meanwhile is seen to.
    bool take_in() {
        parsed_ = ahead_->wait();
        ahead_.reset();
        const bool has_content = SharedText::reload();
        parsed_.reset();
        return has_content;
    }

    tl::expected<std::vector<long>, FileError> adopt(std::string_view text) final {
        FileReading<Value> reading =
            parsed_ && parsed_->text == text ? std::move(parsed_->reading) : format_.read(text);
        return std::move(reading).map([this](FileContent<Value> content) {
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
    std::optional<Job<ReadAhead>> ahead_;
    std::optional<ReadAhead> parsed_;
};

}  // namespace ferz
