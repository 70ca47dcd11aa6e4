#include "ui/coach/live_evaluation.hpp"

#include "external/installed_engines.hpp"
#include "ui/coach/coach_common.hpp"
#include "ui/coach/review_page.hpp"

namespace ferz {
namespace {

constexpr int best_line_count = 3;
// A few seconds, and then the processor rests.
constexpr std::uint64_t live_nodes = 3'000'000;
// Shallower scores only make the bar flicker.
constexpr int first_shown_depth = 6;
constexpr std::size_t most_plies_shown = 8;

}  // namespace

void LiveEvaluation::update() {
    if ((!shows_bar() && !shows_lines()) || !app_.shows_live_game()) {
        stop_search();
        return;
    }
    if (started_with_ != app_.settings().analyst_engine) {
        start_search();
    }
    if (std::optional<std::vector<SearchLine>> lines = poll_analysis(app_, job_)) {
        const PositionInGame shown = PositionInGame::at(app_.game().tree(), app_.game().cursor());
        lines_ = std::move(*lines);
        const Status status = status_of(shown.position, shown.earlier);
        const Score final_score = status == Status::Checkmate ? mated_in(0) : 0;
        const Score score = status == Status::Ongoing ? lines_.front().score : final_score;
        white_score_ = shown.position.side_to_move() == White ? score : -score;
    }
}

void LiveEvaluation::on_game_event(const GameEvent& event) {
    if (changes_board(event)) {
        stop_search();
    }
}

void LiveEvaluation::draw_slot(Slot slot) {
    if (slot != Slot::PlayStatus) {
        return;
    }
    if (is_analysing()) {
        const Language& language = app_.language();
        const std::string guest = engine_title(app_.settings().analyst_engine);
        app_.ui().toggle(guest.empty() ? language.tr("Evaluation and best lines")
                                       : language.format("Analysis by {}", guest),
                         is_on_in_analysis_);
    }
    if (shows_lines()) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
        for (std::size_t index = 0; index < best_line_count; ++index) {
            draw_line(index);
        }
        ImGui::PopStyleVar();
        app_.ui().gap(8);
    }
}

void LiveEvaluation::decorate(BoardScene& scene) {
    if (shows_bar()) {
        scene.evaluation = evaluation_of(white_score_);
    }
    if (shows_lines() && !lines_.empty() && !app_.game().is_computers_turn()) {
        scene.marks.push_back(move_arrow(lines_.front().moves.front(), MarkColor::Blue, true));
    }
}

bool LiveEvaluation::shows_bar() const {
    return !app_.is_shown(review_) &&
           (is_analysing() ? is_on_in_analysis_ : app_.settings().evaluation_bar);
}

bool LiveEvaluation::shows_lines() const {
    return !app_.is_shown(review_) &&
           (is_analysing() ? is_on_in_analysis_ : app_.settings().best_lines);
}

void LiveEvaluation::start_search() {
    started_with_ = app_.settings().analyst_engine;
    // A look at the starting position helps nobody.
    if (app_.game().tip() != GameTree::root) {
        app_.send(command::MarkAssisted{});
    }
    const auto report = [this](const SearchResult& result) {
        if (result.depth >= first_shown_depth) {
            job_.offer_draft(result.lines);
        }
    };
    job_.start(
        [report, situation = PositionInGame::at(app_.game().tree(), app_.game().cursor())](
            Analyst& analyst, const Watch& /*watch*/) {
            return analyst.best_lines(situation, best_line_count, live_nodes, report).lines;
        },
        *started_with_);
}

void LiveEvaluation::stop_search() {
    job_.cancel();
    started_with_.reset();
    lines_.clear();
}

void LiveEvaluation::draw_line(std::size_t index) {
    Widgets& ui = app_.ui();
    // An empty row keeps its room, so that the move list below stays still.
    const Widgets::Hit row = ui.hit(std::to_string(index), ui.width(), ui.px(24));
    if (index >= lines_.size()) {
        return;
    }
    const SearchLine& line = lines_[index];
    const Position& position = app_.game().shown_position();
    if (row.hovered && is_analysing()) {
        ui.draw_box(row.rect, ui.palette().control, 6);
    }
    const float score_width = ui.px(48);
    const float top = row.rect.y + ui.px(3);
    const std::string moves = coach_words_of(app_).moves(
        position, std::span(line.moves).first(std::min(line.moves.size(), most_plies_shown)));
    ui.draw_text({row.rect.x + ui.px(4), top},
                 score_text(position.side_to_move() == White ? line.score : -line.score),
                 Font::Small, ui.palette().text);
    ui.draw_text({row.rect.x + score_width, top},
                 ui.shortened(moves, Font::Small, row.rect.width - score_width), Font::Small,
                 ui.palette().muted);
    if (row.pressed && is_analysing()) {
        const Move move = line.moves.front();
        app_.send(command::Play{{move.from(), move.to(), move.promotion()}});
    }
}

}  // namespace ferz
