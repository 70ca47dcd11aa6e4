#pragma once

#include "coach/practice_store.hpp"
#include "ui/app.hpp"

namespace ferz {

class LearnPage;

/// Adds the coach's pages and features, and keeps what they share: the practice file and a
/// section of the settings.
class Coach : public Feature {
public:
    Coach(App& app, LearnPage& lessons);

    void update() override;
    void draw_slot(Slot slot) override;

private:
    App& app_;
    PracticeStore store_;
};

}  // namespace ferz
