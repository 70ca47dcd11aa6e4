#include "coach/repertoire_sitting.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace ferz {
namespace {

struct MoveCard {
    const Chapter* chapter;
    NodeId node;
    CardId id;
    const MoveMemory* memory;
};

std::vector<MoveCard> cards_in(const Repertoire& repertoire, DrillScope scope) {
    std::vector<MoveCard> cards;
    for (const SharedChapter& chapter : repertoire.of(scope.side)->chapters()) {
        if (scope.chapter != nullptr ? scope.chapter != chapter.get()
                                     : repertoire.is_paused(*chapter)) {
            continue;
        }
        const GameTree& tree = chapter->tree();
        for (const NodeId node : chapter->prepared()) {
            if (chapter->is_own(node)) {
                const Key before = tree.position(tree.parent(node)).key();
                cards.push_back({chapter.get(), node, card_id(before, tree.move(node)),
                                 repertoire.memory_of(before, tree.move(node))});
            }
        }
    }
    return cards;
}

/// Adds the likeliest reply that has an answer still to be asked, and that answer, while there is
/// one. Returns the last answer.
CardId lengthen(RepertoireLine& line, const MoveCard& card, const Preparation& preparation,
                const Coverage& coverage, std::set<CardId>& unasked) {
    CardId last = card.id;
    for (Key position = card.chapter->tree().position(card.node).key();;) {
        const PreparedMove* reply = nullptr;
        const PreparedMove* answer = nullptr;
        for (const PreparedMove& theirs : preparation.moves_in(position)) {
            for (const PreparedMove& own : preparation.moves_in(theirs.after)) {
                if (unasked.contains(card_id(theirs.after, own.move)) &&
                    (reply == nullptr ||
                     coverage.share_of(theirs.after) > coverage.share_of(reply->after))) {
                    reply = &theirs;
                    answer = &own;
                }
            }
        }
        if (reply == nullptr) {
            return last;
        }
        line.moves.insert(line.moves.end(), {reply->move, answer->move});
        last = card_id(reply->after, answer->move);
        unasked.erase(last);
        position = answer->after;
    }
}

}  // namespace

std::vector<RepertoireLine> lines_to_drill(const Repertoire& repertoire, DrillScope scope,
                                           WallTime now, const Coverage& coverage) {
    std::vector<MoveCard> cards = cards_in(repertoire, scope);
    std::erase_if(cards, [now](const MoveCard& card) {
        return card.memory != nullptr && !has_come(card.memory->due, now);
    });
    std::ranges::stable_sort(cards, {}, [&](const MoveCard& card) {
        return std::tuple(card.memory == nullptr, -coverage.share_of(card.id.first));
    });
    std::set<CardId> unasked;
    for (const MoveCard& card : cards) {
        unasked.insert(card.id);
    }

    std::vector<RepertoireLine> lines;
    std::map<CardId, std::size_t> line_ending_in;
    for (const MoveCard& card : cards) {
        if (!unasked.contains(card.id)) {
            continue;
        }
        const GameTree& tree = card.chapter->tree();
        RepertoireLine line = RepertoireLine::up_to(tree, card.node, scope.side);
        // A line that this one only lengthens gives it its place.
        std::size_t place = lines.size();
        for (const NodeId node : tree.path_to(card.node)) {
            const CardId id = card_id(tree.position(tree.parent(node)).key(), tree.move(node));
            unasked.erase(id);
            if (const auto shorter = line_ending_in.find(id); shorter != line_ending_in.end()) {
                const RepertoireLine& known = lines[shorter->second];
                if (known.start == line.start &&
                    std::ranges::mismatch(known.moves, line.moves).in1 == known.moves.end()) {
                    place = shorter->second;
                }
            }
        }
        line_ending_in[lengthen(line, card, *repertoire.of(scope.side), coverage, unasked)] = place;
        lines.resize(std::max(lines.size(), place + 1));
        lines[place] = std::move(line);
    }
    return lines;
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
