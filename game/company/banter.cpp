#include "company/banter.hpp"

#include <algorithm>
#include <array>

namespace ferz {
namespace {

/// A remark needs so many plies of silence before it. A game allows `at_start` remarks, and one
/// more every `plies_for_one` plies, so small talk leaves room for what matters.
struct Pacing {
    int silence;
    int at_start;
    int plies_for_one;
};

// By Gravity, up to Great.
constexpr std::array<Pacing, 4> pacings{{{16, 1, 14}, {7, 1, 14}, {2, 2, 14}, {1, 3, 16}}};

Occasion greeting_after(PlayerResult result) {
    if (result == PlayerResult::Draw) {
        return Occasion::AfterDraw;
    }
    return result == PlayerResult::Win ? Occasion::AfterYourWin : Occasion::AfterMyWin;
}

}  // namespace

std::optional<Character> character_seated_in(const GameRecord& game) {
    const std::optional<Color> side = game.computer_side();
    return side ? game.players[*side].character : std::nullopt;
}

Banter::Banter(const LiveGame& game, const Ladder& ladder, Chatter chatter, bool is_resumed)
    : side_(game.record().computer_side().value()),
      character_(character_seated_in(game.record()).value()),
      lines_(lines_of(character_)),
      chatter_(chatter) {
    Occasion greeting = Occasion::FirstMeeting;
    for (const LadderGame& earlier : ladder.games()) {
        if (earlier.character == character_.id) {
            greeting = greeting_after(earlier.result);
            ++games_before_;
        }
    }
    for (const NodeId node : game.tree().path_to(game.tip())) {
        hear_move(game.tree(), node);
    }
    const Occasion occasion = is_resumed && ply_ >= 2 ? Occasion::WelcomeBack : greeting;
    quip_.reset();
    mood_ = traits_of(occasion).mood;
    say({occasion});
}

bool Banter::hear(const GameEvent& event, const LiveGame& game, Chatter chatter) {
    chatter_ = chatter;
    const std::optional<GameEnd>& end = game.record().game_end;
    if (event.kind == GameEvent::Kind::Ended && end) {
        return hear_end(*end);
    }
    if (event.kind == GameEvent::Kind::TakenBack) {
        ply_ = static_cast<int>(game.tree().path_to(game.tip()).size());
        last_remark_ply_ = std::min(last_remark_ply_, ply_ - 2);
        quip_.reset();
        mood_ = Mood::Calm;
        return is_due(Occasion::Takeback) && say({Occasion::Takeback});
    }
    // The move that ends the game gets the farewell alone.
    return event.kind == GameEvent::Kind::Moved && game.is_on() &&
           hear_move(game.tree(), event.node);
}

Mood Banter::mood(const LiveGame& game) const {
    const bool thinks = game.is_computers_turn() && !game.is_paused();
    return mood_ == Mood::Calm && thinks ? Mood::Thinking : mood_;
}

bool Banter::hear_move(const GameTree& tree, NodeId node) {
    ++ply_;
    if (tree.position(node).side_to_move() == side_) {
        quip_.reset();
        mood_ = Mood::Calm;
    }
    const std::vector<Happening> happenings =
        happenings_at(tree, node, side_, character_.temperament);
    for (const Happening& happening : happenings) {
        if (is_due(happening.occasion) && say(happening)) {
            mood_ = traits_of(happening.occasion).mood;
            return true;
        }
        // Small talk would be out of place after something grave.
        if (traits_of(happening.occasion).gravity >= Gravity::Notable) {
            break;
        }
    }
    // The face answers even where there are no words, but never against words that still stand.
    if (!quip_ && !happenings.empty() && traits_of(happenings[0].occasion).mood != Mood::Calm) {
        mood_ = traits_of(happenings[0].occasion).mood;
    }
    return false;
}

bool Banter::hear_end(const GameEnd& end) {
    Occasion occasion = end.reason == EndReason::Stalemate ? Occasion::Stalemate : Occasion::Draws;
    if (end.winner) {
        occasion = end.winner == side_ ? Occasion::Wins : Occasion::Loses;
    }
    quip_.reset();
    mood_ = traits_of(occasion).mood;
    return say({occasion});
}

bool Banter::is_due(Occasion occasion) const {
    const Gravity gravity = traits_of(occasion).gravity;
    const Pacing& pacing = pacings.at(static_cast<std::size_t>(gravity));
    if (gravity < Gravity::Great && chatter_ != Chatter::Lively) {
        return false;
    }
    return ply_ - last_remark_ply_ >= pacing.silence &&
           remarks_ < pacing.at_start + ply_ / pacing.plies_for_one &&
           (gravity != Gravity::Small || occasion != last_occasion_);
}

bool Banter::say(Happening happening) {
    const std::vector<std::string>& lines = lines_.at(happening.occasion);
    std::size_t& uses = uses_[happening.occasion];
    if (chatter_ == Chatter::None || uses == lines.size()) {
        return false;
    }
    quip_ =
        Quip{happening, std::string(character_.id), lines[(games_before_ + uses++) % lines.size()]};
    last_occasion_ = happening.occasion;
    last_remark_ply_ = ply_;
    remarks_ += traits_of(happening.occasion).gravity == Gravity::Courtesy ? 0 : 1;
    return true;
}

}  // namespace ferz
