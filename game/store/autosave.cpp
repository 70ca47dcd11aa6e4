#include "store/autosave.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "store/deleted_games.hpp"
#include "store/library_file.hpp"

namespace ferz {
namespace {

constexpr int most_slots = 100;

std::string slot_name(int slot) {
    return slot == 1 ? "current" : "current-" + std::to_string(slot);
}

/// A board on which nothing happened is no game.
bool is_worth_keeping(const GameRecord& record) {
    const GameTree& tree = record.tree;
    const Position& start = tree.position(GameTree::root);
    return !tree.children(GameTree::root).empty() || record.game_end ||
           !tree.annotation(GameTree::root).comment.empty() ||
           (start.variant() == Variant::Standard && count(start.occupied()) < 32) ||
           start.ply() > 0;
}

}  // namespace

Autosave::Autosave(Path data_folder, Storage& storage)
    : folder_(std::move(data_folder)), storage_(storage) {
    take_slot();
    gather_orphans();
    unsaved_ = !waiting_.empty();
}

void Autosave::begin(SavedGame game, Copy copy) {
    // A change of its moves makes another version of a game from elsewhere, and no other game.
    const bool is_foreign = game.record.seed == 0 && game.record.game_end;
    const GameOrigin opened_as{is_foreign ? identity_of(to_plain_pgn(game)) : 0};
    begin(std::move(game), opened_as);
    if (copy == Copy::OnlyHere) {
        current_->filed_as.clear();
    }
}

void Autosave::begin(SavedGame game, const GameSummary& in_library) {
    begin(std::move(game), original_of(in_library));
    current_->replaces = in_library.file;
}

void Autosave::begin(SavedGame game, GameOrigin copy_of) {
    if (current_) {
        waiting_.push_back(*std::move(current_));
    }
    std::string filed_as = library_file_for(game, copy_of).name;
    current_ = {std::move(game), std::move(filed_as), {}, copy_of};
    contents_.reset();
    last_cut_.reset();
    unsaved_ = true;
}

bool Autosave::adopt(std::vector<AutosavedGame> entries) {
    const bool goes_on = !entries.empty() && !entries.front().game.record.game_end;
    if (goes_on) {
        begin(entries.front().game);
        current_ = std::move(entries.front());
    }
    waiting_.insert(waiting_.end(), entries.begin() + (goes_on ? 1 : 0), entries.end());
    unsaved_ = true;
    return goes_on;
}

void Autosave::update(const GameRecord& record, GameMode mode) {
    if (!current_) {
        return;
    }
    SavedGame before = std::exchange(current_->game, {record, mode});
    GameContents had = contents_ ? *std::move(contents_) : GameContents(to_plain_pgn(before));
    contents_.emplace(to_plain_pgn(current_->game));
    if (!contents_->holds(had) && !(last_cut_ && last_cut_->holds(had))) {
        cut_.push_back(std::move(before));
        last_cut_ = std::move(had);
    }
    unsaved_ = true;
}

bool Autosave::reload() {
    give_up_lost_slot();
    return false;
}

Stored<> Autosave::write_unsaved() {
    give_up_lost_slot();
    Stored<> outcome;
    const auto note = [&outcome](const Stored<>& step) {
        outcome = step ? outcome : step;
        return step.has_value();
    };
    std::erase_if(cut_, [&](const SavedGame& game) {
        const LibraryFile whole = library_file_for(game);
        return note(keep_as_deleted(storage_, folder_, whole.name, whole.text));
    });
    std::vector<AutosavedGame> due = std::exchange(waiting_, {});
    for (AutosavedGame& entry : due) {
        if (!note(file(entry))) {
            waiting_.push_back(std::move(entry));
        }
    }
    if (current_ && current_->game.record.game_end) {
        note(file(*current_));
    }
    if (current_ && note(write_slot())) {
        for (const Slot& orphan : std::exchange(orphans_, {})) {
            static_cast<void>(storage_.remove(path_of(orphan.number)));
        }
    }
    unsaved_ = !outcome;
    return outcome;
}

/// With the lock's file gone, another window may take the slot at any moment, or has taken it.
void Autosave::give_up_lost_slot() {
    if (slot_.lock && !slot_.lock->is_intact()) {
        slot_.lock = {};
        orphans_.clear();
        unsaved_ = current_.has_value();
        if (current_ && !storage_.exists(library_folder(folder_))) {
            current_->filed_as.clear();
        }
    }
}

Path Autosave::path_of(int slot) const {
    return folder_ / (slot_name(slot) + ".pgn");
}

/// The lock is on a file of its own, because the game's file is a new one after every move.
Stored<Lock> Autosave::try_lock(int slot) const {
    return storage_.try_lock(folder_ / ('.' + slot_name(slot) + ".lock"));
}

/// Nothing if the file has to be left alone.
std::optional<std::vector<AutosavedGame>> Autosave::read(Slot& slot) {
    const Path path = path_of(slot.number);
    const Stored<std::optional<std::string>> text = storage_.read(path);
    if (!text) {
        tell(text.error());
        return std::nullopt;
    }
    if (!*text) {
        return std::vector<AutosavedGame>();
    }
    auto entries = parse_autosave_text(**text);
    if (entries) {
        slot.text = *text;
        return *std::move(entries);
    }
    if (entries.error() == AutosaveFault::NewerVersion) {
        tell({StoreProblem::Kind::NewerVersion, path});
        return std::nullopt;
    }
    const Stored<StoreProblem> moved = storage_.set_aside(path);
    tell(moved ? *moved : moved.error());
    return moved ? std::optional(std::vector<AutosavedGame>()) : std::nullopt;
}

void Autosave::take_slot() {
    for (int number = 1; number <= most_slots; ++number) {
        Stored<Lock> lock = try_lock(number);
        if (lock && !*lock) {
            continue;
        }
        // A read-only folder gives no lock, but its game is resumed all the same.
        Slot slot{number, lock ? *std::move(lock) : Lock(), {}};
        if (std::optional<std::vector<AutosavedGame>> entries = read(slot)) {
            slot_ = std::move(slot);
            if (!entries->empty()) {
                current_ = entries->front();
                waiting_.assign(entries->begin() + 1, entries->end());
            }
            return;
        }
    }
}

/// Where this window holds no lock, takes the first slot that holds nobody else's game.
Stored<> Autosave::secure_slot() {
    for (int number = slot_.number; !slot_.lock && number <= most_slots; ++number) {
        Stored<Lock> lock = try_lock(number);
        if (!lock) {
            return tl::unexpected(
                StoreProblem{lock.error().kind, path_of(number), lock.error().error_number});
        }
        const Stored<std::optional<std::string>> text = storage_.read(path_of(number));
        if (*lock && text && (!*text || *text == slot_.text)) {
            slot_ = {number, *std::move(lock), {}};
        }
    }
    if (!slot_.lock) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::CannotWrite, path_of(1), EBUSY});
    }
    return {};
}

