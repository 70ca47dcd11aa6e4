#include "app/coach/show_me.hpp"

#include <algorithm>

#include "app/coach/coach_marks.hpp"
#include "rules/move_generation.hpp"

namespace ferz {

void ShowMe::Walk::add(Part part, const std::vector<ShownStep>& steps, std::string introduction) {
    if (steps.empty()) {
        return;
    }
    frames.push_back({part, steps.front().before, {}, std::move(introduction)});
    for (const ShownStep& step : steps) {
        frames.push_back({part, step.before.after(step.move), step.move, step.words, step.marks});
    }
}

void ShowMe::open(const Judgement& judgement, Viewer viewer, bool with_better_move) {
    viewer_ = viewer;
    begin(walk_of(judgement, Part::Played, with_better_move));
}

void ShowMe::open(const Threat& threat, Viewer viewer) {
    viewer_ = viewer;
    Walk walk;
    walk.add(Part::Threat, demonstrate(words(), threat),
             services_.language().tr("Suppose that the opponent could move again."));
    begin(std::move(walk));
}

void ShowMe::open(const Hint& hint, Viewer viewer) {
    viewer_ = viewer;
    Walk walk;
    walk.add(Part::Hint, demonstrate(words(), hint),
             services_.language().tr("This is the position before the move."));
    begin(std::move(walk));
}

void ShowMe::open(const Position& position, const MoveMention& mention, Viewer viewer) {
    viewer_ = viewer;
    begin(walk_to(position, mention));
    go_to(mention.ply + 1);
}

void ShowMe::ask_about(const Decision& decision, Move move, Viewer viewer) {
    viewer_ = viewer;
    leave_try();
    explained_ = wait_for(decision, move, Part::Asked);
    services_.navigator.show(*this);
}

std::vector<MoveMention> ShowMe::moves_in(std::string_view text, const Judgement& judgement) const {
    return moves_mentioned(text, services_.settings().letters, judgement.position,
                           judgement.lines());
}

void ShowMe::follow(const MoveMention& mention) {
    tried_ = walk_to(verdict()->position, mention);
    go_to(mention.ply + 1);
}

std::pair<std::size_t, std::size_t> ShowMe::place() const {
    const std::vector<Frame>& frames = walk().frames;
    const auto first = static_cast<std::size_t>(
        std::ranges::find(frames, frame().part, &Frame::part) - frames.begin());
    return {walk().index - first,
            static_cast<std::size_t>(std::ranges::count(frames, frame().part, &Frame::part)) - 1};
}

bool ShowMe::is_before_better_line() const {
    return !is_last() && walk().frames[walk().index + 1].part != frame().part;
}

void ShowMe::go_on() {
    if (!is_last()) {
        go_to(walk().index + 1);
    } else if (is_in_try()) {
        leave_try();
    } else {
        services_.navigator.back();
    }
}

void ShowMe::leave_try() {
    job_.cancel();
    tried_.reset();
}

void ShowMe::update() {
    const std::optional<Judgement> judgement = analyst_.await(job_);
    if (!judgement) {
        return;
    }
    // A move that is tried on the way must not give the explanation's better move away.
    const bool is_try = is_in_try();
    Walk& judged = is_try ? *tried_ : explained_;
    judged = walk_of(*judgement, is_try ? Part::Try : Part::Asked, !is_try);
    judged.index = 1;
    judged.verdict = judgement;
    const std::string said = is_try ? words().consequence(*judgement) : words().comment(*judgement);
    if (!said.empty()) {
        judged.frames[1].words = said;
    }
    services_.voice.speak(frame().words);
    services_.pulse.wake_in(Millis{0});
}

std::optional<BoardScene> ShowMe::scene() const {
    const bool takes_moves = !is_judging() && count_legal_moves(frame().position) > 0;
    BoardScene scene = scene_of(frame().position, takes_moves ? Handling::Move : Handling::Locked,
                                viewer_.bottom, frame().last_move);
    add_coach_marks(scene, frame().marks);
    return scene;
}

void ShowMe::on_move(MoveAttempt attempt) {
    const Position before = frame().position;
    const std::optional<Move> move =
        is_judging() ? std::nullopt : services_.lawful_move(before, attempt);
    if (!move) {
        return;
    }
    if (!is_last() && !is_before_better_line() &&
        walk().frames[walk().index + 1].last_move == *move) {
        go_on();
        return;
    }
    tried_ = wait_for(Decision(PositionInGame{before}, viewer_.rating), *move, Part::Try);
}

void ShowMe::on_browse(int plies) {
    const auto last = static_cast<long>(walk().frames.size()) - 1;
    go_to(static_cast<std::size_t>(std::clamp(static_cast<long>(walk().index) + plies, 0L, last)));
}

ShowMe::Walk ShowMe::walk_of(const Judgement& judgement, Part part, bool with_better_move) const {
    const Language& language = services_.language();
    const Demonstration shown = demonstrate(words(), judgement);
    Walk walk;
    walk.add(part, shown.played, language.tr("This is the position before the move."));
    if (with_better_move) {
        walk.add(Part::Better, shown.better,
                 language.tr("Back to the position before the move. There was a better one."));
    }
    return walk;
}

ShowMe::Walk ShowMe::walk_to(const Position& position, const MoveMention& mention) const {
    // Far enough to see the captures that the move begins.
    const Line line(position, mention.line);
    Walk walk;
    walk.add(Part::Line,
             demonstrate(words(), line.first(line.calm_after(static_cast<int>(mention.ply)))),
             services_.language().tr("This is the position before the move."));
    return walk;
}

ShowMe::Walk ShowMe::wait_for(const Decision& decision, Move move, Part part) {
    services_.voice.announce(decision.position(), move);
    analyst_.start(job_, [decision, move](Analyst& analyst, const Watch& /*watch*/) {
        return judge_move(analyst, decision, move);
    });
    return {
        {{part, decision.position().after(move), move, services_.language().tr("Let me see…")}}};
}

void ShowMe::begin(Walk walk) {
    if (walk.frames.empty()) {
        return;
    }
    leave_try();
    explained_ = std::move(walk);
    services_.navigator.show(*this);
    go_to(1);
}

void ShowMe::go_to(std::size_t index) {
    Walk& shown = tried_ ? *tried_ : explained_;
    const std::size_t before = std::exchange(shown.index, index);
    if (index == before + 1 && frame().last_move) {
        services_.voice.play(
            shown.frames[before].position.is_capture(frame().last_move) ? Cue::Capture : Cue::Move);
    }
    if (index != before) {
        services_.voice.speak(frame().words);
    }
}

bool ShowMe::on_key(std::string_view key) {
    if (key == "Enter") {
        go_on();
    }
    return key == "Enter";
}

}  // namespace ferz
