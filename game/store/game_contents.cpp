#include "store/game_contents.hpp"

#include <algorithm>
#include <charconv>

#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/names.hpp"
#include "play/game_edits.hpp"
#include "store/game_identity.hpp"

namespace ferz {
namespace {

/// How many plies of a line that the coach added begin with this move.
int length_of_coach_line(std::string_view comment) {
    constexpr std::string_view mark = "[%coach line ";
    int plies = 0;
    if (const std::size_t at = comment.find(mark); at != std::string_view::npos) {
        std::from_chars(comment.data() + at + mark.size(), comment.data() + comment.size(), plies);
    }
    return plies;
}

}  // namespace

GameResult result_in(const Tags& tags) {
    const std::string_view result = tags.get("Result");
    if (result == "1-0" || result == "0-1") {
        return result == "1-0" ? GameResult::WhiteWon : GameResult::BlackWon;
    }
    return result == "1/2-1/2" ? GameResult::Drawn : GameResult::Unfinished;
}

GameContents::GameContents(const PgnGame& game) : result_(result_in(game.tags)) {
    for (const char* tag : {"Event", "StudyName", "ChapterName"}) {
        if (const std::string_view title = game.tags.known(tag); !title.empty()) {
            notes_[LastingHash().add(tag).value()] = '[' + name_key(title) + ']';
        }
    }
    struct Visit {
        NodeId node;
        LastingHash place;
        bool is_main;
        int coach_plies;
    };
    const GameTree& tree = game.tree;
    const Position& start = tree.position(GameTree::root);
    const LastingHash first = LastingHash().add(start == Position::start() ? "" : to_fen(start));
    for (std::vector<Visit> waiting{{GameTree::root, first, true, 0}}; !waiting.empty();) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const Annotation& annotation = tree.annotation(visit.node);
        const int coach_plies =
            std::max(visit.coach_plies, length_of_coach_line(annotation.comment));
        if (visit.is_main) {
            places_.push_back(visit.place.value());
        } else if (coach_plies <= 0) {
            notes_.try_emplace(visit.place.value());
        }
        add_notes(visit.place.value(), annotation);
        for (const NodeId child : tree.children(visit.node)) {
            const bool goes_on = child == tree.children(visit.node).front();
            if (visit.is_main && goes_on) {
                moves_.push_back(tree.move(child));
            }
            waiting.push_back({child, with_move(visit.place, tree.move(child)),
                               visit.is_main && goes_on, goes_on ? coach_plies - 1 : 0});
        }
    }
}

void GameContents::add_notes(std::uint64_t place, const Annotation& annotation) {
    const auto note = [&](std::string_view kind) -> std::string& {
        return notes_[LastingHash().add(place).add(kind).value()];
    };
    const std::string& comment = annotation.comment;
    extras_ |= annotation.clock ? Clocks : 0U;
    for (const int nag : annotation.nags) {
        if (comment.find("[%coach " + std::to_string(nag) + ']') == std::string::npos) {
            note(std::to_string(nag));
        }
    }
    if (!annotation.comment_before.empty()) {
        note("before") += annotation.comment_before;
    }
    if (comment.empty()) {
        return;
    }
    extras_ |= comment_evaluation(comment).empty() ? 0U : Evaluations;
    extras_ |= comment.find("[%coach ") == std::string::npos ? 0U : Review;
    const std::string own = own_part(comment);
    if (const std::string words = comment_words(own); !words.empty()) {
        note("words") += words;
    }
    for (const CommentMark& mark : comment_marks(own)) {
        note(square_name(mark.from) + square_name(mark.to));
    }
}

bool GameContents::holds(const GameContents& other) const {
    const auto has = [this](std::uint64_t key, const std::string& text) {
        const auto own = notes_.find(key);
        return own != notes_.end() ? own->second.find(text) != std::string::npos
                                   : std::ranges::find(places_, key) != places_.end();
    };
    return (other.result_ == result_ || other.result_ == GameResult::Unfinished) &&
           (other.extras_ & ~extras_) == 0 && has(other.places_.back(), {}) &&
           std::ranges::all_of(other.notes_,
                               [&](const auto& note) { return has(note.first, note.second); });
}

std::uint64_t GameContents::notes() const {
    LastingHash hash;
    for (const auto& [key, text] : notes_) {
        hash.add(key).add(text);
    }
    return hash.value();
}

}  // namespace ferz
