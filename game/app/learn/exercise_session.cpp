#include "app/learn/exercise_session.hpp"

#include <algorithm>

#include "coach/analyst_work.hpp"
#include "coach/task_words.hpp"
#include "notation/annotations.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr int most_other_defences = 4;
constexpr std::size_t most_notes_shown = 3;
/// In plies. A longer answer is a game, which one equally good move does not finish.
constexpr std::size_t longest_combination = 9;
constexpr Millis pause_before_authors_reply{600};

std::vector<Move> moves_along(const GameTree& tree, const std::vector<NodeId>& line) {
    std::vector<Move> moves(line.size());
    std::ranges::transform(line, moves.begin(), [&](NodeId node) { return tree.move(node); });
    return moves;
}

}  // namespace

bool ExerciseSession::open(ExerciseSet set, std::size_t first) {
    std::swap(set_, set);
    const std::optional<std::size_t> playable = playable_from(first);
    if (!playable) {
        std::swap(set_, set);
        return false;
    }
    start(*playable);
    services.navigator.show(*this);
    return true;
}

std::string ExerciseSession::prompt() const {
    const Language& language = services.language();
    const Exercise& asked = exercise();
    const CoachWords words = services.coach_words().addressing(asked.solver());
    std::string text;
    if (asked_ != GameTree::root) {
        const GameTree& tree = asked.tree;
        text = reads_notation()
                   ? language.format("The last move was {}.", moves_text({asked_}))
                   : words.played(tree.position(tree.parent(asked_)), tree.move(asked_));
        text += ' ';
    }
    if (asked_ == asked.start && asked.mistake && !reads_notation()) {
        return text + words.played(asked.position(), asked.mistake) + ' ' +
               language.tr("Find a better move.");
    }
    if (asked_ == asked.start && asked.mistake) {
        return text + language.format("You played {}. Find a better move.",
                                      words.moves(asked.position(), std::array{asked.mistake}));
    }
    return text + (asked.solver() == White ? language.tr("Find White's best move.")
                                           : language.tr("Find Black's best move."));
}

std::vector<std::string> ExerciseSession::notes() const {
    const GameTree& tree = exercise().tree;
    const auto [reached, has_left_tree] = way();
    const bool shows_the_rest = is_solved() && !reply_due_ && (is_finished() || !has_left_tree);
    std::vector<NodeId> nodes = tree.path_to(shows_the_rest ? tree.line_end(reached) : reached);
    std::erase(nodes, exercise().start);
    if (is_solved() && !is_finished() && has_left_tree) {
        nodes.push_back(answers_at(tree, reached).front());
    }
    if (const std::optional<TaskFeedback>& said = runner().feedback(); said && said->is_wrong()) {
        std::ranges::copy_if(tree.children(reached), std::back_inserter(nodes),
                             [&](NodeId move) { return tree.move(move) == said->tried; });
    }
    std::vector<std::string> notes;
    for (auto node = nodes.rbegin(); node != nodes.rend() && notes.size() < most_notes_shown;
         ++node) {
        const Annotation& written = tree.annotation(*node);
        const std::string words = comment_words(written.comment_before + ' ' + written.comment);
        if (!words.empty()) {
            notes.insert(notes.begin(), moves_text({*node}) + ": " + words);
        }
    }
    return notes;
}

std::string ExerciseSession::conclusion() const {
    const GameTree& tree = exercise().tree;
    const auto [reached, has_left_tree] = way();
    if (has_left_tree) {
        std::vector<NodeId> line = answer_line(tree, reached, exercise().solver());
        line.resize(line.size() > longest_combination ? 1 : line.size());
        return as_good_text(services.coach_words().reading(reads_notation()),
                            tree.position(reached), moves_along(tree, line));
    }
    if (!reads_notation()) {
        return "";
    }
    std::vector<NodeId> line;
    for (NodeId node = reached; node != asked_ && line.size() < longest_combination;
         node = tree.parent(node)) {
        line.insert(line.begin(), node);
    }
    return moves_text(line);
}

