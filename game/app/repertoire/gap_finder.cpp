#include "app/repertoire/gap_finder.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <unordered_set>

#include "coach/analyst_work.hpp"
#include "coach/move_prospects.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

GameSoFar game_along(const RepertoireLine& line) {
    GameSoFar game(line.start);
    for (const Move move : line.moves) {
        game.play(move);
    }
    return game;
}

/// Of the moves that are nearly the best, one that leads back into the repertoire, or else the one
/// that people of the rating find most natural.
Move answer_for_a_person(Analyst& analyst, const GameSoFar& game, int rating,
                         const Preparation& preparation) {
    constexpr double most_chances_given_up = 2.5;
    if (count_legal_moves(game.position()) == 0) {
        return {};
    }
    std::vector<Move> transposing;
    for (const Move move : legal_moves(game.position())) {
        if (preparation.has(game.position().after(move).key())) {
            transposing.push_back(move);
        }
    }
    std::vector<MoveProspect> sound = judged_moves(analyst, game, rating, transposing);
    const auto chances = [](const MoveProspect& prospect) {
        return winning_chances(prospect.score.value_or(0));
    };
    const double best = chances(std::ranges::max(sound, {}, chances));
    std::erase_if(sound, [&](const MoveProspect& prospect) {
        return chances(prospect) < best - most_chances_given_up;
    });
    const auto known = std::ranges::find_first_of(sound, transposing, {}, &MoveProspect::move);
    return (known != sound.end() ? *known : sound.front()).move;
}

/// The first of `chapters` that `others` lacks, or null. By their text, since a save may read the
/// file again.
SharedChapter chapter_beyond(const std::vector<SharedChapter>& chapters,
                             const std::vector<SharedChapter>& others) {
    std::unordered_set<std::string_view> texts;
    for (const SharedChapter& other : others) {
        texts.insert(other->pgn());
    }
    const auto found = std::ranges::find_if(
        chapters, [&](const SharedChapter& chapter) { return !texts.contains(chapter->pgn()); });
    return found == chapters.end() ? nullptr : *found;
}

std::vector<Departure> departures_from(const Preparation& preparation, const OwnMoves& games) {
    std::vector<Departure> departures;
    std::unordered_set<Key> seen;
    for (const SharedChapter& chapter : preparation.chapters()) {
        const GameTree& tree = chapter->tree();
        for (const ChapterStep& step : chapter->prepared()) {
            if (!seen.insert(step.before).second) {
                continue;
            }
            const Position& position = tree.position(tree.parent(step.node));
            for (const MoveResults& played : games.in(position, preparation.side())) {
                if (!preparation.has(position.after(played.move).key())) {
                    departures.push_back(
                        {RepertoireLine::up_to(tree, tree.parent(step.node), preparation.side()),
                         played.games(), step.move});
                    departures.back().line.moves.push_back(played.move);
                }
            }
        }
    }
    std::ranges::stable_sort(departures, std::greater{}, &Departure::games);
    departures.resize(std::min(departures.size(), GapFinder::most_listed));
    return departures;
}

}  // namespace

void GapFinder::follow(Color side) {
    if (surveyed_ != store_.value().of(side) || surveyed_rating_ != rating()) {
        surveyed_rating_ = rating();
        forget_answer();
        surveyed_ = store_.value().of(side);
        coverage_.reset();
        compared_games_.reset();
        comparing_.cancel();
        departures_.clear();
        start_unnoticed(surveying_,
                        [preparation = surveyed_, level = rating()](const Watch& watch) {
                            return coverage_of(*preparation, level, watch.stop);
                        });
    }
    if (std::optional<Coverage> found = services_.pulse.await(surveying_)) {
        coverage_ = std::move(found);
    }
}

std::span<const RepertoireGap> GapFinder::worst_gaps() const {
    return coverage_
               ? std::span(coverage_->gaps).first(std::min(coverage_->gaps.size(), most_listed))
               : std::span<const RepertoireGap>();
}

const Departure* GapFinder::chosen_departure() const {
    const std::size_t gaps = worst_gaps().size();
    return coverage_ && chosen_ >= gaps && chosen_ - gaps < departures_.size()
               ? &departures_[chosen_ - gaps]
               : nullptr;
}

