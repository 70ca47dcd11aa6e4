#include "store/ladder_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "opponent/odds.hpp"
#include "store/rating_file.hpp"
#include "store/titled_lines.hpp"

namespace ferz {
namespace {

constexpr std::string_view ladder_file_title = "ferz-ladder";
constexpr std::string_view help_word = "helped";

bool take_ladder_line(const std::vector<std::string>& words, Ladder& ladder) {
    const bool had_help = words.size() == 4 && words[3] == help_word;
    std::uint64_t id = 0;
    const auto result = words.size() == 3 || had_help ? result_of_word(words[2]) : std::nullopt;
    if (!result || !read_whole_word(words[0], id)) {
        return false;
    }
    ladder.add({id, words[1], *result, had_help});
    return true;
}

FileReading<Ladder> read_ladder(std::string_view text) {
    return read_titled_lines<Ladder>(text, ladder_file_title, take_ladder_line);
}

/// A better result is one more line, so the lines that are there stay as they are.
std::string write_ladder(const Ladder& ladder, const std::optional<std::string>& stored) {
    std::string text = open_to_append(stored, ladder_file_title);
    const Ladder written = read_ladder(text).value().value;
    for (const LadderGame& game : ladder.games()) {
        if (std::ranges::find(written.games(), game) == written.games().end()) {
            text += fmt::format("{} {} {}", game.id, game.character, result_word(game.result));
            text += game.had_help ? fmt::format(" {}\n", help_word) : "\n";
        }
    }
    return text;
}

bool starts_at_odds(const Position& start, Color giver) {
    return std::ranges::any_of(all_odds, [&](Odds odds) {
        return start.placement() == with_odds(Position::start(), giver, odds).placement();
    });
}

}  // namespace

std::optional<LadderGame> as_ladder_game(const GameRecord& record) {
    const std::optional<Color> computer = record.computer_side();
    if (!computer || !record.game_end) {
        return std::nullopt;
    }
    const std::optional<Character>& character = record.players[*computer].character;
    const Position& start = record.tree.position(GameTree::root);
    if (!character || record.tree.path_to(record.tree.line_end()).size() < 2 ||
        !(is_fair_start(start) || starts_at_odds(start, *computer))) {
        return std::nullopt;
    }
    return LadderGame{
        rated_game_id(record.started, record.seed), std::string(character->id),
        result_against(*computer, *record.game_end),
        !as_rated_game(record, 0) || record.players[*computer].rating < character->rating};
}

LadderFile::LadderFile(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "ladder.txt", {read_ladder, write_ladder}, storage) {}

}  // namespace ferz
