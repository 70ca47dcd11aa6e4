#include "ui/coach/review_page.hpp"

#include <algorithm>

#include "analysis/arrows.hpp"
#include "text/piece_names.hpp"
#include "text/review_notes.hpp"
#include "ui/coach/chances_graph.hpp"
#include "ui/coach/coach_common.hpp"
#include "ui/coach/mistakes_page.hpp"

namespace ferz {
namespace {

std::string move_title(App& app, const Judgement& judgement) {
    constexpr std::array signs{"", "", "?!", "?", "??"};
    return coach_words_of(app).moves(judgement.position, std::array{judgement.move()}) +
           signs.at(static_cast<std::size_t>(judgement.verdict));
}

}  // namespace

void ReviewPage::update() {
    if (std::optional<GameReview> review = poll_analysis(app_, job_)) {
        adopt(std::move(*review));
    }
}

void ReviewPage::on_game_event(const GameEvent& event) {
    const LiveGame& game = app_.game();
    if (!nodes_.empty() &&
        (event.kind == GameEvent::Kind::Started || game.tip() != nodes_.back() || game.is_on())) {
        discard();
    }
}

void ReviewPage::draw_slot(Slot slot) {
    if (slot != Slot::PlayActions || !can_review()) {
        return;
    }
    const bool is_next_step = app_.game().mode() == GameMode::Play && nodes_.empty();
    if (app_.ui().button(app_.language().tr("Review the game"),
                         is_next_step ? ButtonKind::Primary : ButtonKind::Normal)) {
        open();
    }
}

void ReviewPage::decorate(BoardScene& scene) {
    const Judgement* judgement = app_.is_shown(*this) ? shown_judgement() : nullptr;
    if (judgement == nullptr) {
        return;
    }
    const Score score = score_after_move(judgement->played.score);
    scene.evaluation = evaluation_of(judgement->mover() == White ? -score : score);
    if (judgement->is_fault()) {
        add_coach_marks(scene, arrows_for(*judgement));
        const Move best = judgement->best.moves.front();
        add_coach_marks(scene, {{CommentMark::Colour::Green, best.from(), best.destination()}});
    }
}

bool ReviewPage::on_shortcut(Shortcut shortcut) {
    if (shortcut.control && shortcut.key == SDLK_g && can_review() && app_.shows_live_game()) {
        open();
        return true;
    }
    return false;
}

void ReviewPage::draw() {
    Widgets& ui = app_.ui();
    if (ui.back_heading(app_.language().tr("Game review"))) {
        app_.show(Tab::Play);
    }
    if (!review_) {
        draw_progress();
        return;
    }
    // The verdict is in the footer so that its changing height moves nothing under the pointer.
    ui.scroll_with_footer(
        "review", [&] { draw_overview(*review_); },
        [&] {
            if (const Judgement* judgement = shown_judgement()) {
                draw_verdict(*judgement);
            }
            draw_buttons(*review_);
        });
}

bool ReviewPage::can_review() const {
    return !app_.game().is_on() && app_.game().tip() != GameTree::root;
}

void ReviewPage::open() {
    if (nodes_.empty()) {
        nodes_ = app_.game().tree().path_to(app_.game().tip());
        job_.start(review_of(app_.game().tree()), app_.settings().analyst_engine);
    }
    app_.show(Tab::Play, *this);
}

void ReviewPage::adopt(GameReview review) {
    const GameTree& tree = app_.game().tree();
    const CoachWords words(app_.language());
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeId node = nodes_[index];
        const Judgement& judgement = review.moves[index];
        app_.send(command::Annotate{node, with_review(tree.annotation(node), judgement, words)});
        if (judgement.is_fault()) {
            app_.send(command::AddVariation{tree.parent(node), better_line(judgement)});
        }
    }
    // In any other game, nothing says that the player took part.
    if (app_.game().record().computer_side()) {
        mistakes_.remember(review, own_side());
    }
    // The board stays where it is: going to a mistake would give away the answer to Try again.
    review_ = std::move(review);
    view_ = View::KeyMoments;
}

void ReviewPage::discard() {
    job_.cancel();
    nodes_.clear();
    review_.reset();
    if (app_.is_shown(*this)) {
        app_.show(Tab::Play);
    }
}

Color ReviewPage::own_side() const {
    const GameRecord& record = app_.game().record();
    return ~record.computer_side().value_or(~record.bottom);
}

