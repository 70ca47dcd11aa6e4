#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

#include "notation/pgn_writer.hpp"
#include "store/lasting_hash.hpp"
#include "store/library.hpp"
#include "store/library_file.hpp"

namespace ferz {
namespace {

/// Large enough that syncing costs little, and small enough to rewrite when a game is deleted.
constexpr std::size_t batch_bytes = 1'000'000;

/// Finds the texts of a game that the library has, and asks whether one holds all of a new one.
class KnownGames {
public:
    void add(const std::vector<GameSummary>& file, std::size_t place) {
        fingerprints_.insert(fingerprint_of(file[place]));
        for (const std::uint64_t key : keys_of(file[place])) {
            if (key != 0) {
                places_.emplace(key, std::pair(&file, place));
            }
        }
    }

    bool hold(const GameSummary& summary, const PgnGame& game, const GameReader& read) const {
        if (fingerprints_.contains(fingerprint_of(summary))) {
            return true;
        }
        TextComparer comparer(read);
        for (const std::uint64_t key : keys_of(summary)) {
            // A text that is added needlessly is only hidden later, so the search may be short.
            int tries = 8;
            for (auto entry = places_.find(key);
                 entry != places_.end() && entry->first == key && tries-- > 0; ++entry) {
                const GameSummary& known = (*entry->second.first)[entry->second.second];
                comparer.know(summary, game);
                if ((summary.moment == 0 || summary.moment == known.moment) &&
                    comparer.holds(known, summary)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static std::array<std::uint64_t, 2> keys_of(const GameSummary& game) {
        return {game.identity, game.moment != 0 ? game.moment : game.round};
    }

    std::unordered_set<std::uint64_t> fingerprints_;
    std::unordered_multimap<std::uint64_t, std::pair<const std::vector<GameSummary>*, std::size_t>>
        places_;
};

/// The text of the next file.
struct ImportBatch {
    GameSource source{};
    long lines = 0;

    void add(std::vector<GameSummary>& games, GameSummary summary, const PgnGame& game) {
        std::string& text = source.text;
        const std::string pgn = to_pgn(game);
        summary.digest = digests_in(pgn, {}).front();
        summary.number = static_cast<long>(games.size()) + 1;
        summary.line = lines + 1;
        summary.bytes = {text.size(), text.size() + pgn.size()};
        games.push_back(std::move(summary));
        lines += std::count(pgn.begin(), pgn.end(), '\n');
        text += pgn;
    }
};

}  // namespace

ImportReport Library::import_games(const GameSource& source, const Watch& watch) const {
    ImportReport report;
    const Stored<Lock> held = lock();
    if (!held) {
        report.failure = held.error();
        return report;
    }
    std::vector<StoreProblem> problems;
    LibraryIndex index = current_index(problems, {watch.stop});
    KnownGames known;
    for (const auto& [name, file] : index) {
        for (std::size_t place = 0; place < file.games.size(); ++place) {
            known.add(file.games, place);
        }
    }
    // The games of the batch stand in the index with no name, and stay in place when they get one.
    ImportBatch batch;
    const GameReader read_known = [&](const GameSummary& game) {
        return game.file.empty() ? read_listed(batch.source, game) : read(game);
    };
    const auto write_batch = [&] {
        const std::string name =
            fmt::format("imported-{:016x}.pgn", LastingHash().add(batch.source.text).value());
        const Path path = free_path(storage_, path_of(name));
        if (const Stored<> written = storage_.replace(path, batch.source.text); !written) {
            report.failure = written.error();
            return;
        }
        auto entry = index.extract("");
        entry.key() = text_of(path.filename());
        entry.mapped().stamp = storage_.facts(path).stamp;
        for (GameSummary& game : entry.mapped().games) {
            game.file = entry.key();
        }
        report.added += entry.mapped().games.size();
        index.insert(std::move(entry));
        batch = {};
    };
    const SourceFacts facts = for_each_game(source, watch, [&](const RawGame& raw, PgnResult game) {
        if (!game || stored_version(raw.tags) > saved_game_version) {
            if (++report.unreadable <= most_listed_errors && !game) {
                report.errors.push_back(std::move(game.error()));
            }
        } else if (GameSummary summary = summarize(raw, *game);
                   known.hold(summary, *game, read_known)) {
            ++report.already_present;
        } else if (report.added + index[""].games.size() == most_listed_games) {
            report.is_cut_short = true;
        } else {
            std::vector<GameSummary>& games = index[""].games;
            batch.add(games, std::move(summary), *game);
            known.add(games, games.size() - 1);
        }
        if (batch.source.text.size() >= batch_bytes) {
            write_batch();
        }
        return !report.failure && !report.is_cut_short;
    });
    if (!report.failure && !batch.source.text.empty()) {
        write_batch();
    }
    if (facts.error != 0) {
        report.failure = {StoreProblem::Kind::CannotRead, source.path, facts.error};
    }
    report.is_cut_short = report.is_cut_short || watch.stop.stop_requested();
    index.erase("");
    if (report.added > 0) {
        save_index(index);
    }
    return report;
}

}  // namespace ferz
