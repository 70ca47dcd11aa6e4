#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/play/play_tab.hpp"
#include "app/task_screen.hpp"
#include "store/day_book.hpp"
#include "store/repertoire_store.hpp"

namespace ferz {

/// Plays lines of the repertoire with the player. A line with new moves is first shown and
/// explained, and only then asked from memory.
class RepertoireDrill : public TaskScreen {
public:
    enum class Stage { Showing, Asking, Done };

    RepertoireDrill(const Services& services, RepertoireStore& store, DayBook& days, PlayTab& play)
        : services_(services), store_(store), days_(days), play_(play) {}

    /// Does nothing with no lines.
    void open(std::vector<RepertoireLine> lines);

    Stage stage() const { return stage_; }
    std::size_t index() const { return index_; }
    std::size_t count() const { return lines_.size(); }
    bool is_last() const { return index_ + 1 == lines_.size(); }
    bool awaits_player() const { return stage_ != Stage::Done && !due_; }
    /// The one that the line ends in. Null for a line that is not in the repertoire.
    const Chapter* chapter() const;
    void add_line_to_repertoire();
    /// The moves that stand on the board.
    std::string moves_so_far() const;
    /// What to do, or when the line comes back.
    std::string prompt() const;
    /// Of the move that is shown: the author's words, or else the coach's.
    const std::string& explanation() const { return explanation_; }
    /// Of the last try, if that was not the move.
    const std::string& feedback() const { return feedback_; }
    int hint_steps() const { return hint_steps_; }

    void ask_for_hint() override;
    /// Plays the move that is shown.
    void step();
    /// From the showing to the asking, and from there to the next line or, after the last, back.
    void advance();
    /// Offers a game against a character from the line's end.
    void play_on();

    void on_update() override;
    void store_work() override { record_answers(); }
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    void on_browse(int plies) override;

private:
    struct Answer {
        Position position;
        Move move;
        bool was_right = false;
    };

    const RepertoireLine& line() const { return lines_[index_]; }
    const Position& position_at(std::size_t ply) const { return tree_.position(nodes_[ply]); }
    /// Null if the move has left the repertoire meanwhile.
    const Annotation* notes_on(std::size_t ply) const;
    void go_on_if_due() override;
    void start(std::size_t index);
    void begin(Stage stage, std::size_t ply);
    void play_next();
    void note_slip();
    void arrive();
    void explain();
    /// Has the coach put a move in the present position into words.
    void judge(Job<std::string>& job, Move move,
               std::string (*in_words)(const CoachWords&, const Judgement&));
    void record_answers();

    const Services& services_;
    RepertoireStore& store_;
    DayBook& days_;
    PlayTab& play_;
    std::vector<RepertoireLine> lines_;
    std::size_t index_ = 0;
    GameTree tree_;
    /// By the number of plies played.
    std::vector<NodeId> nodes_;
    std::size_t ply_ = 0;
    Stage stage_ = Stage::Done;
    /// When the line goes on by itself.
    std::optional<Instant> due_;
    std::string explanation_;
    std::string feedback_;
    int hint_steps_ = 0;
    bool has_slipped_ = false;
    bool is_flawless_ = true;
    std::vector<Answer> answers_;
    Job<std::string> explaining_{services_.executor};
    Job<std::string> judging_{services_.executor};
};

}  // namespace ferz