std::optional<std::size_t> ReviewPage::shown_plies() const {
    const NodeId cursor = app_.game().cursor();
    const auto found = std::find(nodes_.begin(), nodes_.end(), cursor);
    if (found != nodes_.end()) {
        return found - nodes_.begin() + 1;
    }
    return cursor == GameTree::root ? std::optional<std::size_t>(0) : std::nullopt;
}

const Judgement* ReviewPage::shown_judgement() const {
    const std::size_t plies = shown_plies().value_or(0);
    return review_ && plies > 0 ? &review_->moves[plies - 1] : nullptr;
}

void ReviewPage::browse_to(std::size_t plies) {
    app_.send(command::Browse{plies == 0 ? GameTree::root : nodes_[plies - 1]});
}

void ReviewPage::draw_progress() {
    Widgets& ui = app_.ui();
    ui.text(app_.language().tr("Looking at every move…"));
    ui.progress(job_.progress());
    if (ui.button(app_.language().tr("Cancel"))) {
        discard();
    }
}

void ReviewPage::draw_overview(const GameReview& review) {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (const auto plies = draw_chances_graph(ui, review, shown_plies())) {
        browse_to(*plies);
    }
    draw_accuracy(review);
    ui.choice_of("view", {language.tr("Key moments"), language.tr("All moves")}, view_);
    if (view_ == View::KeyMoments) {
        draw_key_moments(review);
    } else if (const auto node = moves_.draw(app_, app_.game().tree(), app_.game().cursor())) {
        app_.send(command::Browse{*node});
    }
}

void ReviewPage::draw_accuracy(const GameReview& review) {
    app_.ui().text(app_.language().format("Accuracy: White {:.0f}%, Black {:.0f}%",
                                          review.accuracy(White), review.accuracy(Black)));
}

void ReviewPage::draw_key_moments(const GameReview& review) {
    const Language& language = app_.language();
    const std::vector<std::size_t> moments = review.key_moments();
    if (moments.empty()) {
        app_.ui().text(language.tr("Neither side made a mistake."), Tone::Muted);
    } else {
        app_.ui().caption(language.tr("Winning chances before and after the move"));
    }
    for (const std::size_t index : moments) {
        const Judgement& judgement = review.moves[index];
        const double before = winning_chances(judgement.best.score);
        const std::string title = move_title(app_, judgement);
        const std::string drop = fmt::format("{:.0f}% → {:.0f}%", before, before - judgement.loss);
        if (app_.ui().list_row({.title = title,
                                .trailing = drop,
                                .trailing_tone = tone_of(judgement.verdict),
                                .selected = shown_plies() == index + 1})) {
            browse_to(index + 1);
        }
    }
}

void ReviewPage::draw_verdict(const Judgement& judgement) {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const bool only_missed_mate = judgement.is_fault() && judgement.verdict == Verdict::Good;
    const char* verdict =
        only_missed_mate ? language.tr("Missed mate") : verdict_title(language, judgement.verdict);
    const Tone tone = tone_of(judgement.verdict);
    ui.card(tone, [&] {
        ui.text(fmt::format("{}  {}", move_title(app_, judgement), verdict), tone, Font::Bold);
        if (judgement.is_fault()) {
            ui.text(coach_words_of(app_).explain_and_correct(judgement), Tone::Normal, Font::Small);
        }
    });
}

void ReviewPage::draw_buttons(const GameReview& review) {
    const Language& language = app_.language();
    const Color side = own_side();
    const bool has_mistakes = !cards_from(review, side, {}).empty();
    const char* whose = side == White ? language.tr("Find better moves for White")
                                      : language.tr("Find better moves for Black");
    const std::optional<int> pressed = app_.ui().buttons(
        {{.icon = "previous", .tooltip = language.tr("Previous move")},
         {.icon = "next", .tooltip = language.tr("Next move")},
         {language.tr("Try again"), ButtonKind::Primary, has_mistakes, "", whose}});
    if (pressed == 2) {
        mistakes_.try_again(review, side, [this] {
            if (review_) {
                app_.show(Tab::Play, *this);
            } else {
                app_.show(Tab::Play);
            }
        });
    } else if (pressed) {
        app_.send(command::Browse{app_.game().node_from_cursor(pressed == 0 ? -1 : 1)});
    }
}

}  // namespace ferz
