#include "app/coach/live_evaluation.hpp"

#include "app/coach/coach_marks.hpp"
#include "external/installed_engines.hpp"

namespace ferz {
namespace {

// A few seconds, and then the processor rests.
constexpr std::uint64_t live_nodes = 3'000'000;
// Shallower scores only make the bar flicker.
constexpr int first_shown_depth = 6;
constexpr std::size_t most_plies_shown = 8;

}  // namespace

void LiveEvaluation::update(bool wanted) {
    is_wanted_ = wanted;
    if (!shows_bar() && !shows_lines()) {
        stop_search();
        return;
    }
    if (started_with_ != services_.settings().analyst_engine) {
        start_search();
    }
    if (std::optional<std::vector<SearchLine>> lines = services_.pulse.poll(job_)) {
        analyst_.check(job_);
        const PositionInGame shown = PositionInGame::at(game_.live().tree(), game_.live().cursor());
        lines_ = std::move(*lines);
        const Status status = status_of(shown.position, shown.earlier);
        const Score final_score = status == Status::Checkmate ? mated_in(0) : 0;
        const Score score = status == Status::Ongoing ? lines_.front().score : final_score;
        white_score_ = shown.position.side_to_move() == White ? score : -score;
    }
}

void LiveEvaluation::on_event(const GameEvent& event) {
    if (event.changes_board()) {
        stop_search();
    }
}

void LiveEvaluation::decorate(BoardScene& scene) const {
    if (shows_bar()) {
        scene.evaluation = evaluation_of(white_score_);
    }
    if (shows_lines() && !lines_.empty() && !game_.live().is_computers_turn()) {
        scene.marks.push_back(move_arrow(lines_.front().moves.front(), MarkColor::Blue, true));
    }
}

bool LiveEvaluation::shows_bar() const {
    return is_wanted_ &&
           (is_analysing() ? is_on_in_analysis_ : services_.settings().evaluation_bar);
}

bool LiveEvaluation::shows_lines() const {
    return is_wanted_ && (is_analysing() ? is_on_in_analysis_ : services_.settings().best_lines);
}

void LiveEvaluation::start_search() {
    started_with_ = services_.settings().analyst_engine;
    // A look at the starting position helps nobody.
    if (game_.live().tip() != GameTree::root) {
        game_.send(command::MarkAssisted{});
    }
    const auto report = [this](const SearchResult& result) {
        if (result.depth >= first_shown_depth) {
            job_.offer_draft(result.lines);
        }
    };
    job_.start(
        [report, situation = PositionInGame::at(game_.live().tree(), game_.live().cursor())](
            Analyst& analyst, const Watch& /*watch*/) {
            return analyst.best_lines(situation, line_count, live_nodes, report).lines;
        },
        analyst_.guest());
}

void LiveEvaluation::stop_search() {
    job_.cancel();
    started_with_.reset();
    lines_.clear();
}

std::vector<LiveEvaluation::ShownLine> LiveEvaluation::lines() const {
    const Position& position = game_.live().shown_position();
    std::vector<ShownLine> shown;
    shown.reserve(lines_.size());
    for (const SearchLine& line : lines_) {
        shown.push_back(
            {score_text(position.side_to_move() == White ? line.score : -line.score),
             services_.coach_words().moves(
                 position,
                 std::span(line.moves).first(std::min(line.moves.size(), most_plies_shown)))});
    }
    return shown;
}

void LiveEvaluation::play(std::size_t line) {
    const Move move = lines_.at(line).moves.front();
    game_.send(command::Play{{move.from(), move.to(), move.promotion()}});
}

}  // namespace ferz
