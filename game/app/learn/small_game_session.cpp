#include "app/learn/small_game_session.hpp"

#include <algorithm>

#include "app/board_speech.hpp"

namespace ferz {

void SmallGameSession::open(const SmallGame& game) {
    const Attainments attained = progress_.attained();
    std::size_t poorest = 0;
    for (std::size_t round = 1; round < game.rounds.size(); ++round) {
        poorest = attained.stars(game, round) < attained.stars(game, poorest) ? round : poorest;
    }
    game_ = &game;
    start_round(poorest);
    services_.navigator.show(*this);
}

void SmallGameSession::start_round(std::size_t round) {
    round_ = round;
    bout_ = game_->rounds.at(round).set_up(services_.random());
    thinking_.cancel();
    thought_.reset();
    objection_.clear();
    has_moved_ = has_had_hint_ = false;
}

void SmallGameSession::advance() {
    if (stars() == 0) {
        restart();
    } else if (is_last_round()) {
        services_.navigator.back();
    } else {
        start_round(round_ + 1);
    }
}

void SmallGameSession::ask_for_hint() {
    if (can_hint()) {
        has_had_hint_ = true;
        think();
    }
}

std::optional<int> SmallGameSession::stars() const {
    const std::optional<int> earned = bout_->stars();
    return earned && has_had_hint_ ? std::min(*earned, most_stars - 1) : earned;
}

std::string SmallGameSession::third_star_rule() const {
    if (const int earned = stars().value_or(0); earned == 0 || earned == most_stars) {
        return "";
    }
    const Language& language = services_.language();
    return bout_->stars() == most_stars ? language.tr("The third star is for a round with no hint.")
                                        : bout_->third_star_rule(language);
}

Companion::Presence SmallGameSession::host() const {
    Mood mood = bout_->is_hosts_turn() ? Mood::Thinking : Mood::Calm;
    const char* words = game_->greeting;
    if (const std::optional<int> result = stars()) {
        mood = *result > 0 ? Mood::Beaten : Mood::Pleased;
        words = *result > 0 ? game_->congratulation : game_->consolation;
    }
    const bool is_quiet = services_.settings().chatter == Chatter::None;
    return {game_->host, mood, is_quiet ? "" : services_.language().tr(words)};
}

void SmallGameSession::on_update() {
    Pulse& pulse = services_.pulse;
    if (const std::optional<Move> found = pulse.await(thinking_)) {
        thought_ = found;
        if (!*found) {
            objection_ = services_.language().tr("There is no way through from here. Start again.");
        }
    }
    if (!thought_ || !bout_->is_hosts_turn()) {
        return;
    }
    if (pulse.now() < reply_due_) {
        pulse.wake_at(reply_due_);
        return;
    }
    const BoardScene before = bout_->scene();
    bout_->answer(*thought_);
    follow_move(before);
}

void SmallGameSession::go_on_if_due() {
    if (stars()) {
        advance();
    }
}

std::optional<BoardScene> SmallGameSession::scene() const {
    if (!bout_) {
        return std::nullopt;
    }
    BoardScene scene = bout_->scene();
    if (thought_ && *thought_ && awaits_player()) {
        scene.marks.push_back(move_arrow(*thought_, MarkColor::Blue));
    }
    return scene;
}

void SmallGameSession::on_move(MoveAttempt attempt) {
    if (!awaits_player()) {
        return;
    }
    const BoardScene before = bout_->scene();
    const Bout::Tried tried = bout_->play(attempt, services_.language());
    objection_ = tried ? "" : tried.error();
    services_.voice.speak(objection_);
    if (tried) {
        has_moved_ = true;
        follow_move(before);
    }
}

void SmallGameSession::think() {
    thinking_.start(
        [thought = bout_->thought()](const Watch& watch) { return thought(watch.stop); });
    services_.pulse.await_work();
}

void SmallGameSession::follow_move(const BoardScene& before) {
    constexpr Millis hosts_pause{600};
    thinking_.cancel();
    thought_.reset();
    const BoardScene after = bout_->scene();
    const bool has_gathered =
        std::ranges::count(after.pieces, NoPiece) > std::ranges::count(before.pieces, NoPiece) ||
        after.marks.size() != before.marks.size();
    services_.voice.play(has_gathered ? Cue::Capture : Cue::Move);
    services_.voice.speak(after.last_move ? read_last_move(services_.language(), after)
                                          : standing());
    if (const std::optional<int> result = stars()) {
        finish(*result);
    } else if (bout_->is_hosts_turn()) {
        reply_due_ = services_.pulse.now() + hosts_pause;
        think();
    }
}

void SmallGameSession::finish(int stars) {
    if (stars > 0) {
        progress_.raise({stars_key(*game_, round_)}, static_cast<std::size_t>(stars));
        services_.celebration.start(Feat::Star);
    } else {
        services_.voice.play(Cue::GameEnd);
    }
    days_.note(Chore::SmallGame, 1, services_.pulse.wall());
    services_.voice.speak(host().words);
}

}  // namespace ferz
