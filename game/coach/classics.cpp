#include "coach/classics.hpp"

#include "assets/assets.hpp"
#include "notation/code_points.hpp"
#include "notation/pgn_reader.hpp"

namespace ferz {
namespace {

std::string classic_text(const Language& language, std::string_view english) {
    const std::string text = single_spaced(english);
    return text.empty() ? text : language.tr_in("classic", text.c_str());
}

Classic classic_at(std::string_view path) {
    const std::size_t first = path.find('-') + 1;
    PgnGame game = read_first_game(asset(path)).value();
    return {std::string(path.substr(first, path.rfind('.') - first)),
            std::stoi(std::string(game.tags.get("FerzRating"))),
            std::string(game.tags.get("FerzLesson")), std::move(game)};
}

}  // namespace

const std::vector<Classic>& all_classics() {
    static const std::vector<Classic> classics = [] {
        std::vector<Classic> read;
        for (const std::string_view path : assets_in("classics")) {
            read.push_back(classic_at(path));
        }
        return read;
    }();
    return classics;
}

std::string classic_title(const Language& language, const Classic& classic) {
    return classic_text(language, classic.game.tags.get("Event"));
}

std::string classic_players(const Language& language, const Classic& classic) {
    const Tags& tags = classic.game.tags;
    return fmt::format("{} – {}, {}", classic_text(language, tags.get("White")),
                       classic_text(language, tags.get("Black")), tags.get("Date").substr(0, 4));
}

GameToGuess game_to_guess(const Language& language, const Classic& classic) {
    const Tags& tags = classic.game.tags;
    const Color side = tags.get("Result") == "1-0" ? White : Black;
    const int first_move = std::stoi(std::string(tags.get("FerzGuessFrom")));
    GameToGuess game{.title = classic_title(language, classic),
                     .names = {classic_text(language, tags.get("White")),
                               classic_text(language, tags.get("Black"))},
                     .tree = classic.game.tree,
                     .start = classic.game.tree.step(GameTree::root, 2 * (first_move - 1) + side),
                     .classic = classic.id};
    for (NodeId node = game.tree.line_end();; node = game.tree.parent(node)) {
        std::string& note = game.tree.annotation(node).comment;
        note = classic_text(language, note);
        if (node == GameTree::root) {
            return game;
        }
    }
}

}  // namespace ferz
