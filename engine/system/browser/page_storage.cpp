// What stands for the disk in a browser.

#include <cerrno>
#include <map>
#include <mutex>
#include <set>
#include <sstream>

#include "system/browser/page.hpp"
#include "system/disk.hpp"
#include "system/input_file.hpp"

namespace ferz {
namespace {

std::string key_of(const Path& path) {
    std::string key = text_of(path.lexically_normal());
    if (key.size() > 1 && key.ends_with('/')) {
        key.pop_back();
    }
    return key;
}

std::string parent_of(const std::string& key) {
    return text_of(path_from(key).parent_path());
}

tl::unexpected<StoreProblem> failure(StoreProblem::Kind kind, const Path& path, int cause) {
    return tl::unexpected(StoreProblem{kind, path, cause});
}

/// The page keeps whole files under their paths, and lets one tab at a time at them. So the list of
/// files is asked for once, and locks need only keep this program's threads apart.
class PageStorage final : public Storage {
public:
    PageStorage() {
        const auto listed = ask_page("listFiles");
        if (!listed) {
            // Taking it for empty would overwrite all that is there.
            throw std::system_error(listed.error(), std::generic_category(), "listFiles");
        }
        for (const PageValue& file : listed->value) {
            add(file.at("path"), {file.at("size"), file.at("time")});
        }
    }

    Stored<std::unique_ptr<std::istream>> open(const Path& path) override {
        const std::string key = key_of(path);
        if (parent_of(key) == opened_files_folder) {
            auto file = open_input_file(key);
            if (!file) {
                return failure(cannot_read, path, file.error());
            }
            return std::make_unique<std::ifstream>(*std::move(file));
        }
        if (const std::optional<Entry> entry = find(key); !entry || entry->is_folder) {
            return failure(cannot_read, path, entry ? EISDIR : ENOENT);
        }
        auto read = ask_page("readFile", {{"path", key}});
        if (!read) {
            return failure(cannot_read, path, find(key) ? read.error() : ENOENT);
        }
        return std::make_unique<std::istringstream>(std::move(read->bytes));
    }

    FileFacts facts(const Path& path) override {
        const std::optional<Entry> entry = find(key_of(path));
        if (!entry) {
            return {};
        }
        return {entry->size, std::to_string(entry->size) + ':' + std::to_string(entry->time),
                std::chrono::system_clock::time_point(std::chrono::milliseconds(entry->time))};
    }

    Stored<std::vector<FolderEntry>> list(const Path& folder) override {
        const std::string key = key_of(folder);
        if (const std::optional<Entry> entry = find(key); entry && !entry->is_folder) {
            return failure(cannot_read, folder, ENOTDIR);
        }
        std::vector<FolderEntry> listed;
        for (const auto& [inner, entry] : entries_under(key)) {
            if (const std::string name = inner.substr(key.size() + 1);
                name.find('/') == std::string::npos) {
                listed.push_back({folder / path_from(name), entry.is_folder});
            }
        }
        return listed;
    }

    Stored<> replace(const Path& path, std::string_view content) override {
        const std::scoped_lock lock(changing_);
        const std::string key = key_of(path);
        const Entry entry{content.size(), next_time()};
        if (const auto done = ask_page("writeFile", {{"path", key}, {"time", entry.time}}, content);
            !done) {
            return failure(cannot_write, path, done.error());
        }
        add(key, entry);
        return {};
    }

    Stored<> move(const Path& from, const Path& to) override {
        const std::scoped_lock lock(changing_);
        const std::string old_key = key_of(from);
        const std::string new_key = key_of(to);
        const std::optional<Entry> moved = find(old_key);
        if (!moved || find(new_key)) {
            return failure(cannot_write, to, moved ? EEXIST : ENOENT);
        }
        Entries files = entries_under(old_key);
        files.emplace(old_key, *moved);
        std::erase_if(files, [](const auto& file) { return file.second.is_folder; });
        for (const auto& [key, entry] : files) {
            const std::string target = new_key + key.substr(old_key.size());
            const std::int64_t time = next_time();
            if (const auto done =
                    ask_page("moveFile", {{"from", key}, {"to", target}, {"time", time}});
                !done) {
                return failure(cannot_write, to, done.error());
            }
            add(target, {entry.size, time});
            drop(key);
        }
        return {};
    }

    Stored<> remove(const Path& path) override {
        const std::scoped_lock lock(changing_);
        const std::string key = key_of(path);
        if (const std::optional<Entry> entry = find(key); !entry || entry->is_folder) {
            return entry ? failure(cannot_write, path, ENOTEMPTY) : Stored<>();
        }
        if (const auto done = ask_page("removeFile", {{"path", key}}); !done) {
            return failure(cannot_write, path, done.error());
        }
        drop(key);
        return {};
    }

    Stored<Lock> try_lock(const Path& path) override {
        const std::scoped_lock lock(mutex_);
        const std::string key = key_of(path);
        return locked_.insert(key).second ? std::make_unique<NameLock>(*this, key) : Lock();
    }

private:
    static constexpr auto cannot_read = StoreProblem::Kind::CannotRead;
    static constexpr auto cannot_write = StoreProblem::Kind::CannotWrite;

    struct Entry {
        std::uintmax_t size = 0;
        /// In milliseconds. No two changes share one.
        std::int64_t time = 0;
        /// One is there for as long as it holds a file.
        bool is_folder = false;
    };
    using Entries = std::map<std::string, Entry>;

    class NameLock final : public HeldLock {
    public:
        NameLock(PageStorage& storage, std::string key) : storage_(storage), key_(std::move(key)) {}
        ~NameLock() override {
            const std::scoped_lock lock(storage_.mutex_);
            storage_.locked_.erase(key_);
        }
        bool is_intact() const override { return true; }

    private:
        PageStorage& storage_;
        std::string key_;
    };

    std::int64_t next_time() {
        const auto now =
            std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
        last_time_ = std::max<std::int64_t>(last_time_ + 1, now.time_since_epoch().count());
        return last_time_;
    }

    std::optional<Entry> find(const std::string& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = entries_.find(key);
        return found == entries_.end() ? std::nullopt : std::optional(found->second);
    }

    Entries entries_under(const std::string& folder) {
        const std::scoped_lock lock(mutex_);
        return {entries_.lower_bound(folder + '/'), entries_.lower_bound(folder + char{'/' + 1})};
    }

    void add(const std::string& key, Entry entry) {
        const std::scoped_lock lock(mutex_);
        entries_[key] = entry;
        for (std::string folder = parent_of(key); folder.size() > 1; folder = parent_of(folder)) {
            Entry& around = entries_[folder];
            around = {0, std::max(around.time, entry.time), true};
        }
    }

    void drop(const std::string& key) {
        const std::int64_t time = next_time();
        const std::scoped_lock lock(mutex_);
        entries_.erase(key);
        for (std::string folder = parent_of(key); folder.size() > 1; folder = parent_of(folder)) {
            const auto inner = entries_.lower_bound(folder + '/');
            if (inner != entries_.end() && inner->first.starts_with(folder + '/')) {
                entries_[folder].time = time;
            } else {
                entries_.erase(folder);
            }
        }
    }

    /// Held while the page makes a change, so that the list changes in the page's order.
    std::mutex changing_;
    std::int64_t last_time_ = 0;

    std::mutex mutex_;
    Entries entries_;
    std::set<std::string> locked_;
};

}  // namespace

Storage& local_disk() {
    static PageStorage storage;
    return storage;
}

}  // namespace ferz