void ExerciseSession::advance() {
    if (has_next_question()) {
        return ask(waiting_.front());
    }
    if (!is_finished() && set_.on_skipped) {
        set_.on_skipped(exercise());
    }
    const std::optional<std::size_t> next = playable_from(index_ + 1);
    next ? start(*next) : services.navigator.back();
}

void ExerciseSession::on_update() {
    if (std::optional<Exercise> prepared = services.pulse.await(preparing_)) {
        set_.exercises[index_] = *std::move(prepared);
        ask(exercise().start);
    }
    if (is_preparing()) {
        return;
    }
    if (reply_due_ && services.pulse.now() >= *reply_due_) {
        const GameTree& tree = exercise().tree;
        services.voice.announce(tree.position(tree.parent(waiting_.front())),
                                tree.move(waiting_.front()));
        ask(waiting_.front());
    }
    TaskBoard::on_update();
    note_any_miss();
    if (reply_due_) {
        services.pulse.wake_at(*reply_due_);
    }
}

bool ExerciseSession::on_key(std::string_view key) {
    return !is_preparing() && TaskBoard::on_key(key);
}

std::optional<BoardScene> ExerciseSession::scene() const {
    return is_preparing() ? scene_of(exercise().position(), Handling::Locked, exercise().solver(),
                                     exercise().lead_in())
                          : TaskBoard::scene();
}

void ExerciseSession::on_move(MoveAttempt attempt) {
    if (!is_preparing()) {
        TaskBoard::on_move(attempt);
    }
}

void ExerciseSession::on_square(Square square) {
    if (!is_preparing()) {
        TaskBoard::on_square(square);
    }
}

std::optional<std::size_t> ExerciseSession::playable_from(std::size_t index) const {
    for (; index < set_.exercises.size(); ++index) {
        if (count_legal_moves(set_.exercises[index].position()) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

std::string ExerciseSession::moves_text(const std::vector<NodeId>& line) const {
    const GameTree& tree = exercise().tree;
    return line.empty() ? ""
                        : services.coach_words().moves(tree.position(tree.parent(line[0])),
                                                       moves_along(tree, line));
}

void ExerciseSession::start(std::size_t index) {
    index_ = index;
    asked_ = exercise().start;
    waiting_.clear();
    reply_due_.reset();
    defences_left_ = most_other_defences;
    is_flawless_ = true;
    preparing_.cancel();
    if (needs_engine(exercise())) {
        preparing_.start(with_analyst([bare = exercise()](Analyst& analyst, const Watch&) {
            return with_answers(analyst, bare);
        }));
        services.pulse.await_work();
    } else {
        ask(asked_);
    }
}

void ExerciseSession::ask(NodeId node) {
    asked_ = node;
    std::erase(waiting_, node);
    reply_due_.reset();
    begin(task_from(exercise(), node), rater_.strength());
    services.voice.speak(prompt());
}

void ExerciseSession::note_any_miss() {
    if (!runner().is_flawless() && std::exchange(is_flawless_, false) && set_.on_missed) {
        set_.on_missed(exercise());
    }
}

void ExerciseSession::on_solved() {
    note_any_miss();
    const GameTree& tree = exercise().tree;
    const auto [reached, has_left_tree] = way();
    for (const NodeId defence : other_defences(exercise(), asked_, reached)) {
        if (defences_left_-- > 0) {
            waiting_.push_back(defence);
        }
    }
    if (has_left_tree) {
        const std::vector<NodeId> rest = answer_line(tree, reached, exercise().solver());
        if (rest.size() > longest_combination) {
            waiting_.push_front(rest[1]);
        }
    } else if (const std::optional<NodeId> reply = question_after(exercise(), reached)) {
        waiting_.push_front(*reply);
        reply_due_ = services.pulse.now() + pause_before_authors_reply;
        services.pulse.wake_at(*reply_due_);
    }
    if (waiting_.empty() && set_.on_solved) {
        set_.on_solved(exercise(), is_flawless_);
    }
}

}  // namespace ferz
