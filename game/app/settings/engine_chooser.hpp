#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/play/computer_opponent.hpp"

namespace ferz {

/// Chooses another UCI engine as the opponent at full strength, or as the analyst.
class EngineChooser : public Screen {
public:
    enum class Duty { Opponent, Analyst };

    EngineChooser(const Services& services, ComputerOpponent& opponent)
        : services_(services), opponent_(opponent) {}

    /// Looks for installed engines, and shows the page.
    void open();

    // The page edits these.
    Duty duty = Duty::Opponent;
    std::string typed_path;

    /// An empty path stands for Ferz.
    const std::vector<std::string>& paths() const { return paths_; }
    const std::string& chosen_for(Duty which) const;

    /// An engine gets the duty only once it has answered as one.
    void try_engine(const std::string& path);
    void try_typed_path();
    bool is_trying() const { return trial_.is_pending(); }
    void cancel() { trial_.cancel(); }

    void update();

private:
    struct Trial {
        Duty duty;
        std::string path;
        std::optional<EngineFailure> failure;
    };

    void assign(Duty which, const std::string& path);
    void list(const std::string& path);

    const Services& services_;
    ComputerOpponent& opponent_;
    std::vector<std::string> paths_;
    Job<Trial> trial_{services_.executor};
};

}  // namespace ferz
