#include "store/library.hpp"

#include <algorithm>
#include <cerrno>
#include <functional>
#include <tuple>

#include "notation/pgn_writer.hpp"
#include "store/collection.hpp"
#include "store/deleted_games.hpp"
#include "store/library_file.hpp"

namespace ferz {
namespace {

/// The index is written once the files that it lacks hold this share of the games.
constexpr std::size_t unindexed_one_in = 50;

bool is_later(const GameSummary* a, const GameSummary* b) {
    const int order = a->started.compare(b->started);
    return order != 0 ? order > 0 : std::tie(b->file, a->number) < std::tie(a->file, b->number);
}

}  // namespace

LibraryListing Library::list(const Watch& watch) const {
    LibraryListing listing;
    LibraryIndex index = current_index(listing.problems, watch);
    std::vector<GameSummary*> shown;
    const std::vector<GameSummary*> readable = readable_games_in(index);
    const std::vector<std::size_t> shown_for = sort_out_versions(readable, reader(watch));
    for (std::size_t text = 0; text < readable.size(); ++text) {
        if (shown_for[text] == text) {
            shown.push_back(readable[text]);
        }
    }
    for (const auto& [name, file] : index) {
        for (const GameSummary& game : file.games) {
            if (game.identity == 0 && ++listing.bad_games <= most_listed_errors) {
                const ListedGame bad = read(game, watch);
                if (const PgnError* error = bad ? nullptr : std::get_if<PgnError>(&bad.error())) {
                    listing.unreadable.push_back({game, *error});
                }
            }
        }
    }
    std::sort(shown.begin(), shown.end(), is_later);
    listing.games.reserve(shown.size());
    for (GameSummary* game : shown) {
        listing.games.push_back(std::move(*game));
    }
    erase_old_deletions(storage_, data_folder_, clock_());
    return listing;
}

GameSource Library::source_of(const GameSummary& game) const {
    return {path_of(game.file), {}, {}, &storage_};
}

GameReader Library::reader(const Watch& watch) const {
    return [this, stop = watch.stop](const GameSummary& game) { return read(game, {stop}); };
}

Path Library::path_of(const std::string& name) const {
    return library_folder(data_folder_) / path_from(name);
}

Stored<std::string> Library::as_pgn(std::span<const GameSummary> games, const Watch& watch) const {
    std::vector<std::reference_wrapper<const GameSummary>> in_order(games.begin(), games.end());
    std::sort(in_order.begin(), in_order.end(), [](const GameSummary& a, const GameSummary& b) {
        return std::tie(a.file, a.number) < std::tie(b.file, b.number);
    });
    std::string text;
    double done = 0;
    for (const GameSummary& summary : in_order) {
        const ListedGame game = read(summary, {watch.stop});
        if (watch.stop.stop_requested()) {
            return {};
        }
        if (!game) {
            const StoreProblem* problem = std::get_if<StoreProblem>(&game.error());
            return tl::unexpected(
                problem != nullptr
                    ? *problem
                    : StoreProblem{StoreProblem::Kind::CannotRead, path_of(summary.file), EBADMSG});
        }
        text += to_pgn(*game);
        watch.report(++done, static_cast<double>(games.size()));
    }
    return text;
}

LibraryIndex Library::current_index(std::vector<StoreProblem>& problems, const Watch& watch) const {
    const Stored<std::vector<std::string>> names =
        pgn_names_in(storage_, library_folder(data_folder_));
    if (!names) {
        problems.push_back(names.error());
        return {};
    }
    LibraryIndex known = parse_index_text(
        storage_.read(data_folder_ / library_index_name).value_or("").value_or(""));
    LibraryIndex index;
    std::size_t games = 0;
    std::size_t unindexed = 0;
    for (std::size_t i = 0; i < names->size() && !watch.stop.stop_requested(); ++i) {
        const std::string& name = (*names)[i];
        std::string stamp = storage_.facts(path_of(name)).stamp;
        if (auto entry = known.extract(name);
            entry && entry.mapped().stamp == stamp && !entry.mapped().games.empty()) {
            games += entry.mapped().games.size();
            index.insert(index.end(), std::move(entry));
        } else if (stamp.empty()) {
            continue;
        } else if (auto found = summarize_file(
                       name, is_name_of_filed_game(name) ? Watch{watch.stop} : watch);
                   !found) {
            problems.push_back(found.error());
        } else if (!found->empty()) {
            games += found->size();
            unindexed += found->size();
            index[name] = {std::move(stamp), *std::move(found)};
        }
        watch.report(static_cast<double>(i), static_cast<double>(names->size()));
    }
    if ((unindexed + known.size()) * unindexed_one_in > games && !watch.stop.stop_requested()) {
        save_index(index);
    }
    return index;
}

void Library::save_index(const LibraryIndex& index) const {
    // Without an index the next list is only slower.
    static_cast<void>(storage_.replace(data_folder_ / library_index_name, to_index_text(index)));
}

/// Empty if it was stopped.
Stored<std::vector<GameSummary>> Library::summarize_file(const std::string& name,
                                                         const Watch& watch) const {
    const Path path = path_of(name);
    SourceListing listing = list_games({path, {}, {}, &storage_}, watch);
    if (watch.stop.stop_requested()) {
        return {};
    }
    if (listing.open_error != 0) {
        return tl::unexpected(
            StoreProblem{StoreProblem::Kind::CannotRead, path, listing.open_error});
    }
    if (listing.has_newer_game) {
        return tl::unexpected(StoreProblem{StoreProblem::Kind::NewerVersion, path});
    }
    std::vector<GameSummary> games = in_file_order(std::move(listing));
    for (GameSummary& game : games) {
        game.file = name;
    }
    return games;
}

/// Against another window that changes a collection, or imports the same games.
Stored<Lock> Library::lock() const {
    return storage_.lock(data_folder_ / ".games.lock").map_error([this](StoreProblem problem) {
        problem.path = library_folder(data_folder_);
        return problem;
    });
}

}  // namespace ferz
