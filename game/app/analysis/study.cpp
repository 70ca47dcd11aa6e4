#include "app/analysis/study.hpp"

#include "notation/code_points.hpp"
#include "play/game_edits.hpp"
#include "store/game_summary.hpp"

namespace ferz {
namespace {

std::string shown_title(std::string_view tag) {
    constexpr std::size_t longest = 160;
    return single_spaced(cut_to(tag, longest));
}

}  // namespace

bool is_study(const GameRecord& game) {
    const Tags& tags = game.tags;
    if (is_chapter_of_study(tags)) {
        return true;
    }
    const bool has_players = !game.players[White].name.empty() || !game.players[Black].name.empty();
    const bool has_preface = !own_words(game.tree.annotation(GameTree::root).comment).empty();
    const bool is_only_titled = !has_players && !game.game_end && !tags.known("Event").empty();
    return !game.computer_side() && (has_preface || is_only_titled);
}

StudyTitle title_of(const GameRecord& game) {
    if (!is_study(game)) {
        return {};
    }
    if (const std::string_view chapter = game.tags.known("ChapterName"); !chapter.empty()) {
        return {shown_title(game.tags.known("StudyName")), shown_title(chapter)};
    }
    const std::string_view event = game.tags.known("Event");
    const auto& [white, black] = game.players;
    if (!white.name.empty() && !black.name.empty()) {
        return {shown_title(event), shown_title(white.name + " – " + black.name)};
    }
    // Lichess's older exports have both in one tag.
    const std::size_t colon = event.find(": ");
    return colon == std::string_view::npos ? StudyTitle{{}, shown_title(event)}
                                           : StudyTitle{shown_title(event.substr(0, colon)),
                                                        shown_title(event.substr(colon + 2))};
}

}  // namespace ferz
