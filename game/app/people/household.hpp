#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/launch.hpp"
#include "app/services.hpp"
#include "store/roster_file.hpp"

namespace ferz {

/// The id of the player whom a launch asks for. The next start opens them too.
std::string seat_player(RosterFile& file, const Launch& launch);

/// For a notice, which a very long name would make taller than the window.
std::string brief_name(const Person& person);

/// The people who play on this computer. An application serves one of them for all its life, so
/// nothing can cross to another: to switch, the window starts a new one.
class Household : public Screen {
public:
    Household(const Services& services, RosterFile& file, std::string playing, Storage& storage)
        : services_(services), file_(file), playing_(std::move(playing)), storage_(storage) {}

    // In each of these, someone with no name has one such as "Player 1".
    Person current() const;
    /// All who have not been removed, and the current player in any case.
    std::vector<Person> people() const { return listed(false); }
    std::vector<Person> removed() const { return listed(true); }
    /// Removed or not.
    std::optional<Person> named(std::string_view name) const;
    std::optional<Person> with_id(std::string_view id) const;

    bool is_alone() const { return people().size() == 1; }
    /// Whether the current player has been given a name.
    bool is_named() const;
    std::string free_picture() const { return file_.roster().free_picture(); }
    const Path& data_folder() const { return file_.data_folder(); }
    Path folder_of(const Person& person) const { return file_.folder_of(person.id); }
    Storage& storage() const { return storage_; }

    /// The player of this name, who is added if they are new. Nothing for a blank name.
    std::optional<Person> add(const std::string& name, const std::string& picture = {});
    void restyle(const Person& person, const std::string& name, const std::string& picture);
    /// Offers to undo it. If that is the current player, the window goes to another first.
    void remove(const Person& person);
    void bring_back(const Person& person);

    void open() { services_.navigator.show(*this); }
    void play_as(const Person& person);
    /// What `play_as` or `remove` has asked of the application, once.
    std::optional<Handover> take_handover() { return std::exchange(handover_, std::nullopt); }
    /// At the start: says who is playing, or ends what the application before this one began.
    /// With no room, the greeting is only spoken.
    void arrive(const std::optional<Handover>& handover, bool has_room);

    void on_enter() override { file_.reload(); }

private:
    std::vector<Person> listed(bool are_removed) const;
    /// As the file has them.
    Person stored(std::string_view id) const;
    void hand_down_settings(const Person& newcomer);

    const Services& services_;
    RosterFile& file_;
    std::string playing_;
    Storage& storage_;
    std::optional<Handover> handover_;
};

}  // namespace ferz
