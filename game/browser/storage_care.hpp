#pragma once

#include "app/application.hpp"

namespace ferz {

/// A browser may clear a site's storage unless it has agreed to keep it. Some put that question to
/// the player, so it waits until there is something to lose.
class StorageCare {
public:
    explicit StorageCare(Application& app) : app_(app), start_(app.pulse.now()) {}

    void update();
    /// The browser has refused.
    void warn();

private:
    Application& app_;
    Instant start_;
    bool has_much_to_lose_ = false;
    bool has_asked_ = false;
};

}  // namespace ferz
