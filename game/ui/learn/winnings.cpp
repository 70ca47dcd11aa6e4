#include "ui/learn/winnings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "ui/company/celebration_view.hpp"

namespace ferz {
namespace {

void draw_winning(Widgets& ui, float width, Feat feat, const char* name, std::ptrdiff_t count) {
    const Palette& palette = ui.palette();
    const Rect tile = ui.space(width, ui.px(64), fmt::format("{}: {}", name, count));
    const float left = tile.x + ui.px(56);
    ui.draw_box(tile, palette.control, 12);
    ui.draw_picture(square_around({tile.x + ui.px(28), tile.centre().y}, ui.px(40)),
                    emblem_of(feat), count > 0 ? 1 : 0.4F);
    ui.draw_text({left, tile.y + ui.px(28)}, std::to_string(count), Font::Heading, palette.text);
    ui.draw_text({left, tile.y + ui.px(8)}, ui.shortened(name, Font::Small, tile.right() - left),
                 Font::Small, palette.muted);
}

}  // namespace

void draw_feat(Widgets& ui, Feat feat, const char* words) {
    const float side = ui.px(32);
    const float room = ui.width() - side - ui.px(8);
    const float height = ui.measure(words, Font::Bold, room).y;
    const Rect row = ui.space(ui.width(), std::max(side, height), words);
    ui.draw_picture(square_around({row.x + side / 2, row.centre().y}, side), emblem_of(feat));
    ui.draw_text({row.right() - room, std::round(row.centre().y - height / 2)}, words, Font::Bold,
                 ui.palette().good, room);
}

void draw_winnings(Widgets& ui, LearnTab& models) {
    const Language& language = ui.language();
    int stars = 0;
    for (const SmallGame& game : all_small_games()) {
        stars += models.school.progress().attained().stars(game);
    }
    const Ladder& ladder = models.play.rivals.ladder();
    for (const Character& character : all_characters) {
        stars += int{ladder.standing(character).trophy == Trophy::Unaided};
    }
    const float width = std::floor((ui.width() - ui.px(8)) / 2);
    draw_winning(ui, width, Feat::Star, language.tr_in("won", "Stars"), stars);
    Widgets::same_line();
    draw_winning(ui, width, Feat::Win, language.tr_in("won", "Wins"),
                 std::ranges::count(ladder.games(), PlayerResult::Win, &LadderGame::result));
    draw_winning(ui, width, Feat::Lesson, language.tr_in("won", "Lessons"),
                 static_cast<std::ptrdiff_t>(models.school.finished_count()));
    Widgets::same_line();
    draw_winning(ui, width, Feat::Day, language.tr_in("won", "Days"),
                 std::ssize(models.today.days_played()));
}

void draw_calendar(Widgets& ui, const PlayedDays& played, std::chrono::sys_days today) {
    using std::chrono::days;
    constexpr int weeks = 5;
    constexpr std::array weekdays{mark_tr_in("weekday", "Mo"), mark_tr_in("weekday", "Tu"),
                                  mark_tr_in("weekday", "We"), mark_tr_in("weekday", "Th"),
                                  mark_tr_in("weekday", "Fr"), mark_tr_in("weekday", "Sa"),
                                  mark_tr_in("weekday", "Su")};
    const Language& language = ui.language();
    const Palette& palette = ui.palette();
    const std::chrono::sys_days first =
        today - (std::chrono::weekday(today) - std::chrono::Monday) - days(7 * (weeks - 1));
    const float width = std::floor(ui.width() / 7);
    const float height = ui.px(34);
    const Rect area = ui.space(
        ui.width(), height * (weeks + 1),
        language.format("Days played in the last five weeks: {}",
                        std::distance(played.lower_bound(first), played.upper_bound(today))));
    const auto cell = [&](int index) {
        const int row = index / 7;
        return Rect{area.x + width * static_cast<float>(index % 7),
                    area.y + height * static_cast<float>(row), width, height};
    };
    int index = 0;
    for (const auto& [context, name] : weekdays) {
        ui.draw_centred(cell(index++), language.tr_in(context, name), Font::Small, palette.muted);
    }
    for (std::chrono::sys_days day = first; day <= today; day += days(1)) {
        const Rect box = cell(index++);
        const bool was_played = played.contains(day);
        if (was_played) {
            ui.draw_disc(box.centre(), 15, palette.accent);
        } else if (day == today) {
            ui.draw_ring(box.centre(), 14, palette.accent, 2);
        }
        ui.draw_centred(
            box, std::to_string(static_cast<unsigned>(std::chrono::year_month_day(day).day())),
            Font::Small, was_played ? palette.on_accent : palette.muted);
    }
}

}  // namespace ferz
