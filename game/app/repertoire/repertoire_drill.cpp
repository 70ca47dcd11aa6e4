#include "app/repertoire/repertoire_drill.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/coach/coach_marks.hpp"
#include "coach/analyst_work.hpp"
#include "notation/annotations.hpp"

namespace ferz {
namespace {

constexpr Millis pause_before_prepared_reply{500};
constexpr Millis pause_before_asking{1200};

std::string purpose_of_prepared(const CoachWords& words, const Judgement& judgement) {
    return judgement.is_fault() ? "" : words.purpose(judgement);
}

std::string verdict_on_unprepared(const CoachWords& words, const Judgement& judgement) {
    const Language& language = words.language();
    if (judgement.verdict < Verdict::Mistake) {
        return language.tr("That move can be played, but it is not the one that you prepared.");
    }
    return language.format("That is not the move that you prepared, and it is a bad one. {}",
                           words.consequence(judgement));
}

}  // namespace

void RepertoireDrill::open(std::vector<RepertoireLine> lines) {
    if (!lines.empty()) {
        lines_ = std::move(lines);
        start(0);
        services_.navigator.show(*this);
    }
}

const Chapter* RepertoireDrill::chapter() const {
    const std::size_t last = line().moves.size() - 1;
    const PreparedMove* prepared =
        store_.value().of(line().side)->find(position_at(last).key(), line().moves[last]);
    return prepared != nullptr ? prepared->chapter : nullptr;
}

void RepertoireDrill::add_line_to_repertoire() {
    store_.edit([added = chapter_of(line())](Repertoire& repertoire) { repertoire.add({added}); });
}

std::string RepertoireDrill::moves_so_far() const {
    return services_.coach_words().moves(line().start, std::span(line().moves).first(ply_));
}

std::string RepertoireDrill::prompt() const {
    const Language& language = services_.language();
    if (stage_ == Stage::Asking) {
        return language.tr("Play the moves that you have prepared.");
    }
    if (stage_ == Stage::Showing) {
        return awaits_player()
                   ? language.format("A new line. Your move here is {}.",
                                     services_.coach_words().moves(position_at(ply_),
                                                                   std::array{line().moves[ply_]}))
                   : language.tr("A new line. Watch it, and then play it from memory.");
    }
    if (chapter() == nullptr) {
        return language.tr(
            "That is the whole line. To have it come back, add it to your repertoire.");
    }
    if (!is_flawless_) {
        return language.tr("This line will come back tomorrow.");
    }
    const std::size_t last = line().moves.size() - 1;
    const MoveMemory* memory =
        store_.value().memory_of(position_at(last).key(), line().moves[last]);
    const WallTime now = services_.pulse.wall();

    return language.plural("You know this line. It will come back in {} day.",
                           "You know this line. It will come back in {} days.",
                           days_until(memory != nullptr ? memory->due : now, now));
}

void RepertoireDrill::ask_for_hint() {
    if (stage_ == Stage::Asking && awaits_player()) {
        ++hint_steps_;
        has_slipped_ = true;
    }
}

void RepertoireDrill::step() {
    if (stage_ == Stage::Showing && ply_ < line().moves.size()) {
        play_next();
    }
}

void RepertoireDrill::advance() {
    if (stage_ == Stage::Showing) {
        begin(Stage::Asking, 0);
    } else if (is_last()) {
        services_.navigator.back();
    } else {
        start(index_ + 1);
    }
}

void RepertoireDrill::play_on() {
    NewGameForm& form = play_.new_game_form;
    form.open(tree_);
    form.choose_character(character_for(play_.rater.rating().even_opponent()));
    form.choices().terms.side = line().side == White ? SideChoice::White : SideChoice::Black;
}

void RepertoireDrill::on_update() {
    if (due_ && services_.pulse.now() >= *due_) {
        ply_ < line().moves.size() ? play_next() : begin(Stage::Asking, 0);
    }
    if (due_) {
        services_.pulse.wake_at(*due_);
    }
    if (const std::optional<std::string> words = services_.pulse.await(explaining_)) {
        explanation_ = tidy_comment(explanation_ + "\n\n" + *words);
    }
    if (std::optional<std::string> words = services_.pulse.await(judging_)) {
        feedback_ = *std::move(words);
        services_.voice.speak(feedback_);
    }
}

void RepertoireDrill::go_on_if_due() {
    stage_ == Stage::Done ? advance() : step();
}

std::optional<BoardScene> RepertoireDrill::scene() const {
    if (lines_.empty()) {
        return std::nullopt;
    }
    BoardScene scene =
        scene_of(position_at(ply_), awaits_player() ? Handling::Move : Handling::Locked,
                 line().side, tree_.move(nodes_[ply_]));
    // The author's arrows are for the position after a move, and could give the answer away.
    if (const Annotation* notes =
            ply_ > 0 && stage_ != Stage::Asking ? notes_on(ply_ - 1) : nullptr) {
        add_coach_marks(scene, comment_marks(notes->comment));
    }
    if (awaits_player() && (stage_ == Stage::Showing || hint_steps_ > 1)) {
        scene.marks.push_back(move_arrow(line().moves[ply_], MarkColor::Blue));
    } else if (awaits_player() && hint_steps_ == 1) {
        scene.marks.push_back(
            square_mark(Mark::Shape::Circle, line().moves[ply_].from(), MarkColor::Blue));
    }
    return scene;
}

void RepertoireDrill::on_move(MoveAttempt attempt) {
    const std::optional<Move> move =
        awaits_player() ? services_.lawful_move(position_at(ply_), attempt) : std::nullopt;
    if (!move) {
        return;
    }
    if (*move == line().moves[ply_]) {
        if (stage_ == Stage::Asking && !has_slipped_) {
            answers_.push_back({position_at(ply_), *move, true});
        }
        play_next();
    } else if (store_.value().of(line().side)->find(position_at(ply_).key(), *move) != nullptr) {
        judging_.cancel();
        feedback_ =
            services_.language().tr("You have prepared that move too. This line has another.");
        services_.voice.speak(feedback_);
    } else {
        has_slipped_ = stage_ == Stage::Asking;
        feedback_.clear();
        judge(judging_, *move, verdict_on_unprepared);
    }
}

void RepertoireDrill::on_browse(int plies) {
    if (plies > 0) {
        step();
    }
}

const Annotation* RepertoireDrill::notes_on(std::size_t ply) const {
    const PreparedMove* prepared =
        store_.value().of(line().side)->find(position_at(ply).key(), line().moves[ply]);
    return prepared != nullptr ? &prepared->notes() : nullptr;
}

void RepertoireDrill::start(std::size_t index) {
    record_answers();
    index_ = index;
    tree_ = line().tree();
    nodes_ = tree_.path_to(tree_.line_end());
    nodes_.insert(nodes_.begin(), GameTree::root);
    for (std::size_t ply = 0; ply < line().moves.size(); ++ply) {
        if (line().is_own(ply) &&
            store_.value().memory_of(position_at(ply).key(), line().moves[ply]) == nullptr) {
            return begin(Stage::Showing, ply);
        }
    }
    begin(Stage::Asking, 0);
}

void RepertoireDrill::begin(Stage stage, std::size_t ply) {
    stage_ = stage;
    ply_ = ply;
    is_flawless_ = true;
    arrive();
}

void RepertoireDrill::play_next() {
    services_.voice.announce(position_at(ply_), line().moves[ply_]);
    note_slip();
    ++ply_;
    arrive();
}

void RepertoireDrill::note_slip() {
    if (std::exchange(has_slipped_, false)) {
        is_flawless_ = false;
        answers_.push_back({position_at(ply_), line().moves[ply_], false});
    }
}

void RepertoireDrill::arrive() {
    judging_.cancel();
    feedback_.clear();
    hint_steps_ = 0;
    due_.reset();
    const bool is_over = ply_ == line().moves.size();
    if (is_over && stage_ == Stage::Asking) {
        stage_ = Stage::Done;
        services_.voice.play(Cue::Success);
        record_answers();
        days_.note(Chore::Repertoire, chapter() != nullptr ? 1 : 0, services_.pulse.wall());
    } else if (is_over || !line().is_own(ply_)) {
        due_ =
            services_.pulse.now() + (is_over ? pause_before_asking : pause_before_prepared_reply);
        services_.pulse.wake_at(*due_);
    } else if (stage_ == Stage::Showing) {
        explain();
    }
    if (stage_ != Stage::Showing) {
        explaining_.cancel();
        explanation_.clear();
    }
}

void RepertoireDrill::explain() {
    const auto words_on = [this](std::size_t ply) {
        const Annotation* notes = notes_on(ply);
        return notes != nullptr ? tidy_comment(comment_words(notes->comment_before) + ' ' +
                                               comment_words(notes->comment))
                                : "";
    };
    const std::string own = words_on(ply_);
    explanation_ = tidy_comment((ply_ > 0 ? words_on(ply_ - 1) : "") + "\n\n" + own);
    explaining_.cancel();
    if (own.empty()) {
        judge(explaining_, line().moves[ply_], purpose_of_prepared);
    }
}

void RepertoireDrill::judge(Job<std::string>& job, Move move,
                            std::string (*in_words)(const CoachWords&, const Judgement&)) {
    job.start(with_analyst(
        [decision = Decision(tree_, nodes_[ply_], play_.rater.rating().even_opponent()), move,
         in_words, words = services_.coach_words().addressing(line().side)](Analyst& analyst,
                                                                            const Watch& watch) {
            const Judgement judgement = judge_move(analyst, decision, move);
            return watch.stop.stop_requested() ? std::string() : in_words(words, judgement);
        }));
    services_.pulse.await_work();
}

void RepertoireDrill::record_answers() {
    note_slip();
    if (!answers_.empty()) {
        store_.edit([answers = std::exchange(answers_, {}),
                     now = services_.pulse.wall()](Repertoire& repertoire) {
            for (const Answer& answer : answers) {
                repertoire.record_answer(answer.position, answer.move, answer.was_right, now);
            }
        });
    }
}

}  // namespace ferz
