#include "app/learn/guess_session.hpp"

#include <algorithm>

#include "coach/analyst_work.hpp"
#include "play/game_edits.hpp"
#include "text/piece_names.hpp"

namespace ferz {

void GuessSession::open(GameToGuess game) {
    judging_.cancel();
    game_ = std::move(game);
    node_ = game_.start;
    state_ = State::Asking;
    told_.reset();
    has_hint_ = false;
    plies_back_ = points_ = guesses_ = matches_ = 0;
    services_.navigator.show(*this);
    services_.voice.speak(prompt());
}

std::optional<int> GuessSession::best_score(const Classic& classic) const {
    const auto found = file_.value().classics.find(classic.id);
    return found == file_.value().classics.end() ? std::nullopt : std::optional(found->second);
}

const Classic* GuessSession::next_classic() const {
    const auto found = std::ranges::find_if(
        all_classics(), [this](const Classic& classic) { return !best_score(classic); });
    return found == all_classics().end() ? nullptr : &*found;
}

std::string GuessSession::prompt() const {
    return game_.side() == White ? services_.language().tr("What would you play for White?")
                                 : services_.language().tr("What would you play for Black?");
}

std::vector<std::string> GuessSession::notes() const {
    const GameTree& tree = game_.tree;
    std::vector<NodeId> nodes{tree.parent(node_), node_};
    if (state_ == State::Comparing || state_ == State::Replying) {
        nodes = {node_};
    } else if (guesses_ == 0) {
        nodes.insert(nodes.begin(), GameTree::root);
    }
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    std::vector<std::string> notes;
    for (const NodeId node : nodes) {
        if (const std::string words = own_words(tree.annotation(node).comment); !words.empty()) {
            notes.push_back(node == GameTree::root
                                ? words
                                : move_text(tree.parent(node), tree.move(node)) + ": " + words);
        }
    }
    return notes;
}

std::string GuessSession::opening_moves() const {
    std::vector<Move> moves;
    for (const NodeId node : game_.tree.path_to(game_.start)) {
        moves.push_back(game_.tree.move(node));
    }
    return services_.coach_words().moves(game_.tree.position(GameTree::root), moves);
}

void GuessSession::ask_for_hint() {
    has_hint_ = has_hint_ || can_hint();
    plies_back_ = 0;
}

void GuessSession::give_up_move() {
    if (state_ == State::Asking) {
        judge(Move{});
    }
}

void GuessSession::go_on() {
    if (state_ == State::Comparing) {
        reply();
    } else if (state_ == State::Finished) {
        services_.navigator.back();
    }
}

void GuessSession::on_update() {
    if (const std::optional<JudgedGuess> judged = services_.pulse.await(judging_)) {
        take(*judged);
    }
    if (state_ == State::Replying) {
        services_.pulse.now() >= reply_due_ ? reply() : services_.pulse.wake_at(reply_due_);
    }
}

std::optional<BoardScene> GuessSession::scene() const {
    const GameTree& tree = game_.tree;
    const NodeId shown = tree.step(node_, -plies_back_);
    const bool is_asking = state_ == State::Asking && plies_back_ == 0;
    BoardScene scene =
        state_ == State::Judging && guess_ && plies_back_ == 0
            ? scene_of(tree.position(node_).after(guess_), Handling::Locked, game_.side(), guess_)
            : scene_of(tree.position(shown), is_asking ? Handling::Move : Handling::Locked,
                       game_.side(), tree.move(shown));
    scene.asks_promotion = true;
    for (const Color side : colors) {
        scene.plates[side].name = game_.names[side];
    }
    if (is_asking && has_hint_) {
        scene.marks.push_back(
            square_mark(Mark::Shape::Circle, tree.move(next()).from(), MarkColor::Green));
    } else if (state_ == State::Comparing && plies_back_ == 0) {
        scene.marks.push_back(move_arrow(tree.move(node_), MarkColor::Green));
        if (guess_) {
            scene.marks.push_back(move_arrow(guess_, MarkColor::Blue, true));
        }
    }
    return scene;
}

void GuessSession::on_move(MoveAttempt attempt) {
    if (state_ != State::Asking || plies_back_ > 0) {
        return;
    }
    const Position& position = game_.tree.position(node_);
    if (const std::optional<Move> move = services_.lawful_move(position, attempt)) {
        services_.voice.announce(position, *move);
        judge(*move);
    }
}

void GuessSession::on_browse(int plies) {
    plies_back_ =
        std::clamp(plies_back_ - plies, 0, static_cast<int>(game_.tree.path_to(node_).size()));
}

std::string GuessSession::move_text(NodeId before, Move move) const {
    return services_.coach_words().moves(game_.tree.position(before), std::array{move});
}

void GuessSession::judge(Move guess) {
    guess_ = guess;
    state_ = State::Judging;
    plies_back_ = 0;
    const Move played = game_.tree.move(next());
    judging_.start(
        with_analyst([decision = Decision(game_.tree, node_, services_.settings().rating),
                      tried = guess ? guess : played, played](Analyst& analyst, const Watch&) {
            return judge_guess(analyst, decision, tried, played);
        }));
    services_.pulse.await_work();
}

void GuessSession::take(const JudgedGuess& judged) {
    constexpr Millis pause_before_reply{700};
    const Language& language = services_.language();
    const CoachWords words = services_.coach_words();
    const bool is_match = guess_ && judged.is_match();
    const std::string played = move_text(node_, judged.played.move());
    // A classic's moves are there to be learned, and its notes say which of them were not sound.
    const bool is_classic = !game_.classic.empty();
    const int earned = is_match && is_classic ? full_guess_points : judged.points();
    Told told{is_match ? language.format("Yes, {} was played.", played)
                       : language.format("The game went {}.", played),
              guess_ ? std::max(earned - (has_hint_ ? 1 : 0), 0) : 0};
    if (!is_classic || game_.tree.annotation(next()).comment.empty()) {
        told.of_played = words.comment(judged.played);
    }
    if (guess_ && !is_match) {
        const CoachWords to_player = words.addressing(game_.side());
        const std::string comment = to_player.comment(judged.guess);
        told.of_guess = fmt::format(
            "{} {}",
            language.sentence(
                "Your move, {move}: {title}.",
                {{"move", move_text(node_, guess_)},
                 {"title", uncapitalized(verdict_title(language, judged.guess.verdict))}}),
            comment.empty() ? to_player.consequence(judged.guess) : comment);
    }
    points_ += told.points;
    matches_ += is_match ? 1 : 0;
    ++guesses_;
    has_hint_ = false;
    node_ = next();
    state_ = is_match ? State::Replying : State::Comparing;
    reply_due_ = services_.pulse.now() + pause_before_reply;
    services_.voice.speak(fmt::format("{} {} {}", told.title, told.of_played, told.of_guess));
    told_ = std::move(told);
}

void GuessSession::reply() {
    plies_back_ = 0;
    if (has_next_move()) {
        services_.voice.announce(game_.tree.position(node_), game_.tree.move(next()));
        node_ = next();
        if (has_next_move()) {
            state_ = State::Asking;
            return;
        }
    }
    finish();
}

void GuessSession::finish() {
    state_ = State::Finished;
    services_.celebration.start(Feat::Lesson);
    if (!game_.classic.empty()) {
        file_.edit(
            [id = game_.classic, score = 100 * points_ / most_points()](ExerciseShelf& shelf) {
                shelf.classics[id] = std::max(shelf.classics[id], score);
            });
    }
}

}  // namespace ferz
