#include "app/coach/review_session.hpp"

#include <algorithm>

#include "app/coach/coach_marks.hpp"
#include "app/play/game_scene.hpp"
#include "rules/move_generation.hpp"
#include "store/game_summary.hpp"
#include "text/review_notes.hpp"

namespace ferz {

bool ReviewSession::can_open() const {
    return !live().is_on() && live().tip() != GameTree::root;
}

void ReviewSession::open() {
    if (!has_begun()) {
        nodes_ = live().tree().path_to(live().tip());
        side_ = own_side_ = known_side();
        is_copy_stale_ = false;
        view = View::Story;
        shows_tallies = coach_manner(services_.settings()) != CoachManner::Talks;
        with_.analyst.start(
            job_, [tree = live().tree(),
                   options = ReviewOptions{.ratings = ratings(), .end = live().record().game_end},
                   &executor = services_.executor,
                   words = words_for_notes()](Analyst& analyst, const auto& watch) {
                return findings_of(analyst, executor, tree, options, words, watch);
            });
    }
    services_.navigator.show(Tab::Play, *this);
}

void ReviewSession::discard() {
    job_.cancel();
    nodes_.clear();
    first_faults_.clear();
    review_.reset();
    walked_side_.reset();
    services_.navigator.leave(*this);
}

void ReviewSession::set_own_side(std::optional<Color> side) {
    own_side_ = side;
    side_ = side.value_or(live().record().bottom);
    tell_story_of_side();
}

void ReviewSession::switch_side() {
    side_ = ~side();
    tell_story_of_side();
}

std::string ReviewSession::name_of(Color side) const {
    const Language& language = services_.language();
    return side == own_side_ && !is_of_friends() ? language.tr("You")
                                                 : player_name(language, live().record(), side);
}

const char* ReviewSession::greeting() const {
    const Language& language = services_.language();
    const char* words = language.tr("Let us look at this game together.");
    if (const std::optional<Color> winner = live().record().game_end.value_or(GameEnd{}).winner) {
        words = winner == side_
                    ? language.tr("Well done on the win! Let us see how it came about.")
                    : language.tr(
                          "Everyone loses games, and those teach the most. Let us look together.");
    }
    return words;
}

void ReviewSession::try_again() {
    with_.mistakes.practise(*review_, side());
}

std::vector<FoundFault> ReviewSession::key_moments() const {
    std::vector<FoundFault> moments;
    if (!review_) {
        std::ranges::copy_if(
            first_faults_, std::back_inserter(moments),
            [this](const FoundFault& fault) { return fault.judgement.mover() == side_; });
        return moments;
    }
    for (const std::size_t index : story_.key_moments) {
        moments.push_back({index, review_->moves[index]});
    }
    return moments;
}

void ReviewSession::walk_key_moments() {
    walked_side_ = side_;
    with_.key_moments.open(key_moments(), side_ == own_side_);
}

bool ReviewSession::has_moments_ahead() const {
    const bool is_walked = walked_side_ == side_ && with_.key_moments.is_done();
    return story_.key_moments.size() > (is_walked ? with_.key_moments.count() : 0);
}

std::optional<std::size_t> ReviewSession::shown_plies() const {
    const NodeId cursor = live().cursor();
    if (const auto found = std::ranges::find(nodes_, cursor); found != nodes_.end()) {
        return found - nodes_.begin() + 1;
    }
    return cursor == GameTree::root ? std::optional<std::size_t>(0) : std::nullopt;
}

const Judgement* ReviewSession::shown_judgement() const {
    const std::size_t plies = shown_plies().value_or(0);
    return review_ && view == View::Moves && plies > 0 ? &review_->moves[plies - 1] : nullptr;
}

std::vector<CommentMark> ReviewSession::shown_marks() const {
    const Judgement* judgement = shown_judgement();
    if (judgement == nullptr || !judgement->is_fault()) {
        return {};
    }
    std::vector<CommentMark> marks = arrows_for(*judgement);
    const Move best = judgement->best.moves.front();
    marks.push_back({CommentMark::Colour::Green, best.from(), best.destination()});
    return marks;
}

void ReviewSession::browse_to(std::size_t plies) {
    with_.game.send(command::Browse{plies == 0 ? GameTree::root : nodes_[plies - 1]});
}

void ReviewSession::show_me(std::size_t index) {
    const Judgement& judgement = review_->moves.at(index);
    with_.show_me.open(judgement, {live().record().bottom, addressed(), judgement.rating});
}

ShowMe::Viewer ReviewSession::viewer() const {
    return {live().record().bottom, addressed(), ratings()[live().shown_position().side_to_move()]};
}

void ReviewSession::ask_about(MoveAttempt attempt) {
    if (const std::optional<Move> move = services_.lawful_move(live().shown_position(), attempt)) {
        with_.show_me.ask_about(Decision(tree(), live().cursor(), viewer().rating), *move,
                                viewer());
    }
}

int ReviewSession::shown_foreign_nag() const {
    return notes_apart(tree().annotation(live().cursor())).others_nag;
}

void ReviewSession::on_event(const GameEvent& event) {
    using Kind = GameEvent::Kind;
    if (has_begun() &&
        (event.kind == Kind::Started || live().tip() != nodes_.back() || live().is_on())) {
        discard();
    }
    is_copy_stale_ = is_copy_stale_ || event.kind == Kind::Changed || event.kind == Kind::Moved;
}

void ReviewSession::update() {
    if (std::optional<ReviewFindings> findings = with_.analyst.await(job_)) {
        adopt(std::move(*findings));
    }
}

void ReviewSession::decorate(BoardScene& scene) const {
    if (!services_.navigator.shows(*this)) {
        return;
    }
    // The stored notes' arrows would give the key moments away, or be drawn twice.
    scene.marks.clear();
    scene.handling =
        count_legal_moves(live().shown_position()) > 0 ? Handling::Move : Handling::Locked;
    if (const Judgement* judgement = shown_judgement()) {
        const Score score = score_after_move(judgement->played.score);
        scene.evaluation =
            evaluation_of(services_.language(), judgement->mover() == White ? -score : score);
        add_coach_marks(scene, shown_marks());
    }
}

std::optional<Color> ReviewSession::known_side() const {
    const GameRecord& record = live().record();
    if (const std::optional<Color> computer = record.computer_side()) {
        return ~*computer;
    }
    return side_of(with_.names.value().names, record.players[White].name,
                   record.players[Black].name);
}

CoachWords ReviewSession::words_for_notes() const {
    const CoachWords words(services_.language());
    const std::optional<Color> side = known_side();
    return side ? words.addressing(*side) : words;
}

std::array<int, 2> ReviewSession::ratings() const {
    const GameRecord& record = live().record();
    const bool are_stated =
        !record.tags.known("WhiteElo").empty() || !record.tags.known("BlackElo").empty();
    const int own = with_.rater.strength();
    return are_stated && !record.computer_side() ? ratings_in(record.tags) : std::array{own, own};
}

void ReviewSession::adopt(ReviewFindings findings) {
    if (!findings.review) {
        first_faults_ = std::move(findings.faults);
        return;
    }
    review_ = std::move(findings.review);
    if (is_copy_stale_) {
        annotate(findings.annotated.emplace(live().tree()), *review_, words_for_notes());
    }
    with_.game.send(command::ReplaceNotes{*std::move(findings.annotated)});
    if (side_) {
        tell_story_of_side();
    }
    if (services_.navigator.passes(with_.key_moments)) {
        with_.key_moments.extend(key_moments());
    }
}

void ReviewSession::tell_story_of_side() {
    if (live().record().bottom != side()) {
        with_.game.send(command::Flip{});
    }
    if (!review_) {
        return;
    }
    story_ = story_of(*review_, side());
    if (side_ == own_side_) {
        with_.mistakes.remember(*review_, side(), live().record().started);
    }
}

}  // namespace ferz
