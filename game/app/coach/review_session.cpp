#include "app/coach/review_session.hpp"

#include <algorithm>

#include "app/coach/coach_marks.hpp"
#include "text/review_notes.hpp"

namespace ferz {

bool ReviewSession::can_open() const {
    return !game_.live().is_on() && game_.live().tip() != GameTree::root;
}

void ReviewSession::open() {
    if (nodes_.empty()) {
        nodes_ = game_.live().tree().path_to(game_.live().tip());
        job_.start(review_of(game_.live().tree()), analyst_.guest());
    }
    services_.navigator.show(Screen::Play, Screen::Review);
}

void ReviewSession::discard() {
    job_.cancel();
    nodes_.clear();
    review_.reset();
    services_.navigator.leave(Screen::Review);
}

Color ReviewSession::own_side() const {
    const GameRecord& record = game_.live().record();
    return ~record.computer_side().value_or(~record.bottom);
}

void ReviewSession::try_again() {
    mistakes_.remember(*review_, own_side());
    mistakes_.practise(cards_from(*review_, own_side(), services_.pulse.wall()));
}

std::optional<std::size_t> ReviewSession::shown_plies() const {
    const NodeId cursor = game_.live().cursor();
    if (const auto found = std::ranges::find(nodes_, cursor); found != nodes_.end()) {
        return found - nodes_.begin() + 1;
    }
    return cursor == GameTree::root ? std::optional<std::size_t>(0) : std::nullopt;
}

const Judgement* ReviewSession::shown_judgement() const {
    const std::size_t plies = shown_plies().value_or(0);
    return review_ && plies > 0 ? &review_->moves[plies - 1] : nullptr;
}

void ReviewSession::browse_to(std::size_t plies) {
    game_.send(command::Browse{plies == 0 ? GameTree::root : nodes_[plies - 1]});
}

void ReviewSession::on_event(const GameEvent& event) {
    const LiveGame& game = game_.live();
    if (has_begun() &&
        (event.kind == GameEvent::Kind::Started || game.tip() != nodes_.back() || game.is_on())) {
        discard();
    }
}

void ReviewSession::update() {
    if (std::optional<GameReview> review = analyst_.await(job_)) {
        adopt(std::move(*review));
    }
}

void ReviewSession::decorate(BoardScene& scene) const {
    const Judgement* judgement =
        services_.navigator.shows(Screen::Review) ? shown_judgement() : nullptr;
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

void ReviewSession::adopt(GameReview review) {
    GameTree reviewed = game_.live().tree();
    annotate(reviewed, review, CoachWords(services_.language()));
    game_.send(command::ReplaceNotes{std::move(reviewed)});
    // In any other game, nothing says that the player took part.
    if (game_.live().record().computer_side()) {
        mistakes_.remember(review, own_side());
    }
    review_ = std::move(review);
}

}  // namespace ferz
