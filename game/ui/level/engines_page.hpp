#pragma once

#include "ui/jobs.hpp"

namespace ferz {

/// Chooses another UCI engine as the opponent at full strength, or as the analyst.
class EnginesPage : public Page {
public:
    explicit EnginesPage(App& app) : app_(app) {}

    void update() override;
    void draw_slot(Slot slot) override;
    void on_shown() override;
    void draw() override;

private:
    enum class Role { Opponent, Analyst };

    struct Trial {
        Role role;
        std::string path;
        std::optional<EngineFailure> failure;
    };

    std::string& chosen_for(Role role);
    /// An engine gets its role only once it has answered as one.
    void try_engine(const std::string& path);
    void assign(Role role, const std::string& path);
    void list(const std::string& path);
    void draw_choices();
    void draw_path_field();

    App& app_;
    Role role_ = Role::Opponent;
    std::vector<std::string> paths_;
    std::string typed_path_;
    BackgroundJob<Trial> trial_;
};

/// The name of the guest engine that plays at this rating; empty where Ferz does.
std::string guest_opponent_at(const Settings& settings, int rating);

}  // namespace ferz
