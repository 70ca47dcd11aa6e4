#include "ui/coach/coach.hpp"

#include "ui/coach/advisor.hpp"
#include "ui/coach/blunder_offer.hpp"
#include "ui/coach/live_evaluation.hpp"
#include "ui/coach/mistakes_page.hpp"
#include "ui/coach/puzzles_page.hpp"
#include "ui/coach/review_page.hpp"
#include "ui/store_text.hpp"

namespace ferz {

Coach::Coach(App& app, LearnPage& lessons) : app_(app), store_(app.data_folder()) {
    auto& exercises = app.add<ExercisePage>();
    app.add<PuzzlesPage>(store_, exercises);
    auto& review = app.add<ReviewPage>(app.add<MistakesPage>(store_, exercises, lessons));
    app.add<BlunderOffer>();
    app.add<Advisor>();
    app.add<LiveEvaluation>(review);
}

void Coach::update() {
    warn_of(app_, store_.take_problems());
}

void Coach::draw_slot(Slot slot) {
    if (slot != Slot::Settings) {
        return;
    }
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    Settings& settings = app_.settings();
    ui.section(language.tr("Coach"));
    ui.toggle(language.tr("Offer to take back a blunder"), settings.coach_mode);
    ui.toggle(language.tr("Evaluation bar during play"), settings.evaluation_bar);
    ui.toggle(language.tr("Best lines during play"), settings.best_lines);
    ui.caption(language.tr("A game in which the coach helps does not count toward your rating."));
}

}  // namespace ferz
