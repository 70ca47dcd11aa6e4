#include "ui/coach/mistakes_page.hpp"

#include "text/coach_words.hpp"
#include "ui/learn/learn_page.hpp"

namespace ferz {
namespace {

WallTime wall_time_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace

void MistakesPage::remember(const GameReview& review, Color side) {
    store_.edit([review, side, now = wall_time_now()](PracticeBook& book) {
        book.add_game(review, side, now);
    });
}

void MistakesPage::try_again(const GameReview& review, Color side, std::function<void()> leave) {
    remember(review, side);
    practise(cards_from(review, side, wall_time_now()), Tab::Play, std::move(leave));
}

void MistakesPage::draw_slot(Slot slot) {
    if (slot != Slot::Learn) {
        return;
    }
    const Language& language = app_.language();
    const std::size_t due = store_.book().due_cards(wall_time_now()).size();
    const std::string waiting = due == 0 ? "" : language.format("{} to try", due);
    if (app_.ui().list_row({.title = language.tr("Your mistakes"),
                            .trailing = waiting,
                            .trailing_tone = Tone::Accent})) {
        app_.show(Tab::Learn, *this);
    }
}

void MistakesPage::draw() {
    Widgets& ui = app_.ui();
    if (ui.back_heading(app_.language().tr("Your mistakes"))) {
        app_.show(Tab::Learn);
    }
    ui.scroll("mistakes", 0, [&] {
        if (store_.book().games.empty()) {
            ui.text(app_.language().tr("Play the computer and review the game. Your mistakes will "
                                       "come back here as puzzles."),
                    Tone::Muted);
            return;
        }
        draw_schedule();
        draw_summary();
    });
}

void MistakesPage::practise(const std::vector<MistakeCard>& cards, Tab tab,
                            std::function<void()> leave) {
    ExerciseSet set{.tab = tab, .title = mark_tr("Try again"), .leave = std::move(leave)};
    for (const MistakeCard& card : cards) {
        set.problems.push_back(card.problem());
    }
    set.on_solved = [this, cards](std::size_t index, bool flawless) {
        store_.edit([position = cards[index].position, flawless, now = wall_time_now()](
                        PracticeBook& book) { book.record_answer(position, flawless, now); });
    };
    exercises_.open(std::move(set));
}

void MistakesPage::draw_schedule() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const WallTime now = wall_time_now();
    if (const std::vector<MistakeCard> due = store_.book().due_cards(now); !due.empty()) {
        ui.text(language.plural("{} position from your games is waiting.",
                                "{} positions from your games are waiting.", due.size()));
        if (ui.button(language.tr("Try again"), ButtonKind::Primary)) {
            practise(due, Tab::Learn, [this] { app_.show(Tab::Learn, *this); });
        }
    } else if (const std::optional<WallTime> next = store_.book().next_due()) {
        ui.text(language.plural("Nothing to try now. The next position comes back in {} day.",
                                "Nothing to try now. The next position comes back in {} days.",
                                std::chrono::ceil<std::chrono::days>(*next - now).count()));
    } else {
        ui.text(language.tr("No mistakes are left to try again."));
    }
}

void MistakesPage::draw_summary() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const std::vector<ThemeCost> costs = store_.book().costs();
    if (costs.empty()) {
        return;
    }
    ui.section(language.tr("What costs you most"));
    ui.caption(language.plural("Winning chances lost in {} reviewed game",
                               "Winning chances lost in {} reviewed games",
                               store_.book().games.size()));
    for (const ThemeCost& cost : costs) {
        ImGui::PushID(static_cast<int>(cost.theme));
        ui.card(Tone::Normal, [&] { draw_cost(cost, costs.front().loss); });
        ImGui::PopID();
    }
}

void MistakesPage::draw_cost(const ThemeCost& cost, double highest_loss) {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    ui.text(language.plural("{1}: {0} time", "{1}: {0} times", cost.mistakes,
                            theme_title(language, cost.theme)));
    ui.progress(static_cast<float>(cost.loss / std::max(highest_loss, 1.0)));
    const std::string_view lesson = lesson_for(cost.theme);
    if (!lesson.empty() && ui.link(language.format("Lesson: {}", lessons_.lesson_title(lesson)))) {
        lessons_.open_lesson(lesson);
    }
}

}  // namespace ferz
