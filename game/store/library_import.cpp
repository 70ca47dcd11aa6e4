#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "notation/pgn_writer.hpp"
#include "store/lasting_hash.hpp"
#include "store/library.hpp"
#include "store/library_file.hpp"

namespace ferz {
namespace {

/// Large enough that syncing costs little, and small enough to rewrite when a game is deleted.
constexpr std::size_t batch_bytes = 1'000'000;

/// Two games that were played in Ferz can agree in all but their seeds, and are two games. A plain
/// copy of either, which has no seed, is there already.
class KnownGames {
public:
    bool has(const GameSummary& game) const {
        return keys_.contains(game.identity ^ game.seed) || keys_.contains(game.copy_of);
    }

    void add(const GameSummary& game) {
        keys_.insert({game.identity, game.identity ^ game.seed, game.copy_of});
        keys_.erase(0);
    }

private:
    std::unordered_set<std::uint64_t> keys_;
};

/// The games of the next file, and their entries in the index.
struct ImportBatch {
    std::string text;
    std::vector<GameSummary> games;
    long lines = 0;

    void add(GameSummary summary, const PgnGame& game) {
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
        for (const GameSummary& game : file.games) {
            known.add(game);
        }
    }
    ImportBatch batch;
    const auto write_batch = [&] {
        const std::string name =
            fmt::format("imported-{:016x}.pgn", LastingHash().add(batch.text).value());
        const Path path = free_path(storage_, path_of(name));
        if (const Stored<> written = storage_.replace(path, batch.text); !written) {
            report.failure = written.error();
            return;
        }
        const std::string written_name = text_of(path.filename());
        for (GameSummary& game : batch.games) {
            game.file = written_name;
        }
        report.added += batch.games.size();
        index[written_name] = {storage_.facts(path).stamp, std::exchange(batch, {}).games};
    };
    const SourceFacts facts = for_each_game(source, watch, [&](const RawGame& raw, PgnResult game) {
        if (!game || stored_version(raw.tags) > saved_game_version) {
            if (++report.unreadable <= most_listed_errors && !game) {
                report.errors.push_back(std::move(game.error()));
            }
        } else if (GameSummary summary = summarize(raw, *game); known.has(summary)) {
            ++report.already_present;
        } else if (report.added + batch.games.size() == most_listed_games) {
            report.is_cut_short = true;
        } else {
            known.add(summary);
            batch.add(std::move(summary), *game);
        }
        if (batch.text.size() >= batch_bytes) {
            write_batch();
        }
        return !report.failure && !report.is_cut_short;
    });
    if (!report.failure && !batch.games.empty()) {
        write_batch();
    }
    if (facts.error != 0) {
        report.failure = {StoreProblem::Kind::CannotRead, source.path, facts.error};
    }
    report.is_cut_short = report.is_cut_short || watch.stop.stop_requested();
    if (report.added > 0) {
        save_index(index);
    }
    return report;
}

}  // namespace ferz
