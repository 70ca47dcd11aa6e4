#include "app/coach/outlook_session.hpp"

#include <array>

#include "app/coach/coach_marks.hpp"
#include "rules/move_generation.hpp"
#include "text/plan_words.hpp"
#include "text/standing_words.hpp"

namespace ferz {

bool OutlookSession::can_open() const {
    const LiveGame& game = game_.live();
    const bool waits_for_computer = game.is_computers_turn() && game.cursor() == game.tip();
    return !waits_for_computer && count_legal_moves(game.shown_position()) > 0;
}

void OutlookSession::toggle() {
    if (services_.navigator.shows(*this)) {
        services_.navigator.back();
        return;
    }
    game_.send(command::MarkAssisted{});
    start();
    services_.navigator.show(*this);
}

std::string OutlookSession::balance() const {
    return balance_text(words(), outlook_->standing);
}

std::string OutlookSession::reasons() const {
    return factors_text(words(), outlook_->standing);
}

Bitboard OutlookSession::marked_squares() const {
    Bitboard squares = 0;
    for (const Factor& factor : outlook_->standing.factors) {
        squares |= factor.squares;
    }
    return squares;
}

std::string OutlookSession::threat() const {
    return outlook_->threat ? words().describe(*outlook_->threat) : "";
}

std::vector<OutlookSession::PlanCard> OutlookSession::plans() const {
    std::vector<PlanCard> cards;
    for (const Plan& plan : outlook_->plans) {
        cards.insert(plan.side() == bottom() ? cards.begin() : cards.end(),
                     {plan_text(words(), *outlook_, plan), color_of_side(plan.side()),
                      plan.position == outlook_->standing.position});
    }
    return cards;
}

void OutlookSession::show_threat() {
    show_me_.open(*outlook_->threat, viewer());
}

void OutlookSession::show_plan() {
    show_me_.open(*outlook_->hint, viewer());
}

std::string OutlookSession::last_move() const {
    const GameTree& tree = game_.live().tree();
    const NodeId node = game_.live().cursor();
    return node == GameTree::root || tree.move(node).is_null()
               ? ""
               : words().moves(tree.position(tree.parent(node)), std::array{tree.move(node)});
}

void OutlookSession::ask_about_last_move() {
    const GameTree& tree = game_.live().tree();
    const NodeId node = game_.live().cursor();
    show_me_.ask_about(Decision(tree, tree.parent(node), viewer().rating), tree.move(node),
                       viewer());
}

void OutlookSession::on_event(const GameEvent& event) {
    if (!services_.navigator.passes(*this) || !event.changes_board()) {
        return;
    }
    if (event.kind == GameEvent::Kind::Started ||
        (game_.live().is_on() && event.kind != GameEvent::Kind::Browsed)) {
        job_.cancel();
        services_.navigator.leave(*this);
    } else {
        start();
    }
}

void OutlookSession::on_update() {
    if (std::optional<Outlook> found = analyst_.await(job_)) {
        outlook_ = std::move(found);
        services_.voice.speak(balance() + ' ' + reasons());
    }
}

void OutlookSession::decorate(BoardScene& scene) const {
    if (!services_.navigator.shows(*this)) {
        return;
    }
    // The arrows of notes and best lines would be taken for the plans'.
    scene.marks.clear();
    scene.keeps_drawings = false;
    if (!outlook_) {
        return;
    }
    scene.evaluation = evaluation_of(services_.language(), outlook_->standing.score);
    for (const Square square : Squares(marked_squares())) {
        scene.marks.push_back(square_mark(Mark::Shape::Fill, square, MarkColor::Yellow));
    }
    for (const Plan& plan : outlook_->plans) {
        add_coach_marks(
            scene, arrows_for(plan, static_cast<CommentMark::Colour>(color_of_side(plan.side()))));
    }
    if (outlook_->threat) {
        scene.marks.push_back(move_arrow(outlook_->threat->line.move(0), MarkColor::Red));
    }
}

ShowMe::Viewer OutlookSession::viewer() const {
    const GameRecord& record = game_.live().record();
    const std::optional<Color> computer = record.computer_side();
    return {record.bottom, computer ? std::optional(~*computer) : std::nullopt, rater_.strength()};
}

MarkColor OutlookSession::color_of_side(Color side) const {
    return side == bottom() ? MarkColor::Green : MarkColor::Blue;
}

void OutlookSession::start() {
    outlook_.reset();
    analyst_.start(
        job_,
        [decision = Decision(game_.live().tree(), game_.live().cursor(), viewer().rating)](
            Analyst& analyst, const Watch& /*watch*/) { return find_outlook(analyst, decision); });
}

}  // namespace ferz