const RepertoireLine* GapFinder::chosen() const {
    if (const Departure* departure = chosen_departure()) {
        return &departure->line;
    }
    return chosen_ < worst_gaps().size() ? &worst_gaps()[chosen_].line : nullptr;
}

bool GapFinder::wants_answer() const {
    return chosen() != nullptr && chosen()->is_own(chosen()->moves.size());
}

Move GapFinder::offered() const {
    return wants_answer() && asked_ == *chosen() ? offered_ : Move{};
}

void GapFinder::answer(Move move) {
    if (!wants_answer()) {
        return;
    }
    shown_ = *chosen();
    shown_.moves.push_back(move);
    const std::vector<SharedChapter> before = store_.value().chapters();
    store_.edit([line = chapter_of(shown_)](Repertoire& changed) { changed.add({line}); });
    const SharedChapter grown = chapter_beyond(store_.value().chapters(), before);
    const SharedChapter old = chapter_beyond(before, store_.value().chapters());
    follow(shown_.side);
    if (!grown) {
        return;
    }
    const Language& language = services_.language();
    services_.notices.post(
        {.text = language.format("Added to your repertoire: {}",
                                 services_.coach_words().moves(shown_.start, shown_.moves)),
         .tone = Tone::Good,
         .action_label = language.tr_in("edit", "Undo"),
         .action = [this, grown, old] {
             store_.edit([grown, old](Repertoire& changed) { changed.replace(*grown, old); });
         }});
}

void GapFinder::on_enter() {
    games_.refresh();
    chosen_ = 0;
    shown_ = {surveyed_ ? surveyed_->side() : White};
}

void GapFinder::on_update() {
    follow(surveyed_ ? surveyed_->side() : White);
    games_.follow();
    if (games_.moves() != compared_games_.lock()) {
        compared_games_ = games_.moves();
        comparing_.start([preparation = surveyed_, games = games_.moves()](const Watch& /*watch*/) {
            return departures_from(*preparation, *games);
        });
    }
    if (std::optional<std::vector<Departure>> found = services_.pulse.await(comparing_)) {
        departures_ = *std::move(found);
    }
    if (coverage_ && !comparing_.is_pending() && chosen() == nullptr) {
        chosen_ = 0;
    }
    if (const RepertoireLine* line = chosen()) {
        shown_ = *line;
    }
    if (wants_answer() && asked_ != shown_) {
        find_answer();
    }
    if (const std::optional<Move> found = services_.pulse.await(answering_)) {
        offered_ = *found;
    }
}

std::optional<BoardScene> GapFinder::scene() const {
    RepertoireLine line = chosen() != nullptr ? *chosen() : shown_;
    std::vector<Mark> marks;
    if (const Departure* departure = chosen_departure();
        departure != nullptr && departure->is_by_player()) {
        marks = {move_arrow(line.moves.back(), MarkColor::Yellow),
                 move_arrow(departure->prepared, MarkColor::Green)};
        line.moves.pop_back();
    } else if (const Move move = offered()) {
        marks = {move_arrow(move, MarkColor::Blue)};
    }
    BoardScene scene = scene_of(line.end(), wants_answer() ? Handling::Move : Handling::Locked,
                                line.side, line.moves.empty() ? Move{} : line.moves.back());
    scene.marks = std::move(marks);
    return scene;
}

void GapFinder::on_move(MoveAttempt attempt) {
    if (wants_answer()) {
        if (const std::optional<Move> move = services_.lawful_move(chosen()->end(), attempt)) {
            answer(*move);
        }
    }
}

void GapFinder::find_answer() {
    asked_ = shown_;
    offered_ = {};
    answering_.start(
        with_analyst([game = game_along(shown_), level = rating(), preparation = surveyed_](
                         Analyst& analyst, const Watch& /*watch*/) {
            return answer_for_a_person(analyst, game, level, *preparation);
        }));
}

void GapFinder::forget_answer() {
    asked_.reset();
    answering_.cancel();
}

}  // namespace ferz
