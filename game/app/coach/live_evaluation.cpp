#include "app/coach/live_evaluation.hpp"

#include <array>

#include "app/coach/coach_marks.hpp"
#include "external/installed_engines.hpp"
#include "text/number_text.hpp"

namespace ferz {
namespace {

// A few seconds, and then the processor rests.
constexpr std::uint64_t live_nodes = 3'000'000;
// Shallower scores only make the bar flicker.
constexpr int first_shown_depth = 6;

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
    if (std::optional<SearchResult> result = analyst_.poll(job_)) {
        const PositionInGame shown = PositionInGame::at(game_.live().tree(), game_.live().cursor());
        found_ = *std::move(result);
        const Status status = status_of(shown.position, shown.earlier);
        const Score final_score = status == Status::Checkmate ? mated_in(0) : 0;
        const Score score = status == Status::Ongoing ? found_.lines.front().score : final_score;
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
        scene.evaluation = evaluation_of(services_.language(), white_score_);
    }
    if (shows_lines() && !found_.lines.empty() && !game_.live().is_computers_turn()) {
        scene.marks.push_back(
            move_arrow(found_.lines.front().moves.front(), MarkColor::Blue, true));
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
    analyst_.start(job_,
                   [situation = PositionInGame::at(game_.live().tree(), game_.live().cursor())](
                       Analyst& analyst, const DraftWatch<SearchResult>& watch) {
                       const auto report = [&watch](const SearchResult& result) {
                           if (result.depth >= first_shown_depth) {
                               watch.offer_draft(result);
                           }
                       };
                       return analyst.best_lines(situation, line_count, live_nodes, report);
                   });
}

void LiveEvaluation::stop_search() {
    job_.cancel();
    started_with_.reset();
    found_ = {};
}

std::vector<LiveEvaluation::ShownLine> LiveEvaluation::lines() const {
    std::vector<ShownLine> shown;
    for (const SearchLine& line : found_.lines) {
        Position position = game_.live().shown_position();
        ShownLine& row = shown.emplace_back();
        row.score = score_text(services_.language(),
                               position.side_to_move() == White ? line.score : -line.score);
        for (const Move move : line.moves) {
            const bool is_numbered = row.moves.empty() || position.side_to_move() == White;
            row.moves.push_back(is_numbered
                                    ? services_.coach_words().moves(position, std::array{move})
                                    : to_san(position, move, services_.settings().letters));
            position.play(move);
        }
    }
    return shown;
}

void LiveEvaluation::play(std::size_t line, std::size_t plies) {
    std::vector<Move> moves = found_.lines.at(line).moves;
    moves.resize(plies);
    game_.send(command::PlayLine{std::move(moves)});
}

}  // namespace ferz
