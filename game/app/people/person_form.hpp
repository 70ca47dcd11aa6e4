#pragma once

#include <optional>
#include <string>
#include <utility>

#include "app/people/household.hpp"

namespace ferz {

/// The name and the picture of a new player, or of one who is there already.
class PersonForm : public Screen {
public:
    PersonForm(const Services& services, Household& household)
        : services_(services), household_(household) {}

    // The page edits these.
    std::string name;
    std::string picture;
    /// For whoever has played alone so far, and so was never asked.
    std::string own_name;

    /// With nobody, for a new player.
    void open(const std::optional<Person>& person = std::nullopt);
    const std::optional<Person>& person() const { return person_; }
    bool asks_own_name() const { return !person_ && !household_.is_named(); }
    bool can_remove() const { return person_ && !household_.is_alone(); }
    /// True once after `open`.
    bool take_caret() { return std::exchange(wants_caret_, false); }

    /// Why the last `save` was refused, until that is mended.
    std::string complaint() const { return was_refused_ ? fault() : ""; }
    void save();
    void remove();

private:
    std::string fault() const;

    const Services& services_;
    Household& household_;
    std::optional<Person> person_;
    bool was_refused_ = false;
    bool wants_caret_ = false;
};

}  // namespace ferz
