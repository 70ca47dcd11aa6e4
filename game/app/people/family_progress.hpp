#pragma once

#include <cstddef>
#include <list>
#include <optional>

#include "app/learn/today.hpp"
#include "app/people/household.hpp"
#include "store/stores.hpp"

namespace ferz {

/// How every player is getting on, for a parent. It reads their folders while it is on show.
class FamilyProgress : public Screen {
public:
    /// One player's files.
    struct Folder {
        Folder(Person whose, const Path& path, Storage& storage)
            : person(std::move(whose)),
              calendar(path, storage),
              lessons(path, storage),
              practice(path, storage) {}

        Person person;
        CalendarFile calendar;
        LessonProgress lessons;
        PracticeStore practice;
    };

    /// The commonest mistake is that of so many of the latest reviewed games.
    static constexpr std::size_t games_looked_at = 30;

    FamilyProgress(const Services& services, const Household& household, School& school,
                   const Today& today)
        : services_(services), household_(household), school_(school), today_(today) {}

    void open() { services_.navigator.show(*this); }
    const std::list<Folder>& folders() const { return folders_; }
    std::chrono::sys_days today() const { return today_.date(); }
    std::size_t lesson_count() { return school_.course().lessons.size(); }
    std::size_t lessons_finished(const Folder& folder);
    static std::optional<ThemeCost> commonest_mistake(const Folder& folder);

    void on_enter() override;
    void on_update() override;

private:
    const Services& services_;
    const Household& household_;
    School& school_;
    const Today& today_;
    std::list<Folder> folders_;
    Stores stores_;
};

}  // namespace ferz
