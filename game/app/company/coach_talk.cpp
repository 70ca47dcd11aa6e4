#include "app/company/coach_talk.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/openings.hpp"
#include "coach/analyst_work.hpp"
#include "company/consolation.hpp"
#include "company/counsel.hpp"
#include "text/coach_phrases.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

bool have_passed(int plies, std::optional<int> since, int now) {
    return !since || now - *since >= plies;
}

}  // namespace

std::string CoachTalk::words() const {
    const LiveGame& game = game_.live();
    return talks() && game.is_on() && game.cursor() == game.tip() ? words_ : "";
}

std::string CoachTalk::words_after_loss() const {
    const LiveGame& game = game_.live();
    return game.mode() == GameMode::Play && game.cursor() == game.tip() ? after_loss_ : "";
}

void CoachTalk::hear(const Judgement& judgement) {
    if (const Cause* allowed = judgement.first_cause(false);
        allowed != nullptr && judgement.verdict >= Verdict::Mistake) {
        missed_today_.insert(allowed->theme());
    }
    // A good move of no special merit gets a word only after a long silence.
    const bool is_notable =
        judgement.praise || (judgement.verdict == Verdict::Best && !judgement.book);
    if (!talks() || judgement.is_fault() || !is_notable ||
        !have_passed(judgement.praise ? 4 : 12, so_far_.praise_ply, ply())) {
        return;
    }
    const std::string reason =
        services_.coach_words().addressing(judgement.mover()).comment(judgement);
    if (reason.empty() || !so_far_.said.insert(reason).second) {
        return;
    }
    constexpr std::array cheers{mark_tr("Well played!"), mark_tr("I like that move."),
                                mark_tr("Good thinking."), mark_tr("Just so!"),
                                mark_tr("Nicely done.")};
    const char* cheer = cheers.at(so_far_.said.size() / 2 % cheers.size());
    say(as_paragraph({services_.language().tr(cheer), reason}), Mood::Pleased);
    so_far_.praise_ply = ply();
}

void CoachTalk::on_event(const GameEvent& event) {
    using Kind = GameEvent::Kind;
    const LiveGame& game = game_.live();
    const std::optional<Color> computer = game.record().computer_side();
    if (event.kind == Kind::Started) {
        so_far_ = {};
    }
    if (event.kind == Kind::Moved && game.is_on() && event.side == computer) {
        consider_position();
    } else if (event.kind == Kind::Ended ||
               (event.changes_board() && event.kind != Kind::Browsed)) {
        fall_silent();
    }
    const std::optional<GameEnd>& end = game.record().game_end;
    if (event.kind == Kind::Ended && computer && end && end->winner == computer) {
        after_loss_ = consolation(services_.language(), game.record(), ~*computer);
    }
}

void CoachTalk::update() {
    if (std::exchange(spoken_in_, services_.language()) != services_.language()) {
        fall_silent();
    }
    if (const auto threat = services_.pulse.await(threat_job_); threat && *threat && talks()) {
        ask_about(**threat);
    }
}

bool CoachTalk::tends_to_miss(Theme theme) const {
    constexpr int rating_past_the_basics = 1000;
    constexpr std::size_t commonest = 3;
    constexpr std::size_t recent_games = 20;
    std::vector<ThemeCost> costs = mistakes_.book().latest_costs(recent_games);
    costs.resize(std::min(costs.size(), commonest));
    const bool is_basic = theme == Theme::Mate || theme == Theme::HangingPiece;
    return (is_basic && rating() < rating_past_the_basics) || missed_today_.contains(theme) ||
           std::ranges::count(costs, theme, &ThemeCost::theme) > 0;
}

void CoachTalk::consider_position() {
    constexpr int plies_between_questions = 8;
    constexpr int first_ply_for_an_idea = 4;
    constexpr int last_ply_for_an_idea = 16;
    const LiveGame& game = game_.live();
    // After a premove it is the computer's turn again.
    if (!talks() || game.is_computers_turn()) {
        return;
    }
    const Language& language = services_.language();
    const Position& position = game.position();
    // A capture calls for an answer by itself.
    const bool was_capture = game.tree()
                                 .position(game.tree().parent(game.tip()))
                                 .is_capture(game.tree().move(game.tip()));
    if (!was_capture && !position.in_check() &&
        have_passed(plies_between_questions, so_far_.question_ply, ply())) {
        threat_job_.start(with_analyst(
            [here = Decision(game.tree(), game.tip())](Analyst& analyst, const Watch& /*watch*/) {
                return find_threat(analyst, here.situation());
            }));
    }
    if (const char* method = method_for(position)) {
        say(language.tr(method), Mood::Calm);
    } else if (words_.empty() && !was_capture && !so_far_.has_told_idea &&
               ply() >= first_ply_for_an_idea && ply() <= last_ply_for_an_idea) {
        const std::optional<Opening> opening = opening_of(position);
        const std::string idea =
            opening ? opening_idea(language, *opening, position.side_to_move()) : "";
        so_far_.has_told_idea =
            !idea.empty() &&
            say(fmt::format("{}. {}", opening_family_name(language, opening->name), idea),
                Mood::Calm);
    }
}

void CoachTalk::ask_about(const Threat& threat) {
    const Tactic& tactic = threat.tactic;
    const bool is_plain = is_plain_capture(tactic.motif);
    const Theme theme = is_plain ? Theme::HangingPiece : theme_of(tactic.motif);
    if ((is_plain && tactic.target.type == Pawn) || !is_within_sight(tactic, rating()) ||
        !tends_to_miss(theme)) {
        return;
    }
    // Themes that share their questions share the count.
    const char* question = question_about(theme, so_far_.questions[question_about(theme, 0)]++);
    if (question != nullptr) {
        say(services_.language().tr(question), Mood::Thinking);
        so_far_.question_ply = ply();
    }
}

bool CoachTalk::say(const std::string& text, Mood mood) {
    if (!so_far_.said.insert(text).second) {
        return false;
    }
    words_ = text;
    mood_ = mood;
    services_.voice.speak(text);
    return true;
}

void CoachTalk::fall_silent() {
    threat_job_.cancel();
    words_.clear();
    after_loss_.clear();
}

}  // namespace ferz
