#pragma once

#include <functional>
#include <string>

#include "app/services.hpp"
#include "app/stored_data.hpp"

namespace ferz {

/// Has the stores retry what is unsaved, and tells the player how that stands.
class SaveWatch {
public:
    enum class Leaving { Quit, Switch };

    SaveWatch(const Services& services, StoredData& data, const Store& roster)
        : services_(services), data_(data), roster_(roster) {}

    void update();
    /// The lasting warning while saving fails; otherwise empty.
    std::string warning() const;
    /// A last try. Returns what could not be saved, in words.
    std::string finish();
    /// Names what is unsaved, and offers to leave all the same.
    void ask_before(Leaving how, std::function<void()> leave);

private:
    const Services& services_;
    StoredData& data_;
    const Store& roster_;
};

}  // namespace ferz
