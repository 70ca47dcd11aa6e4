#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/analysis/repertoire_drill.hpp"
#include "app/games/library_browser.hpp"
#include "app/learn/mistake_practice.hpp"

namespace ferz {

struct Finding;
struct GameMoment;
struct LibraryReport;
struct OpeningTally;

/// What the player's games say, and the ways from there to those games and to practice.
class ReportSession : public Screen {
public:
    enum class Part { Advice, Scores, Accuracy };

    ReportSession(const Services& services, LibraryBrowser& library, MistakePractice& mistakes,
                  RepertoireStore& repertoire, RepertoireDrill& drill)
        : services_(services),
          library_(library),
          mistakes_(mistakes),
          repertoire_(repertoire),
          drill_(drill) {}

    /// The page edits this.
    Part part = Part::Advice;

    /// Null until the first is made. It follows the library while it is on show.
    const std::shared_ptr<const LibraryReport>& report() const { return report_; }
    float progress() const { return job_.progress(); }

    /// In the library's list, each at its moment.
    void show_games(std::string title, std::span<const GameMoment> moments);
    /// How many of a finding's mistakes `retry` would ask about.
    std::size_t retry_count(std::size_t finding) const;
    /// Those that the player has lately got right come last.
    void retry(std::size_t finding);
    /// Puts the book's lines that the player meets most in the repertoire, and drills them.
    void drill(const OpeningTally& opening);

    void update();

private:
    void begin_drill(std::vector<RepertoireLine> lines);

    const Services& services_;
    LibraryBrowser& library_;
    MistakePractice& mistakes_;
    RepertoireStore& repertoire_;
    RepertoireDrill& drill_;
    std::shared_ptr<const LibraryReport> report_;
    Job<std::shared_ptr<const LibraryReport>> job_{services_.executor};
    Job<std::vector<RepertoireLine>> lines_job_{services_.executor};
};

}  // namespace ferz
