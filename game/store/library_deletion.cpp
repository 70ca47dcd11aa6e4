#include <algorithm>

#include "notation/pgn_writer.hpp"
#include "store/collection.hpp"
#include "store/deleted_games.hpp"
#include "store/library.hpp"
#include "store/library_file.hpp"

namespace ferz {
namespace {

tl::unexpected<StoreProblem> has_changed(const Path& path) {
    return tl::unexpected(StoreProblem{StoreProblem::Kind::Changed, path});
}

/// The games that would show again if this one went alone.
std::vector<GameSummary> hidden_behind(const GameSummary& game, LibraryIndex& index,
                                       const GameReader& read) {
    const std::vector<GameSummary*> games = readable_games_in(index);
    const std::vector<std::size_t> shown_for = sort_out_versions(games, read);
    std::vector<GameSummary> hidden;
    for (std::size_t text = 0; text < games.size(); ++text) {
        if (shown_for[text] != text && is_same_entry(*games[shown_for[text]], game)) {
            hidden.push_back(*games[text]);
        }
    }
    return hidden;
}

/// Spares reading a large file again.
void close_gap(std::vector<GameSummary>& games, std::size_t index, std::string_view cut) {
    const long lines = std::count(cut.begin(), cut.end(), '\n');
    for (auto later = games.erase(games.begin() + static_cast<std::ptrdiff_t>(index));
         later != games.end(); ++later) {
        --later->number;
        later->line -= lines;
        later->bytes = {later->bytes.begin - cut.size(), later->bytes.end - cut.size()};
    }
}

}  // namespace

Stored<Deletion> Library::remove(const GameSummary& game) const {
    const Stored<Lock> held = lock();
    if (!held) {
        return tl::unexpected(held.error());
    }
    std::vector<StoreProblem> problems;
    LibraryIndex index = current_index(problems, {});
    std::vector<GameSummary> doomed = hidden_behind(game, index, reader({}));
    doomed.push_back(game);
    Deletion deletion;
    for (const GameSummary& each : doomed) {
        Stored<Deletion::Cut> cut = cut_out(each, index);
        if (!cut) {
            std::for_each(deletion.cuts.rbegin(), deletion.cuts.rend(),
                          [this](const Deletion::Cut& done) { static_cast<void>(put_back(done)); });
            return tl::unexpected(cut.error());
        }
        deletion.cuts.push_back(*std::move(cut));
    }
    save_index(index);
    return deletion;
}

Stored<> Library::restore(const Deletion& deletion) const {
    const Stored<Lock> held = lock();
    Stored<> done = held.map([](const Lock&) {});
    for (auto cut = deletion.cuts.rbegin(); done && cut != deletion.cuts.rend(); ++cut) {
        done = put_back(*cut);
    }
    return done;
}

/// The game is in deleted/ before it leaves its file, so a kill in between loses nothing.
Stored<Deletion::Cut> Library::cut_out(const GameSummary& game, LibraryIndex& index) const {
    Deletion::Cut cut{path_of(game.file),
                      free_path(storage_, deleted_folder(data_folder_) / path_from(game.file))};
    IndexedFile& file = index[game.file];
    if (file.stamp != storage_.facts(cut.path).stamp) {
        file = {storage_.facts(cut.path).stamp, summarize_file(game.file, {}).value_or(file.games)};
    }
    const std::optional<std::size_t> at = find_entry(file.games, game);
    if (!at) {
        return has_changed(cut.path);
    }
    if (file.games.size() == 1) {
        index.erase(game.file);
        return patiently([&] { return storage_.move(cut.path, cut.kept_at); }).map([&] {
            return cut;
        });
    }
    const Stored<std::optional<std::string>> bytes = storage_.read(cut.path);
    if (!bytes || !*bytes || storage_.facts(cut.path).stamp != file.stamp) {
        return bytes ? has_changed(cut.path) : tl::unexpected(bytes.error());
    }
    const Stored<EditedCollection> rest =
        with_game_replaced(cut.path, **bytes, file.games, *at, {});
    if (!rest) {
        return tl::unexpected(rest.error());
    }
    if (const ByteRange own = file.games[*at].bytes; rest->in_place) {
        cut.offset = own.begin;
        cut.text = (*bytes)->substr(own.begin, own.end - own.begin);
    } else if (const ListedGame alone = read(game)) {
        cut.text = to_pgn(*alone);
    }
    const Stored<> done =
        storage_.replace(cut.kept_at, rest->in_place ? cut.text : **bytes).and_then([&] {
            return patiently([&] { return storage_.replace(cut.path, rest->bytes); });
        });
    if (!done) {
        return tl::unexpected(done.error());
    }
    cut.stamp = storage_.facts(cut.path).stamp;
    if (rest->in_place) {
        close_gap(file.games, *at, cut.text);
        file.stamp = cut.stamp;
    }
    return cut;
}

Stored<> Library::put_back(const Deletion::Cut& cut) const {
    const Path spare = free_path(storage_, cut.path);
    if (cut.stamp.empty()) {
        return storage_.move(cut.kept_at, spare);
    }
    Stored<std::optional<std::string>> bytes = storage_.read(cut.offset ? cut.path : cut.kept_at);
    Stored<> done;
    if (bytes && *bytes && storage_.facts(cut.path).stamp == cut.stamp) {
        done = storage_.replace(cut.path,
                                cut.offset ? (*bytes)->insert(*cut.offset, cut.text) : **bytes);
    } else {
        done = storage_.replace(spare, cut.text);
    }
    return done.map([&] { static_cast<void>(storage_.remove(cut.kept_at)); });
}

}  // namespace ferz
