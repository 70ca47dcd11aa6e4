#include "coach/repertoire_sitting.hpp"

#include <algorithm>
#include <utility>

namespace ferz {
namespace {

struct MoveCard {
    const Chapter* chapter;
    const ChapterStep* step;
    const MoveMemory* memory;
    /// The part of all games that come to it.
    double share = 0;
};

std::vector<MoveCard> cards_in(const Repertoire& repertoire, DrillScope scope) {
    std::vector<MoveCard> cards;
    for (const SharedChapter& chapter : repertoire.of(scope.side)->chapters()) {
        if (scope.chapter != nullptr ? scope.chapter != chapter.get()
                                     : repertoire.is_paused(*chapter)) {
            continue;
        }
        for (const ChapterStep& step : chapter->prepared()) {
            if (step.is_own) {
                cards.push_back(
                    {chapter.get(), &step, repertoire.memory_of(step.before, step.move)});
            }
        }
    }
    return cards;
}

/// Lays the cards out in lines. It knows a move by its number in the preparation.
class LinePlanner {
public:
    LinePlanner(const Preparation& preparation, const Coverage& coverage,
                const std::vector<MoveCard>& cards)
        : preparation_(preparation),
          coverage_(coverage),
          is_unasked_(preparation.most_moves()),
          line_ending_in_(preparation.most_moves(), no_line) {
        for (const MoveCard& card : cards) {
            is_unasked_[number_of(card.step->before, card.step->move)] = true;
        }
    }

    /// Unless some line asks it already.
    void add_line_through(const MoveCard& card) {
        if (!is_unasked_[number_of(card.step->before, card.step->move)]) {
            return;
        }
        const GameTree& tree = card.chapter->tree();
        RepertoireLine line = RepertoireLine::up_to(tree, card.step->node, preparation_.side());
        // A line that this one only lengthens gives it its place.
        std::size_t place = lines.size();
        for (const NodeId node : tree.path_to(card.step->node)) {
            const std::size_t move =
                number_of(tree.position(tree.parent(node)).key(), tree.move(node));
            is_unasked_[move] = false;
            if (const std::size_t shorter = line_ending_in_[move];
                shorter != no_line && lines[shorter].start == line.start &&
                std::ranges::mismatch(lines[shorter].moves, line.moves).in1 ==
                    lines[shorter].moves.end()) {
                place = shorter;
            }
        }
        line_ending_in_[lengthen(line, *card.step)] = place;
        lines.resize(std::max(lines.size(), place + 1));
        lines[place] = std::move(line);
    }

    std::vector<RepertoireLine> lines;

private:
    static constexpr std::size_t no_line = ~std::size_t{0};

    std::size_t number_of(Key position, Move move) const {
        return preparation_.number_of(*preparation_.find(position, move));
    }

    /// Adds the likeliest reply that has an answer still to be asked, and that answer, while there
    /// is one. Returns the last answer.
    std::size_t lengthen(RepertoireLine& line, const ChapterStep& step) {
        std::size_t last = number_of(step.before, step.move);
        for (Key position = step.after;;) {
            const PreparedMove* reply = nullptr;
            const PreparedMove* answer = nullptr;
            for (const PreparedMove& theirs : preparation_.moves_in(position)) {
                for (const PreparedMove& own : preparation_.moves_in(theirs.after)) {
                    if (is_unasked_[preparation_.number_of(own)] &&
                        (reply == nullptr ||
                         coverage_.share_of(theirs.after) > coverage_.share_of(reply->after))) {
                        reply = &theirs;
                        answer = &own;
                    }
                }
            }
            if (reply == nullptr) {
                return last;
            }
            line.moves.insert(line.moves.end(), {reply->move, answer->move});
            last = preparation_.number_of(*answer);
            is_unasked_[last] = false;
            position = answer->after;
        }
    }

    const Preparation& preparation_;
    const Coverage& coverage_;
    std::vector<bool> is_unasked_;
    std::vector<std::size_t> line_ending_in_;
};

}  // namespace

std::vector<RepertoireLine> lines_to_drill(const Repertoire& repertoire, DrillScope scope,
                                           WallTime now, const Coverage& coverage) {
    std::vector<MoveCard> cards = cards_in(repertoire, scope);
    std::erase_if(cards, [now](const MoveCard& card) {
        return card.memory != nullptr && !has_come(card.memory->due, now);
    });
    for (MoveCard& card : cards) {
        card.share = coverage.share_of(card.step->before);
    }
    std::ranges::stable_sort(cards, {}, [](const MoveCard& card) {
        return std::pair(card.memory == nullptr, -card.share);
    });
    LinePlanner planner(*repertoire.of(scope.side), coverage, cards);
    for (const MoveCard& card : cards) {
        planner.add_line_through(card);
    }
    return std::move(planner.lines);
}

std::optional<WallTime> next_due(const Repertoire& repertoire, DrillScope scope) {
    std::optional<WallTime> soonest;
    for (const MoveCard& card : cards_in(repertoire, scope)) {
        if (card.memory != nullptr) {
            soonest = std::min(soonest.value_or(card.memory->due), card.memory->due);
        }
    }
    return soonest;
}

}  // namespace ferz
