#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/games/library_browser.hpp"
#include "app/games/report_keeper.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/repertoire/repertoire_drill.hpp"

namespace ferz {

/// What the player's games say, and the ways from there to those games and to practice.
class ReportSession : public Screen {
public:
    enum class Part { Advice, Scores, Accuracy };

    ReportSession(const Services& services, const LibraryStore& store, LibraryBrowser& library,
                  MistakePractice& mistakes, RepertoireDrill& drill)
        : services_(services),
          library_(library),
          mistakes_(mistakes),
          drill_(drill),
          keeper_(services, store) {}

    // The page edits these.
    Part part = Part::Advice;
    /// Whose games, and of which speed, in place of the report.
    bool shows_scope = false;
    std::string name_search;
    /// Empty for the player's own games.
    std::string name;
    std::optional<GameSpeed> speed;

    /// Null until one is made of those games. It follows the library while it is on show.
    std::shared_ptr<const LibraryReport> report() const;
    float progress() const { return keeper_.progress(); }
    /// The commonest of the other names in the library that match `name_search`.
    std::vector<NameInGames> other_names() const;

    /// In the library's list, each at its moment.
    void show_games(std::string title, std::span<const GameMoment> moments);
    /// How many of a finding's mistakes `retry` would ask about.
    std::size_t retry_count(std::size_t finding) const;
    /// Those that the player has lately got right come last.
    void retry(std::size_t finding);
    /// Drills the book's lines that the player meets most.
    void drill(const OpeningTally& opening);

    void on_update() override;
    void on_leave() override;

private:
    void begin_drill(std::vector<RepertoireLine> lines);

    const Services& services_;
    LibraryBrowser& library_;
    MistakePractice& mistakes_;
    RepertoireDrill& drill_;
    ReportKeeper keeper_;
    Job<std::vector<RepertoireLine>> lines_job_{services_.executor};
};

}  // namespace ferz