void Autosave::gather_orphans() {
    const auto files = storage_.list(folder_).value_or(std::vector<FolderEntry>());
    for (int number = slot_.number + 1; number <= most_slots; ++number) {
        if (std::ranges::count(files, path_of(number), &FolderEntry::path) == 0) {
            continue;
        }
        Slot slot{number, try_lock(number).value_or(Lock()), {}};
        if (const auto entries = slot.lock ? read(slot) : std::nullopt) {
            waiting_.insert(waiting_.end(), entries->begin(), entries->end());
            orphans_.push_back(std::move(slot));
        }
    }
}

Stored<> Autosave::file(AutosavedGame& entry) {
    const LibraryFile filed = library_file_for(entry.game, entry.copy_of);
    if (filed.name == entry.filed_as || !is_worth_keeping(entry.game.record)) {
        return {};
    }
    // While what was cut is nowhere else, the file that has it stays.
    const std::string& own = entry.replaces.empty() ? entry.filed_as : entry.replaces;
    const std::string replaced = cut_.empty() ? own : "";
    return put_in_library(storage_, folder_, filed, replaced).map([&] {
        entry.filed_as = filed.name;
        entry.replaces.clear();
    });
}

Stored<> Autosave::write_slot() {
    std::string text = current_ ? to_autosave_text(*current_) : "";
    for (const AutosavedGame& entry : waiting_) {
        text += to_autosave_text(entry);
    }
    for (const SavedGame& game : cut_) {
        text += to_autosave_text({game, {}});
    }
    written_.reset();
    return secure_slot()
        .and_then([&] { return storage_.replace(path_of(slot_.number), text); })
        .map([&] {
            written_ = storage_.try_lock(path_of(slot_.number)).value_or(Lock());
            slot_.text = std::move(text);
        });
}

}  // namespace ferz
